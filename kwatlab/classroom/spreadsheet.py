"""A class's results as CSV: a row for each thing that each pupil said or counted."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, TypeAlias

from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.roster import Pupil
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.checks import write_setting
from kwatlab.course.activities.hidden_die import JUDGEMENTS
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.trials import Trials
from kwatlab.course.lesson import Lesson
from kwatlab.course.parts import Part
from kwatlab.course.questions import Choice, Prediction
from kwatlab.experiments.spreadsheet import BYTE_ORDER_MARK, csv_line

Row: TypeAlias = Mapping[str, object]
"""Cells by the names of their columns. Those that it lacks are empty."""

# Others' spreadsheets may count on this order, so a new column goes last.
_COLUMNS = (
    *("round", "lesson", "pupil", "source", "left out", "part"),
    *("answer", "reason", "right", "dice", "count", "out of"),
    *("name", "nickname", "question", "answer key", "dice thrown", "rules"),
)


def write_results(rounds: Iterable[tuple[str, Sequence[Result]]]) -> str:
    """The sheet for lessons' rounds, each given as its plan and its results."""
    return write_rows((plan, result_rows(plan, results)) for plan, results in rounds)


def write_rows(rounds: Iterable[tuple[str, Iterable[Row]]]) -> str:
    """The sheet for rounds of any kind, each given as its plan and its rows."""
    lines = [csv_line(_COLUMNS)]
    for number, (plan, rows) in enumerate(rounds, 1):
        content = json.loads(plan)
        rules = (content["rules"] or {}).items()
        said = "; ".join(f"{rule.replace('_', ' ')}: {write_setting(one)}" for rule, one in rules)
        for row in rows:
            cells = {"round": number, "lesson": content["lesson"], "rules": said, **row}
            lines.append(csv_line(cells.get(name, "") for name in _COLUMNS))
    return BYTE_ORDER_MARK + "".join(lines)


def result_rows(plan: str, results: Iterable[Result]) -> Iterator[Row]:
    """The rows of a lesson's round."""
    lesson = lesson_of(plan)
    parts = {part.key: part for step in lesson.steps if step.is_ready for part in step.parts}
    dice = _dice_in_words(lesson)
    for result in results:
        who = {"pupil": result.pupil, "name": result.name, "nickname": result.nickname}
        who |= {
            "source": result.source,
            "left out": yes_or_no(result.left_out),
            "dice thrown": dice,
        }
        said = (
            {"part": key, **row}
            for key, value in result.answers.items()
            for row in _answers(parts[key], value)
        )
        for row in (*said, *_counts(lesson, result)):
            yield {**who, **row, "question": parts[str(row["part"])].prompt}


def pupil_cells(pupil: Pupil) -> Row:
    """Whose row it is, in a round that is not a lesson."""
    return {"pupil": pupil.id, "source": "live", "left out": yes_or_no(pupil.left_out)}


def yes_or_no(truth: object) -> str:
    """A cell that says whether something is so."""
    return "yes" if truth else "no"


def _dice_in_words(lesson: Lesson) -> str:
    """What the lesson's first experiment throws."""
    if not (tallies := tallies_of(lesson)):
        return ""
    part = lesson.find(tallies[0].key)[1]
    if isinstance(part, SamplerTrials):
        return "; ".join(
            f"{one.draws} × {one.name} ({write_setting(one.faces)}){_weighted(one.weights)}"
            for one in part.sampler.setup.in_play
        )
    if isinstance(part, Trials):
        dice = part.dice_set.dice
    elif lesson.table:
        dice = lesson.table.acting_die, lesson.table.counting_die
    else:
        return "Qwinto dice" if lesson.number else ""
    return "; ".join(f"{die.name}{_weighted(die.face_weights)}" for die in dice)


def _weighted(weights: Sequence[object]) -> str:
    return f" weighted {write_setting(weights)}" if len(set(weights)) > 1 else ""


def _answers(part: Part[Any], value: dict[str, Any]) -> Iterator[Row]:
    if isinstance(part, Prediction):
        yield _in_words(value["prediction"], part.options) | {"reason": value.get("reason", "")}
    elif isinstance(tries := value.get("tries"), list):
        words = {one.name: one.text for one in part.options} if isinstance(part, Choice) else {}
        for place, tried in enumerate(tries, 1):
            yield _in_words(tried, words) | {
                "right": yes_or_no(value["right"] and place == len(tries))
            }
    elif "right" in value:
        yield {"right": yes_or_no(value["right"])}
    elif value.get("judgement"):
        yield _in_words(value["judgement"], JUDGEMENTS)


def _in_words(stored: Any, words: Mapping[str, str]) -> dict[str, object]:
    if stored in words:
        return {"answer": _unlike_a_date(words[stored]), "answer key": _unlike_a_date(stored)}
    return {"answer": _unlike_a_date(stored) if isinstance(stored, str) else stored}


def _counts(lesson: Lesson, result: Result) -> Iterator[Row]:
    for tally in tallies_of(lesson):
        if tally.key in result.counts:
            for name, share in zip(
                tally.names, tally.shares(result.counts[tally.key]), strict=True
            ):
                hits, tries, real_hits, real_tries = share
                on_screen = "invented" if tally.layout == "number" else "simulated"
                kinds = (on_screen, hits - real_hits, tries - real_tries), ("real", *share[2:])
                for dice, count, out_of in kinds:
                    if out_of:
                        counted = {"dice": dice, "count": count, "out of": out_of}
                        yield {"part": tally.key, "answer": name, **counted}


def _unlike_a_date(answer: str) -> str:
    """A spreadsheet would turn 1/12 into a day of the year."""
    return f"'{answer}" if "/" in answer and answer[0].isdigit() else answer
