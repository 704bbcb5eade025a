from playwright.sync_api import expect

from kwatlab import awatese
from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    press_main_button,
    set_look,
    type_into,
)


def tile(page, word):
    name = page.get_by_text(word, exact=True)
    return page.locator(".kw-word-shelf .kw-word-tile").filter(has=name)


def chosen(page):
    return page.locator(".kw-word-title h2")


def test_a_tapped_face_is_played_and_every_view_is_accessible(open_dashboard):
    page = open_dashboard("words")
    tile(page, "poryą").click()
    card = page.locator(".kw-word-card")
    expect(card).to_contain_text("literally “offer thanks”")
    expect(card).to_contain_text("Ann rolls poryą řą and receives 2 tokens from Cy.")
    expect(card).to_contain_text("/poɾjɐ/ less sure")
    expect(card.locator(".kw-hand b")).to_have_text(["7", "3", "5"])
    expect(card.get_by_role("link")).to_have_attribute("href", awatese.entry("poryą").source.url)

    page.wait_for_function("!document.getAnimations().some((a) => a.animationName === 'kw-travel')")
    # The page keeps the note, since a slow test might not look until the tokens have arrived.
    page.evaluate("onanimationstart = (e) => (window.moved ||= e.animationName === 'kw-travel'); 0")
    page.get_by_role("button", name="Show it again").click()
    page.wait_for_function("window.moved")

    def check_both_looks():
        for width, scheme in ((1920, "dark"), (360, "light")):
            set_look(page, width, scheme)
            assert_accessible(page)
            assert_no_sideways_scroll(page)

    check_both_looks()
    type_into(page.get_by_role("searchbox"), "ziya")
    expect(chosen(page)).to_have_text("ziya")
    check_both_looks()
    page.get_by_role("button", name="About Awatese").click()
    expect(page.get_by_text("Awating is a fictional country")).to_be_visible()
    check_both_looks()


def test_every_word_can_be_tapped_on_a_phone_and_comes_into_view(open_dashboard):
    page = open_dashboard("words", width=360, height=640, reduced_motion=True)
    for known in awatese.ENTRIES:
        tile(page, known.word).click()
        expect(chosen(page)).to_have_text(known.word)
        expect(chosen(page)).to_be_in_viewport(ratio=1)
        if known.effect:
            expect(page.locator(".kw-table")).to_be_in_viewport(ratio=0.95)
        assert_no_sideways_scroll(page)
    expect(page.locator(".kw-word-title")).to_contain_text("Bilemã, not Awatese")


def test_words_are_found_by_keyboard_and_search_and_travel_in_a_link(open_dashboard):
    page = open_dashboard("words")
    search = page.get_by_role("searchbox")
    search.focus()
    for key in ("Tab", "ArrowRight", "ArrowDown", "Enter"):
        page.keyboard.press(key)
    expect(chosen(page)).to_have_text("řą")
    expect(tile(page, "řą")).to_be_focused()
    expect(page.locator(".kwatlab > [role=status]")).to_contain_text("řą means “two”")

    search.press_sequentially("offer thanks")
    expect(chosen(page)).to_have_text("poryą")
    expect(search).to_have_value("offer thanks")
    page.get_by_role("button", name="Next word").press("Enter")
    expect(chosen(page)).to_have_text("xahąx")
    expect(search).to_have_value("")
    expect(page.get_by_role("button", name="Next word")).to_be_focused()

    type_into(search, "<b>x</b>")
    expect(page.get_by_text("No word matches “<b>x</b>”.")).to_be_visible()
    page.get_by_role("button", name="Show all words").click()
    expect(tile(page, "oyo")).to_be_visible()

    type_into(search, "six")
    expect(chosen(page)).to_have_text("ngunim")
    press_main_button(page)
    page.get_by_role("button", name="Share link").click()
    link = page.get_by_role("textbox", name="Link").input_value()
    other = open_dashboard("words", link.partition("?")[2])
    expect(chosen(other)).to_have_text("ziya ngunim")
    expect(other.locator(".kw-word-title")).to_contain_text("second-hand")
    expect(other.get_by_role("searchbox")).to_have_value("six")
