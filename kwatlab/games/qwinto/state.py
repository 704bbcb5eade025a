"""What the two Qwinto games share as data. No event tells anything that a seat may not see."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from kwatlab.core.game import Result
from kwatlab.core.text import listing
from kwatlab.games.qwinto.layout import Cell

PLACES = "ABCD"
"""The card game's square, read like a page: A and B above, C and D below."""


class Phase(StrEnum):
    """What a turn is waiting for."""

    CHOOSE = "choose"  # the active player's choice of dice or cards
    CHANCE = "chance"  # dice to land, or a card to be drawn
    DECIDE = "decide"  # keep the dice, or roll them again
    WRITE = "write"
    OVER = "over"


class Decline(StrEnum):
    """Not writing: a miss for the active player, and a free pass for the others."""

    MISS = "miss"
    PASS = "pass"


Entry: TypeAlias = Cell | Decline


class Call(NamedTuple):
    """What a turn announces: a total, and the colours of the rows that it may go in."""

    total: int
    colours: tuple[str, ...]

    @property
    def void(self) -> bool:
        """Whether nobody can write: the cards are all grey, or add up to less than 1."""
        return self.total < 1 or not self.colours

    def __str__(self) -> str:
        return f"{self.total} in {listing(self.colours, 'or') or 'no colour'}"


class Card(NamedTuple):
    """A card, and the chance move of drawing it."""

    colour: str
    value: int

    def __str__(self) -> str:
        return f"{self.colour} {self.value}"


@dataclass(frozen=True, slots=True)
class Thrown:
    """Dice landed, for the first time this turn or `again`."""

    seat: int
    colours: tuple[str, ...]
    faces: tuple[int, ...]
    again: bool


@dataclass(frozen=True, slots=True)
class Dealt:
    """The square is laid out, and everyone has a hand."""


@dataclass(frozen=True, slots=True)
class Covered:
    """A player laid a card on a place of the square."""

    seat: int
    card: Card
    place: int


@dataclass(frozen=True, slots=True)
class Reshuffled:
    """The covered cards became a new pile."""


@dataclass(frozen=True, slots=True)
class Entered:
    """What a player did with the total. These come together, once everyone has chosen."""

    seat: int
    entry: Entry
    total: int


@dataclass(frozen=True, slots=True)
class Ended:
    """The game is over: these seats have two full rows or four misses, or else no card is left."""

    result: Result
    by_rows: tuple[int, ...]
    by_misses: tuple[int, ...]
