"""Many sheets at once, in numpy: their inputs, scores and legal marks. A sheet is a column."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from kwatlab.coach.player import layout as at
from kwatlab.coach.player.layout import CEILING, CELLS, HOPELESS, MISSES, NEIGHBOURS, SHEET_SIZE
from kwatlab.games.qwinto.sheet import MISS_COST, MOST_MISSES, Sheet

_CELL = np.arange(CELLS, dtype=np.int16)[:, None]
_ROW, _COLUMN = _CELL[:3], _CELL[:5]
_EASE, _EASE_BELOW, _EASE_CLASS, _GAP_COST, _LONE_COST = (
    table.astype(np.int16)
    for table in (at.EASE, at.EASE_BELOW, at.EASE_CLASS, at.GAP_COST, at.LONE_COST)
)


class Description(NamedTuple):
    """For each sheet: its slots' inputs, its nearness to ending, its score, and if it has ended."""

    inputs: np.ndarray
    nearness: np.ndarray
    scores: np.ndarray
    ends_game: np.ndarray


def as_columns(sheets: Iterable[Sheet]) -> np.ndarray:
    rows = np.frombuffer(b"".join(map(_as_bytes, sheets)), np.uint8).reshape(-1, SHEET_SIZE)
    return rows.T.astype(np.int16, order="C")


@lru_cache(maxsize=1024)
def _as_bytes(sheet: Sheet) -> bytes:
    return bytes([value or 0 for row in sheet.rows for value in row] + [0, sheet.misses])


def legal_values(sheets: np.ndarray) -> np.ndarray:
    """By cell and sheet, the values that may be written, one bit each."""
    below, above, _, _ = _gaps(sheets)
    one = np.int32(1)
    between, taken = (one << above) - (one << below + 1), (one << sheets)[NEIGHBOURS]
    legal: np.ndarray = between * (sheets[:CELLS] == 0) & ~(taken[:, 0] | taken[:, 1])
    return legal


def describe(sheets: np.ndarray) -> Description:
    values, misses = sheets[:CELLS], sheets[MISSES]
    empty = values == 0
    below, above, on_left, on_right = _gaps(sheets)
    length = on_left + on_right + 1

    ease = _EASE_BELOW.take(above) - _EASE_BELOW.take(below + 1)
    eases = _EASE.take(sheets)
    for side in NEIGHBOURS.T:
        ease -= eases[side] * ((below < sheets[side]) & (sheets[side] < above))
    is_open = empty & (ease > 0)

    gap_cost = _GAP_COST.take((length * 20 + below) * 20 + above)
    gap_cost += (length == 1) * (_LONE_COST.take(ease) - gap_cost)
    cost = _by_row(gap_cost * (empty & (on_left == 0)))
    empties, open_cells, last = _by_row(empty), _by_row(is_open), values[8::9]
    two_rows = cost.sum(axis=0) - cost.max(axis=0)
    nearness = misses * 32 + _cost_class(two_rows, 8)

    red, yellow, purple = (~empty[cells] for cells in at.BONUS_COLUMNS.T)
    filled, pentagon = red + 2 * yellow + 4 * purple, values[at.PENTAGONS]
    lost = (empty & ~is_open)[at.BONUS_COLUMNS].any(axis=1)

    room = (_CELL * 3 + np.minimum(length, 3) - 1) * 12 + _EASE_CLASS.take(ease)
    distance = np.where(cost >= HOPELESS, 6, np.minimum(empties, 5))
    slots = (
        at.VALUE + _CELL * 19 + values + empty * (at.BELOW - at.VALUE + below),
        empty * (at.ABOVE + _CELL * 20 + above),
        empty * (at.ROOM + room),
        at.ROW_COST + (_ROW * 10 + empties) * 32 + _cost_class(cost, 5),
        at.ROW_PRIZE + (_ROW * 7 + distance) * 19 + last,
        at.ROW_OPEN + _ROW * 10 + open_cells,
        np.where(
            lost, at.LOST_COLUMN + _COLUMN, at.COLUMN + (_COLUMN * 8 + filled) * 19 + pentagon
        ),
        [at.NEARNESS + nearness, at.OPEN + misses * 28 + open_cells.sum(axis=0)],
    )
    row_points = np.where(empties == 0, last, 9 - empties).sum(axis=0)
    scores = row_points + (pentagon * (filled == 7)).sum(axis=0) - MISS_COST * misses
    ends_game = ((empties == 0).sum(axis=0) >= 2) | (misses >= MOST_MISSES)
    return Description(np.concatenate(slots, dtype=np.int16).T.copy(), nearness, scores, ends_game)


def _gaps(sheets: np.ndarray) -> np.ndarray:
    """For each cell: the nearest values below and above it, and the empty cells on either side."""
    rows = sheets[:CELLS].reshape(3, 9, -1).swapaxes(0, 1)
    gaps = np.zeros((4, 3, 9, sheets.shape[1]), np.int16)
    below, above, on_left, on_right = gaps.swapaxes(1, 2)
    empty = rows == 0
    above[8] = CEILING
    for left, right in zip(range(8), range(8, 0, -1), strict=True):
        below[left + 1] = rows[left] + empty[left] * below[left]
        on_left[left + 1] = empty[left] * (on_left[left] + 1)
        above[right - 1] = rows[right] + empty[right] * above[right]
        on_right[right - 1] = empty[right] * (on_right[right] + 1)
    return gaps.reshape(4, CELLS, -1)


def _by_row(cells: np.ndarray) -> np.ndarray:
    sums: np.ndarray = cells.reshape(3, 9, -1).sum(axis=1, dtype=np.int16)
    return sums


def _cost_class(cost: np.ndarray, step: int) -> np.ndarray:
    return np.where(cost >= HOPELESS, 31, np.minimum(cost // step, 30))
