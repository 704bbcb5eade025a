"""Kwąt's fast paths on redesigned tables, against brute force on the game protocol alone."""

from dataclasses import dataclass, replace

import numpy as np
import pytest

from kwatlab import CHANCE, Kwat, Qwinto, Record, best_strategy, play, simulate, solve
from kwatlab.coach.advice import advise
from kwatlab.core.errors import BadSetting
from kwatlab.course.catalogue import get_lesson
from kwatlab.games import saves
from kwatlab.games.kwat.state import Choice
from kwatlab.odds.kwat.atlas import opening_odds
from kwatlab.odds.kwat.kernel import NUMBER, Tables
from tests.support.designs import ALL_IN, AllInOnBlank, random_designs


def brute_force(game, bots):
    """Each seat's chance, by iterating over every state. A seat with no bot plays its best."""
    states, places, links = [game.start()], {game.start(): 0}, []
    for state in states:
        mover, moves = game.mover(state), game.moves(state)
        if isinstance(mover, int) and bots[mover]:
            moves = [moves[-1] if bots[mover] == "passer" else Choice.ROLL]
        for move in moves:
            after = game.advance(state, move).state
            if places.setdefault(after, len(states)) == len(states):
                states.append(after)
            chance = float(game.chances(state)[move]) if mover is CHANCE else 1
            links.append((places[state], places[after], chance))
    sources, targets, chances = map(np.array, zip(*links, strict=True))
    is_free = np.array([game.mover(s) is not CHANCE for s in states])[sources]
    wins = []
    for seat in range(game.players) if all(bots) else [bots.index(None)]:
        won = np.array([float(not game.moves(s) and s.seat == seat) for s in states])
        before, values = won - 1, won
        while np.abs(values - before).max() > 1e-13:
            before, gains = values, chances * values[targets]
            values = won + np.bincount(sources, gains * ~is_free, len(states))
            np.maximum.at(values, sources[is_free], gains[is_free])
        wins.append(values[0])
    return wins


def test_the_kernel_plays_every_roll_as_the_rules_do():
    for game in random_designs(12, seed=1, players=4):
        rolls, record = list(game.rolls), play(game, seed=2)
        acting = np.array([NUMBER[roll.acting] for roll in rolls], np.uint8)
        counting = np.array([NUMBER.get(roll.counting, 2) for roll in rolls], np.uint8)
        for turn in range(min(record.turns, 10)):
            state = record.after(turn).state
            tables = Tables(game, state, len(rolls))
            tables.turn(state.seat, acting, counting, tries_to_pass=False)
            expected = [game.outcome(state, roll).state for roll in rolls]
            assert tables.hands.T.tolist() == [list(after.hands) for after in expected]
            assert tables.pot.tolist() == [after.pot for after in expected]


@pytest.mark.parametrize("game", random_designs(4, seed=4, players=3, most_tokens=2))
@pytest.mark.parametrize("first", ["roller", "passer"])
def test_a_design_is_solved_and_simulated_rightly(game, first):
    bots = [first, "roller", "roller"]
    true = brute_force(game, bots)
    assert solve(game, bots, exact=False).win == pytest.approx(true, abs=1e-9)
    seen = [share.value for share in simulate(game, bots, games=20_000, seed=1).win]
    assert seen == pytest.approx(true, abs=0.016)


def test_a_subclass_gets_the_odds_of_the_design_that_it_spells_out():
    subclass, design = AllInOnBlank(3, 2, 1), replace(ALL_IN, tokens=2, pot=1)
    true = brute_force(subclass, ["roller"] * 3)
    assert solve(subclass, exact=False).win == pytest.approx(true)
    assert solve(design, exact=False).win == pytest.approx(true)
    assert solve(Kwat(3, 2, 1), exact=False).win != pytest.approx(true, abs=0.02)
    assert simulate(subclass, games=300, seed=1).lengths.mean() == pytest.approx(
        solve(design, exact=False).mean_turns, rel=0.12
    )


@pytest.mark.parametrize("game", [ALL_IN, AllInOnBlank(), Kwat(seat_tokens=(5, 5, 6))])
def test_the_atlas_holds_only_the_usual_game(game):
    assert opening_odds(game) is None


@pytest.mark.parametrize(
    ("game", "rivals"),
    [
        (Kwat(2, 3, 2, pass_limit=2), ["roller"]),
        (Kwat(2, 3, 2, pass_limit=2), ["passer"]),
        (Kwat(3, 2, 1, pass_limit=1), ["passer", "roller"]),
        *((game, ["passer"]) for game in random_designs(2, seed=5, players=2, most_tokens=3)),
    ],
)
def test_reply_is_the_best_reply_to_the_other_seats(game, rivals):
    [most] = brute_force(game, [*rivals, None])
    assert solve(game, [*rivals, "reply"], exact=False).win[-1] == pytest.approx(most, abs=1e-8)
    seat = game.players - 1
    assert best_strategy(game, [*rivals, "roller"], seat).win()[seat] == pytest.approx(most)


def test_the_safest_play_wins_less_than_the_best_reply_and_cannot_be_exploited():
    def first_seat(*bots):
        return solve(Kwat(2), bots, exact=False).win[0]

    assert first_seat("best", "roller") == pytest.approx(0.4918, abs=1e-4)
    assert first_seat("reply", "roller") == pytest.approx(0.5997, abs=1e-4)
    assert first_seat("best", "reply") == pytest.approx(first_seat("best", "best"))


@pytest.mark.parametrize("bot", ["best", "reply"])
def test_solving_bots_refuse_a_subclass(bot):
    with pytest.raises(BadSetting, match="AllInOnBlank may have changed"):
        play(AllInOnBlank(), bot, seed=1)


def test_the_coach_refuses_a_subclass():
    class Harsher(Qwinto):
        def result(self, state):
            return super().result(state)

    for ask in (lambda: advise(Record(Harsher(1))), lambda: play(Harsher(1), "best", seed=1)):
        with pytest.raises(BadSetting, match="Harsher may have changed"):
            ask()


def test_a_subclass_that_changes_no_rule_keeps_every_shortcut():
    @dataclass(frozen=True)
    class SmallTable(Kwat):
        players: int = 2

        def narrate(self, events, names):
            return super().narrate(events, names).upper()

    class Solo(Qwinto):
        def describe(self):
            return "A game alone"

    assert best_strategy(SmallTable()).win() == best_strategy(Kwat(2)).win()
    assert get_lesson("roll-or-pass", SmallTable(3)).key == "roll-or-pass"
    assert play(Solo(1), "best", seed=1).moves == play(Qwinto(1), "best", seed=1).moves
    assert saves.loads(saves.dumps(play(Solo(1), seed=1)))[0].game == Qwinto(1)
