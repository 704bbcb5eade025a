"""Choosing dice for a real Qwinto sheet, and hearing what the coach makes of each choice."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any

from kwatlab.core.checks import whole_number
from kwatlab.core.policy import Decision
from kwatlab.course.parts import Part
from kwatlab.games.qwinto.dice_game import DiceTable, Pick, Qwinto
from kwatlab.games.qwinto.sheet import Sheet

if TYPE_CHECKING:
    from kwatlab.bots.coach.advice import Advice


@dataclass(frozen=True, eq=False)
class AskTheCoach(Part[int | None]):
    """Choose one of some `picks` for a solo `sheet`. The coach then values them all."""

    sheet: Sheet
    picks: Sequence[Pick]

    def advice(self) -> list[Advice]:
        """The best first. Stored work replays without this, and so without numpy or weights."""
        from kwatlab.bots.coach.advice import advise

        return advise(Decision(Qwinto(), 0, DiceTable((self.sheet,)), tuple(self.picks)))

    def start(self, rng: Random) -> int | None:
        return None

    def act(self, state: int | None, move: Any, rng: Random) -> int | None:
        if self.is_done(state):
            raise self.refusal()
        return whole_number("The choice", move, 0, len(self.picks) - 1)

    def is_done(self, state: int | None) -> bool:
        return state is not None

    def value(self, state: int | None) -> dict[str, Any]:
        return {} if state is None else {"answer": str(self.picks[state])}

    @property
    def solution(self) -> str:
        return f"Expected final scores: {' '.join(map(str, self.advice()))}"
