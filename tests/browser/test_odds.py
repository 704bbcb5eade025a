from playwright.sync_api import expect

from tests.support.pages import assert_accessible, assert_no_sideways_scroll, type_into

SOLVING_MS = 60_000


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_the_lab_is_changed_stopped_and_read_on_a_phone(open_dashboard):
    page = open_dashboard("odds", "a.players=2&b.players=2", width=360)
    second = page.get_by_role("region", name="Set-up B")
    second.get_by_role("combobox", name="Player 1’s bot").select_option("passer")
    expect(second).to_contain_text(
        "Player 1 wins 60.0% of games, against 49.2%", timeout=SOLVING_MS
    )

    button(page, "10,000,000").click()
    button(page, "Play 10,000,000 games").click()
    expect(second.get_by_role("progressbar")).to_be_visible()
    button(page, "Stop").click()
    expect(page.get_by_role("progressbar")).to_have_count(0)

    page.get_by_label("Same table in both").uncheck()
    button(second, "House rules").click()
    type_into(second.get_by_role("textbox", name="Tokens each"), "0")
    page.keyboard.press("Enter")
    expect(page.locator(".kw-error")).to_contain_text("from 1 to 1,000")
    type_into(second.get_by_role("textbox", name="Tokens each"), "500")
    page.keyboard.press("Enter")
    expect(second).to_contain_text("The lab solves up to 25,000 positions", timeout=SOLVING_MS)
    expect(second.locator(".kw-odds-kind")).to_have_text("estimated")
    expect(button(second, "House rules")).to_be_focused()
    button(second, "Show as a table").click()
    expect(second.locator("table tr")).to_have_count(3)
    assert_no_sideways_scroll(page)


def test_position_graph_and_matrix_light_up_together(open_dashboard):
    page = open_dashboard("markov", "tokens=3&pot=2", width=360)
    page.locator(".kw-graph-state").first.focus()
    page.keyboard.press("ArrowUp")
    page.keyboard.press("Enter")
    lit = page.locator(".kw-graph-state[aria-pressed=true]")
    expect(lit).to_be_focused()
    name, label = lit.get_attribute("aria-label").split(": ")
    assert name != "A"
    expect(page.locator(".kw-matrix-lit th")).to_have_text(f"{name} {label}")
    expect(page.get_by_role("heading", name=f"State {name}: {label}")).to_be_visible()
    button(page, "A 3-3, pot 2").click()
    expect(lit).to_have_attribute("aria-label", "A: 3-3, pot 2")
    button(page, "Roll").click()
    expect(page.locator(".kw-matrix-taken")).to_have_count(1)
    assert_no_sideways_scroll(page)


def test_the_stepper_shows_the_odds_as_the_game_goes_on(open_dashboard):
    page = open_dashboard("kwat", "players=2", width=360)
    button(page, "Who will win?").click()
    panel = page.locator(".kw-forecast[aria-busy=false]")
    expect(panel).to_contain_text("49.2%", timeout=SOLVING_MS)
    page.get_by_role("button", name="Pass 3 left").click()
    expect(panel).to_contain_text("Should Player 2 roll or pass?", timeout=SOLVING_MS)
    expect(panel.locator(".kw-bar-figure").first).to_have_text("50.8%")
    button(panel, "Show as a table").click()
    expect(panel.locator("table").get_by_role("row")).to_have_count(3)
    assert_accessible(page)
    assert_no_sideways_scroll(page)
