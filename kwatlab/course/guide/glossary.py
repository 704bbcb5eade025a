"""Finding the terms that a lesson uses, in its own text and in what its activities say."""

import dataclasses
from collections.abc import Iterator, Mapping
from typing import Any

from kwatlab.course.activities import coach, games, grid, hidden_die, line, qwinto, streaks, trials
from kwatlab.course.activities.turns import Examples
from kwatlab.course.activities.two_ways import TreeAndTable
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.guide.lesson_terms import SET_TERMS, WAIT_TERMS
from kwatlab.course.guide.qwinto_rules import QwintoRules
from kwatlab.course.guide.terms import CHANCE_TERMS, Term, face_terms, kwat_terms, qwinto_terms
from kwatlab.course.lesson import Later, Lesson
from kwatlab.course.parts import Part
from kwatlab.course.questions import Option, Question
from kwatlab.course.tables import USUAL_TABLE
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat

_COUNTING = ", ".join(["counting die", *Counting])
_FACES = ", ".join(["acting die", *Acting, _COUNTING])
# The faces, with the captions that say what they do.
_DICE = f"{_FACES}, pot, to your right"
_TURNS = f"{_DICE}, token, is out"
_GAMES = "chance, share, 95% interval, estimate, percentage points"
_NOT_SHOWN = ("key", "of", "right", "experiment")

# What each kind of part adds to its author's words, in labels and feedback.
_OWN_WORDS: dict[type[Part[Any]], str] = {
    Examples: _TURNS,
    Question: "chance",
    TreeAndTable: "given, tree",
    coach.AskTheCoach: "Qwinto, coach, expected value, score, row, cell, total, re-roll, miss, "
    "pentagon, column, chance, average, sheet",
    games.Match: f"{_GAMES}, pass",
    games.Redesign: f"{_GAMES}, seat, token, revival, {_DICE}",
    games.SeatWins: f"{_GAMES}, seat",
    grid.SampleSpace: "P(, event, A and B, A or B, given",
    hidden_die.HiddenDie: f"{_COUNTING}, fair, evidence, chance",
    line.Balance: "pivot, the mean, estimate",
    line.ProbabilityLine: "chance, event, estimate",
    qwinto.DiceRace: "Qwinto, chance, 95% interval",
    qwinto.PickDice: "Qwinto, re-roll, miss",
    streaks.AfterAGap: "chance, share, 95% interval",
    streaks.DiceAndCards: "chance",
    trials.LongRun: "chance, band",
}


def parts_of(lesson: Lesson) -> list[Part[Any]]:
    """The parts, without those of slow steps, so that nothing depends on what is worked out yet."""
    return [part for step in lesson.steps for part in step.quick_parts]


def terms_in(lesson: Lesson) -> list[Term]:
    """The terms that a lesson uses, in the glossary's order, and then its own `words`."""
    text = "\n".join(_lesson_texts(lesson))
    own = [_own_term(name, meaning) for name, meaning in lesson.words.items()]
    taken = {term.name.casefold() for term in own}
    known = [term for term in glossary_for(lesson) if term.name.casefold() not in taken]
    return [*(term for term in known if term.is_in(text)), *own]


def glossary_for(lesson: Lesson) -> list[Term]:
    """The terms that a lesson might use. “Pot” or “row” is a game word only in a game's lesson."""
    text = "\n".join(_lesson_texts(lesson))
    table = table_in(lesson)
    faces = face_terms(table or USUAL_TABLE)
    is_kwat = table or "Kwąt" in text or any(term.is_in(text) for term in faces)
    return [
        *(kwat_terms(table or USUAL_TABLE) if is_kwat else ()),
        *faces,
        *(qwinto_terms() if "Qwinto" in text else ()),
        *CHANCE_TERMS,
    ]


def table_in(lesson: Lesson) -> Kwat | None:
    """The table that the lesson is for, or else the first that one of its parts has."""
    tables = [lesson.table, *(value for part in parts_of(lesson) for value in vars(part).values())]
    return next((value for value in tables if isinstance(value, Kwat)), None)


def _own_term(name: str, meaning: str) -> Term:
    """A word has the course's picture only where it has the course's meaning too."""
    drawn = (term for term in (*SET_TERMS, *WAIT_TERMS) if term.name == name)
    return next((term for term in drawn if term.meaning == meaning), Term(name, meaning))


def _lesson_texts(lesson: Lesson) -> Iterator[str]:
    yield lesson.title
    for step in lesson.steps:
        yield step.title
        if not isinstance(step.body, Later):
            yield from _texts(step.body)


def _texts(value: object) -> Iterator[str]:
    match value:
        case str():
            yield value
        case KwatRules() | QwintoRules():
            yield value.prompt
            yield from (f"{rule.text} {rule.story}" for rule in value.rules)
            if isinstance(value, QwintoRules):
                yield "Qwinto, cell"
            else:
                yield _DICE if "acting" in value.dice else _COUNTING
        case Part() | Option():
            yield from (words for kind, words in _OWN_WORDS.items() if isinstance(value, kind))
            if isinstance(value, trials.Trials) and value.dice_set.kind == "kwat":
                at_table = _TURNS if value.shows_table else _DICE
                yield at_table if isinstance(value.dice, Kwat) else _FACES
            if isinstance(value, grid.Paint | grid.SampleSpace) and value.grid.dice.kind == "kwat":
                yield _TURNS if isinstance(value, grid.Paint) else _DICE
            names = (f.name for f in dataclasses.fields(value) if f.name not in _NOT_SHOWN)
            yield from _texts([getattr(value, name) for name in names])
        case Mapping():
            yield from _texts(list(value.items()))
        case list() | tuple():
            for item in value:
                yield from _texts(item)
