"""python -m tests.benchmarks.lessons: each lesson's first click, beside the dice dashboard's."""

from statistics import median
from typing import Annotated

import typer
from playwright.sync_api import sync_playwright

from tests.benchmarks.dashboards import NOTE_WHEN_READY
from tests.support.chromium import launch_chromium
from tests.support.dashboards import NOTEBOOKS
from tests.support.servers import start_kwatlab

TARGET_RATIO = 1.5


def first_click_seconds(browser, server, url):
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(NOTE_WHEN_READY)
        page.goto(url)
        seconds = page.evaluate("readyAt") / 1000
        page.goto("about:blank")
        server.wait_for_kernels(0)
    return seconds


def main(
    numbers: Annotated[list[int] | None, typer.Argument(help="All, if none is named.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Visits to each page.")] = 5,
):
    paths = sorted(NOTEBOOKS.glob("lessons/*.ipynb"))
    with (
        start_kwatlab() as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        urls = {"dice": server.dashboard_url("dice")}
        for number, path in enumerate(paths, 1):
            if number in (numbers or [number]):
                urls[path.stem] = f"{server.url}voila/render/lessons/{path.name}"
        first_click_seconds(browser, server, urls["dice"])  # Warms the server up.
        visits = [
            [first_click_seconds(browser, server, url) for url in urls.values()]
            for _ in range(rounds)
        ]
    medians = dict(zip(urls, map(median, zip(*visits, strict=True)), strict=True))
    print("| Page | First click | Beside dice |\n|---|---|---|")
    for name, seconds in medians.items():
        print(f"| {name} | {seconds:.2f} s | {seconds / medians['dice']:.2f}× |")
    print(f"| target | | ≤ {TARGET_RATIO}× |")
    raise typer.Exit(int(max(medians.values()) > TARGET_RATIO * medians["dice"]))


if __name__ == "__main__":
    typer.run(main)
