"""What a round can be, as the form for a new one offers it."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from kwatlab.classroom.plan import FREE, FREE_RULES
from kwatlab.core.checks import write_setting
from kwatlab.course.catalogue import KEYS, get_lesson
from kwatlab.course.lesson import Lesson
from kwatlab.course.own_question import QUESTION
from kwatlab.experiments.classics import TITLES
from kwatlab.experiments.dice_sets import named_dice
from kwatlab.experiments.events import events_for
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.classroom.panels import Scene

_FREE_DICE = {"kwat": "Kwąt’s two dice", "1d6": "One die", "2d6": "Two dice", "3d6": "Three dice"}


@cache
def choices_kit() -> Scene:
    """What a round can be: each lesson with its usual rules, and the dice for free rolling."""
    lessons: list[tuple[str, str, Any]] = [
        (lesson.key, f"{lesson.number}. {lesson.title}", lesson.table and lesson.table.rules())
        for lesson in map(get_lesson, KEYS)
    ]
    return {
        "lessons": [
            {"key": key, "title": title, "rules": as_typed(rules)}
            for key, title, rules in (*lessons, (FREE, "Free rolling", FREE_RULES))
        ],
        "freeTable": as_typed(Kwat().rules()),
        "freeDice": [*_FREE_DICE.items(), *TITLES.items(), ("link", "A set-up’s link")],
        "freeEvents": {
            key: [[event.key, event.name] for event in events_for(named_dice(key)).values()]
            for key in _FREE_DICE
        },
    }


def own_choices(lessons: Mapping[str, Lesson]) -> list[Scene]:
    """More for a round to be: these lessons, by their plans' keys, or a question from a link."""
    question = {
        "key": QUESTION,
        "title": "Your own question",
        "about": "Make its link with “Ask your own question”, on the home page.",
        "rules": {"link": ""},
        "fields": [{"rule": "link", "label": "Paste the link", "options": [], "when": None}],
    }
    own = ({"key": key, "title": one.title, "rules": None} for key, one in lessons.items())
    return [*own, question]


def as_typed(rules: Any) -> dict[str, str] | None:
    """Rules as a form holds them."""
    return {name: write_setting(value) for name, value in rules.items()} if rules else None
