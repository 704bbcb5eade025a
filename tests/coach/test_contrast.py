"""Why the better choice was better."""

from itertools import combinations

import pytest

from kwatlab import Qwinto, QwintoCards, Sheet, play, review
from kwatlab.coach.advice import decision_at
from kwatlab.coach.contrast import contrast
from kwatlab.games.qwinto.dice_game import DiceTable

_ = None
NEARLY = Sheet(red=[1, 2, 3, 4, 5, 6, 7, _, _])


def why(sheet, moves, chosen, better, players=1):
    """The contrast for the last seat, after some moves from a table of such sheets."""
    game = Qwinto(players)
    state = DiceTable((sheet,) * players)
    for text in moves:
        for move in game.read_moves(state, text):
            state = game.advance(state, move).state
    decision = decision_at(game, state)
    named = {str(choice): choice for choice in decision.choices}
    return contrast(decision, named[chosen], named[better])


def test_a_pass_is_told_what_it_gave_up():
    moves = ["red 5 yellow 5", "keep", "miss"]
    assert why(NEARLY, moves, "pass", "red cell 8", players=2) == (
        "Passing gave up a free number. It scores a point, and leaves only 1 cell of the red row "
        "to fill."
    )


@pytest.mark.parametrize(
    ("moves", "chosen", "better", "told"),
    [
        (["red 4 yellow 4", "keep"], "red cell 9", "red cell 8", "the red row can never be filled"),
        (["red 4 yellow 4", "keep"], "miss", "red cell 8", "costs 5 points"),
        ([], "roll red", "roll yellow", "yours fits nowhere 100% of the time, against 0%"),
        (["red 1 yellow 1"], "reroll", "keep", "Beside this 2, a new roll is worse"),
    ],
)
def test_the_fact_is_one_that_favours_the_better_choice(moves, chosen, better, told):
    assert told in why(NEARLY, moves, chosen, better)


def test_the_ways_to_fill_a_row_match_a_plain_count():
    rows = list(combinations(range(1, 19), 9))
    yours, its = (sum(row[cell] == 6 for row in rows) / len(rows) for cell in (4, 2))
    assert why(Sheet(), ["red 6", "keep"], "red cell 5", "red cell 3") == (
        f"Yours leaves 5 numbers for the 4 cells on its left, and keeps only {yours:.0%} of the "
        f"ways to fill the red row. This keeps {its:.0%} for its row."
    )


@pytest.mark.parametrize("game", [Qwinto(2), QwintoCards(2)])
def test_every_slip_has_a_reason_and_few_are_left_to_the_coachs_word(game):
    found = review(play(game, "simple", seed=2))
    assert all(slip.why for slip in found.slips)
    assert sum("No one fact" in slip.why for slip in found.slips) < len(found.slips) / 5
    assert ("expected" in str(found)) == isinstance(game, Qwinto)
