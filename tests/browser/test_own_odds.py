import pytest
from playwright.sync_api import expect

from kwatlab import Kwat
from kwatlab.widgets.odds.lab import OddsLab
from kwatlab.widgets.odds.markov import MarkovExplorer
from tests.support.pages import assert_accessible, assert_no_sideways_scroll, type_into
from tests.support.plain_host import BOARDS, Device, press
from tests.support.small_games import Pig


@pytest.fixture
def show(new_page, monkeypatch):
    def on_a_phone(board):
        monkeypatch.setitem(BOARDS, "own", lambda: board)
        return Device(new_page(width=360, reduced_motion=True).context).open("own")

    return on_a_phone


def test_a_rule_of_ones_own_game_is_mistyped_and_mended(show):
    page = show(OddsLab(Pig(goal=4), seed=1))
    press(page, "House rules")
    for typed, shown in [("six", "must be a whole number"), ("3", "Pig, 2 players, goal 3")]:
        type_into(page.get_by_label("Goal"), typed)
        page.keyboard.press("Enter")
        expect(page.locator(".kwatlab")).to_contain_text(shown, timeout=30_000)
    expect(page.get_by_role("table", name="The chance of each score")).to_be_visible(timeout=30_000)
    assert_no_sideways_scroll(page)


def test_a_wide_matrix_says_that_it_scrolls_and_keeps_its_endings_in_sight(show):
    page = show(MarkovExplorer(Kwat(2, 3, 2)))
    expect(page.get_by_text("Scroll sideways")).to_be_visible()
    box = page.get_by_role("columnheader", name="Win").bounding_box()
    assert box["x"] + box["width"] <= 360
    expect(page.get_by_text("xahąx (6 ways)")).to_be_visible()
    assert_no_sideways_scroll(page)
    assert_accessible(page)
