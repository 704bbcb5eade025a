"""Each widget dashboard beside stock Voilà showing one bare anywidget."""

import random
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.dashboards import BARE_WIDGET, write_notebook
from tests.support.pages import READY_WIDGET
from tests.support.servers import free_port, is_listening, start_kwatlab, start_server, wait_until

STOCK = "stock Voilà"
CLICKS = 10
STILL_MS = 1000
MAIN = ".kw-primary"
# These pages' main buttons print, or need something typed first.
CLICKED = {
    "ask": ".kw-clause button[aria-pressed]",
    "pool": '[aria-label="Show"] [aria-pressed="false"]',
    "printouts": '[aria-label="For this lesson"] [aria-pressed="false"]',
}

# Timed inside the page, so that Playwright's own polling is not counted.
NOTE_WHEN_READY = """
window.readyAt = new Promise((resolve) => {
  const check = () => document.querySelector('%s .kw-primary')
    ? resolve(performance.now())
    : setTimeout(check, 10);
  check();
});
""".replace("%s", READY_WIDGET)
# A timer of 100 ms or more is a deliberate wait, such as a bot's pause or the pause before sliced
# work. What changes after one has run out is no part of the answer. CSS animations change no DOM.
TIME_A_CLICK = """(root, [selector, stillMs]) => new Promise((resolve, reject) => {
  const setTimer = window.setTimeout.bind(window);
  const times = {};
  let hasWaited = false;
  const finish = () => {
    observer.disconnect();
    window.setTimeout = setTimer;
    if (times.answer) resolve([times.answer, times.still]);
    else reject(new Error(`A click on ${selector} changed nothing`));
  };
  window.setTimeout = (callback, ms, ...rest) => setTimer(() => {
    hasWaited ||= ms >= 100 && changes > 0;
    callback(...rest);
  }, ms);
  let changes = 0;
  let ending = setTimer(finish, 10000);
  const observer = new MutationObserver(() => {
    const isAnswer = !hasWaited;
    changes += 1;
    clearTimeout(ending);
    // A task queued from an animation frame runs just after that frame is painted.
    requestAnimationFrame(() => setTimer(() => {
      times.still = performance.now() - start;
      if (isAnswer) times.answer = times.still;
      clearTimeout(ending);
      ending = setTimer(finish, stillMs);
    }));
  });
  observer.observe(root, { subtree: true, childList: true, attributes: true, characterData: true });
  const button = [...root.querySelectorAll(selector)].find((one) => one.offsetParent);
  const start = performance.now();
  button.click();
})"""


class Click(NamedTuple):
    """Milliseconds to the paint after the answer's last change, and after the very last change."""

    answer: float
    still: float


class Figures(NamedTuple):
    first_click_seconds: float
    kernel_mebibytes: float
    answer_milliseconds: float
    still_milliseconds: float


TARGET_RATIOS = Figures(1.25, 1.25, 4, None)


@contextmanager
def start_stock():
    """Stock Voilà, showing one bare anywidget."""
    with tempfile.TemporaryDirectory() as folder:
        write_notebook(Path(folder, "bare.ipynb"), BARE_WIDGET)
        voila = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser"]
        voila += ["--Voila.ip=127.0.0.1", f"--port={free_port()}"]
        if sys.platform == "linux":
            voila.append("--KernelManager.transport=ipc")  # As ours, with no race for ports.
        with start_server(voila, cwd=folder) as server:
            wait_until(lambda: is_listening(server.url), "Voilà to listen")
            yield server


def time_a_click(root, selector):
    """Returns once the page has been still for long enough that its animations have ended."""
    root.page.wait_for_timeout(random.uniform(0, 1000 / 60))  # Clicks fall all over a frame.
    return Click(*root.evaluate(TIME_A_CLICK, [selector, STILL_MS]))


def kernel_mebibytes(server):
    [kernel] = server.kernels()
    memory = kernel.memory_full_info()
    # Only Linux reports PSS.
    return getattr(memory, "pss", memory.uss) / 2**20


def open_and_click(page, url, selector=MAIN, clicks=CLICKS):
    """Seconds until the main button is ready, and the medians of a click's two times."""
    page.add_init_script(NOTE_WHEN_READY)
    page.goto(url)
    root = page.locator(READY_WIDGET).first
    root.wait_for(timeout=90_000)
    first_click = page.evaluate("readyAt") / 1000
    page.wait_for_timeout(STILL_MS)
    timed = [time_a_click(root, selector) for _ in range(clicks)]
    return first_click, *map(median, zip(*timed, strict=True))


def visit(browser, server, url, selector, clicks=CLICKS):
    """One new visitor with an empty cache, and the only kernel on the machine."""
    with browser.new_context() as context:
        page = context.new_page()
        first_click, *click = open_and_click(page, url, selector, clicks)
        memory = kernel_mebibytes(server)
        # Stock Voilà frees a kernel only if it has this cookie, and leftovers would skew PSS.
        context.add_cookies([{"name": "_xsrf", "value": "ab", "url": server.url}])
        page.goto("about:blank")
        server.wait_for_kernels(0)
    return Figures(first_click, memory, *click)


def measure(names, rounds):
    """Median figures by name. Visits take turns, so that a busy spell slows them all alike."""
    with (
        start_stock() as stock,
        start_kwatlab() as ours,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,  # It fails stock's CDN requests at once.
    ):
        pages = {STOCK: (stock, stock.url, MAIN)}
        pages |= {name: (ours, ours.dashboard_url(name), CLICKED.get(name, MAIN)) for name in names}
        for name in (STOCK, names[0]):
            visit(browser, *pages[name], clicks=1)  # Warms its server up.
        visits = {name: [] for name in pages}
        for _ in range(rounds):
            for name, page in pages.items():
                visits[name].append(visit(browser, *page))
    return {
        name: Figures(*map(median, zip(*figures, strict=True))) for name, figures in visits.items()
    }
