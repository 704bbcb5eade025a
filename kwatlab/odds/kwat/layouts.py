"""Layouts: the ways to share the tokens between the pot and the hands, seen from the roller's seat.

Lay the tokens in a line, pile after pile, and a layout is a choice of places to cut the line. The
combinatorial number system gives each choice a rank, so no layout is ever stored or searched for.
The pot comes first and the roller last: that keeps a layout's successors close in memory.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kwatlab.core.work import Work
from kwatlab.games.kwat.dice import Counting, Roll
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.odds.chains.stages import Floats, Integers, row_blocks
from kwatlab.odds.kwat.kernel import NUMBER, Tables

MOST_PLAYERS = 8
"""Who is still in is kept in the bits of one byte."""

_ROWS_IN_A_SLICE = 65_536


class Moves(NamedTuple):
    """For each layout and roll: the next layout's rank, and a bit for each player still in.

    The first roll moves no tokens, like a pass. The last layout, of one player alone, has rank 0.
    """

    ranks: Integers
    standing: Integers
    chances: Floats


def circle(game: Kwat, position: Position) -> tuple[int, ...]:
    """The seats in the circle, from the roller's on."""
    seats = (*range(position.seat, game.players), *range(position.seat))
    return tuple(seat for seat in seats if game.revive or position.hands[seat])


def next_circle(players: int, standing: int, revive: bool) -> tuple[int, ...]:
    """The circle after a turn, as places in the one before. It is the winner alone at the end."""
    order = [*range(1, players), 0]
    still_in = [place for place in order if standing >> place & 1]
    if not revive or len(still_in) == 1:
        return tuple(still_in)
    return (*range(still_in[0], players), *range(still_in[0]))


@dataclass(frozen=True)
class Layouts:
    """All layouts of some tokens in a circle of some players."""

    game: Kwat
    players: int
    tokens: int

    @property
    def size(self) -> int:
        return math.comb(self._length - 1, self.players)

    def rank(self, hands: Sequence[int]) -> int:
        """The number of the layout with these hands, the roller's first."""
        rank, cut = 0, self._length
        for place, hand in enumerate(hands):
            cut -= hand + self._padding
            rank += math.comb(cut - 1, self.players - place)
        return rank

    def hands(self, rows: slice) -> Integers:
        """A run of layouts, with a row for each place in the circle."""
        ranks, before = np.arange(rows.start, rows.stop, dtype=np.int32), self._length
        hands = np.empty((self.players, len(ranks)), np.min_scalar_type(self.tokens))
        for place, hand in enumerate(hands):
            worth = self._cut_worth[self.players - place]
            cut = worth.searchsorted(ranks, side="right") - 1
            ranks -= worth[cut]
            hand[:], before = before - cut - self._padding, cut
        return hands

    def moves(self) -> Work[Moves]:
        """What every roll does to every layout."""
        rolls = self.game.rolls.map(lambda roll: roll if self._moves_tokens(roll) else None)
        listed = [None, *filter(None, rolls)]
        ranks = np.empty((self.size, len(listed)), np.int32)
        standing = np.empty(ranks.shape, np.uint8)
        for rows in row_blocks(self.size, _ROWS_IN_A_SLICE):
            hands = self.hands(rows)
            after = [self._after(hands, roll) for roll in listed]
            ranks[rows] = np.array([rank for rank, _ in after]).T
            standing[rows] = np.array([still_in for _, still_in in after]).T
            yield rows.stop / self.size
        return Moves(ranks, standing, np.array([float(rolls[roll]) for roll in listed]))

    def _moves_tokens(self, roll: Roll) -> bool:
        if roll.counting:
            return self.game.amounts[roll.counting] != 0
        return self.game.effects[roll.acting] != "nothing"

    def _after(self, hands: Integers, roll: Roll | None) -> tuple[Integers, Integers]:
        nobody, count = (0,) * self.players, hands.shape[1]
        tables = Tables(self.game, Position(nobody, self.tokens, 0, nobody), count)
        tables.hands[:] = hands
        tables.pot -= tables.hands.sum(axis=0, dtype=tables.pot.dtype)
        if roll:
            acting = np.full(count, NUMBER[roll.acting], np.uint8)
            counting = np.full(count, NUMBER[roll.counting or Counting.PELINAT], np.uint8)
            tables.turn(0, acting, counting, tries_to_pass=False)

        still_in = (tables.hands != 0).view(np.uint8)
        standing = np.zeros(count, np.uint8)
        for place, flags in enumerate(still_in):
            standing += flags * (1 << place)
        if self.game.revive:
            places = self._circles.take(standing, axis=1)
            piles = np.take_along_axis(tables.hands, places, axis=0).astype(np.int16) + 1
        else:
            piles = np.roll(tables.hands, -1, axis=0)
        return self._ranks(piles, tables.pot) * (standing & (standing - 1) != 0), standing

    def _ranks(self, piles: Integers, pot: Integers) -> Integers:
        """`rank` for many layouts at once. An empty pile makes no cut: the circle has closed."""
        ranks, entry = np.zeros(len(pot), np.int32), pot.astype(np.int32)
        for pile in piles[::-1]:
            cuts = pile != 0
            entry += cuts * np.int32(self._length + 1)
            ranks += self._cut_worth.take(entry) * cuts
            entry += pile
        return ranks

    @property
    def _padding(self) -> int:
        """Where empty hands keep their place, each pile gets a spare token to mark it."""
        return int(self.game.revive)

    @property
    def _length(self) -> int:
        return self.tokens + self._padding * self.players

    @cached_property
    def _cut_worth(self) -> Integers:
        """What the nth cut adds to a rank, by the number of tokens before it."""
        return np.array(
            [
                [0, *(math.comb(before, nth) for before in range(self._length))]
                for nth in range(self.players + 1)
            ],
            np.int32,
        )

    @cached_property
    def _circles(self) -> Integers:
        circles = np.arange(self.players)[:, None].repeat(1 << self.players, axis=1)
        for standing in range(1 << self.players):
            if standing.bit_count() > 1:
                circles[:, standing] = next_circle(self.players, standing, revive=True)
        return circles
