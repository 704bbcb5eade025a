import json
import subprocess
import sys
from fractions import Fraction
from math import comb
from pathlib import Path

import numpy as np
import pytest

from kwatlab import (
    Distribution,
    Kwat,
    KwatlabError,
    Qwinto,
    QwintoCards,
    Record,
    play,
    solve,
    transition_matrix,
)
from kwatlab.core.work import finish
from kwatlab.games.kwat.state import Position
from kwatlab.odds import solver
from kwatlab.odds.chains.limits import Endless, TooLarge
from kwatlab.odds.solver import solving, solving_size
from tests.support.second_opinion import icepool_first_seat_wins
from tests.support.small_games import FirstSix, Walk

CASES = json.loads((Path(__file__).parents[1] / "samples/kwat-odds.json").read_text())["tables"]
ONLY_ZERA = (0, 0, 0, 0, 0, 1)


class ReadableKwat(Kwat):
    """The same rules, overridden, so that it is solved by following them and not by the kernel."""

    def advance(self, state, move):
        return super().advance(state, move)


def moody(decision):
    """Passes more often when rich, and when the others have just passed."""
    view = decision.view
    others = sum(made for made, hand in zip(view.passes, view.hands, strict=True) if hand)
    weights = {"roll": view.pot, "pass": view.hands[decision.seat] + others}
    return Distribution({choice: weights[choice] for choice in decision.choices})


def assert_same_odds(one, other):
    assert list(map(float, one.win)) == pytest.approx(list(map(float, other.win)), abs=1e-9)
    assert float(one.mean_turns) == pytest.approx(float(other.mean_turns), rel=1e-9)
    shared = min(len(one.lengths), len(other.lengths))
    assert one.lengths[:shared] == pytest.approx(other.lengths[:shared], abs=1e-9)
    assert sum(one.lengths[:shared]) == pytest.approx(1, abs=1e-9)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['tokens']}-{case['bots']}")
def test_matches_the_reference_odds(case):
    game = Kwat(case["players"], case["tokens"], case["pot"], revive=case["revive"])
    for odds in solve(game, case["bots"]), finish(solving(game, case["bots"], atlas=False)):
        assert list(map(float, odds.win)) == pytest.approx(case["win"], abs=2e-10)
        assert float(odds.mean_turns) == pytest.approx(case["mean_turns"], abs=1e-8)
        assert odds.median_turns == case["median_turns"]


def test_fractions_equal_icepools():
    odds = solve(Kwat(2, 2, 1))
    assert (odds.kind, sum(odds.win)) == ("exact", 1)
    assert odds.win[0] == icepool_first_seat_wins(tokens=2, pot=1)
    assert f"{float(odds.win[0]):.6f} {float(odds.mean_turns):.4f}" == "0.475722 3.5473"


def test_long_fractions_add_up_exactly():
    game = Kwat(
        2, 3, 2, acting_weights=(997, 1000, 3, 541, 77, 1), counting_weights=(9,) * 5 + (2,)
    )
    odds = solve(game)
    assert sum(odds.win) == 1
    assert odds.win[0].denominator > 10**50
    assert_same_odds(odds, solve(game, exact=False))


@pytest.mark.parametrize(
    ("rules", "bots", "turns"),
    [
        ({"players": 4, "tokens": 1, "pot": 3}, None, ""),
        ({"players": 4, "tokens": 2, "pot": 1}, None, "zerą, rahi nanarą"),
        ({"players": 3, "tokens": 2, "pot": 1}, None, "pass, roll"),
        ({"players": 3, "tokens": 2, "pot": 1, "together": False}, "passer", "zerą, oyo"),
        ({"players": 3, "tokens": 1, "pot": 2, "revive": True}, "roller,passer,roller", ""),
        ({"players": 4, "tokens": 1, "pot": 1, "revive": True}, None, "rahi mwi"),
        ({"players": 3, "tokens": 2, "pot": 1, "pass_limit": None}, "passer,roller,roller", ""),
        ({"players": 3, "tokens": 2, "pot": 1, "pass_limit": 0}, "passer", ""),
        ({"players": 3, "tokens": 1, "pot": 2, "pass_limit": 1}, [moody, "passer", moody], "pass"),
        ({"players": 3, "tokens": 1, "pot": 2, "pass_limit": 1, "revive": True}, moody, ""),
        ({"players": 3, "tokens": 2, "pot": 1, "acting_weights": (5, 0, 2, 1, 3, 0)}, None, ""),
        ({"players": 2, "tokens": 4, "pot": 2, "counting_weights": (1, 0, 0, 1, 0, 0)}, None, ""),
        ({"players": 2, "tokens": 2, "pot": 1, "acting_weights": (1, 1, 1, 1, 1, 300)}, None, ""),
    ],
)
def test_ranking_agrees_with_the_readable_rules(rules, bots, turns):
    fast, readable = (Record(kind(**rules)) for kind in (Kwat, ReadableKwat))
    if turns:
        fast, readable = fast.play(turns), readable.play(turns)
    assert_same_odds(solve(fast, bots, exact=False), solve(readable, bots, exact=False))


@pytest.mark.parametrize("bots", ["roller", "passer,roller"])
def test_lengths_agree_with_powers_of_the_matrix(bots):
    game = Kwat(2, 4, 3)
    matrix = transition_matrix(game, bots)
    step, live = matrix.to_scipy().T, len(matrix.states)
    mass, over = np.eye(step.shape[0])[0], []
    lengths = solve(game, bots, exact=False).lengths
    for _ in lengths:
        over.append(mass[live:].sum())
        mass = step @ mass
    assert np.cumsum(lengths) == pytest.approx(over, abs=1e-10)
    assert over[-1] > 1 - 1e-11


