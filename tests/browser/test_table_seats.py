"""A seat's buttons come and go as others play, so the keyboard's place has to be kept for it."""

import pytest
from playwright.sync_api import expect

from kwatlab import Kwat, Qwinto
from tests.support.friends import open_table, take_a_seat
from tests.support.pages import assert_accessible, assert_no_sideways_scroll

pytestmark = pytest.mark.usefixtures("kept_tables")


def start_against_a_bot(phone, server, awatese=False):
    phone.goto(server.venue.hosts_link)
    take_a_seat(phone, "Ann")
    phone.get_by_label("Who starts").select_option(label="Ann")
    if awatese:
        phone.get_by_role("button", name="House rules").click()
        phone.get_by_label("In Awatese").click()
    phone.get_by_role("button", name="Start the game").click()
    expect(phone.locator(".kw-t-banner")).to_have_text("Your turn")


def test_a_roll_is_called_in_awatese_by_keyboard(new_page):
    game = Kwat(2, acting_weights=(0, 1, 0, 0, 0, 0), counting_weights=(0, 1, 0, 0, 0, 0))
    with open_table(game) as server:
        phone = new_page(360, 740, reduced_motion=True)
        start_against_a_bot(phone, server, awatese=True)
        phone.get_by_role("button", name="Roll").press("Enter")
        expect(phone.get_by_role("img", name="The counting die: two dots")).to_be_visible()
        expect(phone.get_by_role("button", name="oyo")).to_be_focused()
        phone.keyboard.press("Enter")
        phone.get_by_role("button", name="řą", exact=True).press("Enter")
        expect(phone.locator(".kw-tray").get_by_role("alert")).to_contain_text("oyo is another")
        expect(phone.locator(".kw-error")).to_have_count(0)
        expect(phone.locator(".kw-pot b")).to_have_text("5")
        assert_accessible(phone)
        assert_no_sideways_scroll(phone)
        phone.get_by_role("button", name="rahi").press("Enter")
        expect(phone.locator(".kw-pot b")).to_have_text("9")
        expect(phone.get_by_role("button", name="Roll")).to_be_focused()


def test_enter_leads_from_one_qwinto_move_to_the_next_and_never_to_a_miss(new_page):
    with open_table(Qwinto(2)) as server:
        phone = new_page(360, 740, reduced_motion=True)
        start_against_a_bot(phone, server)
        phone.get_by_role("button", name="Roll 3 dice").press("Enter")
        expect(phone.get_by_role("button", name="Roll again")).to_be_focused()
        phone.keyboard.press("Enter")
        expect(phone.locator('[data-look="lit"]').first).to_be_focused()
        assert_accessible(phone)
        phone.keyboard.press("Enter")
        expect(phone.locator(".kw-q-own .kw-q-total")).to_have_text("1")
