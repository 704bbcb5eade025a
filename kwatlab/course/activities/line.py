"""The probability line, and a balance beam that finds a mean."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, ClassVar

from kwatlab.core.checks import as_int, whole_number
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.text import quote
from kwatlab.course.numbers import average, both_ways, signed
from kwatlab.course.parts import Part

MOST_EVENTS = 8
NEAR = Fraction(1, 10)
BEAM_NOTCHES = 100
_NEAR_NOTCHES = 2


@dataclass(frozen=True, eq=False)
class ProbabilityLine(Part[tuple[int, ...]]):
    """Place `events`, each given with its exact chance, from 0 to 1. Places are in percent."""

    events: Mapping[str, Fraction | int]

    def __post_init__(self) -> None:
        whole_number("The number of events", len(self.events), 1, MOST_EVENTS)
        for name, chance in self.events.items():
            if not isinstance(as_int(chance), Fraction | int) or not 0 <= chance <= 1:
                raise BadSetting(
                    f"The chance of {quote(name)} must be a Fraction from 0 to 1, "
                    f"not {quote(chance)}."
                )

    def start(self, rng: Random) -> tuple[int, ...]:
        return ()

    def act(self, state: tuple[int, ...], move: Any, rng: Random) -> tuple[int, ...]:
        if state or not isinstance(move, list) or len(move) != len(self.events):
            raise self.refusal()
        if None in move:
            raise IllegalMove("Place every event on the line first.")
        return tuple(whole_number("A place", place, 0, 100) for place in move)

    def is_done(self, state: tuple[int, ...]) -> bool:
        return bool(state)

    def remark(self, name: str, place: int) -> tuple[bool, str]:
        """Whether an event was placed well, and what to say."""
        chance, guess = Fraction(self.events[name]), Fraction(place, 100)
        if chance in (0, 1):
            truth = "Certain: it happens every time." if chance else "Impossible: it never happens."
            if 0 < abs(guess - chance) <= NEAR:
                return False, f"Close, but it belongs at the very end. {truth}"
            return guess == chance, truth
        if guess == chance:
            return True, "That is just where you put it."
        if guess in (0, 1):
            return False, "The ends are only for the impossible and the certain."
        if abs(guess - chance) <= NEAR:
            half = Fraction(1, 2)
            if chance != half and (guess - half) * (chance - half) <= 0:
                side = "more" if chance > half else "less"
                return False, f"Close, but it happens {side} than half the time."
            return True, "Near enough for an estimate."
        if abs(guess - Fraction(1, 2)) <= NEAR / 2:
            return False, "It may or may not happen, but that does not make it fifty-fifty."
        return False, f"It is {'more' if chance > guess else 'less'} likely than you thought."

    def value(self, state: tuple[int, ...]) -> dict[str, Any]:
        return {"placed": {name: at / 100 for name, at in zip(self.events, state, strict=False)}}

    @property
    def solution(self) -> str:
        return " ".join(f"{name}: {both_ways(Fraction(p))}." for name, p in self.events.items())


@dataclass(frozen=True, eq=False)
class Balance(Part[int | None]):
    """Whole-number `values` sit on a beam with their weights. It balances at their mean."""

    values: Distribution[int]

    keeps_last_move_only: ClassVar[bool] = True

    def __post_init__(self) -> None:
        numbers = isinstance(self.values, Distribution) and set(map(type, self.values)) == {int}
        if not numbers or len(self.values) < 2:
            raise BadSetting("A beam needs a Distribution of two or more whole numbers.")

    def place(self, notch: int) -> Fraction:
        """The number at a notch of the beam."""
        low, high = min(self.values), max(self.values)
        return low + Fraction((high - low) * notch, BEAM_NOTCHES)

    @property
    def near(self) -> Fraction:
        """How far from the mean the pivot may be left."""
        return self.place(_NEAR_NOTCHES) - self.place(0)

    @property
    def whereabouts(self) -> str:
        """Where it balances, in words that are true and leave the exact mean to be worked out."""
        tenths = 10 * self.values.mean()
        low, high = (Fraction(end(tenths), 10) for end in (math.floor, math.ceil))
        if low == high:
            return f"at {average(low)}"
        return f"between {average(low)} and {average(high)}"

    def start(self, rng: Random) -> int | None:
        return None

    def act(self, state: int | None, move: Any, rng: Random) -> int | None:
        return whole_number("The notch", move, 0, BEAM_NOTCHES)

    def is_done(self, state: int | None) -> bool:
        return state is not None and abs(self.place(state) - self.values.mean()) <= self.near

    def feedback(self, state: int | None) -> str:
        """What to say about where the pivot was left."""
        if state is None:
            return ""
        if self.is_done(state):
            return (
                f"Near enough for an estimate. It balances {self.whereabouts}, at the mean. "
                "Far values pull harder, and so do likely ones."
            )
        side = "right" if self.values.mean() > self.place(state) else "left"
        return f"The {side} side is down. Move the pivot to the {side}."

    def value(self, state: int | None) -> dict[str, Any]:
        pivot = None if state is None else float(self.place(state))
        return {"pivot": pivot, "right": self.is_done(state)}

    @property
    def solution(self) -> str:
        return f"It balances at {signed(self.values.mean())}."
