"""A chain as a sparse matrix in ELLPACK form. The endings come first, then stage after stage.

A turn stays in its stage or goes to an earlier one. So the matrix is block triangular, and stages
can be solved one at a time.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float64]
Integers: TypeAlias = NDArray[np.integer[Any]]

_CACHED_ROWS = 2048


def row_blocks(size: int, rows: int = _CACHED_ROWS) -> Iterator[slice]:
    """Runs of rows, by default short enough to stay in the processor's cache."""
    return (slice(row, min(row + rows, size)) for row in range(0, size, rows))


@dataclass(frozen=True)
class Stage:
    """The states from `start` on: a row for each, of where a turn can lead and with what chance."""

    start: int
    targets: Integers
    chances: Floats

    @property
    def size(self) -> int:
        return len(self.targets)

    @property
    def states(self) -> slice:
        return slice(self.start, self.start + self.size)

    def expect(self, values: Floats) -> Floats:
        """One turn back: each state's mean of the rows of `values` that it leads to."""
        means = np.empty((self.size, 1, values.shape[1]))
        for rows in row_blocks(self.size):
            reached = values.take(self.targets[rows], axis=0)
            np.matmul(self.chances[rows, None, :], reached, out=means[rows])
        return means[:, 0]

    def spread(self, before: Floats, after: Floats) -> None:
        """One turn on: adds to `after` wherever this stage's share of `before` goes."""
        here = before[self.states]
        for rows in row_blocks(self.size):
            if here[rows].any():
                moving = self.chances[rows] * here[rows, None]
                np.add.at(after, self.targets[rows].ravel(), moving.ravel())
