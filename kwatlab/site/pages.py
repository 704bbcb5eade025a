"""The site's HTML: the home page, and a page with no code in sight for each dashboard."""

import ast
import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from jinja2 import Environment, FileSystemLoader
from nbconvert.filters.markdown import markdown2html

from kwatlab.core.errors import BadFile
from kwatlab.core.files import write_file
from kwatlab.server.home import HomePage
from kwatlab.server.notebooks import HOME, served_paths
from kwatlab.server.templates import TEMPLATE_FOLDERS
from kwatlab.site.cells import run_cell
from kwatlab.site.layout import HOME_PAGE, LAB, RUNTIME, STATIC
from kwatlab.site.runtime import plan_for_pages
from kwatlab.widgets import hosts

_SCRIPTS = [STATIC / name for name in ("page.js", "worker.js", "offline.js")]
_MODEL = Path(hosts.__file__).with_name("model.js")
# What lets a browser install the site. The icons are mark.svg, with a margin for round masks.
_APP = [STATIC / "app" / name for name in ("manifest.json", "icon-192.png", "icon-512.png")]
_TOUR = "tour.ipynb"
_NOTEBOOK_LINK = re.compile(r'(href="[^":?#]*)\.ipynb')
TEMPLATES = Environment(loader=FileSystemLoader([STATIC, *TEMPLATE_FOLDERS]))


def read_pages(notebooks: Path) -> dict[str, Any]:
    """Each notebook that becomes a page, by the page's path, with only the cells that it shows."""
    paths = (path for path in served_paths(notebooks) if path != notebooks / HOME)
    return {_page_path(path, notebooks): _read(path) for path in paths}


def home_page(notebooks: Path) -> str:
    """Its cells run now, so that it opens with no wait for Python."""

    def link(path: Path) -> str:
        return quote(_page_path(path, notebooks))

    home = notebooks / HOME
    lab = f"{LAB}?path={_TOUR}" if (notebooks / _TOUR).is_file() else LAB
    notebook = _read(home)
    names: dict[str, Any] = {}
    parts = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            parts.append(f'<div class="kw-page-text">{_text(cell.source)}</div>')
            continue
        try:
            value = run_cell(cell.source, names)
        except Exception as error:
            raise BadFile(f"A cell of {home} raised {error!r}. Mend it in JupyterLab.") from None
        if isinstance(value, HomePage):
            parts.append(f"<div>{value.html(home.parent, link, lab)}</div>")
    return _render("home.html", notebook, root="./", parts=parts)


def write_pages(site: Path, home: str, dashboards: dict[str, Any]) -> None:
    """Add the pages, their scripts and their icons to a site that has its runtime."""
    python = {"runtime": f"../{RUNTIME}/", **plan_for_pages(site / RUNTIME)}
    pages = {name: _dashboard_page(notebook, python) for name, notebook in dashboards.items()}
    for name, page in {HOME_PAGE: home, **pages}.items():
        (site / name).parent.mkdir(exist_ok=True)
        write_file(site / name, page)
    for folder, files in {"scripts": [*_SCRIPTS, _MODEL], "app": _APP}.items():
        (site / folder).mkdir()
        for file in files:
            write_file(site / folder / file.name, file.read_bytes())


def code_of(notebook: Any) -> list[str]:
    """The source of each code cell."""
    return [cell.source for cell in notebook.cells if cell.cell_type == "code"]


def _dashboard_page(notebook: Any, python: dict[str, Any]) -> str:
    texts = [
        _text(cell.source) if cell.cell_type == "markdown" else None for cell in notebook.cells
    ]
    plan = {**python, "cells": code_of(notebook)}
    return _render("dashboard.html", notebook, root="../", texts=texts, plan=plan)


def _render(template: str, notebook: Any, **values: object) -> str:
    return TEMPLATES.get_template(template).render(title=notebook.metadata.title, **values)


def _text(markdown: str) -> str:
    return _NOTEBOOK_LINK.sub(r"\1.html", markdown2html(markdown))


def _page_path(notebook: Path, notebooks: Path) -> str:
    return notebook.relative_to(notebooks).with_suffix(".html").as_posix()


def _read(path: Path) -> Any:
    try:
        notebook = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
        notebook.cells = [
            cell
            for cell in notebook.cells
            if cell.cell_type != "raw" and "notebook-only" not in cell.metadata.get("tags", ())
        ]
        notebook.metadata.setdefault("title", path.stem)
    except (OSError, ValueError, AttributeError, TypeError, nbformat.ValidationError):
        raise BadFile(
            f"{path} is not a notebook that can be read. Mend it in JupyterLab, "
            "or delete it and run `kwatlab copy` for a fresh one."
        ) from None
    for cell in notebook.cells:
        if cell.cell_type == "code":
            _require_plain_python(cell.source, path)
    return notebook


def _require_plain_python(source: str, path: Path) -> None:
    """Otherwise the first to hear of it would be a pupil."""
    try:
        ast.parse(source)
    except SyntaxError as error:
        raise BadFile(
            f"{path} has a line that a page cannot run: “{(error.text or '').strip()}” "
            f"({error.msg}). Pages run plain Python, with no % or ! commands. "
            "Mend the cell, or tag it notebook-only."
        ) from None
