import itertools
from dataclasses import dataclass
from fractions import Fraction

import numpy as np
import pytest

from kwatlab import (
    CHANCE,
    Distribution,
    Kwat,
    KwatlabError,
    QwintoCards,
    Record,
    Result,
    Step,
    best_strategy,
    odds_table,
    play,
    simulate,
    solve,
)
from kwatlab.core.work import finish
from kwatlab.odds.chains.limits import Endless, TooLarge
from kwatlab.odds.chains.size import estimate_size
from kwatlab.odds.strategy import optimising
from tests.benchmarks.pig import pair_by_pair
from tests.support.small_games import FirstSix, Pig, Walk
from tests.support.solved_games import ChuckALuck, Maze, OneThrow, PigTurn, hold_at


def chances_by_squaring(maze, doors):
    """Each seat's share and the chance of a draw. A room with no door picked is left to chance."""
    size = len(maze.rooms)
    step = np.eye(size + maze.players + 1)
    for room, (mover, leads) in enumerate(maze.rooms):
        step[room] = 0
        moves = maze.chances(room) if mover is CHANCE else Distribution(range(len(leads)))
        for door, chance in [(doors[room], 1)] if room in doors else moves.items():
            to = leads[door]
            columns = [to] if isinstance(to, int) else [size + seat for seat in to] or [-1]
            step[room, columns] += float(chance) / len(columns)
    return np.linalg.matrix_power(step, 2**14)[0, size:]


def every_plan(maze, seat):
    rooms = [room for room, (mover, _) in enumerate(maze.rooms) if mover == seat]
    doors = itertools.product((0, 1), repeat=len(rooms))
    return [dict(zip(rooms, picked, strict=True)) for picked in doors]


def plan_of(strategy, maze, seat):
    rooms = [room for room in every_plan(maze, seat)[0] if room in strategy._numbers]
    return {room: int(strategy.hint(room)) for room in rooms}


@pytest.mark.parametrize("players", [2, 3])
def test_the_best_reply_is_the_best_of_all_plans(players):
    solved = 0
    for seed in range(60):
        maze, seat = Maze.random(seed, players), seed % players
        tried = [chances_by_squaring(maze, plan) for plan in every_plan(maze, seat)]
        best = max(chances[seat] for chances in tried)
        if not any(c[seat] > best - 1e-9 and c.sum() > 1 - 1e-9 for c in tried):
            with pytest.raises(Endless):
                best_strategy(maze, "random", seat)
            continue
        strategy = best_strategy(maze, "random", seat)
        followed = chances_by_squaring(maze, plan_of(strategy, maze, seat))
        assert strategy.win() == pytest.approx(followed[:-1], abs=1e-9)
        assert strategy.win()[seat] == pytest.approx(best, abs=1e-9)
        solved += 1
    assert solved > 40


def test_optimal_play_is_the_minimax_of_all_plans():
    solved = 0
    for maze in map(Maze.random, range(120)):

        def worth(mine, theirs, if_endless, maze=maze):
            win, lose, draw = chances_by_squaring(maze, mine | theirs)
            return win + draw / 2 + if_endless * (1 - win - lose - draw)

        firsts, seconds = every_plan(maze, 0), every_plan(maze, 1)
        low, high = (max(min(worth(a, b, end) for b in seconds) for a in firsts) for end in (0, 1))
        if high - low > 1e-9:
            with pytest.raises(KwatlabError, match="go on for ever"):
                best_strategy(maze, "best")
            continue
        strategy = best_strategy(maze, "best")
        first, second = plan_of(strategy, maze, 0), plan_of(strategy, maze, 1)
        assert min(worth(first, b, 0) for b in seconds) == pytest.approx(low, abs=1e-9)
        assert max(worth(a, second, 1) for a in firsts) == pytest.approx(low, abs=1e-9)
        followed = chances_by_squaring(maze, first | second)
        assert strategy.win() == pytest.approx(followed[:2], abs=1e-9)
        solved += 1
    assert 60 < solved < 120


def test_pig_agrees_with_a_program_for_pig_alone_and_with_its_own_bot():
    game = Pig(goal=15)
    strategy = best_strategy(game, against="best")
    assert strategy.win()[0] == pytest.approx(pair_by_pair(15), abs=1e-9)
    assert solve(game, strategy, exact=False).win == pytest.approx(strategy.win(), abs=1e-9)
    assert play(game, "best", seed=1).moves == play(game, strategy, seed=1).moves
    assert best_strategy(game, strategy, 1).win() == pytest.approx(strategy.win(), abs=1e-9)
    worth = strategy.worth()
    assert (strategy.hint(), worth["roll"]) == ("roll", pytest.approx(strategy.win()[0]))
    assert worth["hold"] == pytest.approx(strategy.win()[1])
    assert strategy.hint(Record(game).play("roll").state) is None


