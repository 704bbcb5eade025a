"""The site's pages beside stock JupyterLite showing one bare anywidget."""

import tempfile
from pathlib import Path
from statistics import median
from typing import Annotated, NamedTuple
from urllib.parse import urlencode

import typer
from playwright.sync_api import sync_playwright

from kwatlab.site.build import build_site
from kwatlab.site.layout import LITE_RUNTIME
from kwatlab.site.lite import build_lite
from kwatlab.site.runtime import make_runtime
from tests.benchmarks.dashboards import open_and_click
from tests.benchmarks.table import report
from tests.support.chromium import launch_chromium
from tests.support.dashboards import BARE_WIDGET, NOTEBOOKS
from tests.support.static_host import static_host

STOCK = "stock JupyterLite"
FORMATS = ("{:.1f} MB", "{:.1f} s", "{:.0f} ms")


class Figures(NamedTuple):
    first_load_megabytes: float
    first_click_seconds: float
    click_to_paint_milliseconds: float


TARGET_RATIOS = Figures(1, 1, 2)


def build_stock(folder):
    """JupyterLite's lightest page, its console, on the same Pyodide. Returns the page's path."""
    make_runtime(folder / "sources" / LITE_RUNTIME, folder)
    build_lite(folder / "sources", folder / "site", app="repl")
    return "repl/index.html?" + urlencode({"kernel": "python", "code": BARE_WIDGET})


def visit(browser, host, path):
    """A new visitor with an empty cache. The bytes include all that is kept for use offline."""
    host.sent.clear()
    with browser.new_context() as context:
        first_click, paint, _ = open_and_click(context.new_page(), host.url + path)
    return Figures(sum(file.stat().st_size for file in host.sent) / 10**6, first_click, paint)


def main(
    pages: Annotated[list[str], typer.Argument()] = ("dice", "kwat", "words", "learn"),
    rounds: Annotated[int, typer.Option(min=1, help="Visits to each page.")] = 3,
):
    with tempfile.TemporaryDirectory() as scratch:
        stock_page = build_stock(Path(scratch))
        build_site(Path(scratch, "ours"), NOTEBOOKS, lambda _: None)
        with (
            static_host(Path(scratch, "site")) as stock,
            static_host(Path(scratch, "ours")) as ours,
            sync_playwright() as playwright,
            launch_chromium(playwright) as browser,
        ):
            places = {STOCK: (stock, stock_page)}
            places |= {name: (ours, f"dashboards/{name}.html") for name in pages}
            visits = {name: [] for name in places}
            for _ in range(rounds):
                for name, place in places.items():
                    visits[name].append(visit(browser, *place))
    medians = {
        name: Figures(*map(median, zip(*made, strict=True))) for name, made in visits.items()
    }
    headings = ("First load", "First click", "Whole answer")
    raise typer.Exit(int(report(headings, FORMATS, TARGET_RATIOS, medians)))


typer.run(main)
