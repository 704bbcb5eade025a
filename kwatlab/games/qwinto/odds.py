"""Exact odds for the choices in a Qwinto turn."""

from collections.abc import Collection, Iterable
from fractions import Fraction

from kwatlab.core.checks import whole_number
from kwatlab.core.distribution import Distribution
from kwatlab.games.qwinto.card_game import CardView
from kwatlab.games.qwinto.dice_game import THROWS
from kwatlab.games.qwinto.layout import CELLS
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.games.qwinto.state import Card

_TOTALS = {dice: throws.map(lambda throw: sum(throw.faces)) for dice, throws in THROWS.items()}


def totals(dice: int) -> Distribution[int]:
    """The total of one, two or three dice."""
    return _TOTALS[whole_number("The number of dice", dice, 1, len(_TOTALS))]


def chance_of(wanted: Collection[int], dice: int, *, reroll: bool = False) -> Fraction:
    """The chance of a wanted total. With `reroll`, any other first total is rolled again."""
    once = totals(dice).probability(wanted.__contains__)
    return once * (2 - once) if reroll else once


def writable(sheet: Sheet, colours: Iterable[str]) -> set[int]:
    """The totals that fit somewhere in the rows of these colours."""
    return {value for colour in colours for cell in CELLS[colour] for value in sheet.values(cell)}


def chance_to_write(sheet: Sheet, colours: Collection[str], *, reroll: bool = False) -> Fraction:
    """The chance that the dice of these colours give a total that fits somewhere."""
    return chance_of(writable(sheet, colours), len(colours), reroll=reroll)


def next_draw(view: CardView) -> Distribution[Card] | None:
    """The next card off the pile, for a seat that remembers every card; None if the pile is empty.

    It reads nothing into the cards that others chose to play.
    """
    return Distribution(view.drawable) if view.drawable else None
