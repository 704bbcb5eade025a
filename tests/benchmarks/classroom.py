"""A class doing lesson 2 on loopback, beside as many visitors to stock Voilà with a bare widget.

python -m tests.benchmarks.classroom [--clients N] [--no-stock]

On both sides, each browser and each scripted client clicks about every THINKING_SECONDS. The round
trips are those of the scripted clients, and so hold no drawing.
"""

import os
import platform
import random
import re
import signal
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles
from typing import Annotated

import psutil
import typer
from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

from kwatlab.course import get_lesson
from tests.support.chromium import launch_chromium
from tests.support.classes import start_class
from tests.support.dashboards import BARE_WIDGET, write_notebook
from tests.support.kernel_client import Client
from tests.support.pages import READY_WIDGET
from tests.support.servers import free_port, start_server

BROWSERS = 3
THINKING_SECONDS = 1.2
STOCK_CLICKS = 20
NEWS_SECONDS = 0.4
LONGEST_SECONDS = 600
LESSON = get_lesson(2)
SQUARES = sorted(LESSON.find("squares")[1].target)
MOVES = [
    *(1, ("prediction", [5, "a hunch"]), 2, *[("tries", ["roll", 1])] * 20, 3, ("compare", 1), 4),
    ("squares", ["check", SQUARES]),
    *(("chance", ["try", "1/12"]), 5, *[("many", "more")] * 3, 6, ("exit", 3)),
]
# The same lesson as a browser's presses, each on the first element with that selector.
NEXT, MAIN = ".kw-way-on .kw-primary", ".kw-part .kw-primary"
PRESSES = [
    *(NEXT, MAIN, NEXT, *[MAIN] * 20, NEXT, ".kw-option:nth-child(2)", NEXT, MAIN, MAIN, NEXT),
    *(*[MAIN] * 3, NEXT, ".kw-option:nth-child(4)"),
]
# Fills in what the step asks for, presses, and waits for Python's answer. It is one call, because
# Playwright's own searching and polling would take more of the shared cores than a page does.
PRESS = """async ([selector, squares]) => {
  const widget = document.querySelector(".kwatlab");
  const fill = (input, value) => {
    if (input) Object.assign(input, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  };
  fill(widget.querySelector("[data-part=prediction] input[type=range]"), 5);
  fill(widget.querySelector("[data-part=prediction] .kw-field input"), "a hunch");
  fill(widget.querySelector("[data-part=chance] input"), "1/12");
  const grid = widget.querySelectorAll("[data-part=squares]:not([data-done]) td button");
  for (const place of squares) grid[place]?.click();
  const before = widget.dataset.scene;
  widget.querySelector(selector).click();
  while (widget.dataset.scene === before) await new Promise((done) => setTimeout(done, 20));
}"""
# Times are noted inside each page, so that Playwright's own polling is not counted.
WATCH = """
window.seen = [];
new MutationObserver(() => {
  if (document.querySelector('READY')) window.readyAt ??= Date.now() / 1000;
  const count = document.querySelector('.kw-pooled-total, [data-part=tries] .kw-lesson-story b');
  const text = count?.textContent;
  if (text && text !== seen.at(-1)?.[1]) seen.push([Date.now() / 1000, text]);
  window.hits = document.querySelector('.kw-piles td')?.textContent ?? window.hits;
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
""".replace("READY", READY_WIDGET)


def new_page(browser, width=360, height=740):
    page = browser.new_context(viewport={"width": width, "height": height}).new_page()
    page.set_default_timeout(180_000)
    page.add_init_script(WATCH)
    return page


def first_visit(page, url):
    """Open a page, and list the scripts that it fetched, for scripted clients to fetch too."""
    page.goto(url)
    ready_at(page)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    return [one for one in fetched if re.match(r"http://127\.0\.0\.1.*\.(js|css)\b", one)]


def ready_at(page, seconds=180):
    return page.wait_for_function("window.readyAt", timeout=1000 * seconds).json_value()


def stock_ready_at(page):
    """Under load, stock Voilà can lose its widget for good. Such a page is reloaded, untimed."""
    try:
        return ready_at(page, seconds=30)
    except PlaywrightTimeout:
        page.reload()
        ready_at(page)
        return None


