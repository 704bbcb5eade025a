"""Takes the manual's screenshots, of real servers and a class of scripted pupils."""

import io
import tempfile
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import launch_chromium
from tests.support.class_client import Visitor
from tests.support.classes import start_class
from tests.support.dashboards import REPOSITORY
from tests.support.pages import wait_until_ready
from tests.support.servers import start_kwatlab

FOLDER = REPOSITORY / "docs/pictures"
PROJECTOR, PHONE = (1280, 720), (360, 720)
PUPILS, ROLLS = 30, 20
GAP = 24


def open_page(browser, url, size):
    page = browser.new_page(viewport={"width": size[0], "height": size[1]}, reduced_motion="reduce")
    page.goto(url)
    wait_until_ready(page)
    return page


def press(page, name):
    page.get_by_role("button", name=name).first.click()
    expect(page.locator(".kwatlab").first).to_have_attribute("aria-busy", "false")


def shot(page):
    page.mouse.move(0, 0)
    return Image.open(io.BytesIO(page.screenshot(animations="disabled"))).convert("RGB")


def side_by_side(*pictures):
    width = sum(picture.width + GAP for picture in pictures) - GAP
    row, left = Image.new("RGBA", (width, pictures[0].height)), 0
    for picture in pictures:
        row.paste(picture, (left, 0))
        left += picture.width + GAP
    return row


def save(name, picture, scale=0.625):
    small = picture.resize([round(scale * side) for side in picture.size], Image.Resampling.LANCZOS)
    small.quantize(method=Image.Quantize.FASTOCTREE).save(FOLDER / f"{name}.png", optimize=True)


def teach(browser, server):
    """Lesson 2, as the teacher's first page goes through it. Returns the last two screens."""
    teacher = open_page(browser, server.teacher_url, PROJECTOR)
    phone = open_page(browser, server.pupils_url, PHONE)
    others = [Visitor(server.pupils_url) for _ in range(PUPILS - 1)]
    expect(teacher.get_by_text(f"{PUPILS} joined")).to_be_visible()
    save("join", shot(teacher))

    press(teacher, "Move everyone to step 2")
    expect(phone.get_by_role("heading", name="Predict").first).to_be_visible()
    for _ in range(5):
        phone.get_by_role("button", name="One more").click()
    phone.get_by_label("Why do you think so?").press_sequentially("Going out seems hard")
    phone.evaluate("scrollTo(0, 0)")
    predicting = shot(phone)
    press(phone, "Lock my prediction")

    rng = Random(1)
    for pupil in others:
        pupil.send("do", key="prediction", move=[rng.randint(1, 10), "a hunch"])
        pupil.send("do", key="tries", move=["roll", ROLLS])
    press(teacher, "Move everyone to step 3")
    expect(phone.get_by_role("heading", name="Try it").first).to_be_visible()
    phone.locator(".kw-primary").first.click()
    expect(phone.get_by_text(f"1 of {ROLLS}").first).to_be_visible()
    phone.evaluate("scrollTo(0, 0)")
    rolling = shot(phone)
    save("phones", side_by_side(predicting, rolling))

    press(teacher, "Results")
    press(teacher, "Reveal the answer")
    expect(teacher.locator(".kw-pooled-total")).to_contain_text(f"of {len(others) * ROLLS + 1}")
    results = shot(teacher)
    save("results", results)
    return results, rolling


def main():
    FOLDER.mkdir(exist_ok=True)
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        with tempfile.TemporaryDirectory() as data, start_class(Path(data)) as server:
            results, rolling = teach(browser, server)
        with start_kwatlab() as server:
            home = open_page(browser, server.url, (PROJECTOR[0], 570))
            save("home", shot(home))
            game = open_page(browser, server.dashboard_url("qwinto") + "?seed=1", PHONE)
            save("overview", side_by_side(results, rolling, shot(game)))


if __name__ == "__main__":
    main()
