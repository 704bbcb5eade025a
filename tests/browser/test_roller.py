import csv

from playwright.sync_api import expect

from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    set_look,
    type_into,
    wait_until_ready,
)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def expect_rolls(page, text):
    expect(page.locator(".kw-tray-score b")).to_have_text(text)


def assert_accessible_with_everything_open(page, typed):
    button(page, "Roll × 10,000").click()
    expect(page.locator(".kw-tray-score b")).to_contain_text("10,00")
    for fold in page.locator(".kw-fold").all():
        fold.click()
    type_into(page.locator("textarea"), typed)
    button(page, "Add these rolls").click()
    button(page, "Close this message").click()
    expect(page.locator("table")).to_have_count(page.locator(".kw-bars, .kw-chart").count())
    for scheme in ("light", "dark"):
        set_look(page, 360, scheme)
        assert_accessible(page)
        assert_no_sideways_scroll(page)


def test_a_phone_opens_on_the_dice_and_the_keyboard_rolls_them(open_dashboard):
    page = open_dashboard("dice", "show=fraction", width=360, height=640)
    for part in (".kw-tray", ".kw-primary"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)
    button(page, "Roll this: acting die").focus()
    page.keyboard.press("Enter")
    expect(page.locator(".kw-primary")).to_have_text("Roll the other die")
    acting = page.locator(".kw-tray-reading .kw-word").first.inner_text()
    page.keyboard.press("Tab")
    page.keyboard.press("Space")
    expect(page.locator(".kw-unseen[role=status]")).to_contain_text("1 roll so far")
    expect(page.locator(".kw-unseen[role=status]")).to_contain_text(acting)
    page.keyboard.press("Tab")
    for rolls in ("2 rolls", "3 rolls"):
        page.keyboard.press("Enter")
        expect_rolls(page, rolls)
    assert_accessible_with_everything_open(page, "xahax")


def test_real_rolls_are_mended_kept_and_downloaded(open_dashboard):
    page = open_dashboard("dice")
    button(page, "Roll × 10,000").click()
    expect_rolls(page, "10,000 rolls")
    button(page, "Add real rolls").click()
    box = page.get_by_role("textbox")
    type_into(box, "oyo lam, <b>x</b>")
    button(page, "Add these rolls").click()
    expect(page.locator(".kw-error")).to_contain_text("roll 2, “<b>x</b>”")
    expect(box).to_have_value("oyo lam, <b>x</b>")
    type_into(box, "oyo lam, xahax")
    button(page, "Add these rolls").click()
    expect(box).to_have_value("")
    button(page, "Start again").click()
    expect_rolls(page, "No rolls yet")
    button(page, "Undo").click()
    expect_rolls(page, "10,002 rolls")

    page.reload()
    wait_until_ready(page)
    expect(page.locator(".kw-tray-score")).to_contain_text("2 real, 10,000 simulated")
    with page.expect_download() as download:
        button(page, "Download CSV").click()
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 10_002
    assert rows[-1] == {"roll": "10002", "source": "real", "acting": "xahąx", "counting": ""}

    button(page, "Add real rolls").click()
    file = page.get_by_label("Open a file")
    file.set_input_files(download.value.path())
    expect(page.locator(".kw-tray-score")).to_contain_text("4 real, 20,000 simulated")
    tally = "Class 7\nface;count\nřąha;30\n".encode("cp1250")
    file.set_input_files({"name": "tally.csv", "mimeType": "text/csv", "buffer": tally})
    expect(page.get_by_text("Passed over as a title: row 1.")).to_be_visible()
    expect(page.get_by_text("Left out: 30 rolls from a tally")).to_be_visible()


def test_settings_made_on_the_page_travel_in_a_link(open_dashboard):
    page = open_dashboard("dice")
    button(page, "Qwinto").click()
    page.get_by_role("checkbox", name="Yellow").click()
    expect(page.locator(".kw-tray-place")).to_have_count(2)
    button(page, "Weight the dice").click()
    type_into(page.get_by_label("Weight of 6").first, "5")
    page.keyboard.press("Enter")
    page.get_by_label("Event", exact=True).select_option(label="The total is 12")
    exact = page.locator(".kw-figures b").last
    for style, text in (("Percent", "8.3%"), ("Decimal", "0.083"), ("Fraction", "1/12")):
        button(page, style).click()
        expect(exact).to_have_text(text)
    button(page, "Share link").click()
    query = page.get_by_label("Link", exact=True).input_value().partition("?")[2]
    other = open_dashboard("dice", query, width=360)
    expect(other.locator(".kw-tray-title")).to_have_text(["red die, weighted", "purple die"])
    expect(other.locator(".kw-figures b").last).to_have_text("1/12")
    other.get_by_role("checkbox", name="Yellow").click()
    expect(other.locator(".kw-tray-place")).to_have_count(3)
    assert_accessible_with_everything_open(other, "1 2 3")


def test_a_bag_is_edited_across_a_reload_and_sampled(open_dashboard):
    page = open_dashboard("dice", "setup=bag", width=360, height=740)
    button(page, "Change this set-up").click()
    reds = page.get_by_label("How many", exact=True)
    type_into(reds, "4")
    page.reload()
    wait_until_ready(page)
    expect(reds).to_have_value("4")
    assert_accessible(page)
    button(page, "Use this set-up").click()
    button(page, "Draw × 100").click()
    expect(page.locator(".kw-sampler-score b")).to_have_text("100 throws")
    for name in ("Fraction", "Tree", "Change the event", "+ given", "Repeat a whole sample"):
        button(page, name).click()
    button(page, "Take 100 samples").click()
    expect(page.get_by_text("100 samples.")).to_be_visible()
    expect(page.get_by_text("struck through")).to_be_visible()
    for scheme in ("light", "dark"):
        set_look(page, 360, scheme)
        assert_accessible(page)
        assert_no_sideways_scroll(page)
