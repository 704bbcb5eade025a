"""Any game as a chain, found by a breadth-first search of its readable rules."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np

from kwatlab.core.errors import BadSetting
from kwatlab.core.game import CHANCE, Game, Result
from kwatlab.core.policy import Policy, next_moves
from kwatlab.core.work import Work, part
from kwatlab.odds.chains.limits import TooLarge
from kwatlab.odds.chains.size import LISTED_BEFORE_ESTIMATING, estimate_size, too_many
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
    ended: Weights = {}
    going: Weights = {start: 1}
    ways = 0
    for _ in range(_MOST_MOVES_IN_A_TURN):
        branches = [(state, w, next_moves(game, state, seated)) for state, w in going.items()]
        scale = math.lcm(*(moves.total for _, _, moves in branches if moves))
        ended, going = {state: weight * scale for state, weight in ended.items()}, {}
        for state, weight, moves in branches:
            assert moves is not None
            # A bot's move has to be checked; chance's are legal by definition.
            make = game.advance if game.mover(state) is CHANCE else game.apply
            for move, share in moves.weights.items():
                step = make(state, move)
                into = ended if step.ends_turn or game.mover(step.state) is None else going
                into[step.state] = into.get(step.state, 0) + weight * share * scale // moves.total
            ways += len(moves)
            if ways > _MOST_WAYS_IN_A_TURN:
                raise TooLarge(f"One turn of this game has over {_MOST_WAYS_IN_A_TURN:,} moves.")
        if not going:
            return ended
    raise BadSetting(
        f"One turn of this game can run past {_MOST_MOVES_IN_A_TURN} moves, so it cannot be "
        "solved. Have advance() return Step(..., ends_turn=True) wherever a turn is over."
    )
