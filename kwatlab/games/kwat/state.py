"""Kwąt as data: a position, a player's choices, and the events of a turn."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Final

from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.picture import table_picture

POT: Final = None
"""Stands for the pot where a seat number could stand."""


class Choice(StrEnum):
    """What a player does with a turn."""

    ROLL = "roll"
    PASS = "pass"


@dataclass(frozen=True, slots=True)
class Position:
    """The table. `hands` and `passes` (made in a row) run by seat, and `seat` has the turn.

    `rolling` is true once that seat has chosen to roll; `acting` is a die already thrown.
    """

    hands: tuple[int, ...]
    pot: int
    seat: int
    passes: tuple[int, ...]
    rolling: bool = False
    acting: Acting | None = None

    def __str__(self) -> str:
        return f"hands {list(self.hands)}, pot {self.pot}"

    def _repr_svg_(self) -> str:
        names = [f"Seat {seat}" for seat in range(len(self.hands))]
        return table_picture(self.hands, self.pot, self.seat, names).svg


@dataclass(frozen=True, slots=True)
class Passed:
    """A player passed, and may pass `left` more times in a row (None for no limit)."""

    seat: int
    left: int | None


@dataclass(frozen=True, slots=True)
class ActingThrown:
    """The acting die was thrown alone, and the counting die is still to come."""

    seat: int
    acting: Acting


@dataclass(frozen=True, slots=True)
class Rolled:
    """The dice have been read. A face that was redesigned gives its `effect` or its `amount`."""

    seat: int
    acting: Acting
    counting: Counting | None
    effect: str | None = field(default=None, repr=False)
    amount: int | str | None = field(default=None, repr=False)


@dataclass(frozen=True, slots=True)
class Moved:
    """Tokens went from a seat or the POT to another."""

    source: int | None
    target: int | None
    amount: int


@dataclass(frozen=True, slots=True)
class Refilled:
    """The pot was emptied, and each of these seats paid one token into it."""

    seats: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class WentOut:
    """A player was left with no tokens."""

    seat: int


@dataclass(frozen=True, slots=True)
class Revived:
    """A player who was out has tokens again."""

    seat: int


@dataclass(frozen=True, slots=True)
class Won:
    """One player alone has tokens."""

    seat: int
