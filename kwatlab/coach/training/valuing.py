"""A network's value of a sheet, compiled, and the best way to use a total."""

from typing import NamedTuple

import numpy as np

from kwatlab.coach.player import layout as at
from kwatlab.coach.player.layout import FIRST_LAYER, MISSES, NO_CELL, SECOND_LAYER, SLOTS
from kwatlab.coach.player.network import Network
from kwatlab.coach.training.sheets import Array, describe, ends_game, lean, legal_values, score


class Judge(NamedTuple):
    """A network at work. One position is much like the last, so it keeps the first layer's sums."""

    network: Network
    inputs: Array
    summed: Array
    """The inputs that `sums` stands for."""
    sums: Array


def new_judge(network: Network) -> Judge:
    inputs = np.zeros(SLOTS, np.uint16)
    return Judge(network, inputs, inputs.copy(), np.zeros(FIRST_LAYER, np.float32))


@lean
def remainder(judge: Judge) -> float:
    """The points still to come, from the judge's inputs."""
    (first, second, bias, last), inputs, summed, sums = judge
    for slot in range(SLOTS):
        new, old = inputs[slot], summed[slot]
        if new != old:
            summed[slot] = new
            for unit in range(FIRST_LAYER):
                sums[unit] += first[new, unit] - first[old, unit]
    zero = output = np.float32(0)
    # Four units at a time, so that each sum is loaded once for four products.
    for unit in range(0, SECOND_LAYER, 4):
        a, b, c, d = bias[unit], bias[unit + 1], bias[unit + 2], bias[unit + 3]
        for source in range(FIRST_LAYER):
            signal = max(sums[source], zero)
            a += signal * second[unit, source]
            b += signal * second[unit + 1, source]
            c += signal * second[unit + 2, source]
            d += signal * second[unit + 3, source]
        output += max(a, zero) * last[unit] + max(b, zero) * last[unit + 1]
        output += max(c, zero) * last[unit + 2] + max(d, zero) * last[unit + 3]
    return at.POINTS * output  # type: ignore[return-value]


@lean
def mark(sheet: Array, cell: int, total: int, active: bool) -> None:
    """Writes the total in a cell. With no cell, the active player marks a miss."""
    if cell != NO_CELL:
        sheet[cell] = total
    elif active:
        sheet[MISSES] += 1


@lean
def worth(
    judge: Judge, sheet: Array, cell: int, total: int, active: bool, last_turn: bool
) -> float:
    """The expected final score after a mark, which is then rubbed out."""
    misses = sheet[MISSES]
    mark(sheet, cell, total, active)
    points = float(score(sheet))
    if not (last_turn or ends_game(sheet)):
        describe(sheet, judge.inputs)
        points += remainder(judge)
    sheet[cell], sheet[MISSES] = 0, misses
    return points


@lean
def best_mark(
    judge: Judge, sheet: Array, colours: int, total: int, active: bool, last_turn: bool
) -> tuple[float, int]:
    """The worth and the cell of the best way to use an announcement."""
    most, best = worth(judge, sheet, NO_CELL, total, active, last_turn), NO_CELL
    for cell in range(at.CELLS):
        if colours >> cell // 9 & 1 and legal_values(sheet, cell) >> total & 1:
            points = worth(judge, sheet, cell, total, active, last_turn)
            if points > most:
                most, best = points, cell
    return most, best
