from playwright.sync_api import expect

from tests.support.dashboards import REPOSITORY

CELL = f"""
import sys; sys.path.insert(0, {str(REPOSITORY)!r})
from kwatlab import GameStepper, Picture
from tests.support.small_games import Pig

class Marked(Pig):
    def narrate(self, events, names):
        return "<b>Oink</b>"

    def measures(self, state):
        return dict(points=state[2])

    def picture(self, state, names):
        return Picture("A sty", "<script>console.error('The picture ran')</script>")

GameStepper(Marked(goal=10), ["Ann", "Bo"])
"""


def test_a_game_of_ones_own_is_played_and_its_text_stays_text(open_in_lab):
    page = open_in_lab(CELL, reduced_motion=True)
    board = page.locator(".kwatlab")
    label = board.get_by_role("term").bounding_box()
    assert label["width"] > label["height"], "Jupyter's own styles squeeze it into a column"
    board.get_by_label("Choose what the dice show").click()
    board.get_by_role("button", name="roll", exact=True).click()
    board.get_by_role("button", name="6, chance 16.7%").press("Enter")
    expect(board.get_by_role("img", name="6", exact=True)).to_be_visible()
    expect(board.locator(".kw-any-story")).to_have_text("<b>Oink</b>")
    expect(board.get_by_role("img", name="A sty")).to_be_visible()
    board.get_by_role("button", name="Hint").click()
    expect(board.get_by_text("Best: roll")).to_be_visible()
