"""kwatlab installed away from any checkout, with its run-time needs alone."""

import os
import sys

import pytest

from tests.support.commands import run_to_success
from tests.support.dashboards import NOTEBOOKS, REPOSITORY, WIDGET_DASHBOARDS
from tests.support.installs import UV, make_environment, snapshot_repository
from tests.support.pages import press_main_button
from tests.support.servers import start_kwatlab

pytestmark = pytest.mark.installs
OTHER_PYTHON = os.environ.get("OTHER_PYTHON", sys.executable)


def built_wheel(repository):
    run_to_success(*UV, "build", cwd=repository)  # By way of the sdist, so that is checked too.
    [wheel] = repository.glob("dist/*.whl")
    return wheel


def git_url(repository):
    return f"git+{repository.as_uri()}"


# These two ways and Binder's build the same wheel, so between them they open each dashboard once.
@pytest.mark.parametrize(
    ("source", "python", "opened"),
    [
        (built_wheel, OTHER_PYTHON, WIDGET_DASHBOARDS[::3]),
        (git_url, sys.executable, WIDGET_DASHBOARDS[1::3]),
    ],
    ids=["wheel", "git"],
)
def test_serves_and_copies_the_dashboards(tmp_path, open_dashboard, source, python, opened):
    requirement = source(snapshot_repository(tmp_path / "repository"))
    pins = ("--constraint", REPOSITORY / "constraints.txt")
    commands = make_environment(tmp_path / "environment", requirement, *pins, python=python)
    kwatlab = commands / "kwatlab"
    (tmp_path / "repository").rename(tmp_path / "gone")

    with start_kwatlab(kwatlab=[kwatlab]) as server:
        home = open_dashboard("home", server=server)
        assert home.locator("section:not(#lessons) a").count() == len(WIDGET_DASHBOARDS)
        for name in opened:
            press_main_button(open_dashboard(name, server=server))

    run_to_success(kwatlab, "copy", "mine", cwd=tmp_path)
    copied = {path.name for path in tmp_path.glob("mine/dashboards/*")}
    assert copied == {path.name for path in NOTEBOOKS.glob("dashboards/*.ipynb")}