def test_a_table_covers_moves_that_its_bots_would_not_make():
    game, bot = Pig(goal=12), hold_at(6)
    record = Record(game).play("roll, 2, hold, roll, 6, roll")
    solved = solve(record, bot, exact=False).win
    assert odds_table(game, bot).win(record.state) == pytest.approx(solved, abs=1e-9)
    assert odds_table(FirstSix(also=(), marks_turns=False)).win() == pytest.approx((0.3, 0.2))
    assert odds_table(Walk(first=7, top=30)).win()[0] == pytest.approx(7 / 30, abs=1e-9)


def test_a_subclass_of_kwat_is_solved_by_its_own_rules_to_the_same_answer():
    same = dataclass(frozen=True)(type("Same", (Kwat,), {}))
    for against in ("roller", "best"):
        general, fast = (best_strategy(kind(2, 2, 1), against).win() for kind in (same, Kwat))
        assert general == pytest.approx(fast, abs=1e-9)


@dataclass(frozen=True)
class Turned(Pig):
    def view(self, state, seat):
        return state[::-1]


@dataclass(frozen=True)
class Blind(Pig):
    def view(self, state, seat):
        return state[0][seat], *state[1:]


def test_a_view_that_loses_nothing_hides_nothing():
    strategy = best_strategy(Turned(goal=8), "best")
    assert strategy.win() == best_strategy(Pig(goal=8), "best").win()
    assert play(Turned(goal=8), strategy, seed=1).result


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: best_strategy(Blind(), "best"), "hides something.*simulate"),
        (lambda: best_strategy(QwintoCards(players=2)), "hides something"),
        (lambda: best_strategy(Pig(6, 2000)), "sample of random games.*simulate"),
        (lambda: best_strategy(Pig(), seat=2), "from 0 to 1"),
        (lambda: best_strategy(Pig(3), "best"), "for one or two"),
        (lambda: best_strategy(play(Pig(goal=5), seed=1)), "is over"),
        (lambda: best_strategy(Pig(goal=5)).win([1]), "not a state"),
        (lambda: play(Pig(goal=5), best_strategy(Pig(goal=5), seat=1)), "solved for seat 1"),
        (lambda: best_strategy(Pig(goal=5), lambda _: Distribution(["fly"])), "not allowed"),
        (lambda: best_strategy(Maze(((0, ()),))), "gives no move"),
        (lambda: odds_table(Pig(goal=5), hold_at(0)), "never ends"),
    ],
)
def test_mistakes_name_the_fix(call, message):
    with pytest.raises(KwatlabError, match=message):
        call()


def test_the_estimate_is_below_the_true_size_so_that_the_limit_is_the_limit():
    game = Pig(goal=16)
    size = len(best_strategy(game)._numbers)
    assert size / 3 < finish(estimate_size(game, game.start(), [None] * 2, 10**9)) < size
    finish(optimising(game, most=size))
    with pytest.raises(TooLarge, match=f"more than {size - 1:,} states, and"):
        finish(optimising(game, most=size - 1))


@dataclass(frozen=True)
class Corridors(OneThrow):
    """Chance picks one of 100 corridors of 100 steps, so two games share all states or none."""

    players: int = 1

    def mover(self, state):
        return None if state and state[1] == 100 else CHANCE

    def chances(self, state):
        return Distribution([state[0]] if state else range(100))

    def advance(self, state, corridor):
        return Step((corridor, state[1] + 1 if state else 0), ends_turn=True)

    def result(self, state):
        return None if self.mover(state) else Result((0,))


def test_a_few_long_games_that_never_meet_do_not_inflate_the_estimate():
    assert finish(estimate_size(Corridors(), None, [None], 12_000)) < 12_000


def test_the_estimate_finds_the_states_deep_in_long_turns():
    a_sixth = 2 * 100**3 // 6
    assert finish(estimate_size(Pig(), Pig().start(), [None] * 2, a_sixth)) > a_sixth


def test_long_turns_lower_the_limit_on_positions():
    with pytest.raises(TooLarge, match=r"when a turn can go so many ways.*simulate"):
        solve(Pig(goal=200))


def test_holding_at_20_against_itself_has_its_published_chance():
    assert round(solve(Pig(), hold_at(20)).win[0], 6) == 0.534698


def test_scores_have_their_known_distributions():
    turn = solve(PigTurn(), hold_at(20)).scores[0]
    assert (round(float(turn[0]), 6), turn.mean()) == (0.624541, Fraction(492303203, 60466176))
    [pay] = solve(ChuckALuck()).scores
    assert (pay, pay.mean()) == (Distribution({-1: 125, 1: 75, 2: 15, 3: 1}), Fraction(-17, 216))
    assert solve(FirstSix()).scores is None


def test_solved_scores_agree_with_exact_and_simulated_ones():
    game, bot = Pig(goal=8), hold_at(5)
    exact, solved = (solve(game, bot, exact=exact).scores[1] for exact in (True, False))
    assert list(solved) == list(exact) == sorted(exact)
    assert all(abs(solved[score] - chance) < 1e-10 for score, chance in exact.items())
    assert "Solved chance" in solved._repr_html_()
    assert exact.mean() in simulate(game, bot, 2000, seed=1).mean_score[1]
