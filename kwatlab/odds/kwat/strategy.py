"""When to pass: the choices that give a seat its best chance to win, by value iteration."""

import math
from collections.abc import Collection
from dataclasses import replace
from functools import lru_cache

import numpy as np

from kwatlab.core.errors import BadSetting
from kwatlab.core.policy import Policy
from kwatlab.core.work import Work, finish, part
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.odds.chains.limits import MOST_FOR_THE_BOT, MOST_TURNS, TooLarge, check_pace, too_long
from kwatlab.odds.chains.stages import Floats, Stage
from kwatlab.odds.chains.values import progress_spans
from kwatlab.odds.kwat.chains import seated_chain
from kwatlab.odds.kwat.layouts import MOST_PLAYERS, circle
from kwatlab.odds.kwat.seated import SeatedChain
from kwatlab.odds.kwat.seatings import Habit

TIE = 1e-10
"""Choices whose worth is this close are equal, and then the strategy rolls."""

# A sweep that changes no value by this much is the last. It is far below TIE, so ties are real.
_TOLERANCE = 1e-13


def optimise(chain: SeatedChain, seat: int, rivals: Collection[int] = ()) -> Work[None]:
    """Builds the chain with the seat's best passes. The rivals' are the worst for that seat."""
    yield from part(chain.build(), 0, 0.1)
    aims = np.zeros(len(chain.passing))
    for seating, choices, states in chain.runs():
        if len(choices) > 1:
            aims[states] = (seating.seats[0] == seat) - (seating.seats[0] in rivals)
    values = np.zeros((len(aims), 1))
    values[seat] = 1
    for stage, (start, end) in zip(chain.stages, progress_spans(chain.stages), strict=True):
        sweeps = _iterate_values(stage, values, aims[stage.states], chain.passing[stage.states])
        yield from part(sweeps, 0.1 + 0.9 * start, 0.1 + 0.9 * end)


def _iterate_values(stage: Stage, values: Floats, aims: Floats, passing: Floats) -> Work[None]:
    """The mover chooses so as to raise the value where the aim is 1, and lower it where -1."""
    free, after_pass = aims != 0, stage.targets[:, -1].astype(np.intp)
    for sweep in range(MOST_TURNS):
        rolling = stage.expect(values)[:, 0]
        gain = values.take(after_pass) - rolling
        worth = rolling + gain * np.where(free, aims * gain > 0, passing)
        change = float(np.abs(worth - values[stage.states, 0]).max())
        values[stage.states, 0] = worth
        if change < _TOLERANCE:
            passing[free] = (aims * gain > TIE)[free]
            return
        done = math.log(change) / math.log(_TOLERANCE)
        check_pace(sweep, done)
        yield done
    raise too_long()


def should_pass(game: Kwat, position: Position) -> bool | None:
    """Optimal play at a table for two, and otherwise the best reply to players who always roll.

    It is None while the players left make too many positions to solve in a moment.
    """
    seats = circle(game, position)
    hands, passes = (tuple(row[s] for s in seats) for row in (position.hands, position.passes))
    chain = _solved(game, len(seats), sum(hands) + position.pot)
    if chain is None:
        return None
    return bool(chain.passing[chain.index(Position(hands, position.pot, 0, passes))])


def should_pass_against(
    game: Kwat, position: Position, seated: tuple[Policy | None, ...]
) -> bool | None:
    """The best reply to the bots in the other seats. It is None as for `should_pass`."""
    seats = frozenset(circle(game, position))
    chain = _solved_against(game, seats, position.seat, seated)
    return None if chain is None else bool(chain.passing[chain.index(position)])


def is_duel(game: Kwat) -> bool:
    """Whether there is a safest play. Without a limit, two perfect players would pass for ever."""
    return game.players == 2 and game.pass_limit is not None


@lru_cache(maxsize=32)
def _solved(game: Kwat, players: int, tokens: int) -> SeatedChain | None:
    start = Position((1,) * players, tokens - players, 0, (0,) * players)
    habits = [Habit.VARIES, *[Habit.VARIES if is_duel(game) else Habit.ROLLS] * (players - 1)]
    try:
        table = replace(game, players=players, seat_tokens=None)
    except BadSetting:  # With so few players, a design cannot end.
        return None
    chain = SeatedChain(table, start, habits, [None] * players, True)
    return _optimised(chain, players, 0, [1] if is_duel(game) else [])


@lru_cache(maxsize=32)
def _solved_against(
    game: Kwat, seats: frozenset[int], seat: int, seated: tuple[Policy | None, ...]
) -> SeatedChain | None:
    hands = tuple(int(place in seats) for place in range(game.players))
    pot = sum(game.start().hands) + game.pot - len(seats)
    start = Position(hands, pot, seat, (0,) * game.players)
    bots = [None if place == seat else bot for place, bot in enumerate(seated)]
    return _optimised(seated_chain(game, start, bots, any_play=True), len(seats), seat)


def _optimised(
    chain: SeatedChain, players: int, seat: int, rivals: Collection[int] = ()
) -> SeatedChain | None:
    if players > MOST_PLAYERS or chain.size > MOST_FOR_THE_BOT:
        return None
    try:
        finish(optimise(chain, seat, rivals))
    except TooLarge:
        return None
    chain.stages.clear()
    return chain
