"""A teacher's own question, taken on a phone from its link."""

from playwright.sync_api import expect

from kwatlab.course.own_question import OwnQuestion
from kwatlab.experiments.classics import CLASSICS
from tests.support.pages import assert_no_sideways_scroll, wait_until_ready


def test_a_last_step_with_nothing_to_do_completes_the_lesson(new_page, voila_server):
    page = new_page(width=360, has_touch=True)
    asked = OwnQuestion("Do <b>they</b> match?", CLASSICS["bag"], 10)
    page.goto(f"{voila_server.dashboard_url('question')}?{asked.key}")
    wait_until_ready(page)

    def tap(*names):
        for name in names:
            page.get_by_role("button", name=name).tap()

    expect(page.get_by_role("heading", level=3)).to_contain_text(asked.text)
    page.get_by_label("Why do you think so?").press_sequentially("a hunch")
    tap("One more", "Lock my prediction", "Next: Try it", "Draw 10 times", "Next: Pool")
    tap("Next: Work it out", "Skip for now")
    expect(page.get_by_text("Some earlier ones are not finished")).to_be_visible()

    tap("Back")
    page.get_by_label("A fraction, decimal or percentage").press_sequentially("2/5\n")
    tap("Next: The answer")
    expect(page.get_by_role("heading", name="Lesson complete")).to_be_visible()
    assert_no_sideways_scroll(page)
