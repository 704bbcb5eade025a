"""A class doing lesson 2 with the grid open, and visitors to stock Voilà who click as often."""

import asyncio
import tempfile
import time
from statistics import median

import psutil
from playwright.async_api import TimeoutError as PlaywrightTimeout
from playwright.async_api import expect

from kwatlab.course import get_lesson
from tests.benchmarks.crowd import PATIENCE, ROLL, join_all, mebibytes, milliseconds, p95, think
from tests.benchmarks.dashboards import start_stock
from tests.benchmarks.stock_client import StockVisitor
from tests.support.classes import start_class
from tests.support.pages import READY_WIDGET

BROWSERS = 3
SQUARES = sorted(get_lesson(2).find("squares")[1].target)
NEXT = "Next: .*|Skip for now"
# Each move as a scripted pupil sends it, and the label of the button that a browser presses.
LESSON = [
    (1, NEXT),
    (("prediction", [1, "a hunch"]), "Lock my prediction"),
    (2, NEXT),
    *[(ROLL, "Roll")] * 20,
    (3, NEXT),
    (("compare", 1), ".*tries together."),
    (4, NEXT),
    (("squares", ["check", SQUARES]), "Check my squares"),
    (("chance", ["try", "1/12"]), "Check"),
    (5, NEXT),
    *[(("many", "more"), "Roll on to .*")] * 3,
    (6, NEXT),
    (("exit", 3), ".*is not the real chance."),
]
# Fills in what the button needs, presses it, and gives the time of Python's answer. It is one
# call, because Playwright's own searching would take more of the shared cores than a page does.
PRESS = """([label, squares]) => new Promise((resolve) => {
  const widget = document.querySelector(".kwatlab");
  const named = (role, name) => [...widget.querySelectorAll(role)].find((one) =>
    new RegExp(`^(${name})$`).test(one.ariaLabel ?? one.textContent));
  const fill = (name, value) => Object.assign(named("label", name).control, { value })
    .dispatchEvent(new Event("input", { bubbles: true }));
  if (label === "Lock my prediction") {
    named("button", "One more").click();
    fill("Why do you think so.", "a hunch");
  } else if (label === "Check my squares") {
    const grid = widget.querySelectorAll('[aria-label="The 36 rolls"] td button');
    for (const place of squares) grid[place].click();
  } else if (label === "Check") fill("A fraction.*", "1/12");
  new MutationObserver((_, observer) => {
    observer.disconnect();
    resolve(Date.now() / 1000);
  }).observe(widget, { attributeFilter: ["data-scene"] });
  named("button", label).click();
})"""
NOTE_TOTALS = """() => {
  window.totals = [];
  new MutationObserver(() => {
    const text = document.querySelector(".kw-pooled-total")?.textContent;
    if (text && text !== totals.at(-1)?.[1]) totals.push([Date.now() / 1000, text]);
  }).observe(document, { subtree: true, childList: true, characterData: true });
}"""
OTHER_BYTES = """performance.getEntriesByType("resource")
  .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""


async def new_page(browser, width=360, height=740):
    page = await browser.new_page(viewport={"width": width, "height": height})
    page.set_default_timeout(1000 * PATIENCE)
    return page


async def show(page, url):
    await page.goto(url)
    try:
        await page.locator(READY_WIDGET).first.wait_for(timeout=45_000)
    except PlaywrightTimeout:
        # Under load, stock Voilà can lose its widget for good.
        print(f"Reloading {url}, which showed no widget.", flush=True)
        await page.reload()
        await page.locator(READY_WIDGET).first.wait_for()


def click_figures(server, clicks):
    return {"median": median(clicks), "p95": p95(clicks), "memory": mebibytes(server)}


class Lesson:
    """What the pupils have seen: each round trip, when each roll was answered, and the hits."""

    def __init__(self, pace):
        self.pace, self.clicks, self.rolled_at, self.hits = pace, [], [], 0

    async def by_script(self, pupil):
        for move, _ in LESSON:
            await think(self.pace)
            if move == 3:
                self.hits += len(piles(pupil.scene)[0]["real"])
            self.clicks.append(await milliseconds(pupil.play(move)))
            if move == ROLL:
                self.rolled_at.append(time.time())

    async def in_browser(self, page):
        for move, label in LESSON:
            await think(self.pace)
            if move == 3:
                hits = page.get_by_role("table", name="Your results").get_by_role("cell").first
                count = int(await hits.inner_text())
                self.hits += count
            answered_at = await page.evaluate(PRESS, [label, SQUARES])
            if move == ROLL:
                self.rolled_at.append(answered_at)
        await page.get_by_text("Your teacher has your answers").wait_for()

    async def delays(self, teacher):
        """How long each roll took to reach the projector, whose total must end up right."""
        total = f"Someone is out: {self.hits:,} of {len(self.rolled_at):,}"
        await expect(teacher.locator(".kw-pooled-total")).to_have_text(total, timeout=60_000)
        totals = await teacher.evaluate("totals")
        shown = [(at, int(text.split()[-1].replace(",", ""))) for at, text in totals]
        return [
            next(shown_at for shown_at, rolls in shown if rolls >= count) - at
            for count, at in enumerate(sorted(self.rolled_at), 1)
        ]


def piles(scene):
    return next(part["piles"] for part in scene["body"] if part.get("key") == "tries")


def cpu_seconds(server):
    return sum(psutil.Process(server.process.pid).cpu_times()[:4])


async def measure_class(browser, pupils, pace):
    teacher, desk = await new_page(browser, 1920, 1080), await new_page(browser)
    pages = [await new_page(browser) for _ in range(BROWSERS)]
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as data, start_class(data) as server:
        await show(teacher, server.teacher_url)
        ready, url = time.monotonic(), server.pupils_url
        scripted, *_ = await asyncio.gather(
            join_all(url, pupils - BROWSERS), *(show(page, url) for page in pages)
        )
        figures = {"ready": ready - start, "joined": time.monotonic() - ready}
        figures["page"] = (scripted[0].received + await pages[0].evaluate(OTHER_BYTES)) / 1000
        for name in ("Reveal the answer", "Results"):
            await teacher.get_by_role("button", name=name, exact=True).click()
        await teacher.get_by_role("button", name="Hide the answer").wait_for()
        await teacher.evaluate(NOTE_TOTALS)
        await desk.context.add_cookies(await teacher.context.cookies())
        await show(desk, f"{server.url}desk")
        lesson, start, cpu = Lesson(pace), time.monotonic(), cpu_seconds(server)
        await asyncio.gather(*map(lesson.by_script, scripted), *map(lesson.in_browser, pages))
        seconds, cpu = time.monotonic() - start, cpu_seconds(server) - cpu
        figures |= {"rate": pupils * len(LESSON) / seconds, "busy": cpu / seconds}
        figures |= click_figures(server, lesson.clicks)
        delays = await lesson.delays(teacher)
        finished = desk.locator('td:last-child[aria-label^="Right first time"]')
        await expect(finished).to_have_count(pupils, timeout=60_000)
        for page in (teacher, desk, *pages):
            await page.close()
    return figures | {"last delay": delays[-1], "worst delay": max(delays)}


async def measure_stock(browser, clients, pace):
    clicks = []

    async def by_script(visitor):
        for _ in LESSON:
            await think(pace)
            clicks.append(await milliseconds(visitor.click()))

    async def in_browser(page):
        for _ in LESSON:
            await think(pace)
            await page.evaluate(PRESS, [r"\d+", []])

    first, *others = pages = [await new_page(browser) for _ in range(BROWSERS)]
    start = time.monotonic()
    with start_stock() as server:
        await show(first, server.url)
        ready = time.monotonic()
        scripted, *_ = await asyncio.gather(
            asyncio.gather(*(StockVisitor().join(server.url) for _ in range(clients - BROWSERS))),
            *(show(page, server.url) for page in others),
        )
        await asyncio.gather(*map(by_script, scripted), *map(in_browser, pages))
        figures = {"ready": ready - start} | click_figures(server, clicks)
        for page in pages:
            await page.close()
    return figures
