"""Seatings: all that a position holds besides its layout of tokens."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Choice, Position
from kwatlab.odds.kwat.layouts import circle, next_circle


class Habit(Enum):
    """What is known of a seat's play beforehand. The more is known, the fewer states there are."""

    ROLLS = auto()
    PASSES = auto()
    VARIES = auto()


class Seating(NamedTuple):
    """The seats in the circle from the roller's on, and the passes that each has made in a row."""

    seats: tuple[int, ...]
    passes: tuple[int, ...]


@dataclass(frozen=True)
class Seatings:
    """How seatings follow one another. The passes of a seat that always rolls are not counted."""

    game: Kwat
    habits: tuple[Habit, ...]

    def of(self, position: Position) -> Seating:
        """A position's seating."""
        seats = circle(self.game, position)
        return Seating(seats, tuple(min(position.passes[s], self._most_passes(s)) for s in seats))

    def choices(self, seating: Seating) -> tuple[Choice, ...]:
        """What the roller might do."""
        habit = self.habits[seating.seats[0]]
        if habit is Habit.ROLLS or seating.passes[0] == self.game.pass_limit:
            return (Choice.ROLL,)
        return (Choice.PASS,) if habit is Habit.PASSES else (Choice.ROLL, Choice.PASS)

    def after(self, seating: Seating, choice: Choice) -> Mapping[int, Seating]:
        """The next seating, by the bits of the players left standing."""
        seats, (made, *others) = seating
        everyone = (1 << len(seats)) - 1
        if self.game.revive:
            outcomes = list(range(1, everyone + 1))
        elif choice is Choice.PASS:
            outcomes = [everyone]
        else:
            # A roller who goes out takes nobody else along.
            outcomes = [everyone - 1, *range(1, everyone + 1, 2)]
        made = min(made + 1, self._most_passes(seats[0])) if choice is Choice.PASS else 0
        passes = (made, *others)
        circles = {bits: next_circle(len(seats), bits, self.game.revive) for bits in outcomes}
        return {
            bits: Seating(tuple(seats[p] for p in places), tuple(passes[p] for p in places))
            for bits, places in circles.items()
        }

    def counts(self, seats: tuple[int, ...]) -> dict[int, int]:
        """How many seatings these seats can make, by the size of the circle."""
        ways = [1]
        for seat in seats:
            passes = self._most_passes(seat) + 1
            ways = [out + passes * kept for out, kept in zip([*ways, 0], [0, *ways], strict=True)]
        fewest = len(seats) if self.game.revive else 2
        return {players: players * ways[players] for players in range(fewest, len(seats) + 1)}

    def _most_passes(self, seat: int) -> int:
        return 0 if self.habits[seat] is Habit.ROLLS else self.game.pass_limit or 0
