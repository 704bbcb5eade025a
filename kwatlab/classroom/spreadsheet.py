"""A class's results as CSV: a row for each thing that each pupil said or counted."""

from collections.abc import Iterable, Iterator, Sequence

from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.tallies import tallies_of
from kwatlab.course.lesson import Lesson
from kwatlab.experiments.spreadsheet import BYTE_ORDER_MARK, csv_line

_COLUMNS = (
    *("round", "lesson", "pupil", "source", "left out", "part"),
    *("answer", "reason", "right", "dice", "count", "out of"),
)


def write_results(rounds: Iterable[tuple[str, Sequence[Result]]]) -> str:
    """The sheet for rounds, each given as its plan and its results."""
    lines = [csv_line(_COLUMNS)]
    for number, (plan, results) in enumerate(rounds, 1):
        lesson = lesson_of(plan)
        for pupil, result in enumerate(results, 1):
            who = [number, lesson.key, pupil, result.source, _yes(result.left_out)]
            for row in _rows(lesson, result):
                lines.append(csv_line([*who, *(row.get(name, "") for name in _COLUMNS[5:])]))
    return BYTE_ORDER_MARK + "".join(lines)


def _rows(lesson: Lesson, result: Result) -> Iterator[dict[str, object]]:
    for key, value in result.answers.items():
        if "prediction" in value:
            yield {"part": key, "answer": value["prediction"], "reason": value.get("reason", "")}
        elif isinstance(tries := value.get("tries"), list):
            for place, tried in enumerate(tries, 1):
                right = value["right"] and place == len(tries)
                yield {"part": key, "answer": _unlike_a_date(tried), "right": _yes(right)}
        elif "right" in value:
            yield {"part": key, "right": _yes(value["right"])}
        elif value.get("judgement"):
            yield {"part": key, "answer": value["judgement"]}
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


def _yes(truth: bool) -> str:
    return "yes" if truth else "no"
