"""Each widget dashboard beside stock Voilà showing one bare anywidget."""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.dashboards import BARE_WIDGET, write_notebook
from tests.support.pages import READY_WIDGET
from tests.support.servers import free_port, start_kwatlab, start_server

STOCK = "stock Voilà"
CLICKS = 10

# Timed inside the page, so that Playwright's own polling is not counted.
NOTE_WHEN_READY = """
window.readyAt = new Promise((resolve) => {
  const check = () => document.querySelector('%s .kw-primary')
    ? resolve(performance.now())
    : setTimeout(check, 10);
  check();
});
""".replace("%s", READY_WIDGET)
TIME_A_CLICK = """(root, selector) => new Promise((resolve, reject) => {
  const start = performance.now();
  new MutationObserver((_, observer) => {
    observer.disconnect();
    // A task queued from an animation frame runs just after that frame is painted.
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
  }).observe(root, { attributeFilter: ["data-scene"] });
  setTimeout(() => reject(new Error("The main button drew no new scene")), 10000);
  [...root.querySelectorAll(selector)].find((button) => button.offsetParent).click();
})"""


class Figures(NamedTuple):
    first_click_seconds: float
    kernel_mebibytes: float
    click_to_paint_milliseconds: float


TARGET_RATIOS = Figures(1.25, 1.25, 2)


def kernel_mebibytes(server):
    [kernel] = server.kernels()
    memory = kernel.memory_full_info()
    # Only Linux reports PSS.
    return getattr(memory, "pss", memory.uss) / 2**20


def open_and_click(page, url):
    """Seconds until the main button is ready, and the median milliseconds from click to paint."""
    page.add_init_script(NOTE_WHEN_READY)
    page.goto(url)
    root = page.locator(READY_WIDGET).first
    root.wait_for(timeout=90_000)
    first_click = page.evaluate("readyAt") / 1000
    paints = []
    for click in range(CLICKS):
        # Let animations end, and vary the pause so that clicks fall all over a frame.
        time.sleep(1 + click / CLICKS / 60)
        paints.append(root.evaluate(TIME_A_CLICK, ".kw-primary"))
    return first_click, median(paints)


def visit(browser, server, url):
    """One new visitor with an empty cache, and the only kernel on the machine."""
    with browser.new_context() as context:
        page = context.new_page()
        first_click, paint = open_and_click(page, url)
        memory = kernel_mebibytes(server)
        # Stock Voilà frees a kernel only if it has this cookie, and leftovers would skew PSS.
        context.add_cookies([{"name": "_xsrf", "value": "ab", "url": server.url}])
        page.goto("about:blank")
        server.wait_for_kernels(0)
    return Figures(first_click, memory, paint)


def measure(names, rounds):
    """Median figures by name. Visits take turns, so that a busy spell slows them all alike."""
    with tempfile.TemporaryDirectory() as folder:
        write_notebook(Path(folder, "bare.ipynb"), BARE_WIDGET)
        voila = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser"]
        voila += ["--Voila.ip=127.0.0.1", f"--port={free_port()}"]
        with (
            start_server(voila, cwd=folder) as stock,
            start_kwatlab() as ours,
            sync_playwright() as playwright,
            launch_chromium(playwright) as browser,  # It fails stock's CDN requests at once.
        ):
            pages = {STOCK: (stock, stock.url)}
            pages |= {name: (ours, ours.dashboard_url(name)) for name in names}
            visits = {name: [] for name in pages}
            for _ in range(1 + rounds):
                for name, (server, url) in pages.items():
                    visits[name].append(visit(browser, server, url))
    # The first round only warms the servers up.
    return {
        name: Figures(*map(median, zip(*figures[1:], strict=True)))
        for name, figures in visits.items()
    }
