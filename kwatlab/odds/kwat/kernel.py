"""Kwąt's rules for many tables at once. The tests hold them in step with games/kwat/rules.py.

Every table is offered the turn at the same seat, and skips it if that player is out. So the roller
is one row of an array, and a turn is plain arithmetic on bytes: a choice is a multiplication by 0
or 1, which is many times quicker than `where` or indexing. Sums wrap round, and come out right.
"""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from kwatlab.games.kwat.design import EFFECTS
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position

Piles: TypeAlias = NDArray[np.unsignedinteger]
Flags: TypeAlias = NDArray[np.uint8]
Faces: TypeAlias = NDArray[np.uint8]
"""Faces by number, from 1, in the order of the die's weights."""

NUMBER = {face: number for die in (Acting, Counting) for number, face in enumerate(die, 1)}
# The usual effects come first, so the usual faces' numbers are their effects' too.
_EFFECT = {effect: number for number, effect in enumerate(EFFECTS, 1)}

_Share: TypeAlias = Callable[[Piles], Piles]
"""How many tokens the counting die takes from a pile."""


class Tables:
    """Games side by side: `hands` and `passes` have a row for each seat and a column for each."""

    def __init__(self, game: Kwat, start: Position, count: int) -> None:
        self._game, self._start = game, start
        self._anyone_has_passed = any(start.passes)
        self._tokens = sum(start.hands) + start.pot
        pile = np.min_scalar_type(self._tokens)
        self.hands: Piles = np.array(start.hands, pile)[:, None].repeat(count, axis=1)
        self.pot: Piles = np.full(count, start.pot, pile)
        self.passes = np.array(start.passes, np.uint8)[:, None].repeat(count, axis=1)

    def __len__(self) -> int:
        return len(self.pot)

    def keep(self, columns: NDArray[np.intp]) -> None:
        """Drop all other games."""
        self.hands = self.hands.take(columns, axis=1)
        self.passes = self.passes.take(columns, axis=1)
        self.pot = self.pot.take(columns)

    def restart(self, columns: NDArray[np.intp]) -> None:
        """Put these games back at the start."""
        start = self._start
        for pile, tokens in zip((*self.hands, self.pot), (*start.hands, start.pot), strict=True):
            pile[columns] = tokens
        if self._anyone_has_passed:
            for passes, made in zip(self.passes, start.passes, strict=True):
                passes[columns] = made

    def running(self) -> NDArray[np.bool_]:
        """Which games still have two or more players."""
        return np.asarray(self.hands.max(axis=0) + self.pot != self._tokens)

    def turn(self, seat: int, acting: Faces, counting: Faces, tries_to_pass: bool) -> Flags:
        """Give the seat its turn with these faces. Returns the games in which it had one."""
        hand, limit = self.hands[seat], self._game.pass_limit
        plays = _flags((hand != 0) & (hand + self.pot != self._tokens))
        if not tries_to_pass:
            rolls = plays
        elif limit is None:
            return plays
        else:
            rolls = plays & _flags(self.passes[seat] == limit)
            self.passes[seat] += plays
            self._anyone_has_passed = True
        if self._anyone_has_passed:
            self.passes[seat] *= rolls ^ 1
        self._roll(seat, acting * rolls, counting)
        return plays

    def _roll(self, seat: int, acting: Faces, counting: Faces) -> None:
        if self._game.acting_effects:
            numbers = [0, *map(_EFFECT.__getitem__, self._game.acting_effects)]
            acting = np.array(numbers, np.uint8).take(acting)
        share = self._share(counting)
        oyo, rahi, raha, porya, xahax = (_flags(acting == face) for face in range(1, 6))
        hand = self.hands[seat]
        others = [self.hands[seat - away] for away in range(1, len(self.hands))]
        are_in = [_flags(other != 0) for other in others]
        rights = self._neighbours(others, are_in)

        pile = rights[0][1] * rights[0][0]
        for other, is_right in rights[1:]:
            pile += is_right * other
        pile *= porya
        pile += oyo * self.pot
        pile += (rahi | raha) * hand
        amount = share(pile)
        to_pot, to_right = rahi * amount - oyo * amount, raha * amount - porya * amount
        self.pot += to_pot
        hand -= to_pot + to_right
        for other, is_right in rights:
            other += is_right * to_right

        # Swapping with each other player in turn, rightwards, moves every hand one place along.
        for other, is_in in zip(others, are_in, strict=True):
            difference = hand - other
            difference *= xahax if self._game.revive else xahax & is_in
            other += difference
            hand -= difference

        for effect in dict.fromkeys(self._game.acting_effects or ()):
            if _EFFECT[effect] > len(Acting):
                self._add(effect, _flags(acting == _EFFECT[effect]), share, hand, others)

        emptied = _flags(self.pot == 0)
        for payer in self.hands:
            paid = np.minimum(payer, emptied)
            payer -= paid
            self.pot += paid

    def _add(
        self, effect: str, does: Flags, share: _Share, hand: Piles, others: list[Piles]
    ) -> None:
        """Carry out an effect that the usual dice lack, in the games that it `does` apply to."""
        if effect == "put-all":
            self.pot += does * hand
            hand *= does ^ 1
            return
        if effect == "collect":
            partners = [(other, does) for other in others]
        else:
            nearest = others if effect == "swap" else others[::-1]
            partners = self._neighbours(nearest, [_flags(other != 0) for other in nearest])
        for other, is_partner in partners:
            if effect == "swap":
                gain = other - hand
            else:
                gain = -share(hand) if effect == "give-left" else share(other)
            gain *= does & is_partner
            hand += gain
            other -= gain

    def _share(self, counting: Faces) -> _Share:
        amounts = self._game.counting_amounts
        if amounts is None:
            # mwi, řą and łi are faces 1, 2 and 3.
            fixed = counting * _flags(counting <= NUMBER[Counting.LI])
            half, whole = (_flags(counting == NUMBER[s]) for s in (Counting.LAM, Counting.NANARA))
        else:
            parts = [
                (n if isinstance(n, int) else 0, n == "half", n == "all") for n in (0, *amounts)
            ]
            fixed, half, whole = np.array(parts, np.uint8).T.take(counting, axis=1)
        return partial(_amount, fixed, half, whole)

    def _neighbours(self, others: list[Piles], are_in: list[Flags]) -> list[tuple[Piles, Flags]]:
        """The hands, nearest first, each with the games in which it is the roller's neighbour."""
        if self._game.revive:
            return [(others[0], np.ones(len(self), np.uint8))]
        nearest = [(others[0], are_in[0])]
        found = are_in[0]
        for other, is_in in zip(others[1:], are_in[1:], strict=True):
            nearest.append((other, _flags(is_in > found)))
            found = found | is_in
        return nearest


def _amount(fixed: Flags, half: Flags, whole: Flags, pile: Piles) -> Piles:
    amount: Piles = np.minimum(pile, fixed)
    amount += half * (pile // 2)
    amount += whole * pile
    return amount


def _flags(truths: NDArray[np.bool_]) -> Flags:
    return truths.view(np.uint8)
