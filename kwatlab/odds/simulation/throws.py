"""Many throws of a die at once."""

from collections.abc import Sequence
from itertools import accumulate
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Faces: TypeAlias = NDArray[np.uint8]
"""Faces by number, from 1, in the order of the die's weights."""

_BLOCK = 1 << 16


class Throws:
    """An endless supply of throws, exactly in proportion to the weights.

    Only the generator's raw bits are used, which numpy keeps the same from version to version.
    """

    def __init__(self, weights: Sequence[int], bits: np.random.BitGenerator) -> None:
        self._bits = bits
        self._ticket = np.dtype("<u1" if sum(weights) <= 16 else "<u2")
        tickets_per_weight = np.iinfo(self._ticket).max // sum(weights)
        *self._limits, self._tickets = accumulate(w * tickets_per_weight for w in weights)
        self._spare: Faces = np.empty(0, np.uint8)

    def take(self, count: int) -> Faces:
        """The next throws."""
        if len(self._spare) < count:
            tickets = self._draw(max(count, _BLOCK))
            self._spare = np.ones(len(tickets), np.uint8)
            for limit in self._limits:
                self._spare += (tickets >= limit).view(np.uint8)
        faces, self._spare = self._spare[:count], self._spare[count:]
        return faces

    def _draw(self, count: int) -> NDArray[np.unsignedinteger]:
        words = self._bits.random_raw(count * self._ticket.itemsize // 8 + 1)
        tickets = np.asarray(words, "<u8").view(self._ticket)[:count]
        # The few tickets left over from sharing them out evenly are drawn again.
        void = np.flatnonzero(tickets >= self._tickets)
        if len(void):
            tickets[void] = self._draw(len(void))
        return tickets
