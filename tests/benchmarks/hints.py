"""A Qwinto hint beside an ordinary move on the same page, and the memory that the coach adds."""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.benchmarks.dashboards import time_a_click
from tests.support.chromium import launch_chromium
from tests.support.pages import READY_WIDGET
from tests.support.servers import start_kwatlab

PAGES = ("qwinto", "qwinto-cards")
MOST_MOVES, MOST_MEBIBYTES = 2, 15
CHOICES = 16
MAIN, HINT = ".kw-primary", ".kw-q-ask"
BEST_CELL = ".kw-q-cell:has([data-best])"


class HintCost(NamedTuple):
    move_milliseconds: float
    hint_milliseconds: float
    first_hint_milliseconds: float
    mebibytes: float

    @property
    def missed(self):
        slow = self.hint_milliseconds > MOST_MOVES * self.move_milliseconds
        return slow or self.mebibytes > MOST_MEBIBYTES

    def __str__(self):
        move, hint, first, memory = self
        return (
            f"{hint:.0f} ms, {hint / move:.2f}× a move (target ≤ {MOST_MOVES}×); the first takes "
            f"{first:.0f} ms; adds {memory:.1f} MiB (target ≤ {MOST_MEBIBYTES})"
            f"{', MISSED' if self.missed else ''}"
        )


def resident_mebibytes(server):
    """RSS counts shared pages in full, as if no other process had numpy loaded."""
    [kernel] = server.kernels()
    return kernel.memory_info().rss / 2**20


def visit(browser, server, name):
    """A solo game with a hint before each choice."""
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(f"{server.dashboard_url(name)}?players=1&seed=1")
        root = page.locator(READY_WIDGET).first
        root.wait_for(timeout=90_000)

        def click(selector):
            return time_a_click(root, selector).answer

        while not root.locator(HINT).count():
            click(MAIN)
        before, hints, moves = resident_mebibytes(server), [], []
        for _ in range(CHOICES):
            hints.append(click(HINT))
            moves.append(click(BEST_CELL if root.locator(BEST_CELL).count() else MAIN))
        added = resident_mebibytes(server) - before
        page.goto("about:blank")
        server.wait_for_kernels(0)
    return HintCost(median(moves), median(hints[1:]), hints[0], added)


def measure_hints(names):
    with (
        start_kwatlab() as server,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        return {name: visit(browser, server, name) for name in names}
