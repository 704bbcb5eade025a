"""The expected final score after each mark that a seat could make."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from kwatlab.bots.best import layout as at
from kwatlab.bots.best.inputs import as_columns, describe, legal_marks
from kwatlab.bots.best.layout import CEILING, CELLS, MISSES, NO_CELL, SEATING_SLOT
from kwatlab.bots.best.network import Network
from kwatlab.bots.best.positions import Position, colour_bits

_OPEN_AT_ONCE, _CALLED_AT_ONCE = 20, 128
"""Positions to value together: enough to spread numpy's overhead, and few enough to stay cached."""


class Marks(NamedTuple):
    """Arrays by position, cell and total. A miss or a pass is at NO_CELL, for every total."""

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
    """Values every legal mark for each position's call, or for any call if it has none."""
    count = len(positions)
    sheets = as_columns(position.sheets[0] for position in positions)
    owner, cell, total = np.nonzero(legal_marks(sheets) & _called(positions))

    # One description serves the sheets as they are, the sheets without an entry, and the entries.
    every = np.concatenate([sheets, sheets, sheets[:, owner]], axis=1)
    every[MISSES, count : 2 * count] += [position.wait == 0 for position in positions]
    every[cell, 2 * count + np.arange(len(owner))] = total
    inputs, _, scores, ends_game = describe(every)
    before, parent = inputs[:count], np.concatenate([np.arange(count), owner])
    sums = network.first.take(np.hstack([before, settings(positions)]).T, axis=0).sum(axis=0)
    sums = _updated(network.first, sums[parent], before[parent], inputs[count:])
    scores, ends_game = scores[count:], ends_game[count:]

    def spread(values: np.ndarray, otherwise: float) -> np.ndarray:
        table = np.full((count, CELLS + 1, CEILING), otherwise, values.dtype)
        table[:, NO_CELL], table[owner, cell, total] = values[:count, None], values[count:]
        return table

    worths = scores + network.remainders(sums) * ~ends_game
    return Marks(spread(worths, -np.inf), spread(scores * 1.0, -np.inf), spread(ends_game, True))


def settings(positions: Sequence[Position]) -> np.ndarray:
    """The inputs for each position's seating, rivals and cards."""
    inputs = np.zeros((len(positions), at.SLOTS), np.int16)
    players = np.array([len(position.sheets) for position in positions])
    inputs[:, SEATING_SLOT] = at.SEATING + players * 6 + [position.wait for position in positions]
    inputs[:, at.CARD_SLOTS :] = [position.cards for position in positions]
    if rivals := [sheet for position in positions for sheet in position.sheets[1:]]:
        seated = np.arange(at.CARD_SLOTS - at.RIVAL_SLOTS) < players[:, None] - 1
        nearness = describe(as_columns(rivals)).nearness
        inputs[:, at.RIVAL_SLOTS : at.CARD_SLOTS][seated] = at.RIVAL + nearness
    return inputs[:, SEATING_SLOT:]


def _called(positions: Sequence[Position]) -> np.ndarray:
    calls = [(colour_bits(p.call.colours), p.call.total) if p.call else (7, 0) for p in positions]
    colours, totals = np.array(calls).T[..., None, None]
    any_total = np.array([position.call is None for position in positions])[:, None, None]
    in_colour = colours >> np.arange(CELLS)[:, None] // 9 & 1 == 1
    called: np.ndarray = in_colour & ((totals == np.arange(CEILING)) | any_total)
    return called


def _updated(first: np.ndarray, sums: np.ndarray, old: np.ndarray, new: np.ndarray) -> np.ndarray:
    """First-layer sums for new inputs, from those for the old. A mark changes few of them."""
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
