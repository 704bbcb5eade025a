"""A tree and a two-way table of the same outcomes."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, ClassVar, NamedTuple

from kwatlab.core.errors import BadSetting
from kwatlab.core.outcomes import of_roll
from kwatlab.course.parts import Part
from kwatlab.course.sources import Source, dice_of, ways_of
from kwatlab.course.tables import KwatEvent


class Named(NamedTuple):
    """An event, with what to call it and its opposite."""

    name: str
    opposite: str
    event: KwatEvent


@dataclass(frozen=True, eq=False)
class TreeAndTable(Part[int | None]):
    """Two `events`, each `(name, opposite, function)`. The pupil picks which one is known.

    The state is the place of that event, or None while the first is shown and nothing was picked.
    """

    table: Source
    events: Sequence[tuple[str, str, KwatEvent]]

    keeps_last_move_only: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if len(self.events) != 2 or any(len(event) != 3 for event in self.events):
            raise BadSetting("Give two events, each as (name, opposite, function).")
        if not (sum(self.counts[0]) and self.counts[0][0] + self.counts[1][0]):
            raise BadSetting(
                "Nothing can be given an impossible event. Choose two that can happen."
            )

    @property
    def named(self) -> list[Named]:
        """The two events."""
        return [Named(*event) for event in self.events]

    @cached_property
    def counts(self) -> list[list[int]]:
        """The ways: a row for the first event and its opposite, and a column for the second's."""
        first, second = (of_roll(one.event) for one in self.named)
        counts = [[0, 0], [0, 0]]
        for square, ways in ways_of(dice_of(self.table)).items():
            counts[not first(square)][not second(square)] += ways
        return counts

    def start(self, rng: Random) -> int | None:
        return None

    def act(self, state: int | None, move: Any, rng: Random) -> int | None:
        if type(move) is not int or move not in (0, 1):
            raise self.refusal()
        return move

    def is_done(self, state: int | None) -> bool:
        return state is not None

    def value(self, state: int | None) -> dict[str, Any]:
        return {"given": self.named[state or 0].name}

    @property
    def solution(self) -> str:
        first, second = self.named
        return " ".join(
            f"{row}, {column}: {self.counts[down][across]}."
            for down, row in enumerate(first[:2])
            for across, column in enumerate(second[:2])
        )
