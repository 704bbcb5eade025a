"""An error stays while it may be being read, and goes with the user's next success."""

from playwright.sync_api import expect

from tests.support.pages import type_into


def test_a_success_that_changes_no_roll_still_clears_an_error(open_dashboard):
    page = open_dashboard("dice")
    page.get_by_role("button", name="Add real rolls").click()
    type_into(page.get_by_role("textbox"), "nonsense")
    page.get_by_role("button", name="Add these rolls").click()
    expect(page.locator(".kw-error")).to_contain_text("nonsense")
    page.get_by_role("group", name="Show numbers as").get_by_role("button").first.click()
    expect(page.locator(".kw-error")).to_have_count(0)


def test_background_work_neither_stops_for_an_error_nor_clears_it(open_dashboard):
    page = open_dashboard("odds", "a.players=none")
    expect(page.locator(".kw-odds-kind").first).to_have_text("solved", timeout=120_000)
    expect(page.locator(".kw-error")).to_contain_text("This link is broken")
