"""Many throws of a die at once, by rejection sampling from random bytes."""

from collections.abc import Callable, Sequence
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from kwatlab.odds.kwat.kernel import Faces

_BLOCK = 1 << 16
# With more weight than two fair dice have, too many one-byte tickets might be rejected.
_MOST_WEIGHT_IN_A_BYTE = 36


class Throws:
    """An endless supply of throws, exactly in proportion to the weights.

    Only the generator's raw bits are used, which numpy keeps the same from version to version.
    """

    def __init__(self, weights: Sequence[int], bits: np.random.BitGenerator) -> None:
        self._bits = bits
        self._fair = len(set(weights)) == 1
        self._ticket = np.dtype("<u1" if sum(weights) <= _MOST_WEIGHT_IN_A_BYTE else "<u2")
        tickets_per_weight = np.iinfo(self._ticket).max // sum(weights)
        *self._limits, self._tickets = accumulate(w * tickets_per_weight for w in weights)
        self._spare: Faces = np.empty(0, np.uint8)

    def take(self, count: int) -> Faces:
        """The next throws."""
        if len(self._spare) < count:
            self._spare = self._faces(self._draw(max(2 * count, _BLOCK)))
        faces, self._spare = self._spare[:count], self._spare[count:]
        return faces

    def _faces(self, tickets: NDArray[np.unsignedinteger]) -> Faces:
        if self._fair:
            return (tickets // self._limits[0] + 1).astype(np.uint8, copy=False)
        faces = np.ones(len(tickets), np.uint8)
        for limit in self._limits:
            faces += (tickets >= limit).view(np.uint8)
        return faces

    def _draw(self, count: int) -> NDArray[np.unsignedinteger]:
        words = self._bits.random_raw(count * self._ticket.itemsize // 8 + 1)
        tickets = np.asarray(words, "<u8").view(self._ticket)[:count]
        # The few tickets left over from sharing them out evenly are drawn again.
        void = np.flatnonzero(tickets >= self._tickets)
        if len(void):
            tickets[void] = self._draw(len(void))
        return tickets


def two_dice(
    first: Sequence[int], second: Sequence[int], bits: np.random.BitGenerator
) -> Callable[[int], tuple[Faces, Faces]]:
    """A function that throws two dice so many times."""
    if len(set(first)) > 1 or len(set(second)) > 1:
        one, other = Throws(first, bits), Throws(second, bits)
        return lambda count: (one.take(count), other.take(count))
    # Fair dice are thrown as one, which halves the random bytes needed.
    both = Throws([1] * (len(first) * len(second)), bits)

    def throw(count: int) -> tuple[Faces, Faces]:
        faces = both.take(count)
        row = (faces - 1) // len(second)
        return row + 1, faces - row * len(second)

    return throw
