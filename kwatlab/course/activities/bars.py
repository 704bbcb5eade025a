"""Known chances, side by side."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random

from kwatlab.core.text import percent
from kwatlab.course.parts import Part


@dataclass(frozen=True, eq=False)
class Bars(Part[None]):
    """A bar for each of the named `chances`. There is nothing to do but look."""

    chances: Mapping[str, Fraction | float]
    margin: float = 0
    """How far out the chances may be, if they are estimates."""

    def start(self, rng: Random) -> None:
        return None

    @property
    def solution(self) -> str:
        return " ".join(f"{name}: {percent(chance)}." for name, chance in self.chances.items())
