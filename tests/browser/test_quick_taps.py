"""Every quick tap on Roll counts, whether or not Python has answered the last."""

from playwright.sync_api import expect

from kwatlab.course import Trials, get_lesson
from tests.support.lessons import PUPIL, press
from tests.support.pages import wait_for_answers

TAPS = 12


def tap_quickly(target, times=TAPS):
    """Taps one spot without looking, so a button that moves or is replaced loses taps."""
    target.click(trial=True)
    box = target.bounding_box()
    mouse = target.page.mouse
    mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    for tap in range(1, times + 1):
        mouse.down(click_count=tap)
        mouse.up(click_count=tap)


def test_the_roller_counts_every_tap(open_dashboard):
    page = open_dashboard("dice", width=360)
    rolls = page.locator(".kw-tray-score b")
    tap_quickly(page.locator(".kw-primary"))
    expect(rolls).to_have_text("12 rolls")
    tap_quickly(page.get_by_role("button", name="Roll × 10", exact=True))
    expect(rolls).to_have_text("132 rolls")
    page.get_by_role("button", name="Ordinary").click()
    page.get_by_role("button", name="1 die").click()
    expect(page.locator(".kw-primary")).to_have_text("Roll the die")
    tap_quickly(page.locator(".kw-tray-die"))
    expect(rolls).to_have_text("12 rolls")


def test_a_lesson_counts_every_tap_and_forgives_those_after_the_last_roll(open_lesson):
    page = open_lesson(2, width=360, reduced_motion=True)
    for step in get_lesson(2).steps:
        if any(isinstance(model, Trials) for model in step.parts):
            break
        for model in step.parts:
            PUPIL[type(model)](page.locator(f'[data-part="{model.key}"]'), model)
        press(page.locator(".kw-way-on"), "Next")
    roll = page.get_by_role("button", name="Roll", exact=True)
    for total in ("12 of 20.", "20 of 20."):
        tap_quickly(roll)
        wait_for_answers(page)
        expect(page.get_by_text(total)).to_be_visible()
    expect(page.locator(".kw-error")).to_have_count(0)


def test_one_person_taps_through_a_game_with_bots(open_dashboard):
    page = open_dashboard("kwat", "tokens=500&pot=500&bots=human,passer,passer&seed=1", width=360)
    tap_quickly(page.locator(".kw-primary"))
    expect(page.locator(".kw-turn")).to_have_text("Turn 12 of 12")


def test_a_finger_on_an_unmoved_knob_places_the_event_at_one_half(open_lesson):
    page = open_lesson(1, width=360, reduced_motion=True, has_touch=True, is_mobile=True)
    for step in get_lesson(1).steps[:3]:
        for model in step.parts:
            PUPIL[type(model)](page.locator(f'[data-part="{model.key}"]'), model)
        press(page.locator(".kw-way-on"), "Next")
    knob = page.get_by_role("slider").first
    knob.tap()
    expect(knob).to_have_attribute("aria-valuetext", "0.5, even chance")
