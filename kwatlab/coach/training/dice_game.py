"""Self-play of the dice game, compiled."""

import numpy as np
from numba import njit

from kwatlab.coach.player.layout import (
    CEILING,
    CELLS,
    GAP_COST,
    HOPELESS,
    NO_CELL,
    SHEET_SIZE,
    TOTAL_CHANCES,
)
from kwatlab.coach.training.habits import NEAR, Habits, nearest_cell
from kwatlab.coach.training.sheets import Array, lean, legal_values
from kwatlab.coach.training.table import Diary, is_over, sit, survey, take_turn
from kwatlab.coach.training.valuing import Judge, worth

_CLUMSY = 18
"""A cell is left off the shortlist if it costs its row this much more than the best cell would."""


@lean
def _cost(left: int, right: int, below: int, value: int, above: int) -> int:
    cost: int = GAP_COST[left, below, value] + GAP_COST[right, value, above]
    return cost


@lean
def _shortlist(sheet: Array, lists: Array) -> None:
    """For each cell, the values worth a look before the dice are rolled, one bit each."""
    for cell in range(CELLS):
        lists[cell] = legal_values(sheet, cell)
    for row in range(3):
        start, below = 9 * row, 0
        for end in range(9 * row, 9 * row + 10):
            above = sheet[end] if end < 9 * row + 9 else CEILING
            if above == 0:
                continue
            if end - start > 3:
                for value in range(below + 1, above):
                    least = 2 * HOPELESS
                    for cell in range(start, end):
                        least = min(least, _cost(cell - start, end - cell - 1, below, value, above))
                    for cell in range(start, end):
                        if (
                            _cost(cell - start, end - cell - 1, below, value, above)
                            > least + _CLUMSY
                        ):
                            lists[cell] &= ~(1 << value)
            start, below = end + 1, above


@njit
def announcement_worths(judge: Judge, sheet: Array, active: bool, endings: Array) -> Array:
    """The worth of the best shortlisted mark for each set of dice and total."""
    worths, lists = np.zeros((8, CEILING)), np.zeros(CELLS, np.int64)
    _shortlist(sheet, lists)
    for last_turn in (False, True):
        no_entry = worth(judge, sheet, NO_CELL, 0, active, last_turn)
        by_row = np.full((3, CEILING), no_entry)
        for cell in range(CELLS):
            totals = lists[cell] & (endings[7] if last_turn else -1)
            for total in range(1, CEILING):
                if totals >> total & 1:
                    points = worth(judge, sheet, cell, total, active, last_turn)
                    by_row[cell // 9, total] = max(by_row[cell // 9, total], points)
        for colours in range(1, 8):
            for total in range(1, CEILING):
                if endings[colours] >> total & 1 == last_turn:
                    most = no_entry
                    for row in range(3):
                        most = max(most, by_row[row, total]) if colours >> row & 1 else most
                    worths[colours, total] = most
    return worths


@njit
def _mean(chances: Array, worths: Array) -> float:
    mean = 0.0
    for total in range(CEILING):
        mean += chances[total] * worths[total]
    return mean


@njit
def best_roll(worths: Array) -> tuple[int, Array]:
    """The best set of dice, and the chance of each total when poor first rolls are rolled again."""
    most, best, chances = -np.inf, 0, np.zeros((8, CEILING))
    for colours in range(1, 8):
        again = _mean(TOTAL_CHANCES[colours], worths[colours])
        rejected = 0.0
        for total in range(CEILING):
            rejected += TOTAL_CHANCES[colours, total] * (worths[colours, total] < again)
        for total in range(CEILING):
            kept = worths[colours, total] >= again
            chances[colours, total] = TOTAL_CHANCES[colours, total] * (kept + rejected)
        points = _mean(chances[colours], worths[colours])
        if points > most:
            most, best = points, colours
    return best, chances[best]


@njit
def _draw(chances: Array) -> int:
    """A total, by inverse transform sampling."""
    left, total = np.random.random(), 0
    while left >= 0 and total < CEILING - 1:
        total += 1
        left -= chances[total]
    return total


@njit
def _novice_roll(sheet: Array, habits: Habits) -> tuple[int, int]:
    """Rolls all the dice while an easy cell for them is open, or else whichever come to hand."""
    easy = min(nearest_cell(sheet, 7, 9, habits)[1], nearest_cell(sheet, 7, 12, habits)[1]) < NEAR
    colours = 7 if easy and np.random.random() < 0.8 else np.random.randint(1, 8)
    total = _draw(TOTAL_CHANCES[colours])
    if nearest_cell(sheet, colours, total, habits)[1] > NEAR:
        total = _draw(TOTAL_CHANCES[colours])
    return colours, total


@njit
def play(judge: Judge, players: int, habits: Habits, diary: Diary) -> int:
    """Plays one game into the diary, and gives its number of turns."""
    sheets = np.zeros((players, SHEET_SIZE), np.uint8)
    turn = 0
    while not is_over(sheets):
        active = turn % players
        settings, endings = survey(sheets, active)
        for step in range(players):
            seat = (active + step) % players
            sit(judge, settings[seat])
            worths = announcement_worths(judge, sheets[seat], seat == active, endings[seat])
            if seat == active:
                best, chances = best_roll(worths)
                colours, total = best, _draw(chances)
                if turn < habits.novice_turns:
                    colours, total = _novice_roll(sheets[seat], habits)
            last_turn = endings[seat, colours] >> total & 1 == 1
            told, entry = (colours, total), (turn, seat)
            most = take_turn(
                judge, sheets[seat], told, seat == active, last_turn, habits, diary, entry
            )
            # Adding what the shortlist overlooked keeps the foresight free of bias.
            overlooked = most - worths[colours, total]
            diary.foresights[entry] = _mean(chances, worths[best]) + overlooked
        turn += 1
    return turn
