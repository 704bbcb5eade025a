"""What goes wrong in a build. tests/browser/test_site.py has one that goes right."""

import sys
from zipfile import ZipFile

import pytest

from kwatlab import KwatlabError
from kwatlab.site import pages, tools, wheels
from kwatlab.site.build import build_site
from kwatlab.site.cells import run_cell
from tests.support.dashboards import NOTEBOOKS, make_notebooks


def test_a_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "jupyterlite_core", None)
    with pytest.raises(KwatlabError, match=r"needs jupyterlite_core\..*\[site\]"):
        tools.require_tools()


def test_a_missing_npm_is_named(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(KwatlabError, match=r"needs npm.*Install Node"):
        tools.require_tools()


@pytest.mark.skipif(sys.platform == "win32", reason="The stand-in for npm is a shell script")
def test_a_failed_download_is_named_and_leaves_no_folder(monkeypatch, tmp_path):
    (tmp_path / "npm").write_text("#!/bin/sh\necho 'the network is down' >&2\nexit 1\n")
    (tmp_path / "npm").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(KwatlabError, match=r"could not download Pyodide.*\nthe network is down"):
        build_site(tmp_path / "site", NOTEBOOKS, print)
    assert not (tmp_path / "site").exists()


def test_a_home_page_in_the_way_is_refused_before_any_download(tmp_path):
    (tmp_path / "index.html").write_text("mine")
    with pytest.raises(KwatlabError, match=r"index\.html is in the site's way"):
        build_site(tmp_path, NOTEBOOKS, pytest.fail)


@pytest.mark.parametrize("text", ["", "[]", "{}", '{"nbformat": 4, "cells": 3}'])
def test_a_spoilt_notebook_is_named(tmp_path, text):
    (make_notebooks(tmp_path) / "dashboards/spoilt.ipynb").write_text(text)
    with pytest.raises(KwatlabError, match=r"spoilt\.ipynb is not a notebook"):
        pages.read_pages(tmp_path)


@pytest.mark.parametrize("line", ["%time 1", "Kwat(tokens=10"])
def test_a_cell_that_no_page_could_run_is_named_before_any_download(tmp_path, line):
    notebooks = make_notebooks(tmp_path / "notebooks", mine=f"a = 1\n{line}")
    with pytest.raises(KwatlabError, match=r"mine\.ipynb has a line") as refusal:
        build_site(tmp_path / "site", notebooks, pytest.fail)
    assert f"“{line}”" in str(refusal.value)


def test_a_page_leaves_out_the_cells_for_notebook_readers():
    lesson = pages.read_pages(NOTEBOOKS)["lessons/02-first-turn.html"]
    assert [cell.cell_type for cell in lesson.cells] == ["markdown", "code"]


@pytest.mark.parametrize(("source", "shown"), [("", None), ("b = a", None), ("b = a\nb + 1", 3)])
def test_a_cell_shows_the_value_of_its_last_line(source, shown):
    assert run_cell(source, {"a": 2}) == shown


def test_a_packed_wheel_is_plain_python_and_the_same_each_time(tmp_path):
    first = wheels.pack("markupsafe", tmp_path).read_bytes()
    wheel = wheels.pack("markupsafe", tmp_path)
    assert wheel.read_bytes() == first
    names = ZipFile(wheel).namelist()
    assert "markupsafe/_native.py" in names
    assert any("LICENSE" in name for name in names)
    assert not [name for name in names if name.endswith((".so", ".pyd", ".pyc"))]


def test_requirements_are_pyodides_and_not_this_machines():
    assert "traitlets" in wheels.requirements("ipython")
    assert not {"pexpect", "colorama"} & set(wheels.requirements("ipython"))
