"""Each lesson, worked through on a phone. This is also its check for accessibility and width."""

import pytest
from playwright.sync_api import expect

from kwatlab import Kwat
from kwatlab.course import get_lesson, read_answers
from kwatlab.course.catalogue import KEYS
from tests.support.lessons import press, work_through
from tests.support.pages import assert_accessible, assert_no_sideways_scroll, wait_until_ready

# A small table is solved at once, and shows that a link changes the whole lesson.
SMALL = {"roll-or-pass", "seats"}


@pytest.mark.parametrize("key", KEYS)
def test_a_pupil_completes_the_lesson(open_dashboard, key):
    lesson = get_lesson(key, Kwat(3, 2, 2) if key in SMALL else None)
    page = open_dashboard("home", width=360, dark=lesson.number % 2 == 0, reduced_motion=True)
    link = page.locator("#lessons").get_by_role("link", name=lesson.title)
    expect(link).to_contain_text(f"{lesson.level} · 45 min")
    query = "?players=3&tokens=2&pot=2" if key in SMALL else ""
    page.goto(link.evaluate("link => link.href") + query)
    wait_until_ready(page)
    expect(page.get_by_role("main")).not_to_contain_text("Python")
    new_kinds = {type(part) for step in lesson.steps for part in step.parts}
    for earlier in map(get_lesson, KEYS[: lesson.number - 1]):
        new_kinds -= {type(part) for step in earlier.steps if step.is_ready for part in step.parts}

    def check(place):
        assert_no_sideways_scroll(page)
        # axe is slow, so it looks at each kind of part in the first lesson that has it.
        if kinds := new_kinds & set(map(type, lesson.steps[place].parts)):
            new_kinds.difference_update(kinds)
            assert_accessible(page)
        if (key, place) == ("first-turn", 2):
            before = page.locator(".kw-piles").inner_text()
            page.reload()
            expect(page.locator(".kw-piles")).to_have_text(before, use_inner_text=True)

    work_through(page, lesson, check)
    expect(page.get_by_role("heading", name="Lesson complete")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download my answers").click()
    book = read_answers(download.value.path().read_bytes())
    assert book.lesson.table == lesson.table
    assert book.answers["exit"]["right"]
    assert len(book.answers["exit"]["tries"]) == 2


def test_an_activity_works_alone_in_jupyterlab_by_keyboard(open_in_lab):
    page = open_in_lab(
        "from kwatlab import Activity, Kwat, course\n"
        "Activity(course.SampleSpace('space', 'Paint', Kwat()))"
    )
    page.get_by_role("button", name="oyo mwi").focus()
    for key in ("Enter", "ArrowDown", "Space"):
        page.keyboard.press(key)
    press(page.locator(".kw-part"), "not A")
    expect(page.locator(".kw-canvas-sum")).to_contain_text("P(not A) = 34/36")
