"""The expected final score after each mark that a seat could make."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from kwatlab.coach.player import layout as at
from kwatlab.coach.player.inputs import as_columns, describe, legal_values
from kwatlab.coach.player.layout import CEILING, CELLS, MISSES, NO_CELL, SEATING_SLOT
from kwatlab.coach.player.network import Network
from kwatlab.coach.player.positions import Position, colour_bits
from kwatlab.games.qwinto.sheet import Sheet

_OPEN_AT_ONCE, _CALLED_AT_ONCE = 16, 128
"""Positions to value together: enough to spread numpy's overhead, and few enough to stay cached."""
_ROW_OF_CELL = np.arange(CELLS) // 9
_BITS = 1 << np.arange(CEILING, dtype=np.int32)


class Marks(NamedTuple):
    """Arrays by position and cell, and by total if none is called. NO_CELL is a miss or a pass."""

    worth: np.ndarray
    """The expected final score, or minus infinity for a mark that cannot be made."""
    score: np.ndarray
    """The final score if this turn is the last."""
    exact: np.ndarray
    """False where the worth is the network's estimate."""


def in_batches(positions: Sequence[Position]) -> Iterator[Sequence[Position]]:
    size = _CALLED_AT_ONCE if positions and positions[0].call else _OPEN_AT_ONCE
    return (positions[start : start + size] for start in range(0, len(positions), size))


def value_marks(network: Network, positions: Sequence[Position]) -> Marks:
    """Values every legal mark for each position's call, or if they have none, for any call."""
    count = len(positions)
    sheets, own = _distinct([position.sheets[0] for position in positions])
    owner, cell, total = _entries(positions, sheets, own)
    misses = [position.wait == 0 for position in positions]
    whose = np.concatenate([np.arange(count), owner])
    marks = np.concatenate([NO_CELL * CEILING + np.array(misses), cell * CEILING + total])
    sums, scores, ends_game = _after(network.first, sheets, own[whose], marks)
    sums += network.first.take(settings(positions).T, axis=0).sum(axis=0)[whose]
    worths = scores + network.remainders(sums) * ~ends_game
    axes = 2 if positions[0].call else 3
    shape, entry = (count, CELLS + 1, CEILING)[:axes], (owner, cell, total)[:axes]

    def spread(values: np.ndarray, otherwise: float) -> np.ndarray:
        table = np.full(shape, otherwise, values.dtype)
        table[:, NO_CELL].T[:], table[entry] = values[:count], values[count:]
        return table

    return Marks(spread(worths, -np.inf), spread(scores * 1.0, -np.inf), spread(ends_game, True))


def settings(positions: Sequence[Position]) -> np.ndarray:
    """The inputs for each position's seating, rivals and cards."""
    inputs = np.zeros((len(positions), at.SLOTS), np.int16)
    players = np.array([len(position.sheets) for position in positions])
    inputs[:, SEATING_SLOT] = at.SEATING + players * 6 + [position.wait for position in positions]
    inputs[:, at.CARD_SLOTS :] = [position.cards for position in positions]
    if rivals := [sheet for position in positions for sheet in position.sheets[1:]]:
        seated = np.arange(at.CARD_SLOTS - at.RIVAL_SLOTS) < players[:, None] - 1
        sheets, whose = _distinct(rivals)
        nearness = describe(sheets).nearness[whose]
        inputs[:, at.RIVAL_SLOTS : at.CARD_SLOTS][seated] = at.RIVAL + nearness
    return inputs[:, SEATING_SLOT:]


def _distinct(sheets: Sequence[Sheet]) -> tuple[np.ndarray, np.ndarray]:
    """The sheets as columns, and each one's column. All the plays of a hand share their sheets."""
    distinct = {id(sheet): sheet for sheet in sheets}
    column = {key: number for number, key in enumerate(distinct)}
    return as_columns(distinct.values()), np.array([column[id(sheet)] for sheet in sheets])


def _entries(
    positions: Sequence[Position], sheets: np.ndarray, own: np.ndarray
) -> tuple[np.ndarray, ...]:
    """The position, the cell and the total of each legal entry."""
    calls = [(colour_bits(p.call.colours), max(p.call.total, 0)) for p in positions if p.call]
    legal = legal_values(sheets).T[own]
    if not calls:
        return np.nonzero((legal[..., None] & _BITS) > 0)
    colours, totals = np.array(calls).T
    fits = (legal >> totals[:, None]) & (colours[:, None] >> _ROW_OF_CELL) & 1
    owner, cell = np.nonzero(fits)
    return owner, cell, totals[owner]


def _after(
    first: np.ndarray, sheets: np.ndarray, columns: np.ndarray, marks: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each mark on a sheet: the first layer's sums, the score, and whether the game ends.

    A mark is a cell times CEILING plus a total. With NO_CELL, the total is the misses to add.
    """
    count = sheets.shape[1]
    needed = np.zeros((count, CELLS + 1, CEILING), bool)
    needed.reshape(count, -1)[columns, marks] = True
    places = np.flatnonzero(needed)
    parent, cell, total = np.unravel_index(places, needed.shape)
    # One description serves the sheets as they are, and each way to mark them.
    every = sheets.take(np.concatenate([np.arange(count), parent]), axis=1)
    every[np.where(cell == NO_CELL, MISSES, cell), count + np.arange(len(places))] += total
    inputs, _, scores, ends_game = describe(every)
    sums = first.take(inputs[:count].T, axis=0).sum(axis=0)
    sums = _updated(first, sums[parent], inputs[parent], inputs[count:])
    asked = places.searchsorted(columns * needed[0].size + marks)
    return sums[asked], scores[count + asked], ends_game[count + asked]


def _updated(first: np.ndarray, sums: np.ndarray, old: np.ndarray, new: np.ndarray) -> np.ndarray:
    """First-layer sums, updated incrementally as in NNUE, since a mark changes few inputs."""
    changed = old != new
    counts = changed.sum(axis=1, dtype=np.int8)
    # With the most changed sheets first, each one's nth change is a step on a leading slice.
    order = np.argsort(-counts, kind="stable")
    starts = (np.cumsum(counts) - counts)[order]
    places = np.flatnonzero(changed)
    gone, come, ranked = old.take(places), new.take(places), sums[order]
    for nth, many in enumerate(len(counts) - np.cumsum(np.bincount(counts))[:-1]):
        changes = starts[:many] + nth
        ranked[:many] += first.take(come.take(changes), axis=0)
        ranked[:many] -= first.take(gone.take(changes), axis=0)
    sums[order] = ranked
    return sums
