"""The 6×6 sample space: painting one event, and combining two."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.outcomes import of_roll
from kwatlab.core.text import counted, listing, quote
from kwatlab.course.numbers import out_of
from kwatlab.course.parts import Part
from kwatlab.course.questions import MOST_TRIES, TRIES_BEFORE_HELP
from kwatlab.course.tables import SQUARES, KwatEvent, square_ways
from kwatlab.games.kwat.rules import Kwat

Squares = frozenset[int]
ALL = frozenset(range(len(SQUARES)))

# Each gives the squares that count, and the squares that they are out of.
COMBINATIONS: dict[str, Callable[[Squares, Squares], tuple[Squares, Squares]]] = {
    "A and B": lambda a, b: (a & b, ALL),
    "A or B": lambda a, b: (a | b, ALL),
    "not A": lambda a, b: (ALL - a, ALL),
    "A given B": lambda a, b: (a & b, b),
    "B given A": lambda a, b: (a & b, a),
}


def squares_in(event: KwatEvent) -> Squares:
    """The places of an event's squares."""
    holds = of_roll(event)
    return frozenset(place for place, square in enumerate(SQUARES) if holds(square))


def _read_squares(places: list[Any]) -> Squares:
    if len(places) > len(ALL):
        raise IllegalMove(f"The grid has only {len(ALL)} squares.")
    return frozenset(whole_number("A square", place, 0, len(ALL) - 1) for place in places)


@dataclass(frozen=True)
class Painting:
    """The squares last checked, after so many tries."""

    squares: Squares = frozenset()
    tries: int = 0
    shown: bool = False


@dataclass(frozen=True, eq=False)
class Paint(Part[Painting]):
    """Paint the squares of an `event`, a function of the acting and the counting face.

    `explain` may say what happens on a square, for a pupil who has it wrong.
    """

    table: Kwat
    event: KwatEvent
    hint: str = ""
    explain: Callable[..., str] | None = None

    @cached_property
    def _possible(self) -> Squares:
        return frozenset(place for place, ways in enumerate(square_ways(self.table)) if ways)

    @cached_property
    def target(self) -> Squares:
        """The right squares, without any that cannot come up."""
        return squares_in(self.event) & self._possible

    def start(self, rng: Random) -> Painting:
        return Painting()

    def act(self, state: Painting, move: Any, rng: Random) -> Painting:
        match move:
            case ["check", list(places)] if not self.is_done(state):
                squares, tries = _read_squares(places) & self._possible, state.tries + 1
                if squares != self.target and tries == MOST_TRIES:
                    return Painting(self.target, tries, shown=True)
                return Painting(squares, tries)
            case "show" if state.tries >= TRIES_BEFORE_HELP and not self.is_done(state):
                return Painting(self.target, state.tries, shown=True)
        raise self.refusal()

    def is_done(self, state: Painting) -> bool:
        return state.tries > 0 and state.squares == self.target

    def feedback(self, state: Painting) -> str:
        """What to say about the last check."""
        if not state.tries:
            return ""
        if extra := state.squares - self.target:
            acting, counting = SQUARES[min(extra)]
            why = of_roll(self.explain)((acting, counting)) if self.explain else self.hint
            return f"{acting} {counting} does not belong. {why}"
        if missing := self.target - state.squares:
            return f"You have {counted(len(missing), 'more square')} to find. {self.hint}"
        return f"That is {counted(len(self.target), 'square')}."

    def value(self, state: Painting) -> dict[str, Any]:
        painted = [" ".join(SQUARES[place]) for place in sorted(state.squares)]
        return {"painted": painted, "right": self.is_done(state) and not state.shown}

    @property
    def solution(self) -> str:
        rolls = (" ".join(SQUARES[place]) for place in sorted(self.target))
        return f"{counted(len(self.target), 'square')}: {listing(rolls)}."


@dataclass(frozen=True)
class TwoEvents:
    """Two painted events, and how they are combined."""

    a: Squares
    b: Squares
    combination: str = "A and B"


@dataclass(frozen=True, eq=False)
class SampleSpace(Part[TwoEvents]):
    """Paint any two events, and combine them with and, or, not and given.

    `events` has ready-made ones by name. A and B start as the first two.
    """

    table: Kwat
    events: Mapping[str, KwatEvent] = field(default_factory=dict)

    keeps_last_move_only: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if not isinstance(self.table, Kwat):
            raise BadSetting(f"The table must be like Kwat(), not {quote(self.table)}.")

    def start(self, rng: Random) -> TwoEvents:
        a, b, *_ = [*map(squares_in, self.events.values()), frozenset[int](), frozenset[int]()]
        return TwoEvents(a, b)

    def act(self, state: TwoEvents, move: Any, rng: Random) -> TwoEvents:
        match move:
            case [list(a), list(b), str(combination)] if combination in COMBINATIONS:
                return TwoEvents(_read_squares(a), _read_squares(b), combination)
        raise self.refusal()

    def value(self, state: TwoEvents) -> dict[str, Any]:
        ways = square_ways(self.table)
        part, whole = COMBINATIONS[state.combination](state.a, state.b)
        return {
            "combination": state.combination,
            "ways": sum(ways[place] for place in part),
            "out_of": sum(ways[place] for place in whole),
        }

    def summary(self, state: TwoEvents) -> str:
        name, part, whole = self.value(state).values()
        if not whole:
            return f"P({name}) has no value, because {name[-1]} never happens. Paint some of it."
        return f"P({name}) = {out_of(part, whole)}"
