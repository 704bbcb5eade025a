"""What a student who skips check_game is told by the solvers."""

from collections import Counter
from itertools import count

import pytest

from kwatlab import KwatlabError, MarkovExplorer, OddsLab, Step, best_strategy, simulate, solve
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


@pytest.mark.parametrize("use", [solve, best_strategy])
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
