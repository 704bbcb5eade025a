"""The arithmetic of one turn with dice: from what each entry is worth to what each roll is."""

import numpy as np

from kwatlab.coach.player.layout import CEILING, CELLS, NO_CELL, TOTAL_CHANCES

ROWS_OF = np.array([[colours >> row & 1 for row in range(3)] for colours in range(8)], bool)
"""Whether each set of dice has each row's colour."""


def with_miss(entry: np.ndarray, miss: np.ndarray, must_write: bool) -> np.ndarray:
    """What a total is worth to the active player, given its best entry, if it has one."""
    return np.where(np.isfinite(entry), entry, miss) if must_write else np.maximum(entry, miss)


def by_dice_and_total(worths: np.ndarray, must_write: bool) -> np.ndarray:
    """From worths by position, cell and total to the best by position, set of dice and total."""
    by_row = worths[:, :CELLS].reshape(-1, 1, 3, 9, CEILING).max(axis=3)
    entry = np.where(ROWS_OF[..., None], by_row, -np.inf).max(axis=2)
    return with_miss(entry, worths[:, None, NO_CELL], must_write)


def rolls(totals: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """By position and set of dice: the worth of a last roll, and of one that may be taken again."""
    last = (totals * TOTAL_CHANCES).sum(axis=2)
    return last, (np.maximum(totals, last[..., None]) * TOTAL_CHANCES).sum(axis=2)
