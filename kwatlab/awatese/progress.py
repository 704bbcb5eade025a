"""A learner's answers, as they are stored. Copies are merged, so none overwrites another."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, cast, get_args

from kwatlab.awatese.path import WORDS
from kwatlab.core.formats import Format
from kwatlab.core.text import tidy

PROGRESS_FILE = Format("kwatlab-progress", 1, "progress file", 4 * 10**6)
MOST_ANSWERS = 50_000
_LATEST_TIME = 10**14  # Past the year 5000, yet exact as a JavaScript number.

Outcome = Literal["met", "picked", "right", "accents", "wrong"]
"""A word was shown, picked out from others, typed, typed but for its accents, or missed."""
_OUTCOMES = get_args(Outcome)


class Answer(NamedTuple):
    """One answer, `at` milliseconds after 1970 began. The three values together are its id."""

    at: int
    word: str
    outcome: Outcome


@dataclass(frozen=True)
class Progress:
    """Some answers. Erasing starts a later `era`, which wins over all copies from earlier ones."""

    era: int
    answers: Iterable[Answer]

    def content(self) -> dict[str, Any]:
        """The JSON object that a file or a browser holds."""
        return PROGRESS_FILE.stamp(era=self.era, answers=sorted(self.answers))

    def dumps(self) -> str:
        """The text of a progress file."""
        return json.dumps(self.content(), ensure_ascii=False)


def read_progress(data: str | bytes) -> Progress:
    """The progress in a file, if all of it makes sense."""
    content = PROGRESS_FILE.read(data)
    era, rows = content.get("era"), content.get("answers")
    if not _is_time(era) or not isinstance(rows, list):
        raise PROGRESS_FILE.damaged("its “era” or its list of answers is missing or wrong.")
    if len(rows) > MOST_ANSWERS:
        raise PROGRESS_FILE.damaged(f"it has more than the limit of {MOST_ANSWERS:,} answers.")
    return Progress(content["era"], [_answer(row, n) for n, row in enumerate(rows, start=1)])


def _answer(row: object, number: int) -> Answer:
    match row:
        case [int(at), str(word), outcome] if _is_time(at) and outcome in _OUTCOMES:
            if tidy(word) in WORDS:
                return Answer(at, tidy(word), cast(Outcome, outcome))
            raise PROGRESS_FILE.damaged(f"answer {number} is about a word that is not taught.")
    raise PROGRESS_FILE.damaged(f"answer {number} is not a time, a word and an outcome.")


def _is_time(value: object) -> bool:
    return type(value) is int and 0 <= value < _LATEST_TIME
