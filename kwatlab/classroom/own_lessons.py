"""Lessons written in Python. A plan only names one, so that nothing stored ever holds code."""

import dataclasses
import hashlib
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote
from kwatlab.course.lesson import Lesson
from kwatlab.course.parts import Part
from kwatlab.course.questions import Choice, Question, Verdict

_PREFIX = "own:"
# Fields that can be reworded with no effect on what is stored, or on how it is marked.
_WORDING = ("prompt", "hint", "working", "slips", "feedback", "replies")

_offered: dict[str, Lesson] = {}


class MissingLesson(BadSetting):
    """A plan names a lesson that is not here, or not as it was."""


def is_own(key: str) -> bool:
    """Whether a plan's key is that of a lesson written in Python."""
    return key.startswith(_PREFIX)


@lru_cache(maxsize=32)
def plan_key(lesson: Lesson) -> str:
    """The lesson's own key, and its edition: a digest of all that pupils' work depends on."""
    steps = [step.quick_parts for step in lesson.steps]
    outline = [_plain(lesson.table), [[_outline(part) for part in parts] for parts in steps]]
    return f"{_PREFIX}{lesson.key}:{hashlib.sha256(ascii(outline).encode()).hexdigest()[:8]}"


def offer(lesson: Lesson) -> str:
    """Let this process's classes and pools use the lesson. Returns its plan's key."""
    _offered[plan_key(lesson)] = lesson
    return plan_key(lesson)


def withdraw_all() -> None:
    """Offer no lesson, as before notebooks are read again."""
    _offered.clear()


def offered() -> Mapping[str, Lesson]:
    """The lessons that can be used, by their plans' keys."""
    return _offered


def own_lesson(key: str) -> Lesson:
    """The lesson for a plan's key."""
    if key not in _offered:
        raise MissingLesson(why_missing(key))
    return _offered[key]


def why_missing(key: str) -> str:
    """What to tell a teacher whose stored round has that key."""
    name = key.removeprefix(_PREFIX).rpartition(":")[0]
    if any(lesson.key == name for lesson in _offered.values()):
        return (
            f"Your lesson {quote(name)} has been changed since this round, so the results no "
            "longer fit it. They are kept. To see them, undo the change and reload the notebook."
        )
    return (
        f"This round is for your own lesson {quote(name)}, whose notebook is not loaded. Its "
        "results are kept. To see them, start the class with “kwatlab class --notebooks FOLDER”."
    )


def _outline(part: Part[object]) -> list[object]:
    # What a teacher's function does shows in the chances, or else in the solution.
    is_worded = isinstance(part, Choice | Question | Verdict)
    return [type(part).__name__, _plain(part), _plain(part.tally()), is_worded or part.solution]


def _plain(value: object) -> object:
    """A value in a form that is the same in every process. A function has none."""
    match value:
        case str() | int() | float() | Fraction():
            return str(value)
        case Distribution():
            return _plain(value.weights)
        case Mapping():
            return [_plain(pair) for pair in value.items()]
        case set() | frozenset():
            return sorted(ascii(_plain(item)) for item in value)
        case list() | tuple() | range():
            return list(map(_plain, value))
    if dataclasses.is_dataclass(value):
        names = (field.name for field in dataclasses.fields(value) if field.name not in _WORDING)
        # A later kwatlab may add a field, which must not make a new edition while it is unused.
        usual = {field.name: field.default for field in dataclasses.fields(value)}
        plain = ((name, _plain(getattr(value, name))) for name in names)
        return [(name, one) for name, one in plain if one and one != _plain(usual[name])]
    return None
