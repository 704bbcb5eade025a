"""A lesson laid out for paper: numbered tasks, with nothing that gives an answer away."""

from dataclasses import dataclass
from itertools import count
from typing import Any

from kwatlab.core.dice import D6
from kwatlab.core.text import listing
from kwatlab.course import Bars, Question, Trials, Verdict
from kwatlab.course.activities.qwinto import PickDice
from kwatlab.course.activities.streaks import DiceAndCards, Streaks
from kwatlab.course.activities.turns import OnShow
from kwatlab.course.lesson import Body, Lesson, Step
from kwatlab.course.parts import Part
from kwatlab.course.tables import is_fair
from kwatlab.games.kwat.dice import COUNTING_DIE
from kwatlab.printing.forms import Form, form_of


@dataclass(frozen=True)
class Task:
    """A part on paper. One that is only to be read has no number."""

    number: int | None
    part: Part[Any]
    form: Form


@dataclass(frozen=True)
class Section:
    """A step on paper."""

    step: Step
    items: list[str | Task]

    @property
    def tasks(self) -> list[Task]:
        """The numbered tasks."""
        return [item for item in self.items if isinstance(item, Task) and item.number]


def sections(lesson: Lesson, *, is_key: bool) -> list[Section]:
    """Every step. A task has the same number on the worksheet, the key and the plan."""
    numbers = count(1)

    def on_paper(item: str | Part[Any]) -> str | Task:
        if isinstance(item, str):
            return item
        form = form_of(item)
        only_read = isinstance(item, Bars | OnShow) or form.macro == "nothing"
        return Task(None if only_read else next(numbers), item, form)

    bodies = ((step, step.content if is_key else _unspoilt(step.content)) for step in lesson.steps)
    return [Section(step, list(map(on_paper, body))) for step, body in bodies]


def _unspoilt(body: Body) -> Body:
    """A screen holds results back until they are earned. Paper has to leave them out."""
    kept: list[str | Part[Any]] = []
    for place, item in enumerate(body):
        if isinstance(item, Bars):
            spoils = not any(isinstance(later, Question) for later in body[place:])
        else:
            spoils = isinstance(item, str) and any(isinstance(one, Verdict) for one in kept)
        if not spoils:
            kept.append(item)
    return kept


def equipment(lesson: Lesson) -> list[str]:
    """What the lesson's experiments need, if they are done by hand."""
    if lesson.table and not is_fair(lesson.table):
        return []  # Real dice would not match the table's weights.
    needs = []
    for part in (part for step in lesson.steps for part in step.parts):
        dice = part.dice_set.dice if isinstance(part, Trials) else ()
        dice = (part.die,) if isinstance(part, Streaks) else dice
        faces = [set(die.faces) for die in dice]
        if set(COUNTING_DIE.faces) in faces:
            needs.append("the two Kwąt dice (fold them the day before)")
        elif any(one != set(D6) for one in faces):
            names = dict.fromkeys(listing(die.faces) for die in dice)
            needs += [f"something that picks from {name}" for name in names]
        elif dice or isinstance(part, PickDice):
            needs.append("three ordinary dice")
        elif isinstance(part, DiceAndCards):
            needs.append("six slips of paper, as cards")
    return list(dict.fromkeys(needs))
