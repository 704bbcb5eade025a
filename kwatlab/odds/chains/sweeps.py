"""Each state's chances and best move, by Gauss-Seidel value iteration over a game's graph.

States are put in topological order within a turn (Kahn's algorithm), and swept from the turn's end
back to its start. So one sweep looks a whole turn further ahead, however many moves that takes.
Values start at 0 and rise, which is right even where play can go round in circles.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from kwatlab.core.work import Work, part
from kwatlab.odds.chains.graph import BY_CHANCE, OVER, Graph
from kwatlab.odds.chains.limits import check_pace
from kwatlab.odds.chains.stages import Floats, Integers, row_blocks

_TOLERANCE = 1e-10
# A move replaces another only if it is better by more than rounding error. A move that stalls is
# at best as good as the one that it puts off, and so is never taken up.
_ROUNDING = 1e-14
# Of two ways to lose, a seat takes the one that ends the game.
_FOR_ENDING = 1e-7
_SWEEPS_BETWEEN_CHECKS = 4
_CACHED_ROWS = 8192


class Solution(NamedTuple):
    """By state: each seat's chance to win, then the chance of a draw, and a free seat's move."""

    chances: Floats
    picks: Integers


@dataclass
class _Block:
    """States of one kind that do not lead to each other. `targets` has a row for each move."""

    states: slice
    mover: int
    chances: Floats
    targets: Integers
    picks: Integers

    def picked(self, reached: Floats) -> Floats:
        """Of what each move reaches, that of the move picked."""
        size = len(self.picks)
        flat = reached.reshape(-1, *reached.shape[2:])
        return flat.take(self.picks * size + np.arange(size), axis=0)

    def improve(self, worth: Floats) -> None:
        """Pick the move of most worth, wherever the present pick is clearly worse."""
        worse = np.flatnonzero(worth.max(axis=0) > self.picked(worth) + _ROUNDING)
        self.picks[worse] = worth[:, worse].argmax(axis=0)


def best_reply(graph: Graph, players: int, seat: int = 0) -> Work[Solution]:
    """The free seat, if there is one, makes its own chance to win as high as it can be."""

    def choose(block: _Block, reached: Floats) -> Floats:
        block.improve(reached[..., seat] + _FOR_ENDING * (reached @ np.ones(reached.shape[2])))
        return block.picked(reached)

    blocks, places = yield from part(_arrange(graph), 0, 0.1)
    values = _prizes(graph, places, players)
    yield from part(_iterate(blocks, values, choose), 0.1, 1)
    return _solution(blocks, places, values)


def minimax(graph: Graph) -> Work[tuple[Solution, bool]]:
    """Optimal play by two, for whom a draw is half a win, and whether either gains by stalling.

    Seat 0's worth is bounded from below, as if endless play were its loss, and from above, as if it
    were its win (interval iteration). Each seat plays by the bound that assumes the worst for it.
    """

    def choose(block: _Block, reached: Floats) -> Floats:
        block.improve(-reached[..., 1] if block.mover else reached[..., 0])
        best: Floats = reached.min(axis=0) if block.mover else reached.max(axis=0)
        return best

    blocks, places = yield from part(_arrange(graph), 0, 0.1)
    values = _prizes(graph, places, 2)
    bounds = np.column_stack([values[:, 0], 1 - values[:, 1]])
    if has_draws := values.shape[1] > 2:
        bounds += np.outer(values[:, 2], [0.5, -0.5])
    yield from part(_iterate(blocks, bounds, choose), 0.1, 0.9)
    apart = bounds[:, 1] - bounds[:, 0] > 10 * _TOLERANCE
    if has_draws or apart.any():
        yield from part(_iterate(blocks, values, _Block.picked), 0.9, 1)
    else:
        values[:, 0] = bounds.mean(axis=1)
        values[:, 1] = 1 - values[:, 0]
    return _solution(blocks, places, values), bool(apart[places[0]])


def _iterate(
    blocks: list[_Block], values: Floats, choose: Callable[[_Block, Floats], Floats]
) -> Work[None]:
    """Sweep until the changes still to come, shrinking at the present rate, are negligible."""
    sweeps, last_change, done = 0, 0.0, 0.0
    before = np.empty_like(values)
    while True:
        before[:] = values
        for _ in range(_SWEEPS_BETWEEN_CHECKS):
            for block in blocks:
                reached = values.take(block.targets, axis=0)
                if block.mover == BY_CHANCE:
                    means = block.chances @ reached.reshape(len(reached), -1)
                    values[block.states] = means.reshape(reached.shape[1:])
                else:
                    values[block.states] = choose(block, reached)
                yield done
        before -= values
        change = max(before.max(), -before.min())
        if change < _ROUNDING or change * last_change < _TOLERANCE * (last_change - change):
            return
        sweeps, last_change = sweeps + _SWEEPS_BETWEEN_CHECKS, change
        done = math.log(change) / math.log(_TOLERANCE)
        check_pace(sweeps, done)


def _arrange(graph: Graph) -> Work[tuple[list[_Block], Integers]]:
    """The blocks in the order of a sweep, and each state's place in that order."""
    kinds, kind_of = list(graph.kinds), np.asarray(graph.kind_of)
    widths = np.array([len(chances) for _, chances in kinds])[kind_of]
    firsts, targets = widths.cumsum() - widths, np.asarray(graph.targets)
    levels = np.zeros(len(kind_of), np.int64)
    for level, states in enumerate(_levels(graph, firsts, widths)):
        levels[states] = level
        yield 0
    keys = kind_of - levels * len(kinds)
    order = np.argsort(keys, kind="stable")
    places = np.empty_like(order)
    places[order] = np.arange(len(order))
    blocks, start = [], 0
    for run in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1):
        mover, chances = kinds[kind_of[run[0]]]
        for rows in row_blocks(0 if mover == OVER else len(run), _CACHED_ROWS):
            reached = places[targets[firsts[run[rows]] + np.arange(len(chances))[:, None]]]
            span = slice(start + rows.start, start + rows.stop)
            picks = np.zeros(reached.shape[1], np.intp)
            blocks.append(_Block(span, mover, np.array(chances), reached, picks))
            yield start / len(order)
        start += len(run)
    return blocks, places


def _levels(graph: Graph, firsts: Integers, widths: Integers) -> Iterator[Integers]:
    """The states that begin a turn, those that follow only them, and so on. Circles come last."""
    targets, in_turn = np.asarray(graph.targets), ~np.frombuffer(graph.ends_turn, bool)
    ways_in = np.bincount(targets[in_turn], minlength=len(widths))
    states = np.flatnonzero(ways_in == 0)
    while len(states):
        yield states
        sizes = widths[states]
        moves = np.repeat(firsts[states] - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())
        reached, ways = np.unique(targets[moves[in_turn[moves]]], return_counts=True)
        ways_in[reached] -= ways
        states = reached[ways_in[reached] == 0]
    yield np.flatnonzero(ways_in)


def _prizes(graph: Graph, places: Integers, players: int) -> Floats:
    """Each seat's share of each ending, with a further column if any ending has no winner."""
    has_draws = not all(result.winners for result in graph.results.values())
    values = np.zeros((len(places), players + has_draws))
    for state, result in graph.results.items():
        values[places[state], list(result.winners) or -1] = 1 / (len(result.winners) or 1)
    return values


def _solution(blocks: list[_Block], places: Integers, values: Floats) -> Solution:
    picks = np.zeros(len(places), np.int32)
    for block in blocks:
        picks[block.states] = block.picks
    return Solution(values[places].clip(0, 1), picks[places])
