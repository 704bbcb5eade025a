"""What a teacher sees of one pupil, whether it came live, as a code or in a file."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal

from kwatlab.classroom.nicknames import LONGEST_NAME, tidy_name
from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.core.text import fold
from kwatlab.course.lesson import Lesson
from kwatlab.course.workbook import ANSWERS, Workbook, read_attempt, read_workbook
from kwatlab.games.kwat.rules import Kwat

MOST_RESULTS = 1000
MARKS = 2**20
_NOT_WORK = ("left_out", "pupil", "name", "nickname", "others")


@dataclass(frozen=True)
class Result:
    """`mark` comes from the seed of the pupil's first attempt, and so knows them by any route."""

    mark: int
    source: Literal["live", "code", "file"]
    answers: dict[str, dict[str, Any]]
    counts: dict[str, list[int]]
    step: int = 0
    done: bool = False
    """Whether the pupil has done what that step asks. One that asks nothing is never done."""
    finished: list[str] | None = None
    """The keys of the parts that are done. Codes, and earlier versions of kwatlab, do not say."""
    left_out: bool = False
    pupil: int = 0
    """Whose it is: their id in the class, or in a pool, from 1. It is 0 until it is kept."""
    name: str = ""
    """As the pupil typed it, if they did."""
    nickname: str = ""
    attempt: int = 1
    moves: int = 0
    """How many a file holds, which tells the later of two. It is 0 where that is not known."""
    amended: bool = False
    """Whether it is a file's, with the first experiment taken from a later code."""
    others: list[dict[str, Any]] = field(default_factory=list)
    """The `work` of all else that the pupil has handed in, which is kept but does not count."""

    def __hash__(self) -> int:
        """So that what is worked out from a result can be cached until the pupil's next move."""
        return hash((self.mark, self.pupil, self.size))

    @property
    def work(self) -> dict[str, Any]:
        """The fields that say what was done, and not by whom."""
        return {key: one for key, one in vars(self).items() if key not in _NOT_WORK}

    @property
    def label(self) -> str:
        """What the teacher knows the pupil as. It is not for the projector."""
        return self.name or self.nickname or f"Pupil {self.pupil}"

    @property
    def sort_key(self) -> tuple[bool, str, int]:
        """Puts pupils in the order of the alphabet, and those with only a number last."""
        called = self.name or self.nickname
        return not called, fold(called), self.pupil

    @property
    def size(self) -> tuple[int, int]:
        """How much work it holds."""
        return sum(map(sum, self.counts.values())), len(self.answers)


def mark_of(seed: int) -> int:
    """The mark of work that began with that seed."""
    return int.from_bytes(hashlib.sha256(str(seed).encode()).digest()) % MARKS


def result_of(
    book: Workbook, answers: Mapping[str, dict[str, Any]], source: Literal["live", "file"]
) -> Result:
    """The result in a workbook with those answers."""
    counts = {
        tally.key: tally.count(answers[tally.key])
        for tally in tallies_of(book.lesson)
        if answers.get(tally.key)
    }
    others = {key: value for key, value in answers.items() if key not in counts}
    for key, state in book.states.items():
        if noted := book.lesson.find(key)[1].noted(state):
            others[key] = others.get(key, {}) | noted
    step = book.lesson.steps[book.shown_step]
    done = book.has_done(step) and any(part.key in answers for part in step.parts)
    states = book.states.items()
    finished = [key for key, state in states if book.lesson.find(key)[1].is_done(state)]
    return Result(mark_of(book.seed), source, others, counts, book.shown_step, done, finished)


def read_file(plan: str, data: bytes) -> Result:
    """The result in a handed-in file, under the name in it. Its moves are replayed."""
    lesson = lesson_of(plan)

    def same_lesson(key: str, table: Kwat | None) -> Lesson:
        if (key, table) != (lesson.key, lesson.table):
            other = "other rules" if key == lesson.key else "another lesson"
            raise BadFile(f"It is for {other}. Choose what the pupil did, and add it there.")
        return lesson

    book = read_workbook(data, same_lesson)
    content = ANSWERS.read(data)
    name = content.get("name")
    name = tidy_name(name)[:LONGEST_NAME].strip() if isinstance(name, str) else ""
    attempt, first_seed = read_attempt(content, book.seed)
    result = result_of(book, book.answers, "file")
    mark, moves = mark_of(first_seed), len(book.moves)
    return replace(result, name=name, mark=mark, attempt=attempt, moves=moves)


def check_room(results: int) -> None:
    """Refuse one more result in a round that has all it can hold."""
    if results >= MOST_RESULTS:
        raise BadSetting(f"A round holds {MOST_RESULTS:,} pupils. The teacher can start a new one.")
