"""The tables behind a network's inputs, shared by the numpy player and the compiled trainer.

A sheet is an array: 27 cells (0 for empty), a cell that is always empty, and the misses. A position
is described by one input from each slot, and each input selects one row of the first layer.
"""

import itertools

import numpy as np

from kwatlab.games.qwinto.layout import ALL_CELLS, FULL_COLUMNS, SAME_COLUMN

CELLS = 27
NO_CELL = 27
MISSES = 28
SHEET_SIZE = 29
CEILING = 19
"""What bounds a row on the right, as 0 does on the left."""

CELL_NUMBER: dict[object, int] = {cell: number for number, cell in enumerate(ALL_CELLS)}
PENTAGONS = np.array([CELL_NUMBER[cell] for cell in FULL_COLUMNS])
BONUS_COLUMNS = np.array([sorted(map(CELL_NUMBER.__getitem__, c)) for c in FULL_COLUMNS.values()])
NEIGHBOURS = np.array(
    [[*map(CELL_NUMBER.get, SAME_COLUMN[cell]), NO_CELL, NO_CELL][:2] for cell in ALL_CELLS]
)
"""The other cells in each cell's column."""


def _ways(dice: int) -> list[int]:
    totals = [sum(faces) for faces in itertools.product(range(1, 7), repeat=dice)]
    return [totals.count(total) * 6 ** (3 - dice) for total in range(CEILING)]


_WAYS = np.array([_ways(dice) for dice in (1, 2, 3)])
TOTAL_CHANCES = np.array([[0.0] * CEILING] + [_WAYS[s.bit_count() - 1] / 216 for s in range(1, 8)])
"""The chance of each total for each set of dice. A set of colours has one bit for each row."""

EASE = _WAYS.max(axis=0)
"""How easy each value is to roll: its chance in 216 with the best number of dice."""
EASE_BELOW = np.array([EASE[:value].sum() for value in range(CEILING + 1)])
_EASES = np.arange(EASE.sum() + 1)
EASE_CLASS = np.digitize(_EASES, [1, 4, 7, 11, 16, 22, 30, 40, 60, 85, 120])
"""Twelve bins for a cell's ease, finest where it is hard to fill. The weights depend on them."""

HOPELESS = 1000
"""The cost of filling cells that cannot all be filled."""


def _cost(weight: np.ndarray) -> np.ndarray:
    """Tenths of minus the logarithm of a weight, so that the costs of several gaps add up."""
    cost = np.rint(-10 * np.log(np.maximum(weight, 1e-30))).clip(0)
    return np.where(weight > 0, cost, HOPELESS).astype(np.int64)


def _gap_weights() -> np.ndarray:
    """For each length and bounds, the sum over all ways to fill a gap of their values' chances."""
    weights = np.zeros((10, CEILING + 1, CEILING + 1))
    weights[0] = 1
    for below, above in itertools.combinations(range(CEILING), 2):
        shorter = weights[:, below, above]
        weights[1:, below, above + 1] = shorter[1:] + shorter[:-1] * EASE[above] / 216
    return weights


GAP_COST = _cost(_gap_weights())
LONE_COST = _cost(_EASES / 216)
"""The cost of a gap of one cell, by its ease, which allows for the values in its column."""

_sizes: list[int] = [1]


def _block(size: int) -> int:
    """Sets aside so many inputs, and gives the first."""
    _sizes.append(size)
    return sum(_sizes) - size


NOTHING = 0
"""The input of a slot that has nothing to say. Its weights are zero."""
VALUE = _block(CELLS * 19)
BELOW = _block(CELLS * 19)
ABOVE = _block(CELLS * 20)
ROOM = _block(CELLS * 3 * 12)
ROW_COST = _block(3 * 10 * 32)
ROW_PRIZE = _block(3 * 7 * 19)
ROW_OPEN = _block(3 * 10)
COLUMN = _block(5 * 8 * 19)
LOST_COLUMN = _block(5)
NEARNESS = _block(5 * 32)
OPEN = _block(5 * 28)
SEATING = _block(7 * 6)
RIVAL = _block(5 * 32)
DIAGONAL = _block(17 * 8)
FACE_UP = _block(32)
IN_HAND = _block(32)
PILE = _block(26)
INPUTS = sum(_sizes)

# Three slots for each cell and each row, one for each bonus column, and two for the whole sheet.
ROW_SLOTS = 3 * CELLS
COLUMN_SLOTS = ROW_SLOTS + 9
SUMMARY_SLOTS = COLUMN_SLOTS + 5
# Then the setting: the seating, five rivals, two diagonals, four cards, the hand and the pile.
SEATING_SLOT = SUMMARY_SLOTS + 2
RIVAL_SLOTS = SEATING_SLOT + 1
CARD_SLOTS = RIVAL_SLOTS + 5
SLOTS = CARD_SLOTS + 10

CARD_VALUE = np.array([-2, 0, 1, 2, 3, 4, 5, 6] * 4)
CARD_COLOURS = np.repeat([1, 2, 4, 0], 8)
"""Cards are numbered by colour, grey last, and then by value."""

FIRST_LAYER = 64
SECOND_LAYER = 24
POINTS = 20.0
"""The points that one unit of a network's output stands for."""
