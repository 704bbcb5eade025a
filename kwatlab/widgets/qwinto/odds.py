"""The odds panels. Every figure is an exact fraction, with a rounded percentage beside it."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache
from typing import Any

from kwatlab.core.text import percent
from kwatlab.games.qwinto.card_game import CardView
from kwatlab.games.qwinto.cards import SUITS, VALUES
from kwatlab.games.qwinto.dice_game import PICKS, THROWS
from kwatlab.games.qwinto.layout import ALL_CELLS
from kwatlab.games.qwinto.odds import chance_of, next_draw, totals, writable
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.games.qwinto.state import Card

Written = tuple[str, str]


def totals_kit() -> dict[int, list[tuple[int, int, Written]]]:
    """For each number of dice: each total, its ways and its chance."""
    return {
        dice: [(n, ways, _written(totals(dice)[n])) for n, ways in totals(dice).weights.items()]
        for dice in THROWS
    }


@lru_cache(maxsize=16)
def dice_odds(sheet: Sheet) -> dict[str, Any]:
    """Each choice's chance to write, and each cell's chance by the number of dice."""
    picks = []
    for pick in PICKS:
        fits = tuple(sorted(writable(sheet, pick.colours)))
        chances = _once_and_twice(fits, len(pick.colours))
        picks.append({"colours": pick.colours, "fits": fits, "chances": chances})
    wanted = [tuple(sheet.values(cell)) for cell in ALL_CELLS]
    cells = {
        dice: [_once_and_twice(values, dice) if values else None for values in wanted]
        for dice in THROWS
    }
    return {"picks": picks, "cells": cells}


def card_odds(view: CardView) -> dict[str, Any]:
    """Where each card is, as far as the view tells, and the odds of the next draw."""
    where = {
        **dict.fromkeys(view.unseen, "held"),
        **dict.fromkeys(view.drawable, "drawable"),
        **dict.fromkeys(view.covered, "covered"),
        **dict.fromkeys(view.square, "square"),
        **dict.fromkeys(view.hand, "hand"),
    }
    draw = next_draw(view) or ()
    suits, values = Counter(card.colour for card in draw), Counter(card.value for card in draw)
    return {
        "where": [[where[Card(suit, value)] for value in VALUES] for suit in SUITS],
        "unseen": len(view.unseen),
        "drawable": len(draw),
        "suits": [_written(Fraction(suits[suit], len(draw) or 1)) for suit in SUITS],
        "values": [_written(Fraction(values[value], len(draw) or 1)) for value in VALUES],
    }


@lru_cache(maxsize=1024)
def _once_and_twice(wanted: tuple[int, ...], dice: int) -> tuple[Written, Written]:
    return _written(chance_of(wanted, dice)), _written(chance_of(wanted, dice, reroll=True))


def _written(chance: Fraction) -> Written:
    return str(chance), percent(chance, 0)