def join_together(browser, threads, url, clients, connect, ready=ready_at):
    """Everyone opens the link at once. Gives the pages, the scripted clients and the figures."""
    pages, start = [new_page(browser) for _ in range(BROWSERS)], time.time()
    coming = [threads.submit(lambda: (connect(), time.time())) for _ in range(clients - BROWSERS)]
    for page in pages:
        page.evaluate("(url) => { setTimeout(() => location.assign(url)); }", url)
    scripted, more_times = zip(*(one.result() for one in coming), strict=True)
    times = [at for at in map(ready, pages) if at]
    waits = [at - start for at in (*times, *more_times)]
    figures = {"join median": median(waits), "join scripted": max(more_times) - start}
    return pages, scripted, figures | {"join last": max(waits)}


def timed(click):
    time.sleep(THINKING_SECONDS * random.uniform(0.5, 1.5))
    start = time.perf_counter()
    click()
    return 1000 * (time.perf_counter() - start)


def take_turns(pages, selectors):
    """The browsers press each in turn, at the scripted clients' pace."""
    due = time.monotonic()
    for selector in selectors:
        for page in pages:
            due += THINKING_SECONDS / len(pages)
            time.sleep(max(0, due - time.monotonic()))
            page.evaluate(PRESS, [selector, SQUARES])


def click_figures(server, clicks):
    family = psutil.Process(server.process.pid)
    memory = [process.memory_full_info() for process in (family, *family.children())]
    return {
        "click median": median(clicks),
        "click p95": quantiles(clicks, n=20)[-1],
        # Only Linux reports PSS.
        "memory": sum(getattr(one, "pss", one.uss) for one in memory) / 2**30,
    }


def kernels_left(server, pages, scripted):
    for page in pages:
        page.goto("about:blank")
    for client in scripted:
        client.leave()
    with suppress(AssertionError):
        server.wait_for_kernels(0)
    return len(server.kernels())


def take_lesson(client, rolled_at):
    """Gives each click's round trip, and how often someone was out."""
    clicks, hits = [], 0
    for move in MOVES:
        request = {"step": move} if isinstance(move, int) else {"key": move[0], "move": move[1]}

        def click(request=request):
            reply = client.send("go" if "step" in request else "do", **request)
            assert "error" not in reply, reply

        clicks.append(timed(click))
        if request.get("key") == "tries":
            rolled_at.append(time.time())
            hits = len(client.scene["body"][0]["piles"][0]["real"])
    return clicks, hits


def follow_news(client, finished):
    """A scripted client listens for the teacher as a page does."""
    seen = ""
    while not finished.wait(NEWS_SECONDS * random.uniform(0.5, 1.5)):
        seen = client.news(seen).get("edition")


def rolls_seen_in(page, rolled_at):
    """Notes when a browser showed each roll, and gives how often someone was out."""
    expect(page.get_by_text("Lesson complete")).to_be_visible()
    rolled_at += [at for at, text in page.evaluate("seen") if not text.startswith("0 ")]
    return int(page.evaluate("hits"))


def worst_lag(teacher, rolled_at, hits):
    """The longest that any roll took to reach the projector, whose total must end up right."""
    total = f"{hits:,} of {len(rolled_at):,}"
    expect(teacher.locator(".kw-pooled-total")).to_have_text(f"Someone is out: {total}")
    shown = [(at, int(text.split()[-1].replace(",", ""))) for at, text in teacher.evaluate("seen")]
    return max(
        next(shown_at for shown_at, rolls in shown if rolls >= count) - at
        for count, at in enumerate(sorted(rolled_at), 1)
    )


