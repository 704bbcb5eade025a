"""Any game as a chain, found by a breadth-first search of its readable rules."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, NamedTuple, TypeAlias, cast

import numpy as np

from kwatlab.core.errors import BadSetting
from kwatlab.core.game import CHANCE, Game, Result
from kwatlab.core.policy import Policy
from kwatlab.core.work import Work, part
from kwatlab.odds.chains.limits import TooLarge
from kwatlab.odds.chains.moves import bots_weights, no_collecting
from kwatlab.odds.chains.size import (
    LISTED_BEFORE_ESTIMATING,
    estimate_size,
    too_many,
)
from kwatlab.odds.chains.soundness import check_listable
from kwatlab.odds.chains.stages import Floats, Stage

Weights: TypeAlias = dict[Any, int]

_MOST_MOVES_IN_A_TURN = 200
_MOST_WAYS_IN_A_TURN = 100_000
_MOST_WAYS = 20_000_000
_MOST_MOVES, _TURNS_TO_JUDGE_BY = 30_000_000, 20
_MOVES_IN_A_SLICE = 5000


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
    check_listable(game, start)
    found = Listing([seen_as(start)], [], [])
    places, width, moves, paused_at = {found.positions[0]: 0}, 1, 0, 0
    endings: dict[Result, int] = {}
    # An estimate would count the positions that `seen_as` merges.
    to_estimate = seen_as is _as_it_is
    for position in found.positions:
        row: dict[int, int] = {}
        forks, ends = _turn_graph(game, position, seated)
        for state, weight in zip(ends, _weights_of_ends(forks, len(ends)), strict=True):
            if (place := places.get(state)) is None:
                if result := game.result(state):
                    ending = Result(tuple(result.winners), tuple(result.scores or ()) or None)
                    place = ~endings.setdefault(ending, len(endings))
                elif (place := places.get(seen := seen_as(state))) is None:
                    place = places[seen] = len(found.positions)
                    found.positions.append(seen)
            row[place] = row.get(place, 0) + weight
        found.rows.append(row)
        width = max(width, len(row))
        moves += sum(len(fork.onward) + len(fork.out) for fork in forks)
        # The widest row sets the memory for every position, and the moves in a turn set the time.
        turns = max(len(found.rows), _TURNS_TO_JUDGE_BY)
        most = min(limit, _MOST_WAYS // width, _MOST_MOVES * turns // moves)
        when = " when a turn can go so many ways" * (most < limit)
        if len(places) > most:
            raise too_many("positions", most, estimated=False, when=when)
        if to_estimate and len(places) > LISTED_BEFORE_ESTIMATING:
            to_estimate, sizing = (
                False,
                estimate_size(game, start, seated, most, between_turns=True),
            )
            if (yield from part(sizing, 0, 0)) > most:
                raise too_many("positions", most, estimated=True, when=when)
        if moves > paused_at + _MOVES_IN_A_SLICE:
            paused_at = moves
            yield len(found.rows) / len(places)
    found.endings.extend(endings)
    return found


def one_turn(game: Game[Any, Any], start: Hashable, seated: Sequence[Policy]) -> Weights:
    """Where the rest of this turn can lead, with whole-number weights."""
    forks, ends = _turn_graph(game, start, seated)
    return dict(zip(ends, _weights_of_ends(forks, len(ends)), strict=True))


class _Fork(NamedTuple):
    """A state's moves as (place, weight): those within the turn, and those that end it."""

    total: int
    onward: list[tuple[int, int]]
    out: list[tuple[int, int]]


def _weights_of_ends(forks: list[_Fork], ends: int) -> list[int]:
    rounds = _in_rounds(forks)
    # A way through the turn meets each round at most once, so every division is exact.
    whole = math.prod(math.lcm(*(forks[place].total for place in places)) for places in rounds)
    going, ended = [whole] + [0] * (len(forks) - 1), [0] * ends
    for place in chain.from_iterable(rounds):
        total, onward, out = forks[place]
        unit = going[place] // total
        for to, share in onward:
            going[to] += unit * share
        for to, share in out:
            ended[to] += unit * share
    return ended


@no_collecting()
def _turn_graph(
    game: Game[Any, Any], start: Hashable, seated: Sequence[Policy]
) -> tuple[list[_Fork], dict[Hashable, int]]:
    """A fork for each state of the turn, however many ways lead to it, and the turn's ends."""
    forks: list[_Fork] = []
    ends: dict[Hashable, int] = {}
    advance, mover_in = game.advance, game.mover
    places, waiting, ways = {start: 0}, [(start, mover_in(start), 1)], 0
    for state, mover, depth in waiting:
        if depth > _MOST_MOVES_IN_A_TURN:
            raise _unending_turn()
        moves = (
            game.chances(state).weights
            if mover is CHANCE
            else bots_weights(game, state, seated, cast(int, mover))
        )
        onward, out = [], []
        for move, share in moves.items():
            after = (step := advance(state, move)).state
            if not step.ends_turn and (place := places.get(after)) is not None:
                onward.append((place, share))
            elif step.ends_turn or (next_mover := mover_in(after)) is None:
                out.append((ends.setdefault(after, len(ends)), share))
            else:
                onward.append((places.setdefault(after, len(places)), share))
                waiting.append((after, next_mover, depth + 1))
        forks.append(_Fork(sum(moves.values()), onward, out))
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
