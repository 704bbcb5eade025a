from playwright.sync_api import expect

from tests.support.pages import assert_accessible, assert_no_sideways_scroll, type_into


def test_an_unclear_table_is_added_as_picked_and_a_second_copy_is_noticed(open_dashboard):
    page = open_dashboard("dice", "dice=1d6", width=360)
    text = "1,2,3,4,5,6\n4,2,5,3,1,5"
    page.get_by_role("button", name="Add real rolls").click()
    box = page.locator("textarea")
    type_into(box, text)
    page.get_by_role("button", name="Add these rolls").click()
    expect(page.get_by_role("button", name="Add as 12 rolls")).to_be_visible()
    expect(page.get_by_role("group", name="A tally, with the faces")).to_contain_text("3 × 5")
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.get_by_role("button", name="Add as 20 rolls").click()
    expect(page.get_by_text("Read as a tally, with the faces 1 to 6 across")).to_be_visible()
    expect(box).to_have_value("")

    file = {"name": "class.csv", "mimeType": "text/csv", "buffer": text.encode()}
    page.get_by_label("Open a file").set_input_files(file)
    page.get_by_role("button", name="Add as 20 rolls").click()
    expect(page.locator(".kw-reading")).to_contain_text("counted twice")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".kw-tray-score b")).to_have_text("20 rolls")
