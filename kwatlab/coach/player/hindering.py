"""With cards, a play also decides what the rivals get: its total, and the square that it leaves.

A rival is taken to want what `simple` does: a total near the number that a cell is kept for.
"""

from functools import lru_cache
from math import comb

import numpy as np

from kwatlab.coach.player.layout import CARD_COLOURS, CARD_VALUE, CEILING
from kwatlab.coach.player.positions import CARD_NUMBER, colour_bits
from kwatlab.coach.player.turn import ROWS_OF
from kwatlab.core.policy import Decision
from kwatlab.games.qwinto.bots import AIMS, NEAR
from kwatlab.games.qwinto.card_game import CardView
from kwatlab.games.qwinto.cards import HAND_SIZE
from kwatlab.games.qwinto.layout import ALL_CELLS, COLOURS
from kwatlab.games.qwinto.sheet import Sheet

_GIFT = 2.0
"""The points worth giving up to keep a near total from a lone rival."""
_MISFIT = 1.2
"""The points worth giving up for each step by which that rival's own next total will be off."""
_FURTHEST = 4
"""The misfit of a total that is this far off or more, or that fits nowhere."""


def hindrances(decision: Decision) -> list[float]:
    """What each play adds to the lead over the average rival, by holding the rivals back."""
    view: CardView = decision.view
    rivals = view.sheets[decision.seat + 1 :] + view.sheets[: decision.seat]
    misfits = np.array([_misfits(sheet) for sheet in rivals])
    calls = [play.call(view.square) for play in decision.choices]
    colours, totals = [colour_bits(c.colours) for c in calls], [max(c.total, 0) for c in calls]
    gifts = (misfits[:, colours, totals] <= NEAR).sum(axis=0)
    squares = [[CARD_NUMBER[card] for card in play.onto(view.square)] for play in decision.choices]
    unseen = [CARD_NUMBER[card] for card in view.unseen]
    left = _next_misfit(misfits[0], np.array(squares), np.array(unseen))
    points: list[float] = ((_MISFIT * left - _GIFT * gifts) / len(rivals)).tolist()
    return points


@lru_cache(maxsize=512)
def _misfits(sheet: Sheet) -> np.ndarray:
    """By set of colours and total: how far it is from the number of the nearest cell it fits."""
    by_row = [[_FURTHEST] * CEILING for _ in COLOURS]
    for cell in ALL_CELLS:
        row = by_row[COLOURS.index(cell.row)]
        for value in sheet.values(cell):
            row[value] = min(row[value], abs(AIMS[cell.index] - value))
    misfits: np.ndarray = np.where(ROWS_OF[..., None], by_row, _FURTHEST).min(axis=1)
    return misfits


def _next_misfit(misfits: np.ndarray, squares: np.ndarray, unseen: np.ndarray) -> np.ndarray:
    """For each square: the misfit of the best single card, averaged over hands of unseen cards."""
    # A card is added to one of the two diagonals.
    a, b = squares[:, :2, None], squares[:, :1:-1, None]
    colours = CARD_COLOURS[a] | CARD_COLOURS[b] | CARD_COLOURS[unseen]
    totals = (CARD_VALUE[a] + CARD_VALUE[b] + CARD_VALUE[unseen]).clip(0)
    ranked = np.sort(misfits[colours, totals].min(axis=1))
    # An order statistic: a card is the best of the hands whose other cards all rank after it.
    hands = [comb(worse, HAND_SIZE - 1) for worse in reversed(range(len(unseen)))]
    mean: np.ndarray = ranked @ hands / sum(hands)
    return mean
