"""A class goes from a lesson to Awatese and back, and no pupil joins twice."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.classes import start_class
from tests.support.pages import assert_accessible, assert_no_sideways_scroll, type_into

SLEEPY_SOCKETS = """window.WebSocket = class extends WebSocket {
  constructor(url) { super(url); window.latestSocket = this; }
  set onmessage(hear) {
    super.onmessage = (event) => (window.isAsleep ? this.close() : hear?.(event));
  }
}"""


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def assert_fits(projector):
    assert projector.evaluate("document.documentElement.scrollHeight <= innerHeight")


def test_pages_follow_the_kind_of_round_through_a_restart(new_page, tmp_path):
    teacher, pupil = new_page(1280, 720, reduced_motion=True), new_page(360, 740, dark=True)
    pupil.add_init_script(SLEEPY_SOCKETS)
    with start_class(tmp_path) as server:
        teacher.goto(server.teacher_url)
        pupil.goto(server.pupils_url)
        expect(teacher.get_by_text("1 joined")).to_be_visible(timeout=60_000)
        assert "kw-learn-stage" not in pupil.content()
        click(teacher, "Set up")
        teacher.get_by_label("Lesson", exact=True).select_option("awatese")
        type_into(teacher.get_by_label("Questions in the quiz"), "1")
        click(teacher, "Start a new round")
        click(pupil, "Start")
        expect(pupil.get_by_text("A new word")).to_be_visible()
        click(teacher, "Words")
        assert_fits(teacher)
        click(teacher, "Quiz")
        click(teacher, "Start the quiz")
        expect(pupil.get_by_role("heading", name="Which word is this face?")).to_be_focused()
        pupil.keyboard.press("2")
        expect(teacher.get_by_text("1 of 1 have answered")).to_be_visible()
        assert_no_sideways_scroll(pupil)
        assert_accessible(pupil)
        server.process.kill()

    with start_class(tmp_path, port=urlsplit(server.url).port):
        expect(teacher.locator(".kw-lost")).to_have_count(0, timeout=30_000)
        click(teacher, "Show the answer")
        expect(
            pupil.get_by_role("heading", name="✓ Right").or_(pupil.get_by_text("Not quite"))
        ).to_be_visible(timeout=30_000)
        assert_fits(teacher)

        # A phone that sleeps through the change wakes with the page of the round before.
        pupil.evaluate("window.isAsleep = true; latestSocket.close()")
        click(teacher, "Set up")
        teacher.get_by_label("Lesson", exact=True).select_option("first-turn")
        click(teacher, "Start a new round")
        expect(teacher.get_by_text("Round 2")).to_be_visible()
        pupil.evaluate("window.isAsleep = false")
        expect(pupil.locator(".kw-lesson")).to_be_visible()
        click(teacher, "Set up")
        click(teacher, "Compare: round 1")
        expect(teacher.locator(".kw-picture")).to_have_count(2)
        assert_fits(teacher)
        click(teacher, "All rounds")
        click(teacher, "Go back to it")
        expect(pupil.get_by_text("question 1 of 1")).to_be_visible()
        for page in teacher, pupil:
            page.goto("about:blank")
