"""A lesson as plain data. The page, the plan, the worksheet and the key all read this."""

import math
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, TypeAlias

from kwatlab.core.checks import take_ints
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.text import quote
from kwatlab.core.work import Job
from kwatlab.course.parts import Part
from kwatlab.course.questions import Prediction, Verdict
from kwatlab.games.kwat.rules import Kwat

Body: TypeAlias = Sequence[str | Part[Any]]
"""Paragraphs of plain text, and parts, in order."""


class Later(Job[Body]):
    """A body that is slow to work out, such as one that needs a game solved.

    A page works on it in short slices. It may hold only parts in which there is nothing to do,
    so that resuming a pupil's work never waits for it.
    """


@dataclass(frozen=True, eq=False)
class Step:
    """One screen of a lesson, and one row of its plan."""

    title: str
    body: Body | Later
    _: KW_ONLY
    minutes: int = 5
    teacher: str = ""
    """What the teacher does meanwhile. Pupils' pages never hold it."""
    reveals: bool = False
    """Whether the exact answer starts here. A class waits at this step for its teacher."""
    shows: str | None = None
    """The key of the activity whose pooled picture belongs here, if it is not the latest."""

    def __post_init__(self) -> None:
        take_ints(self)
        body = [] if isinstance(self.body, Later) else self.body
        if not isinstance(body, list | tuple) or not all(isinstance(x, str | Part) for x in body):
            raise BadSetting(
                f"The body of {quote(self.title)} must be a list of text, questions and activities."
            )

    @property
    def is_ready(self) -> bool:
        """Whether its content can be had at once."""
        return not isinstance(self.body, Later) or self.body.done

    @property
    def content(self) -> Body:
        """The body, which is first worked out to the end if need be."""
        if not isinstance(self.body, Later):
            return self.body
        self.body.work_for(math.inf)
        return self.body.answer or ()

    @cached_property
    def parts(self) -> list[Part[Any]]:
        """The questions and activities."""
        return [item for item in self.content if isinstance(item, Part)]

    @property
    def quick_parts(self) -> list[Part[Any]]:
        """The parts, or none for a slow step, whether or not that has been worked out yet."""
        return [] if isinstance(self.body, Later) else self.parts


@dataclass(frozen=True, eq=False, repr=False)
class Lesson:
    """Steps, and what a teacher needs to know about them. `table` is None if no table matters."""

    title: str
    steps: Sequence[Step]
    _: KW_ONLY
    key: str = "own"
    number: int | None = None
    level: str = ""
    aim: str = ""
    misconception: str = ""
    common_core: Sequence[str] = ()
    gcse: Sequence[str] = ()
    table: Kwat | None = None
    words: Mapping[str, str] = field(default_factory=dict)
    """Words of its own and their meanings, which pupils can look up like those of the glossary."""

    def __post_init__(self) -> None:
        take_ints(self)
        if not self.steps or not all(isinstance(step, Step) for step in self.steps):
            raise BadSetting("A lesson needs a list of one or more Steps.")
        if not isinstance(self.words, Mapping) or not all(
            isinstance(text, str) and text.strip() for pair in self.words.items() for text in pair
        ):
            raise BadSetting('Give each word its meaning, as in words={"deck": "All the cards."}.')
        parts = [part for _, part in self._ready_parts()]
        for key, uses in Counter(part.key for part in parts).items():
            if uses > 1:
                raise BadSetting(f"Two parts are called {quote(key)}. Give each its own key.")
        for verdict in (part for part in parts if isinstance(part, Verdict)):
            if verdict.of not in (prediction.key for _, prediction in self.predictions):
                raise BadSetting(f"There is no prediction called {quote(verdict.of)} to judge.")
            if verdict.experiment not in (None, *(part.key for part in parts)):
                raise BadSetting(f"There is no experiment called {quote(verdict.experiment)}.")
        for step in self.steps:
            if step.shows not in (None, *(part.key for part in parts)):
                raise BadSetting(f"There is no activity called {quote(step.shows)} to show.")

    @property
    def name(self) -> str:
        """Its key for a file's name. A question's key has the whole question after an equals."""
        return re.sub(r"\W+", "-", self.key.partition("=")[0])

    @property
    def minutes(self) -> int:
        """How long it takes."""
        return sum(step.minutes for step in self.steps)

    @property
    def plan(self) -> list[tuple[int, int, Step]]:
        """Each step, with the minutes at which it starts and ends."""
        plan, start = [], 0
        for step in self.steps:
            plan.append((start, start + step.minutes, step))
            start += step.minutes
        return plan

    @cached_property
    def predictions(self) -> list[tuple[int, Prediction]]:
        """Each prediction, with the place of its step."""
        return [(at, part) for at, part in self._ready_parts() if isinstance(part, Prediction)]

    @property
    def reveal_step(self) -> int:
        """The place of the first step that gives the answer away, or one past the last."""
        return next((at for at, step in enumerate(self.steps) if step.reveals), len(self.steps))

    def find(self, key: str) -> tuple[int, Part[Any]]:
        """The part with that key, and the place of its step."""
        for at, part in self._ready_parts():
            if part.key == key:
                return at, part
        raise IllegalMove(f"This lesson has nothing called {quote(key)}.")

    def _ready_parts(self) -> Iterator[tuple[int, Part[Any]]]:
        for at, step in enumerate(self.steps):
            if step.is_ready:
                yield from ((at, part) for part in step.parts)

    def __repr__(self) -> str:
        return f"<Lesson: {self.title} {len(self.steps)} steps, {self.minutes} minutes>"
