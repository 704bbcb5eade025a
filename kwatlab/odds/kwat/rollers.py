"""Kwąt when nobody passes or comes back. Seats are then all alike, and a state is just a layout."""

import itertools
from collections.abc import Sequence

import numpy as np

from kwatlab.core.work import Work, part
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.odds.chains.lengths import absorption_times
from kwatlab.odds.chains.stages import Floats, Integers, Stage, row_blocks
from kwatlab.odds.chains.values import solve_stage
from kwatlab.odds.kwat.layouts import Layouts, circle, next_circle

_ROWS_IN_A_SLICE = 8192


class RollersChain:
    """State 0 is the end, and then come the layouts for two players, three, and so on."""

    def __init__(self, game: Kwat, start: Position, kind: type[Stage] = Stage) -> None:
        self.game, self.stages = game, list[Stage]()
        self._kind = kind
        self._start, self._players = start, len(circle(game, start))
        tokens = sum(start.hands) + start.pot
        self._layouts = {n: Layouts(game, n, tokens) for n in range(2, self._players + 1)}
        sizes = [0, 1, *(layouts.size for layouts in self._layouts.values())]
        self._first = [0, *itertools.accumulate(sizes)]
        self.size = self._first[-1] - 1

    def index(self, position: Position) -> int:
        """The number of a position between turns."""
        hands = [position.hands[seat] for seat in circle(self.game, position)]
        if len(hands) == 1:
            return 0
        return self._first[len(hands)] + self._layouts[len(hands)].rank(hands)

    def by_seat(self, values: Floats, position: Position) -> Floats:
        """A position's row of `values`, put in the order of the seats."""
        return self._seated(values[self.index(position)], circle(self.game, position))

    def solve(self) -> Work[Floats]:
        """Builds the stages, and finds each state's chances to win, counting from the roller."""
        return self._solve_up_to(self._players)

    def odds_from_start(self) -> Work[tuple[Floats, list[float]]]:
        """The chances to win and the lengths from the start alone, for dice that end every game.

        The largest stage is never solved. Until somebody is out, the turn says whose roll it is,
        so following one number for each layout is enough.
        """
        values = yield from part(self._solve_up_to(self._players - 1), 0, 0.2)
        on_leaving = yield from part(self._add_stage(self._players, values), 0.2, 0.3)
        del values
        start = {self.index(self._start): 1.0}
        absorbed = yield from part(absorption_times(self.stages, start, on_leaving), 0.3, 1)
        win = np.sum([np.roll(paid, turn) for turn, paid in enumerate(absorbed.paid)], axis=0)
        return self._seated(win, circle(self.game, self._start)), absorbed.lengths

    def _seated(self, chances: Floats, seats: Sequence[int]) -> Floats:
        win = np.zeros(self.game.players)
        win[list(seats)] = chances[: len(seats)]
        return win

    def _solve_up_to(self, most: int) -> Work[Floats]:
        values = np.zeros((self._first[most + 1], self._players))
        values[0, 0] = 1
        for players in range(2, most + 1):
            start, end = (first / len(values) for first in self._first[players : players + 2])
            built = start + (end - start) / 5
            on_leaving = yield from part(self._add_stage(players, values), start, built)
            stage = self.stages[-1]
            solved = yield from part(solve_stage(stage, on_leaving, shift=1), built, end)
            values[stage.states, :players] = solved
        return values

    def _add_stage(self, players: int, values: Floats) -> Work[Floats]:
        """Returns what each of its states gains from the rolls that put somebody out."""
        targets, standing, chances = yield from self._layouts[players].moves()
        first = np.array([self._first[bits.bit_count()] for bits in range(1 << players)], np.int32)
        columns = _columns_after(players)
        on_leaving = np.empty((len(targets), players))
        for rows in row_blocks(len(targets), _ROWS_IN_A_SLICE):
            targets[rows] += first.take(standing[rows])
            leaving = np.flatnonzero(standing[rows] != (1 << players) - 1)
            state, roll = np.divmod(leaving, len(chances))
            reached = targets[rows].take(leaving) * np.intp(values.shape[1])
            gains = values.take(reached + columns.take(standing[rows].take(leaving), axis=1))
            for place, gain in enumerate(gains * chances.take(roll)):
                on_leaving[rows, place] = np.bincount(state, gain, rows.stop - rows.start)
            yield 1
        everywhere = np.broadcast_to(chances, targets.shape)
        self.stages.append(self._kind(self._first[players], targets, everywhere))
        return on_leaving


def _columns_after(players: int) -> Integers:
    """Each player's next place, by who stands. Those who are out get the last, which is empty."""
    columns = np.full((players, 1 << players), players - 1)
    for standing in range(1, 1 << players):
        for column, place in enumerate(next_circle(players, standing, revive=False)):
            columns[place, standing] = column
    return columns
