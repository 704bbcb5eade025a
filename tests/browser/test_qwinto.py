from playwright.sync_api import expect

from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    new_scene,
    wait_until_ready,
)

LIT = '.kw-q-own [data-look="lit"]'
# The lit cell nearest to where its total belongs, so that games are of a natural length.
BEST_CELL = """(cells) => cells.map((cell) => {
    const [, place, total] = cell.ariaLabel.match(/cell (\\d).*: (\\d+)/);
    return [Math.abs(1.5 * place + 1.5 - total), cell.ariaLabel];
}).sort((a, b) => a[0] - b[0])[0][1]"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def heading(page):
    return page.locator(".kw-q-felt h2").text_content()


def click_to_the_end(page):
    while page.locator(".kw-primary").text_content() != "Play again":
        target = page.locator(".kw-primary")
        if "green cell" in heading(page):
            target = page.get_by_label(page.locator(LIT).evaluate_all(BEST_CELL), exact=True)
        with new_scene(page.locator(".kwatlab")):
            target.dispatch_event("click")


def test_the_dice_game_by_keyboard_alone_on_a_phone(open_dashboard):
    page = open_dashboard("qwinto", "players=1&seed=2", width=360, height=640, reduced_motion=True)
    expect(page.locator(".kw-q-own")).to_be_in_viewport(ratio=1)
    while not page.locator(".kw-primary:focus").count():
        page.keyboard.press("Tab")
    for key in ("Shift+Tab", "Enter", "Tab"):
        page.keyboard.press(key)
    expect(page.locator(".kw-primary")).to_have_text("Roll 2 dice")
    while "Final score" not in heading(page):
        if page.locator(f"{LIT}:focus").count():
            page.keyboard.press("ArrowDown")
            if not page.locator(f"{LIT}:focus").count():
                page.keyboard.press("ArrowUp")
            while not page.locator(f"{LIT}:focus").count():
                page.keyboard.press("Tab")
        with new_scene(page.locator(".kwatlab")):
            page.keyboard.press("Enter")
    assert page.locator(".kw-q-own .kw-q-rows span:not(:empty)").count() > 1
    expect(page.get_by_role("status").last).to_contain_text("The game ends on")
    assert_no_sideways_scroll(page)
    assert_accessible(page)


def test_forcing_a_roll_asking_why_stepping_back_and_reloading(open_dashboard):
    page = open_dashboard("qwinto", "players=1")
    button(page, "Force a roll, or enter real dice").click()
    page.get_by_label("The red die shows").select_option("6")
    button(page, "Force this roll").click()
    button(page, "red cell 4: 8 fits").click()
    expect(page.locator(".kw-q-total")).to_have_text("1")
    button(page, "Force this roll").click()
    expect(page.locator(LIT)).to_have_count(17)
    button(page, "purple cell 6: empty").click()
    expect(page.locator(".kw-q-why")).to_contain_text("a column never holds a number twice")
    expect(page.locator('[data-look="blocker"]')).to_have_text("8")
    assert_accessible(page)
    page.reload()
    wait_until_ready(page)
    expect(page.locator(LIT)).to_have_count(17)
    button(page, "First turn").click()
    expect(page.locator(".kw-q-total")).to_have_text("0")


def test_the_card_game_for_two_people_and_then_alone(open_dashboard):
    page = open_dashboard("qwinto-cards", "players=2&seed=61", width=360, height=740)
    button(page, "Deal").click()
    expect(page.locator(".kw-q-back")).to_have_count(3)
    button(page, "Look at my cards").click()
    button(page, "Your purple 5").click()
    page.get_by_role("button", name="Place D").click()
    button(page, "Add red 5 beside it").click()
    page.get_by_role("button", name="Place C").click()
    total = page.locator(".kw-q-call b").text_content()
    assert_accessible(page)
    button(page, "Play purple 5 on D and red 5 on C").click()
    expect(page.locator(".kw-q-story")).to_contain_text(f"That makes {total} in")
    expect(page.locator(".kw-q-back")).to_have_count(1)
    click_to_the_end(page)
    assert "win" in heading(page)

    button(page, "New game").click()
    button(page, "Remove player 2").click()
    button(page, "Start the game").click()
    expect(page.locator(".kw-primary")).to_have_text("Deal")
    click_to_the_end(page)
    assert "Final score" in heading(page)
    assert_no_sideways_scroll(page)


def test_the_pad_checks_adds_up_and_remembers(open_dashboard):
    page = open_dashboard("qwinto-pad", width=360, height=740)
    button(page, "9").click()
    button(page, "yellow cell 5: 9 fits").click()
    button(page, "Mark a miss (\N{MINUS SIGN}5)").click()
    expect(page.locator(".kw-q-total")).to_have_text("\N{MINUS SIGN}4")
    button(page, "4").click()
    expect(page.locator(LIT)).to_have_count(22)
    button(page, "yellow cell 6: empty").click()
    expect(page.locator(".kw-q-why")).to_contain_text("9 is on its left")
    page.reload()
    wait_until_ready(page)
    button(page, "Rub out").click()
    button(page, "yellow cell 5: 9").click()
    expect(page.locator(".kw-q-total")).to_have_text("\N{MINUS SIGN}5")
