"""The sheet's rules and inputs, compiled. Tests keep them in step with the rules and the player."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit

from kwatlab.coach.player import layout as at
from kwatlab.coach.player.layout import CEILING, CELLS, HOPELESS, MISSES, NEIGHBOURS, NOTHING

Array = np.ndarray

Function = TypeVar("Function", bound=Callable[..., object])


def lean(function: Function) -> Function:
    """Compiles a function that makes no arrays. Not counting references to them halves its time."""
    options: dict[str, Any] = {"_nrt": False, "fastmath": True}
    return cast(Function, njit(**options)(function))


@lean
def is_full(sheet: Array, row: int) -> bool:
    filled = 0
    for cell in range(9 * row, 9 * row + 9):
        filled += sheet[cell] > 0
    return filled == 9


@lean
def ends_game(sheet: Array) -> bool:
    full_rows = 0
    for row in range(3):
        full_rows += is_full(sheet, row)
    return full_rows >= 2 or sheet[MISSES] >= 4


@lean
def score(sheet: Array) -> int:
    points: int = -5 * sheet[MISSES]
    for row in range(3):
        filled = 0
        for cell in range(9 * row, 9 * row + 9):
            filled += sheet[cell] > 0
        points += sheet[9 * row + 8] if filled == 9 else filled
    for column in range(5):
        pentagon = at.PENTAGONS[column]
        if sheet[NEIGHBOURS[pentagon, 0]] and sheet[NEIGHBOURS[pentagon, 1]]:
            points += sheet[pentagon]
    return points


@lean
def legal_values(sheet: Array, cell: int) -> int:
    """The values that may be written in a cell, one bit each."""
    if sheet[cell]:
        return 0
    below, above, first = 0, CEILING, cell - cell % 9
    for other in range(first, first + 9):
        if sheet[other] and other < cell:
            below = sheet[other]
        elif sheet[other]:
            above = min(above, sheet[other])
    taken: int = 1 << sheet[NEIGHBOURS[cell, 0]] | 1 << sheet[NEIGHBOURS[cell, 1]]
    return ((1 << above) - (2 << below)) & ~taken


@lean
def finishing_values(sheet: Array, row: int) -> int:
    """The values that end the game if written in a row, one bit each."""
    if not (is_full(sheet, (row + 1) % 3) or is_full(sheet, (row + 2) % 3)):
        return 0
    empty = values = 0
    for cell in range(9 * row, 9 * row + 9):
        empty += sheet[cell] == 0
        values |= legal_values(sheet, cell)
    return values if empty == 1 else 0


@lean
def _describe_row(sheet: Array, row: int, inputs: Array) -> tuple[int, int, int]:
    """Fills a row's slots. Gives its cost, its number of open cells, and its dead cells as bits."""
    cost = empty = open_cells = dead = below = 0
    start = 9 * row
    for end in range(9 * row, 9 * row + 10):
        above = sheet[end] if end < 9 * row + 9 else CEILING
        if above == 0:
            continue
        length, ease = end - start, 0
        for cell in range(start, end):
            ease = at.EASE_BELOW[above] - at.EASE_BELOW[below + 1]
            for side in range(2):
                taken = sheet[NEIGHBOURS[cell, side]]
                ease -= at.EASE[taken] * ((below < taken) & (taken < above))
            open_cells += ease > 0
            dead |= (ease == 0) << cell
            inputs[cell] = at.BELOW + cell * 19 + below
            inputs[CELLS + cell] = at.ABOVE + cell * 20 + above
            room = (cell * 3 + min(length, 3) - 1) * 12 + at.EASE_CLASS[ease]
            inputs[2 * CELLS + cell] = at.ROOM + room
        cost += at.LONE_COST[ease] if length == 1 else at.GAP_COST[length, below, above]
        empty += length
        if above < CEILING:
            inputs[end] = at.VALUE + end * 19 + above
            inputs[CELLS + end] = inputs[2 * CELLS + end] = NOTHING
        start, below = end + 1, above
    cost_class = 31 if cost >= HOPELESS else min(cost // 5, 30)
    distance = 6 if cost >= HOPELESS else min(empty, 5)
    inputs[at.ROW_SLOTS + row] = at.ROW_COST + (row * 10 + empty) * 32 + cost_class
    inputs[at.ROW_SLOTS + 3 + row] = at.ROW_PRIZE + (row * 7 + distance) * 19 + sheet[9 * row + 8]
    inputs[at.ROW_SLOTS + 6 + row] = at.ROW_OPEN + row * 10 + open_cells
    return cost, open_cells, dead


@lean
def describe(sheet: Array, inputs: Array) -> int:
    """Fills a sheet's slots. Gives its nearness to ending, which is an input of its rivals'."""
    costs = dearest = open_cells = dead = 0
    for row in range(3):
        cost, open_in_row, dead_in_row = _describe_row(sheet, row, inputs)
        costs, dearest = costs + cost, max(dearest, cost)
        open_cells, dead = open_cells + open_in_row, dead | dead_in_row
    for column in range(5):
        filled = lost = 0
        for row in range(3):
            cell = at.BONUS_COLUMNS[column, row]
            filled |= (sheet[cell] > 0) << row
            lost |= dead >> cell & 1
        prize = at.COLUMN + (column * 8 + filled) * 19 + sheet[at.PENTAGONS[column]]
        inputs[at.COLUMN_SLOTS + column] = at.LOST_COLUMN + column if lost else prize
    two_rows = costs - dearest
    nearness: int = sheet[MISSES] * 32 + (31 if two_rows >= HOPELESS else min(two_rows // 8, 30))
    inputs[at.SUMMARY_SLOTS] = at.NEARNESS + nearness
    inputs[at.SUMMARY_SLOTS + 1] = at.OPEN + sheet[MISSES] * 28 + open_cells
    return nearness
