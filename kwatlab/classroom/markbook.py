"""The markbook: a row for each pupil, a column for each question of each round, and a total."""

from collections.abc import Iterable, Sequence

from kwatlab.classroom.marks import Mark, mark_question, questions_of
from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.spreadsheet import yes_or_no
from kwatlab.experiments.spreadsheet import BYTE_ORDER_MARK, csv_line

_WHO = ("pupil", "name", "nickname", "left out")
_TOTALS = ("total", "out of", "right in the end", "attempted")


def write_markbook(rounds: Iterable[tuple[int, str, Sequence[Result]]]) -> str:
    """The sheet for lessons' rounds, each given as its number, its plan and its results.

    A question earns 1 if it was right first time, since a pupil may go on trying until it is right.
    """
    headings: list[str] = []
    pupils: dict[int, Result] = {}
    marks: dict[int, dict[int, Mark]] = {}
    for number, plan, results in rounds:
        pupils |= {result.pupil: result for result in results}
        for step, part in questions_of(lesson_of(plan)) if results else ():
            # A code holds no answers to questions, so it says nothing about them.
            for result in (one for one in results if one.source != "code"):
                marks.setdefault(result.pupil, {})[len(headings)] = mark_question(part, result)
            headings.append(f"Round {number}, step {step + 1}: {part.prompt}")
    lines = [csv_line([*_WHO, *_TOTALS, *headings])]
    for one in sorted(pupils.values(), key=lambda one: one.sort_key):
        who = [one.pupil, one.name, one.nickname, yes_or_no(one.left_out)]
        lines.append(csv_line([*who, *_cells(marks.get(one.pupil, {}), len(headings))]))
    return BYTE_ORDER_MARK + "".join(lines)


def _cells(marks: dict[int, Mark], questions: int) -> list[object]:
    tried = {column: mark for column, mark in marks.items() if mark != Mark.NOT_STARTED}
    scores = {column: int(mark == Mark.FIRST_TIME) for column, mark in tried.items()}
    total, corrected = sum(scores.values()), list(tried.values()).count(Mark.CORRECTED)
    totals = [total, questions, total + corrected, len(tried)] if marks else [""] * len(_TOTALS)
    return [*totals, *(scores.get(column, "") for column in range(questions))]
