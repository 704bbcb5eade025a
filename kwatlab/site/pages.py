"""The site's HTML: the home page, and a page with no code in sight for each dashboard."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote

import nbformat
from jinja2 import Environment, FileSystemLoader
from nbconvert.filters.markdown import markdown2html

from kwatlab.core.errors import BadFile
from kwatlab.server.home import HomePage
from kwatlab.server.notebooks import HOME, served_paths
from kwatlab.server.templates import TEMPLATE_FOLDERS
from kwatlab.site.cells import run_cell

STATIC = Path(__file__).with_name("static")
_NOTEBOOK_LINK = re.compile(r'(href="[^":?#]*)\.ipynb')
_TEMPLATES = Environment(loader=FileSystemLoader([STATIC, *TEMPLATE_FOLDERS]))


def read_pages(notebooks: Path) -> dict[str, Any]:
    """Each notebook that becomes a page, by the page's path, with only the cells that it shows."""
    paths = (path for path in served_paths(notebooks) if path != notebooks / HOME)
    return {_page_path(path, notebooks): _read(path) for path in paths}


def dashboard_page(notebook: Any, python: dict[str, Any]) -> str:
    """`python` tells the page's worker where Pyodide and the wheels are."""
    cells = [
        {"html": _text(cell.source)} if cell.cell_type == "markdown" else {}
        for cell in notebook.cells
    ]
    sources = [cell.source for cell in notebook.cells if cell.cell_type == "code"]
    return _TEMPLATES.get_template("dashboard.html").render(
        root="../", title=notebook.metadata.title, cells=cells, plan={**python, "cells": sources}
    )


def home_page(notebooks: Path, lab: str) -> str:
    """Its cells run now, so that it opens with no wait for Python."""

    def link(path: Path) -> str:
        return quote(_page_path(path, notebooks))

    notebook = _read(notebooks / HOME)
    names: dict[str, Any] = {}
    parts = []
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            parts.append(f'<div class="kw-page-text">{markdown2html(cell.source)}</div>')
        elif isinstance(value := run_cell(cell.source, names), HomePage):
            parts.append(f"<div>{value.html((notebooks / HOME).parent, link, lab)}</div>")
    return _TEMPLATES.get_template("home.html").render(
        root="./", title=notebook.metadata.title, parts=parts
    )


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
    except (OSError, ValueError, AttributeError, nbformat.ValidationError):
        raise BadFile(
            f"{path} is not a notebook that can be read. Mend it in JupyterLab, "
            "or delete it and run `kwatlab copy` for a fresh one."
        ) from None
    return notebook
