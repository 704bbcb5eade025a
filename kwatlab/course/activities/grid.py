"""The sample space of two draws: painting one event, and combining two."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from random import Random
from typing import Any, ClassVar

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import IllegalMove
from kwatlab.core.outcomes import of_roll
from kwatlab.core.text import counted, listing
from kwatlab.course.numbers import out_of
from kwatlab.course.parts import Part
from kwatlab.course.questions import MOST_TRIES, TRIES_BEFORE_HELP
from kwatlab.course.sources import Grid, Source, grid_of
from kwatlab.course.tables import KwatEvent

Squares = frozenset[int]

# From A, B and all the squares, each gives those that count, and those that they are out of.
COMBINATIONS: dict[str, Callable[[Squares, Squares, Squares], tuple[Squares, Squares]]] = {
    "A and B": lambda a, b, every: (a & b, every),
    "A or B": lambda a, b, every: (a | b, every),
    "not A": lambda a, b, every: (every - a, every),
    "A given B": lambda a, b, every: (a & b, b),
    "B given A": lambda a, b, every: (a & b, a),
}


def _read_squares(places: list[Any], grid: Grid) -> Squares:
    if len(places) > (size := len(grid.rolls)):
        raise IllegalMove(f"The grid has only {size} squares.")
    return frozenset(whole_number("A square", place, 0, size - 1) for place in places)


@dataclass(frozen=True)
class Painting:
    """The squares last checked, after so many tries."""

    squares: Squares = frozenset()
    tries: int = 0
    shown: bool = False
    first: Squares = frozenset()
    """The first try, which shows what the pupil thought before any feedback."""


@dataclass(frozen=True, eq=False)
class Paint(Part[Painting]):
    """Paint the squares of an `event`, a function of the row's and the column's face.

    `explain` may say what happens on a square, for a pupil who has it wrong.
    """

    table: Source
    event: KwatEvent
    hint: str = ""
    explain: Callable[..., str] | None = None

    def __post_init__(self) -> None:
        self.target  # noqa: B018 - dice or an event that will not do should fail where written.

    @cached_property
    def grid(self) -> Grid:
        """The squares."""
        return grid_of(self.table)

    @cached_property
    def _possible(self) -> Squares:
        return frozenset(place for place, ways in enumerate(self.grid.ways) if ways)

    @cached_property
    def target(self) -> Squares:
        """The right squares, without any that cannot come up."""
        return self.grid.squares_in(self.event) & self._possible

    def start(self, rng: Random) -> Painting:
        return Painting()

    def act(self, state: Painting, move: Any, rng: Random) -> Painting:
        match move:
            case ["check", list(places)] if not self.is_done(state):
                squares, tries = _read_squares(places, self.grid) & self._possible, state.tries + 1
                shown = squares != self.target and tries == MOST_TRIES
                first = state.first if state.tries else squares
                return Painting(self.target if shown else squares, tries, shown, first)
            case "show" if state.tries >= TRIES_BEFORE_HELP and not self.is_done(state):
                return replace(state, squares=self.target, shown=True)
        raise self.refusal()

    def is_done(self, state: Painting) -> bool:
        return state.tries > 0 and state.squares == self.target

    def feedback(self, state: Painting) -> str:
        """What to say about the last check."""
        if not state.tries:
            return ""
        if extra := state.squares - self.target:
            place = min(extra)
            why = of_roll(self.explain)(self.grid.rolls[place]) if self.explain else self.hint
            return f"{self.grid.names[place]} does not belong. {why}"
        if missing := self.target - state.squares:
            return f"You have {counted(len(missing), 'more square')} to find. {self.hint}"
        return f"That is {counted(len(self.target), 'square')}."

    def value(self, state: Painting) -> dict[str, Any]:
        painted = [self.grid.names[place] for place in sorted(state.squares)]
        return {"painted": painted, "right": self.is_done(state) and not state.shown}

    def noted(self, state: Painting) -> dict[str, Any]:
        return {"first_painted": sorted(state.first)}

    @property
    def solution(self) -> str:
        rolls = (self.grid.names[place] for place in sorted(self.target))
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

    table: Source
    events: Mapping[str, KwatEvent] = field(default_factory=dict)

    keeps_last_move_only: ClassVar[bool] = True

    def __post_init__(self) -> None:
        self.squares  # noqa: B018 - dice or an event that will not do should fail where written.

    @cached_property
    def grid(self) -> Grid:
        """The squares."""
        return grid_of(self.table)

    @cached_property
    def squares(self) -> dict[str, Squares]:
        """Those of each ready-made event."""
        grid = self.grid
        return {name: grid.squares_in(event) for name, event in self.events.items()}

    def combined(self, state: TwoEvents) -> tuple[Squares, Squares]:
        """The squares that count, and the squares that they are out of."""
        every = frozenset(range(len(self.grid.rolls)))
        return COMBINATIONS[state.combination](state.a, state.b, every)

    def start(self, rng: Random) -> TwoEvents:
        a, b, *_ = [*self.squares.values(), frozenset[int](), frozenset[int]()]
        return TwoEvents(a, b)

    def act(self, state: TwoEvents, move: Any, rng: Random) -> TwoEvents:
        match move:
            case [list(a), list(b), str(combination)] if combination in COMBINATIONS:
                return TwoEvents(
                    _read_squares(a, self.grid), _read_squares(b, self.grid), combination
                )
        raise self.refusal()

    def value(self, state: TwoEvents) -> dict[str, Any]:
        ways, (part, whole) = self.grid.ways, self.combined(state)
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
