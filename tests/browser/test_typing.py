"""Every text field of every page takes real keys, and Tab passes through.

The lessons' steps are swept as they are worked through, in `tests.support.lessons`.
"""

import pytest
from playwright.sync_api import expect

from tests.support import learning
from tests.support.classes import start_class
from tests.support.dashboards import DASHBOARDS
from tests.support.pages import type_into, wait_until_ready
from tests.support.sweep import sweep_fields, sweep_page

# The best hidden fields, which show that the sweep finds its way. Others need no listing.
HIDDEN = {
    "ask": {"Your question", "Tries for each pupil"},
    "dice": {"Weight of oyo"},
    "kwat": {"They start as the…", "oyo", "1st"},
    "odds": {"Tokens each", "oyo"},
    "pool": {"Codes, one on each line", "oyo"},
    "printouts": {"Players", "oyo"},
    "qwinto": {"Challenge number, for one player"},
    "qwinto-pad": {"Misses"},
}


@pytest.mark.parametrize("name", DASHBOARDS)
def test_a_dashboard(open_dashboard, name):
    page = open_dashboard(name, reduced_motion=True)
    assert sweep_page(page) >= HIDDEN.get(name, set())


def test_the_trainers_answer(open_dashboard):
    page = open_dashboard("learn", reduced_motion=True)
    page.get_by_role("button", name="Start", exact=True).focus()
    learning.press(page, "Enter")
    while learning.on_screen(page) not in ("type", "name"):
        learning.answer(page)
        learning.press(page, "Enter")
    assert sweep_fields(page)


def test_a_lessons_panels(open_lesson):
    assert "Why do you think so?" in sweep_page(open_lesson(2))


def test_a_class(new_page, tmp_path):
    teacher, pupil = new_page(reduced_motion=True), new_page(360, reduced_motion=True)
    with start_class(tmp_path, pupils=1) as server:
        teacher.goto(server.teacher_url)
        code = teacher.locator(".kw-entrance-code").inner_text(timeout=90_000)
        pupil.goto(server.url)
        assert sweep_fields(pupil) == {"Class code"}
        type_into(pupil.get_by_label("Class code"), code)
        pupil.keyboard.press("Enter")
        wait_until_ready(pupil)
        expect(teacher.get_by_text("1 joined")).to_be_visible()
        assert "Why do you think so?" in sweep_page(pupil)
        teacher.get_by_label("Ask for names").click()
        pupil.get_by_label("What is your name?").wait_for()
        assert sweep_fields(pupil) == {"What is your name?"}
        pupil.goto("about:blank")
        assert sweep_page(teacher) >= {"Codes, one on each line", "Rolls each"}
        teacher.goto(f"{server.url}desk/phone")
        assert sweep_fields(teacher) == {"2. Type the number that your own phone shows."}
        teacher.goto("about:blank")


@pytest.mark.parametrize("cancelled", ["x", "Tab"])
def test_the_sweep_notices_a_cancelled_key_behind_a_fold(new_page, cancelled):
    page = new_page()
    field = f"""<input aria-label="Guess" onkeydown="return event.key !== '{cancelled}'">"""
    page.set_content(f"<details><summary>More</summary>{field}</details>")
    with pytest.raises(AssertionError, match="Guess"):
        sweep_page(page)
