"""Poor play on purpose. The coach must judge beginners' sheets, so the networks must meet some."""

from typing import NamedTuple

import numpy as np

from kwatlab.coach.player.layout import CELLS, NO_CELL
from kwatlab.coach.training.sheets import Array, lean, legal_values

_SLIPS = (0.3, 0.05, 0, 0, 0, 0, 0, 0, 0, 0, 0)
"""The chance of a random mark (ε-greedy exploration), for each game of a cycle."""
_ONE_NOVICE_IN = 5
NEAR = 1.75
"""A novice rolls again, or passes, if a total is further than this from any cell's number."""


class Habits(NamedTuple):
    """How one game's players stray from the best play."""

    slips: float = 0.0
    """The chance that a mark is made at random."""
    novice_turns: int = 0
    """For so many turns they play by a rule of thumb: each cell is kept for a number."""
    first_aim: float = 0.0
    last_aim: float = 0.0
    novice_rivals: float = 0.0
    """With cards, the chance that all seats but the first play by a rule of thumb throughout."""


def habits_for(game: int, novices: bool, rng: np.random.Generator) -> Habits:
    slips = float(_SLIPS[game % len(_SLIPS)])
    if not novices or game % _ONE_NOVICE_IN:
        return Habits(slips)
    return Habits(slips, int(rng.integers(4, 28)), rng.uniform(1, 4.5), rng.uniform(11, 17))


@lean
def any_cell(sheet: Array, colours: int, total: int) -> int:
    """A legal cell or none, all equally likely, by reservoir sampling."""
    chosen, seen = NO_CELL, 1
    for cell in range(CELLS):
        if colours >> cell // 9 & 1 and legal_values(sheet, cell) >> total & 1:
            seen += 1
            chosen = cell if np.random.random() * seen < 1 else chosen
    return chosen


@lean
def nearest_cell(sheet: Array, colours: int, total: int, habits: Habits) -> tuple[int, float]:
    """The cell that a novice keeps for about this total, and how far off the total is."""
    chosen, least = NO_CELL, np.inf
    for cell in range(CELLS):
        if colours >> cell // 9 & 1 and legal_values(sheet, cell) >> total & 1:
            aim = habits.first_aim + (habits.last_aim - habits.first_aim) * (cell % 9) / 8
            distance = abs(aim - total) + np.random.random() / 2
            if distance < least:
                chosen, least = cell, distance
    return chosen, least
