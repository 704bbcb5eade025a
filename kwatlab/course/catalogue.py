"""The ten lessons, by number or key. Each is loaded only when it is asked for."""

from importlib import import_module
from weakref import WeakSet

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import listing, quote
from kwatlab.course.lesson import Lesson
from kwatlab.course.own_question import is_question, key_in_link, question_lesson
from kwatlab.course.workbook import Workbook, read_workbook
from kwatlab.games.kwat.rules import Kwat

KEYS = (
    "chance-line",
    "first-turn",
    "outcomes",
    "totals",
    "streaks",
    "carved-die",
    "given",
    "roll-or-pass",
    "how-many-dice",
    "seats",
)

# A teacher's edit of one of the ten may keep its key and number, so these cannot tell them apart.
_built: WeakSet[Lesson] = WeakSet()


def get_lesson(which: int | str, table: Kwat | None = None) -> Lesson:
    """A lesson, worked out for a table or for its usual one. The Qwinto lessons need no table.

    A link from "Ask your own question" gives that question's lesson.
    """
    if asked := key_in_link(str(which)):
        return question_lesson(asked)
    by_number = {str(number): key for number, key in enumerate(KEYS, 1)}
    key = by_number.get(str(which), which)
    if key not in KEYS:
        raise BadSetting(
            f"There is no lesson {quote(which)}. Give a number from 1 to {len(KEYS)}, "
            f"or {listing(KEYS, 'or')}."
        )
    if not isinstance(table, Kwat | None):
        raise BadSetting(f"The table must be like Kwat(tokens=10), not {quote(table)}.")
    module = import_module(f"kwatlab.course.lessons.{str(key).replace('-', '_')}")
    lesson: Lesson = module.build(table) if table else module.build()
    _built.add(lesson)
    return lesson


def is_ready_made(lesson: Lesson) -> bool:
    """Whether `get_lesson` can make it again from its key and table."""
    return lesson in _built or is_question(lesson.key)


def lesson_after(lesson: Lesson) -> Lesson | None:
    """The lesson of the course that comes next, at its usual table."""
    place = KEYS.index(lesson.key) + 1
    return get_lesson(KEYS[place]) if place < len(KEYS) else None


def read_answers(data: str | bytes) -> Workbook:
    """A pupil's work on one of the ten lessons, from the content of the file that was handed in."""
    return read_workbook(data, get_lesson)
