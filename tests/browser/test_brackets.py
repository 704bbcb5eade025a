from tests.support.lessons import press, press_until_done
from tests.support.pages import assert_no_sideways_scroll, type_into, wait_until_ready


def test_the_narrowest_brackets_can_be_read_on_a_phone(open_dashboard):
    page = open_dashboard("home", width=360, reduced_motion=True)
    link = page.locator("#lessons").get_by_role("link", name="Are the seats fair?")
    page.goto(link.evaluate("link => link.href"))
    wait_until_ready(page)
    page.get_by_role("button", name="A later seat").click()
    type_into(page.get_by_label("Why do you think so?"), "hunch")
    press(page.locator('[data-part="prediction"]'), "Lock my prediction")
    for _ in range(2):
        press(page.locator(".kw-way-on"), "Skip for now")
    games = page.locator('[data-part="many"]')
    press_until_done(games, "games")
    widths = [bracket.bounding_box()["width"] for bracket in games.locator(".kw-bar-bracket").all()]
    assert len(widths) == 4
    assert min(widths) > 30
    assert_no_sideways_scroll(page)