def measure_class(browser, threads, clients):
    start = time.time()
    with tempfile.TemporaryDirectory() as data, start_class(data, pupils=clients) as server:
        teacher, url = new_page(browser, 1920, 1080), server.pupils_url
        scripts = first_visit(teacher, server.teacher_url)
        teacher.locator("[data-ready]").wait_for()
        ready = time.time() - start
        pages, scripted, figures = join_together(
            browser, threads, url, clients, lambda: Client(url, scripts=scripts).join()
        )
        for name in ("Reveal the answer", "Results"):
            teacher.get_by_role("button", name=name, exact=True).click()
        teacher.get_by_role("button", name="Hide the answer").wait_for()
        rolled_at = []
        finished = threading.Event()
        for client in scripted:
            threads.submit(follow_news, client, finished)
        try:
            working = [threads.submit(take_lesson, client, rolled_at) for client in scripted]
            take_turns(pages, PRESSES)
            clicks, more_hits = zip(*(one.result() for one in working), strict=True)
        finally:
            finished.set()
        hits = sum(rolls_seen_in(page, rolled_at) for page in pages)
        figures |= click_figures(server, [click for own in clicks for click in own])
        figures |= {"ready": ready, "lag": worst_lag(teacher, rolled_at, hits + sum(more_hits))}
        return figures | {"left": kernels_left(server, [teacher, *pages], scripted)}


def measure_stock(browser, threads, clients):
    def press(client):
        return [
            timed(lambda: (client.tell({}), client.wait_for("update"))) for _ in range(STOCK_CLICKS)
        ]

    with tempfile.TemporaryDirectory() as folder:
        write_notebook(Path(folder, "bare.ipynb"), BARE_WIDGET)
        voila = [sys.executable, "-m", "voila", "bare.ipynb", "--no-browser"]
        voila += ["--Voila.ip=127.0.0.1", f"--port={free_port()}"]
        with start_server(voila, cwd=folder) as server:
            scripts = first_visit(new_page(browser), server.url)
            pages, scripted, figures = join_together(
                browser,
                threads,
                server.url,
                clients,
                lambda: Client(server.url, scripts=scripts),
                stock_ready_at,
            )
            working = [threads.submit(press, client) for client in scripted]
            take_turns(pages, [".kw-primary"] * STOCK_CLICKS)
            figures |= click_figures(server, [click for one in working for click in one.result()])
            for context in browser.contexts:
                context.close()
            return figures


# Each row's label and format; then its target in words, and as a test of ours and stock's figure.
ROWS = {
    "ready": ("From the command until ready", "{:.0f} s"),
    "join median": ("Joining, median", "{:.1f} s"),
    "join scripted": ("Joining, last scripted client", "{:.1f} s"),
    "join last": ("Joining, last client", "{:.1f} s", "≤ 0.33×", lambda x, stock: 3 * x <= stock),
    "click median": ("Click round trip, median", "{:.0f} ms"),
    "click p95": ("Click round trip, p95", "{:.0f} ms", "≤ 2×", lambda x, stock: x <= 2 * stock),
    "memory": ("Server and kernels", "{:.2f} GiB", "< 2 GiB", lambda x, _: x < 2),
    "lag": ("Teacher’s total, worst delay", "{:.2f} s", "≤ 1 s", lambda x, _: x <= 1),
    "left": ("Kernels left afterwards", "{}", "0", lambda x, _: x == 0),
}


def main(
    clients: Annotated[int, typer.Option(min=BROWSERS + 1, max=120)] = 30,
    stock: Annotated[bool, typer.Option(help="Measure stock Voilà too, and judge.")] = True,
):
    watchdog = threading.Timer(LONGEST_SECONDS, signal.raise_signal, [signal.SIGINT])
    watchdog.daemon = True
    watchdog.start()
    expect.set_options(timeout=60_000)
    with (
        ThreadPoolExecutor(2 * clients) as threads,
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        ours = measure_class(browser, threads, clients)
        theirs = measure_stock(browser, threads, clients) if stock else {}
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    print(f"{clients} clients, {BROWSERS} of them Chromium; {machine}\n")
    print("| Figure | kwatlab class | Stock Voilà | Ratio | Target |\n|---|---|---|---|---|")
    missed = False
    for key, (label, form, *goal) in ROWS.items():
        cells = [label, form.format(ours[key]), "", "", ""]
        if key in theirs:
            cells[2:4] = form.format(theirs[key]), f"{ours[key] / theirs[key]:.2f}×"
        if goal and stock:
            met = goal[1](ours[key], theirs.get(key))
            cells[4], missed = goal[0] + ("" if met else " MISSED"), missed or not met
        print("|", " | ".join(cells), "|")
    raise typer.Exit(int(missed))


if __name__ == "__main__":
    typer.run(main)
