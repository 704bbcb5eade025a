"""The teacher's private view, on a phone."""

from playwright.sync_api import expect

from tests.server.test_live_class import class_in_a_thread
from tests.support.pages import assert_accessible, assert_no_sideways_scroll, type_into


def test_a_phone_is_let_in_and_from_there_asks_for_names_and_removes_a_seat(new_page, tmp_path):
    laptop, phone, pupil = new_page(), new_page(360, 740, dark=True), new_page(360, 740)
    with class_in_a_thread(tmp_path) as server:
        desk = f"{server.venue.entrance.address}desk"
        laptop.goto(server.venue.links.teacher)
        laptop.goto(desk)
        laptop.get_by_role("link", name="On your phone").click()
        phone.goto(desk)
        number = phone.get_by_role("heading").inner_text().removeprefix("This phone is ")
        type_into(laptop.get_by_label("Type the number"), number)
        laptop.keyboard.press("Enter")
        phone.get_by_label("Ask for names").click()
        expect(phone.get_by_label("Ask for names")).to_be_checked()
        pupil.goto(server.venue.links.pupils)
        type_into(pupil.get_by_label("What is your name?"), "<b>Zoe")
        pupil.keyboard.press("Enter")
        pupil.get_by_text("You are <b>Zoe").wait_for()
        phone.get_by_role("button", name="<b>Zoe").click()
        assert_accessible(phone)
        assert_no_sideways_scroll(phone)
        phone.get_by_role("button", name="Remove seat").click()
        pupil.get_by_text("removed this seat").wait_for()
        phone.get_by_role("button", name="Give it back").click()
        pupil.get_by_text("You are <b>Zoe").wait_for()
        for page in (laptop, phone, pupil):
            page.goto("about:blank")
