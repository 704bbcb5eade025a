import re

from playwright.sync_api import expect

from kwatlab import Qwinto, play
from tests.browser.test_qwinto import button, click_to_the_end
from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    new_scene,
    wait_until_ready,
)


def test_a_challenge_with_hints_and_a_review_on_a_phone(open_dashboard):
    page = open_dashboard("qwinto", "v=1&challenge=4821", width=360, height=740)
    button(page, "Hint").click()
    expect(page.locator(".kw-q-sets .kw-q-note")).to_have_count(7, timeout=30_000)
    page.get_by_role("button", name="Take red purple:").click()
    button(page, "Roll 2 dice").click()
    expect(page.locator(".kw-q-call b")).to_have_text("7")
    page.reload()
    wait_until_ready(page)
    with new_scene(page.locator(".kwatlab")):
        button(page, "Hint").click()
    expect(page.locator(".kw-q-cell .kw-q-note")).to_have_count(18)
    expect(page.locator(".kw-q-advice li").first).to_contain_text("estimated")
    assert_accessible(page)

    click_to_the_end(page)
    [bots_score] = play(Qwinto(challenge=4821), "best").result.scores
    expect(page.locator(".kw-q-challenge")).to_contain_text(f"hard bot scored {bots_score}.")
    button(page, "Review").click()
    jump = page.get_by_role("button", name="Show turn").first
    turn = jump.text_content()
    jump.click()
    expect(page.locator(".kw-turn")).to_contain_text(f"{turn} of")
    expect(page.locator(".kw-q-coach")).to_contain_text("your choice")
    expect(page.locator(".kw-q-felt")).to_be_in_viewport()
    assert_no_sideways_scroll(page)
    assert_accessible(page)
    button(page, "Invite").click()
    expect(page.get_by_label("Link", exact=True)).to_have_value(re.compile("challenge=4821$"))


def test_forcing_a_card_and_a_hint_on_the_hand(open_dashboard):
    page = open_dashboard("qwinto-cards", "players=2&bots=human,best&seed=1")
    button(page, "Force a draw, or enter real cards").click()
    page.get_by_label("The next card").select_option("grey -2")
    button(page, "Force this draw").click()
    expect(button(page, "Place A: grey -2")).to_be_visible()
    expect(button(page, "Hint")).to_have_count(0)
    button(page, "Look at my cards").click()
    button(page, "Hint").click()
    expect(page.locator(".kw-q-hand .kw-q-note")).to_have_count(3, timeout=30_000)
    best = page.locator(".kw-q-advice li div > b").nth(1).text_content()
    expect(page.locator(".kw-primary")).to_have_text(f"Play {best}", ignore_case=True)
    button(page, "New game").click()
    expect(page.get_by_label("Player 2 is a")).to_contain_text("Easy botMedium botHard bot")
