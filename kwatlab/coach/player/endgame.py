"""The last turns of a solo dice game, solved exactly by memoised expectimax."""

from functools import lru_cache
from math import prod

import numpy as np

from kwatlab.coach.player.layout import CEILING, CELLS, NO_CELL
from kwatlab.coach.player.turn import by_dice_and_total, rolls
from kwatlab.games.qwinto.layout import ALL_CELLS
from kwatlab.games.qwinto.sheet import MOST_MISSES, Sheet

_MOST_SHEETS = 100
"""How many sheets may lie ahead, if solving is to take a few milliseconds."""
_MOST_EMPTY_CELLS = 8


@lru_cache(maxsize=512)
def is_solvable(sheet: Sheet) -> bool:
    if sum(row.count(None) for row in sheet.rows) > _MOST_EMPTY_CELLS:
        return False
    fillings = prod(1 + len(sheet.values(cell)) for cell in ALL_CELLS)
    return fillings * (MOST_MISSES - sheet.misses) <= _MOST_SHEETS


def solved_marks(sheet: Sheet, must_write: bool) -> np.ndarray:
    """The expected final score by cell and total, under the best play."""
    worths = np.full((CELLS + 1, CEILING), -np.inf)
    worths[NO_CELL] = _solved(sheet.miss(), must_write)
    for number, cell in enumerate(ALL_CELLS):
        for value in sheet.values(cell):
            worths[number, value] = _solved(sheet.put(cell, value), must_write)
    return worths


@lru_cache(maxsize=8192)
def _solved(sheet: Sheet, must_write: bool) -> float:
    if sheet.ends_game:
        return sheet.score
    _, first_roll = rolls(by_dice_and_total(solved_marks(sheet, must_write)[None], must_write))
    return float(first_roll[0, 1:].max())
