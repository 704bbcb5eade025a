"""How each pupil is getting on with each step and question, from their results alone."""

from collections import Counter
from collections.abc import Hashable, Sequence
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import Any, NamedTuple, TypeAlias

from kwatlab.classroom.results import MOST_RESULTS, Result
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.text import counted
from kwatlab.course.activities.grid import Paint, Painting
from kwatlab.course.activities.qwinto import Orders
from kwatlab.course.lesson import Lesson
from kwatlab.course.parts import Part
from kwatlab.course.questions import TRIES_BEFORE_HELP, Choice, Question, Tries

Marked: TypeAlias = Choice | Question | Paint | Orders
"""A part that has a right answer."""


class Mark(StrEnum):
    """How far a pupil is with a part or a step. A letter each keeps a large class's grid small."""

    NOTHING_ASKED = " "
    NOT_STARTED = "-"
    STARTED = "s"
    STUCK = "x"
    """Wrong as often as it takes to be offered help, and not yet right."""
    SHOWN = "h"
    CORRECTED = "c"
    FIRST_TIME = "r"
    DONE = "d"
    """Finished, with nothing in it to be right or wrong about."""


class Mistake(NamedTuple):
    """A wrong answer, and what the lesson says to those who give it."""

    answer: str
    feedback: str
    kind: Hashable
    """The same for every way of writing this mistake, such as 1/6 and 0.167."""


@lru_cache(maxsize=8)
def _tasks_of(lesson: Lesson) -> list[list[Part[Any]]]:
    """For each step, the parts in which a pupil has something to do."""
    parts = (step.quick_parts for step in lesson.steps)
    return [[one for one in step if not one.is_done(one.start(Random(0)))] for step in parts]


def questions_of(lesson: Lesson) -> list[tuple[int, Marked]]:
    """Each part that has a right answer, with the place of its step."""
    steps = enumerate(_tasks_of(lesson))
    return [(at, part) for at, parts in steps for part in parts if isinstance(part, Marked)]


def mark_question(part: Marked, result: Result) -> Mark:
    """How a pupil did on one question."""
    if not (value := result.answers.get(part.key)):
        return Mark.NOT_STARTED
    wrong = _wrong_tries(part, value)
    if value["right"]:
        return Mark.CORRECTED if wrong else Mark.FIRST_TIME
    if part.key in (result.finished or ()):
        return Mark.SHOWN
    return Mark.STUCK if wrong >= TRIES_BEFORE_HELP else Mark.STARTED


def _wrong_tries(part: Marked, value: dict[str, Any]) -> int:
    """The fewest that the answer allows for."""
    if isinstance(part, Orders):
        return max(0, int(value["guesses"]) - len(part.sets) + (not value["right"]))
    if isinstance(part, Paint):
        # Earlier versions of kwatlab did not note the first painting.
        first = value.get("first_painted")
        if value["right"]:
            return int(first is not None and set(first) != part.target)
        is_first = first is None or value["painted"] == part.value(Painting(first))["painted"]
        return 1 if is_first else 2
    return len(value["tries"]) - bool(value["right"])


def _mark_activity(lesson: Lesson, key: str, result: Result) -> Mark:
    if key not in result.answers and key not in result.counts:
        return Mark.NOT_STARTED
    if result.finished is not None:
        return Mark.DONE if key in result.finished else Mark.STARTED
    piles = (one for one in tallies_of(lesson) if one.key == key and one.layout == "piles")
    is_short = any(sum(result.counts[key]) < one.most for one in piles)
    return Mark.STARTED if is_short else Mark.DONE


@lru_cache(maxsize=2 * MOST_RESULTS)
def mark_steps(lesson: Lesson, result: Result) -> Sequence[Mark]:
    """A mark for each step: that of the part which went worst."""
    marks = []
    for parts in _tasks_of(lesson):
        found = {
            mark_question(part, result)
            if isinstance(part, Marked)
            else _mark_activity(lesson, part.key, result)
            for part in parts
        }
        if Mark.NOT_STARTED in found and len(found) > 1:
            found = found - {Mark.NOT_STARTED} | {Mark.STARTED}
        marks.append(next((mark for mark in _WORST_FIRST if mark in found), Mark.NOTHING_ASKED))
    return marks


_WORST_FIRST = (
    *(Mark.STUCK, Mark.NOT_STARTED, Mark.STARTED),
    *(Mark.SHOWN, Mark.CORRECTED, Mark.FIRST_TIME, Mark.DONE),
)


def commonest_mistake(part: Marked, results: Sequence[Result]) -> tuple[Mistake, int] | None:
    """The commonest wrong first try, and how many made it. Later tries are often only guesses."""
    values = (result.answers.get(part.key) for result in results)
    firsts = Counter(tries[0] for value in values if value and (tries := _tries(part, value)))
    kinds: Counter[Hashable] = Counter()
    spelt: dict[Hashable, Mistake] = {}
    for tried, pupils in firsts.most_common():
        if mistake := _mistake(part, tried):
            kinds[mistake.kind] += pupils
            spelt.setdefault(mistake.kind, mistake)
    return next(((spelt[kind], pupils) for kind, pupils in kinds.most_common(1)), None)


def wrong_answers(part: Marked, result: Result) -> list[str]:
    """What a pupil has got wrong, in words, as far as their result tells."""
    mistakes = (_mistake(part, tried) for tried in _tries(part, result.answers[part.key]))
    return [mistake.answer for mistake in mistakes if mistake]


def _tries(part: Marked, value: dict[str, Any]) -> list[Any]:
    if isinstance(part, Paint):
        return [frozenset(value["first_painted"])] if "first_painted" in value else []
    return list(value.get("tries", ()))


@lru_cache(maxsize=4096)
def _mistake(part: Marked, tried: Any) -> Mistake | None:
    if isinstance(part, Paint) and tried != part.target:
        painted = f"{counted(len(tried), 'square')} painted"
        return Mistake(painted, part.feedback(Painting(tried, 1)), tried)
    if isinstance(part, Choice):
        wrong = (one for one in part.options if one.name == tried and not one.right)
        return next((Mistake(one.text, one.feedback, tried) for one in wrong), None)
    if isinstance(part, Question) and not (marked := part.mark(tried))[0]:
        if marked[1] in part.slips.values():
            return Mistake(tried, marked[1], marked[1])
        return Mistake(tried, marked[1], part.value(Tries((tried,)))["number"])
    return None