def test_games_of_ones_own():
    odds = solve(FirstSix())
    assert (odds.win, odds.mean_turns) == ((Fraction(6, 11), Fraction(5, 11)), 6)
    assert odds.lengths[:4] == pytest.approx([0, 1 / 6, 5 / 36, 25 / 216])
    assert repr(odds) == "<exact odds: win 6/11, 5/11; mean turns 6, median 4>"
    walk = solve(Walk(top=30), position=7)
    assert (walk.win[0], walk.mean_turns) == (Fraction(7, 30), 7 * 23)
    assert_same_odds(walk, solve(Walk(first=7, top=30), exact=False))


def test_a_tie_is_shared_and_a_draw_is_nobodys():
    assert solve(FirstSix(also=(0, 1))).win == (Fraction(11, 20), Fraction(9, 20))
    assert solve(FirstSix(also=())).win == (Fraction(3, 10), Fraction(1, 5))


def test_a_finished_game_has_no_turns_left():
    record = play(Kwat(), seed=1)
    odds = solve(record)
    assert (odds.win[record.result.winners[0]], odds.mean_turns, odds.median_turns) == (1, 0, 0)


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        (Kwat(pass_limit=None), "passer"),
        (Kwat(2, 1, 1, pass_limit=None), "passer"),
        (Kwat(pass_limit=None), "passer,passer,roller"),
        (Kwat(acting_weights=ONLY_ZERA), None),
        (Kwat(acting_weights=(0, 0, 0, 0, 1, 1), revive=True), None),
        (Kwat(counting_weights=(0, 0, 0, 1, 0, 1), acting_weights=(0, 1, 1, 1, 1, 1)), None),
    ],
)
def test_rules_that_may_never_end_are_reported(game, bots):
    with pytest.raises(Endless, match="never"):
        solve(game, bots)


def test_the_chance_of_never_ending_is_given():
    with pytest.raises(Endless, match=r"chance of 0\.25 never to end"):
        solve(Walk(trap=4))


def test_games_that_are_too_slow_are_not_followed():
    slow = (1, 1, 1, 1, 1000, 1000)
    with pytest.raises(TooLarge, match="50,000 turns"):
        solve(Kwat(2, 2, 1, acting_weights=slow, counting_weights=(1, 0, 0, 0, 0, 1000)))


@pytest.mark.parametrize(
    ("game", "bots", "size"),
    [
        (Kwat(5, 16), None, f"{sum(comb(84, left) for left in range(2, 6)):,}"),
        (Kwat(5, 15), "passer", "positions"),
        (Kwat(40, 1000, pass_limit=100), moody, r"about 10\^"),
        (Kwat(12, 1, 1), None, "12 players"),
        (Kwat(2, 1000, revive=True), None, f"{2 * comb(2006, 2):,}"),
    ],
)
def test_a_large_table_is_refused_before_any_work(game, bots, size):
    with pytest.raises(TooLarge, match=f"{size}.*2,000,000.*kwatlab simulate"):
        next(solving(game, bots))


@pytest.mark.parametrize("game", [Qwinto(), QwintoCards(players=2)])
def test_a_whole_game_of_qwinto_is_refused_before_any_work(game):
    with pytest.raises(TooLarge, match=r"Qwinto.*kwatlab simulate"):
        next(solving(game))


def test_an_unbounded_game_stops_at_the_limit(monkeypatch):
    monkeypatch.setattr(solver, "MOST_LISTED", 1000)
    with pytest.raises(TooLarge, match="more than 1,000 positions"):
        solve(Walk(top=None))


def test_the_size_is_known_beforehand():
    assert solving_size(Kwat(3, 15, pot=4)) == 18_424
    assert solving_size(Kwat(2, 2, 1)) == 6
    assert solving_size(Kwat(3, 15)) == 0
    assert solving_size(FirstSix()) is None


@pytest.mark.parametrize("bots", ["roller", [moody, "roller", "roller"]])
def test_work_comes_in_slices_whose_progress_only_grows(bots):
    progress = []
    finish(solving(Kwat(3, 4), bots), progress.append)
    assert len(progress) > 50
    assert [0, *progress, 1] == sorted([0, *progress, 1])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: solve(Kwat), "Give a game"),
        (lambda: solve(Kwat(), "human"), "a bot in every seat"),
        (lambda: solve(Kwat(), exact=True), "up to 500 positions"),
        (lambda: solve(Kwat(), position=(5, 5, 5)), "not a position"),
        (lambda: solve(Kwat(), position=Position((0, 5, 10), 5, 0, (0, 0, 0))), "not a position"),
        (lambda: solve(Kwat(), position=Kwat(3, 6).start()), "not a position"),
        (lambda: solve(Kwat(), lambda decision: "roll"), "must return a Distribution"),
        (lambda: solve(Kwat(), lambda decision: Distribution(["fold"])), "“fold” is not allowed"),
        (lambda: solve(Kwat(2), lambda decision: Distribution(["pass"])), "“pass” is not allowed"),
        (lambda: solve(FirstSix(marks_turns=False)), "ends_turn=True"),
    ],
)
def test_mistakes_name_the_fix(call, message):
    with pytest.raises(KwatlabError, match=message):
        call()


def test_solving_needs_numpy_alone():
    code = (
        "import sys, kwatlab as k; k.solve(k.Kwat(2, 2)); k.solve(k.Kwat(2), 'best');"
        "k.odds_table(k.Kwat()); k.transition_matrix(k.Kwat(2, 2)).to_numpy();"
        "print({'scipy', 'pandas', 'numba', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
