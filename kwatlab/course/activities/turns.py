"""Chosen rolls to look at: as dice lying on the felt, or played out as first turns."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote
from kwatlab.course.parts import Part
from kwatlab.games.kwat.dice import Acting, Counting, read_faces
from kwatlab.games.kwat.rules import Kwat


@dataclass(frozen=True, eq=False)
class Examples(Part[None]):
    """Shows what each of the `rolls`, such as "oyo łi", would do as the first turn of a game."""

    table: Kwat
    rolls: Sequence[str]

    def __post_init__(self) -> None:
        for roll in self.rolls:
            if None in read_faces(roll):
                raise BadSetting(f"Give both faces of {quote(roll)}, as in “oyo łi”.")

    @property
    def faces(self) -> list[tuple[Acting, Counting]]:
        """The rolls, read."""
        read = map(read_faces, self.rolls)
        return [(acting, counting) for acting, counting in read if acting and counting]

    def start(self, rng: Random) -> None:
        return None


@dataclass(frozen=True, eq=False)
class OnShow(Part[None]):
    """A picture of `dice`, each as its kind and its face: ("red", 6) or ("acting", "oyo")."""

    dice: Sequence[tuple[str, object]]

    def start(self, rng: Random) -> None:
        return None
