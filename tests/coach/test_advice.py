"""The coach's advice and its reasons."""

import pytest

from kwatlab import KwatlabError, Qwinto, QwintoCards, Record, Sheet, advise
from kwatlab.coach.advice import decision_at
from kwatlab.games.qwinto.dice_game import DiceTable
from kwatlab.games.qwinto.state import Phase
from tests.support.coached import AS_ADVISED, decisions_in, played

_ = None
SHEET = Sheet(
    red=[1, 3, 5, 7, 9, 11, 13, _, 17],
    yellow=[_, 2, _, _, _, _, _, _, _],
    purple=[_, _, _, 5, 8, _, _, _, _],
    misses=1,
)


@pytest.mark.parametrize("game", [Qwinto(1), Qwinto(3), QwintoCards(1), QwintoCards(3)])
def test_every_choice_has_a_score_and_a_reason_and_the_bot_makes_the_first(game):
    for decision in decisions_in(game)[::2]:
        advice = advise(decision)
        assert sorted(map(str, decision.choices)) == sorted(str(one.move) for one in advice)
        assert advice[0].move in AS_ADVISED(decision)
        for one in advice:
            assert one.cost == pytest.approx(advice[0].expected - one.expected)
            assert -20 <= one.expected <= 116
            assert one.reason[0].isupper()
            assert one.reason.endswith(".")


@pytest.mark.parametrize("game", [Qwinto(1), QwintoCards(1)])
def test_a_solo_games_last_entry_is_exact_and_its_first_choice_is_not(game):
    record, decisions = played(game), decisions_in(game)
    [last] = [one for one in advise(decisions[-1]) if one.move == record.moves[-1]]
    assert (last.expected, last.exact) == (record.result.scores[0], True)
    assert not any(one.exact for one in advise(decisions[0]))


def reason_for(move, phase=Phase.WRITE, dice=("red", "yellow", "purple"), total=0, sheet=SHEET):
    state = DiceTable((sheet,), 0, phase, dice, (total,) if total else ())
    return {str(one.move): one.reason for one in advise(decision_at(Qwinto(), state))}[move]


@pytest.mark.parametrize(
    ("total", "move", "reason"),
    [
        (15, "red cell 8", "Fills the red row, which then scores 17."),
        (4, "yellow cell 3", "Fills a column, for a bonus of 3."),
        (9, "purple cell 8", "Leaves no number for purple cell 6."),
        (11, "purple cell 7", "Leaves only 9 or 10 for purple cell 6."),
        (17, "yellow cell 5", "Leaves too few numbers ever to fill the yellow row."),
        (1, "yellow cell 1", "Closes a gap, and leaves 7 empty cells in the yellow row."),
        (7, "yellow cell 5", "Leaves 3 numbers for the 2 cells on its left."),
        (7, "miss", "Costs 5 points, and is miss 2 of 4."),
    ],
)
def test_reasons_for_entries(total, move, reason):
    assert reason_for(move, total=total) == reason


def test_reasons_for_dice():
    choosing = {"phase": Phase.CHOOSE, "dice": ()}
    assert reason_for("roll red", **choosing).startswith("No total of these dice fits")
    assert reason_for("roll purple", **choosing) == (
        "Fits 67% of the time, or 89% with the re-roll."
    )
    assert reason_for("roll red", **choosing, sheet=Sheet()) == (
        "Every total, from 1 to 6, fits in red."
    )
    deciding = {"phase": Phase.DECIDE, "dice": ("purple",)}
    assert reason_for("keep", **deciding, total=1) == "Gives 1, best written in purple cell 1."
    assert reason_for("keep", **deciding, total=6).endswith("fits nowhere: a miss.")
    assert reason_for("reroll", **deciding, total=6) == (
        "A new roll is better 67% of the time, and worse 0%."
    )


@pytest.mark.parametrize(
    ("position", "message"),
    [
        (lambda: played(Qwinto()), "The game is over"),
        (lambda: Record(Qwinto()).play("roll red"), "A roll or a draw comes next"),
        (Qwinto, "Give a record"),
    ],
)
def test_advice_needs_a_choice(position, message):
    with pytest.raises(KwatlabError, match=message):
        advise(position())
