"""Each lesson, worked through on a phone. This is also its check for accessibility and width."""

import re

import pytest
from playwright.sync_api import expect

from kwatlab import Kwat
from kwatlab.course import get_lesson, read_answers
from kwatlab.course.catalogue import KEYS
from kwatlab.course.guide.glossary import terms_in
from tests.support.jargon import unexplained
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
        on_screen = page.locator(".kw-lesson").inner_text().partition("Next lesson:")[0]
        assert unexplained(on_screen, terms_in(lesson)) == set()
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
    save = page.get_by_role("button", name="Download my answers")
    narrow, one_line = page.viewport_size, save.bounding_box()["height"]
    page.set_viewport_size({**narrow, "width": 412})
    assert save.bounding_box()["height"] == pytest.approx(one_line, abs=1)
    page.set_viewport_size(narrow)
    with page.expect_download() as download:
        save.click()
    book = read_answers(download.value.path().read_bytes())
    assert book.lesson.table == lesson.table
    assert book.answers["exit"]["right"]
    assert len(book.answers["exit"]["tries"]) == 2
    if key == KEYS[-1]:
        expect(page.get_by_role("link", name="Play a game of Kwąt")).to_be_visible()
        return
    title = get_lesson(lesson.number + 1).title
    onward = page.get_by_role("link", name=f"Next lesson: {title}")
    if key == KEYS[0]:
        onward.click()
        expect(page.get_by_role("heading", level=1)).to_contain_text(title)
    else:
        expect(onward).to_have_attribute("href", re.compile(f"-{KEYS[lesson.number]}.ipynb$"))


def test_words_are_looked_up_by_tap_and_by_keyboard_and_follow_the_table(new_page, voila_server):
    page = new_page(width=360, has_touch=True)
    address = voila_server.dashboard_url("home").replace(
        "dashboards/home", "lessons/01-chance-line"
    )
    page.goto(f"{address}?pot=9")
    wait_until_ready(page)
    card, pot = page.get_by_role("dialog"), page.get_by_role("button", name="pot", exact=True).first
    pot.tap()
    expect(card).to_contain_text("It starts with 9.")
    assert_accessible(page)
    card.get_by_role("button", name="tokens").tap()
    expect(card.get_by_role("img", name="Three tokens")).to_be_visible()
    page.touchscreen.tap(3, 3)
    expect(card).to_be_hidden()

    pot.press("Enter")
    expect(card).to_contain_text("It starts with 9.")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(pot).to_be_focused()

    press(page.locator(".kw-way-on"), "Next")
    page.get_by_role("button", name="Rules and words").tap()
    expect(page.locator(".kw-rule-list")).to_contain_text("the last player with tokens wins")
    page.get_by_role("button", name="xahąx").last.press("Space")
    expect(card).to_contain_text("Every player gives all their tokens")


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


def test_your_own_lesson_in_jupyterlab_has_the_glossary_and_its_own_words(open_in_lab):
    page = open_in_lab(
        "from kwatlab import Kwat, LessonPlayer, course\n"
        "step = course.Step('Look', [course.Examples('look', 'A go', Kwat(), ['oyo łi'])])\n"
        "LessonPlayer(course.Lesson('Mine', [step], words={'go': 'One <b>turn</b>.'}))"
    )
    part, card = page.locator(".kw-part"), page.locator(".kw-word-card")
    part.get_by_role("button", name="go", exact=True).press("Enter")
    expect(card).to_contain_text("One <b>turn</b>.")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    part.get_by_role("button", name="Roll 1").click()
    part.locator(".kw-lesson-story").get_by_role("button", name="pot").click()
    expect(card).to_contain_text("The tokens in the middle.")
