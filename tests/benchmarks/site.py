"""The site's pages beside bare Pyodide: the same runtime, on a page that starts it and prints 1."""

import tempfile
from pathlib import Path
from statistics import median
from typing import Annotated, NamedTuple

import typer
from playwright.sync_api import sync_playwright

from kwatlab.site.build import build_site
from kwatlab.site.layout import RUNTIME
from tests.benchmarks.dashboards import NOTE_WHEN_READY
from tests.benchmarks.table import report
from tests.support.chromium import launch_chromium
from tests.support.dashboards import NOTEBOOKS
from tests.support.static_host import static_host

BARE = "bare Pyodide"
PAGES = ("dashboards/dice", "dashboards/kwat", "dashboards/qwinto", "lessons/02-first-turn")
BARE_FILES = {
    "bare.html": """<!doctype html><script>
window.readyAt = new Promise((resolve) => {
  new Worker("bare.js", { type: "module" }).onmessage = () => resolve(performance.now());
});
</script>""",
    "bare.js": f"""import {{ loadPyodide }} from "./{RUNTIME}/pyodide.mjs";
(await loadPyodide({{ stdout: (line) => postMessage(line) }})).runPython("print(1)");""",
}


class Figures(NamedTuple):
    megabytes: float
    seconds: float


TARGET_RATIOS = Figures(1.2, 1.5)


def visit(browser, host, name):
    """A new visitor with an empty cache. Keeping the site for use offline starts only later."""
    host.sent.clear()
    with browser.new_context(service_workers="block") as context:
        page = context.new_page()
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(f"{host.url}{name}.html")
        ready = page.evaluate(
            "Promise.race([readyAt, new Promise((_, fail) => setTimeout(fail, 60000, 'No start'))])"
        )
        return Figures(sum(file.stat().st_size for file in list(host.sent)) / 10**6, ready / 1000)


def main(
    pages: Annotated[list[str], typer.Argument()] = PAGES,
    rounds: Annotated[int, typer.Option(min=1, help="Visits to each page.")] = 3,
):
    places = {BARE: "bare"} | {Path(page).name: page for page in pages}
    visits = {name: [] for name in places}
    with tempfile.TemporaryDirectory() as scratch:
        site = Path(scratch)
        build_site(site, NOTEBOOKS, lambda _: None)
        for name, text in BARE_FILES.items():
            (site / name).write_text(text, encoding="utf-8")
        with (
            static_host(site) as host,
            sync_playwright() as playwright,
            launch_chromium(playwright) as browser,
        ):
            for _ in range(rounds):
                for name, page in places.items():
                    visits[name].append(visit(browser, host, page))
    medians = {
        name: Figures(*map(median, zip(*made, strict=True))) for name, made in visits.items()
    }
    headings, formats = ("Fetched", "First click"), ("{:.1f} MB", "{:.1f} s")
    raise typer.Exit(int(report(headings, formats, TARGET_RATIOS, medians)))


if __name__ == "__main__":
    typer.run(main)
