"""Any game as a chain, found by a breadth-first search of its readable rules."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from kwatlab.core.errors import BadSetting
from kwatlab.core.game import CHANCE, Game, Result
from kwatlab.core.policy import Policy, next_moves
from kwatlab.core.work import Work, part
from kwatlab.odds.chains.limits import TooLarge
from kwatlab.odds.chains.size import (
    LISTED_BEFORE_ESTIMATING,
    check_repeatable,
    estimate_size,
    too_many,
)
from kwatlab.odds.chains.stages import Floats, Stage

Weights: TypeAlias = dict[Any, int]

_MOST_MOVES_IN_A_TURN = 200
_MOST_WAYS_IN_A_TURN = 100_000
_MOST_WAYS = 20_000_000
_WAYS_IN_A_SLICE = 2000


@dataclass(frozen=True)
class Listing:
    """The positions between turns, the first being the start, and each one's row of weights.

    A row's keys are places in `positions`, or ~n for the nth of the `endings`.
    """

    positions: list[Any]
    endings: list[Result]
    rows: list[dict[int, int]]

    def stage(self) -> Stage:
        """The chain as arrays."""
        first = len(self.endings)
        widths = np.array([len(row) for row in self.rows])
        filled = np.arange(widths.max()) < widths[:, None]
        targets, chances = np.zeros(filled.shape, np.int32), np.zeros(filled.shape)
        targets[filled] = [first + to if to >= 0 else ~to for row in self.rows for to in row]
        totals = (sum(row.values()) for row in self.rows)
        chances[filled] = [
            weight / total
            for row, total in zip(self.rows, totals, strict=True)
            for weight in row.values()
        ]
        return Stage(first, targets, chances)

    def prizes(self, players: int) -> Floats:
        """For each ending, every seat's share of the win, and then a 1 for having ended."""
        prizes = np.zeros((len(self.endings), players + 1))
        for prize, ending in zip(prizes, self.endings, strict=True):
            prize[list(ending.winners)], prize[-1] = 1 / max(len(ending.winners), 1), 1
        return prizes


def _as_it_is(state: Hashable) -> Hashable:
    return state


def list_positions(
    game: Game[Any, Any],
    start: Hashable,
    seated: Sequence[Policy],
    limit: int,
    seen_as: Callable[[Any], Hashable] = _as_it_is,
) -> Work[Listing]:
    """Every position that play can reach. Those that `seen_as` makes equal count as one."""
    check_repeatable(game, start)
    found = Listing([seen_as(start)], [], [])
    places, width, ways = {found.positions[0]: 0}, 1, 0
    endings: dict[Result, int] = {}
    # An estimate would count the positions that `seen_as` merges.
    to_estimate = seen_as is _as_it_is
    for position in found.positions:
        row: dict[int, int] = {}
        for state, weight in one_turn(game, position, seated).items():
            if (place := places.get(state)) is None:
                if result := game.result(state):
                    ending = Result(tuple(result.winners), tuple(result.scores or ()) or None)
                    place = ~endings.setdefault(ending, len(endings))
                elif (place := places.get(seen := seen_as(state))) is None:
                    place = places[seen] = len(found.positions)
                    found.positions.append(seen)
            row[place] = row.get(place, 0) + weight
        found.rows.append(row)
        width, ways = max(width, len(row)), ways + len(row)
        if len(places) > (most := min(limit, _MOST_WAYS // width)):
            raise too_many("positions", most, estimated=False)
        if to_estimate and len(places) > LISTED_BEFORE_ESTIMATING:
            to_estimate, sizing = (
                False,
                estimate_size(game, start, seated, most, between_turns=True),
            )
            if (yield from part(sizing, 0, 0)) > most:
                raise too_many("positions", most, estimated=True)
        if ways > _WAYS_IN_A_SLICE:
            ways = 0
            yield len(found.rows) / len(places)
    found.endings.extend(endings)
    return found


def one_turn(game: Game[Any, Any], start: Hashable, seated: Sequence[Policy]) -> Weights:
    """Where the rest of this turn can lead, with whole-number weights."""
    forks, ends = _turn_graph(game, start, seated)
    rounds = _in_rounds(forks)
    # A way through the turn meets each round at most once, so every division is exact.
    whole = math.prod(math.lcm(*(forks[place].total for place in places)) for places in rounds)
    going, ended = [whole] + [0] * (len(forks) - 1), [0] * len(ends)
    for place in chain.from_iterable(rounds):
        total, onward, out = forks[place]
        unit = going[place] // total
        for to, share in onward:
            going[to] += unit * share
        for to, share in out:
            ended[to] += unit * share
    return dict(zip(ends, ended, strict=True))


class _Fork(NamedTuple):
    """A state's moves as (place, weight): those within the turn, and those that end it."""

    total: int
    onward: list[tuple[int, int]]
    out: list[tuple[int, int]]


def _turn_graph(
    game: Game[Any, Any], start: Hashable, seated: Sequence[Policy]
) -> tuple[list[_Fork], dict[Hashable, int]]:
    """A fork for each state of the turn, however many ways lead to it, and the turn's ends."""
    forks: list[_Fork] = []
    ends: dict[Hashable, int] = {}
    places, waiting, ways = {start: 0}, [(start, 1)], 0
    for state, depth in waiting:
        if depth > _MOST_MOVES_IN_A_TURN:
            raise _unending_turn()
        moves = next_moves(game, state, seated)
        assert moves is not None
        # A bot's move has to be checked; chance's are legal by definition.
        make = game.advance if game.mover(state) is CHANCE else game.apply
        onward, out = [], []
        for move, share in moves.weights.items():
            step = make(state, move)
            if step.ends_turn or game.mover(step.state) is None:
                out.append((ends.setdefault(step.state, len(ends)), share))
                continue
            onward.append((place := places.setdefault(step.state, len(places)), share))
            if place == len(waiting):
                waiting.append((step.state, depth + 1))
        forks.append(_Fork(moves.total, onward, out))
        if (ways := ways + len(moves)) > _MOST_WAYS_IN_A_TURN:
            raise TooLarge(f"One turn of this game has over {_MOST_WAYS_IN_A_TURN:,} moves.")
    return forks, ends


def _in_rounds(forks: list[_Fork]) -> list[list[int]]:
    """The forks' places, each in a later round than all that lead to it (Kahn's algorithm)."""
    ways_in = [0] * len(forks)
    for fork in forks:
        for to, _ in fork.onward:
            ways_in[to] += 1
    rounds, ready = [], [] if ways_in[0] else [0]
    while ready:
        rounds.append(ready)
        ready = []
        for place in rounds[-1]:
            for to, _ in forks[place].onward:
                ways_in[to] -= 1
                if not ways_in[to]:
                    ready.append(to)
    if any(ways_in) or len(rounds) > _MOST_MOVES_IN_A_TURN:
        raise _unending_turn()
    return rounds


def _unending_turn() -> BadSetting:
    return BadSetting(
        f"One turn of this game can run past {_MOST_MOVES_IN_A_TURN} moves, so it cannot be "
        "solved. Have advance() return Step(..., ends_turn=True) wherever a turn is over."
    )
