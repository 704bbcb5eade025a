"""What a student who skips check_game is told by the solvers."""

from collections import Counter
from itertools import count

import pytest

from kwatlab import (
    KwatlabError,
    MarkovExplorer,
    OddsLab,
    Result,
    Step,
    best_strategy,
    simulate,
    solve,
)
from kwatlab.core.bots import policies
from kwatlab.odds.chains.listing import one_turn
from tests.support.small_games import Pig


@pytest.mark.parametrize("use", [solve, simulate, best_strategy, OddsLab, MarkovExplorer])
def test_a_class_that_is_not_yet_a_game_is_told_what_it_lacks(use):
    class Bare:
        advance = Pig.advance

    with pytest.raises(KwatlabError, match=r"write Pig\(\) in place of Pig"):
        use(Pig)
    with pytest.raises(KwatlabError, match=r"class Bare\(Game\)"):
        use(Bare())


@pytest.mark.parametrize("use", [solve, simulate, best_strategy, MarkovExplorer])
@pytest.mark.parametrize(
    ("methods", "words"),
    [
        ({"result": lambda game, state: Pig.result(game, state) and Result((2,))}, "from 0"),
        ({"result": lambda game, state: None}, "game is over, but"),
        ({"choices": lambda game, state: "roll"}, "needs its comma"),
    ],
)
def test_a_slip_that_would_give_wrong_odds_gets_none(use, methods, words):
    with pytest.raises(KwatlabError, match=words):
        use(type("Slip", (Pig,), methods)(goal=4))


@pytest.mark.parametrize("use", [solve, best_strategy, MarkovExplorer])
def test_a_result_while_play_goes_on_gets_no_solved_odds(use):
    with pytest.raises(KwatlabError, match="play goes on, but"):
        use(type("Early", (Pig,), {"result": lambda game, state: Result((0,))})(goal=4))


def test_the_best_bot_says_why_it_cannot_play_with_three():
    with pytest.raises(KwatlabError, match=r"one or two players, and there are 3.*“random”"):
        simulate(Pig(3), "random,best,random")


@pytest.mark.parametrize("use", [solve, best_strategy, MarkovExplorer])
def test_rules_that_throw_their_own_dice_get_no_odds(use):
    throws = count()

    class Private(Pig):
        def advance(self, state, move):
            return super().advance(state, 2 + next(throws) % 97 if move in range(7) else move)

    with pytest.raises(KwatlabError, match="Do not use random"):
        use(Private(goal=8))


@pytest.mark.parametrize("use", [solve, simulate, best_strategy])
def test_a_crash_keeps_its_type_and_gains_advice(use):
    with pytest.raises(AttributeError, match=r"decision\.view"):
        use(Pig(goal=4), lambda state: state.points)


def test_a_turn_tries_each_move_once_however_many_ways_lead_to_it():
    tried = Counter()

    class Counting(Pig):
        def advance(self, state, move):
            tried[state, move] += 1
            return super().advance(state, move)

    game = Counting(goal=30)
    one_turn(game, game.start(), policies(game, "random"))
    assert set(tried.values()) == {1}


def test_a_turn_that_can_go_round_in_a_circle_is_refused():
    class Circling(Pig):
        def advance(self, state, move):
            return Step(state) if move == 6 else super().advance(state, move)

    with pytest.raises(KwatlabError, match="can run past 200 moves"):
        solve(Circling(goal=4))
