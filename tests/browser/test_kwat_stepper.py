from playwright.sync_api import expect

from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    type_into,
    wait_until_ready,
)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def force(page, roll):
    page.get_by_role("button", name=f"{roll}:").click()
    press(page, "Force this roll")
    expect(page.locator(".kw-story")).to_contain_text(f"rolls {roll}")


def expect_hands(page, *hands):
    expect(page.locator(".kw-hand b")).to_have_text([str(hand) for hand in hands])


def test_a_whole_game_by_keyboard_on_a_phone(open_dashboard):
    page = open_dashboard("kwat", "players=2&seed=4", width=360, height=700)
    expect(page.locator(".kw-primary")).to_be_in_viewport(ratio=1)
    page.locator(".kw-primary").focus()
    turns = 0
    while "wins" not in page.locator(".kw-tray h2").inner_text():
        page.keyboard.press("Enter")
        turns += 1
        expect(page.locator(".kw-turn")).to_have_text(f"Turn {turns} of {turns}")
    expect(page.locator(".kw-seat", has_text="winner")).to_have_count(1)
    expect(page.get_by_role("status").last).to_contain_text("wins!")
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def test_a_design_is_made_on_a_phone_and_is_a_link(open_dashboard):
    page = open_dashboard("kwat", width=360, height=700)
    press(page, "New game")
    press(page, "Redesign the game")
    page.get_by_label("zerą", exact=True).select_option("put-all")
    page.get_by_label("Players start with unequal tokens").check()
    type_into(page.get_by_label("2nd", exact=True), "8")
    press(page, "Add a player")
    expect(page.get_by_label("4th", exact=True)).to_have_value("5")
    assert_no_sideways_scroll(page)
    press(page, "Start the game")
    page.get_by_role("button", name="zerą mwi:").click()
    press(page, "Force this roll")
    expect(page.locator(".kw-last-roll")).to_contain_text("here: put all in the pot")
    assert "piles-right,put-all&seat_tokens=5,8,5,5" in page.url
    for study in ("Odds lab", "Markov explorer", "Lesson 10"):
        assert "put-all" in page.get_by_role("link", name=study).get_attribute("href")


def test_forcing_stepping_branching_saving_and_reloading(open_dashboard, tmp_path):
    page = open_dashboard("kwat")
    force(page, "oyo łam")
    expect(page.locator(".kw-traveller")).to_have_count(2)
    force(page, "řąha łi")
    expect_hands(page, 10, 2, 5)
    with page.expect_download() as download:
        press(page, "Save")
    saved = download.value.path()

    page.get_by_role("slider").press("Home")
    expect_hands(page, 5, 5, 5)
    press(page, "Step forward")
    expect_hands(page, 7, 5, 5)
    page.reload()
    wait_until_ready(page)
    expect(page.locator(".kw-turn")).to_have_text("Turn 1 of 2")
    press(page, "Play on from here")
    expect(page.locator(".kw-turn")).to_have_text("Turn 1 of 1")

    (tmp_path / "cut.json").write_bytes(saved.read_bytes()[:80])
    page.get_by_label("Load").set_input_files(tmp_path / "cut.json")
    expect(page.locator(".kw-error")).to_contain_text("cut short")
    expect_hands(page, 7, 5, 5)
    assert_accessible(page)
    page.get_by_label("Load").set_input_files(saved)
    expect_hands(page, 10, 2, 5)
    press(page, "Undo")
    expect_hands(page, 7, 5, 5)

    page.locator(".kw-primary").dblclick(delay=120)
    press(page, "First turn")
    expect(page.locator(".kw-turn")).to_have_text("Turn 0 of 2")


def test_setting_up_with_a_bot_and_sharing_the_table(open_dashboard):
    page = open_dashboard("kwat", dark=True)
    press(page, "New game")
    type_into(page.get_by_label("Name of player 1"), "<b>Ann</b>")
    type_into(page.get_by_label("Name of player 2"), "ليلى")
    page.get_by_label("Player 1 is a").select_option("passer")
    press(page, "Remove player 3")
    page.get_by_label("Who starts").select_option("youngest")
    page.get_by_label("That is").select_option(label="ليلى")
    type_into(page.get_by_label("Tokens each"), "lots")
    press(page, "Start the game")
    expect(page.locator(".kw-error")).to_contain_text("not “lots”")
    assert_accessible(page)
    type_into(page.get_by_label("Tokens each"), "9")
    press(page, "Start the game")
    expect(page.locator(".kw-story")).to_contain_text("ليلى starts, as the youngest.")
    press(page, "Pass 3 left")
    expect(page.locator(".kw-story")).to_have_text("<b>Ann</b> passes, with 2 passes left.")
    expect(page.get_by_role("button", name="Pass 2 left")).to_be_visible()

    press(page, "Share link")
    page.goto(page.get_by_label("Link", exact=True).input_value())
    wait_until_ready(page)
    expect(page.locator(".kw-name")).to_have_text(["ليلى", "<b>Ann</b>"])
    expect_hands(page, 9, 9)


def test_autoplay_reaches_the_end_with_twelve_legible_seats(open_dashboard):
    query = "players=12&tokens=1&pot=1&acting_weights=0,1,0,0,0,0&together=false&seed=1"
    page = open_dashboard("kwat", query, width=360, reduced_motion=True)
    boxes = [seat.bounding_box() for seat in page.locator(".kw-seat").all()]
    for one, other in zip(boxes, boxes[1:] + boxes[:1], strict=True):
        assert (
            abs(one["x"] - other["x"]) >= one["width"]
            or abs(one["y"] - other["y"]) >= one["height"]
        )
    page.get_by_label("Speed").select_option(label="Very fast")
    press(page, "Autoplay")
    expect(page.locator(".kw-tray h2")).to_contain_text("wins!", timeout=60_000)
    assert page.evaluate("document.querySelector('.kwatlab').getAnimations({subtree: true})") == []


def test_after_a_dead_kernel_a_reload_catches_up_with_the_game(open_dashboard, voila_server):
    others = {kernel.pid for kernel in voila_server.kernels()}
    first = open_dashboard("kwat")
    force(first, "oyo łi")
    (kernel,) = [kernel for kernel in voila_server.kernels() if kernel.pid not in others]
    kernel.kill()
    press(first, "Roll")

    second = first.context.new_page()
    second.goto(first.url)
    wait_until_ready(second)
    expect_hands(second, 8, 5, 5)
    force(second, "rahi łi")
    hands = second.locator(".kw-hand b").all_inner_texts()

    expect(first.locator(".kw-lost")).to_contain_text("connection to Python is lost")
    with first.expect_navigation():
        press(first, "Reload")
    wait_until_ready(first)
    expect_hands(first, *hands)
    expect(first.locator(".kw-turn")).to_have_text("Turn 2 of 2")
