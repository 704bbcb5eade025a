"""A short quiz on the twelve faces, for a group that answers each question together."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from random import Random
from typing import Any, NamedTuple

from kwatlab.awatese.lexicon import entry
from kwatlab.awatese.path import FACES, rivals
from kwatlab.core.checks import one_of, whole_number

Pair = tuple[str, str]

_KINDS = ("face", "meaning", "word")
_OPTIONS = 4


class Question(NamedTuple):
    """Its `kind` is that of the trainer's exercise which asks the same."""

    kind: str
    word: str
    options: list[str]


@dataclass(frozen=True)
class Quiz:
    """The group is `at` a question, or past the last, and has been shown `marked` answers."""

    questions: Sequence[Question] = ()
    at: int = 0
    marked: int = 0
    is_on: bool = False

    @property
    def question(self) -> Question | None:
        """The one that the group has come to."""
        return self.questions[self.at] if self.at < len(self.questions) else None

    @property
    def is_open(self) -> bool:
        """Whether answers are being taken."""
        return self.is_on and self.marked == self.at < len(self.questions)

    def gone_on(self) -> "Quiz":
        """The quiz with the answer shown, or if it already is, with the next question."""
        if self.marked > self.at or not self.question:
            return replace(self, at=self.marked)
        return replace(self, marked=self.at + 1)

    def score(self, picks: Mapping[int, str]) -> int:
        """How many of someone's picks are right, among the questions that have been marked."""
        return sum(picks.get(n) == one.word for n, one in enumerate(self.questions[: self.marked]))


def set_questions(length: int, mix_ups: Mapping[Pair, int], rng: Random) -> list[Question]:
    """Questions on the words that are mixed up most, each offering what it is taken for."""
    taken_for = {word: Counter[str]() for word in FACES}
    for (word, other), times in mix_ups.items():
        taken_for[word][other] = taken_for[other][word] = times
    hardest = sorted(rng.sample(FACES, len(FACES)), key=lambda word: -taken_for[word].total())
    questions = []
    for kind, word in zip(cycle(_KINDS), rng.sample(hardest[:length], length)):
        same_die = [other for other in hardest if entry(other).topic == entry(word).topic]
        mistaken = [other for other, _ in taken_for[word].most_common()]
        options = list(dict.fromkeys([word, *mistaken, *rivals(word), *same_die]))[:_OPTIONS]
        questions.append(Question(kind, word, rng.sample(options, _OPTIONS)))
    return questions


def read_quiz(stored: Mapping[str, Any]) -> Quiz:
    """The quiz whose `vars` were stored."""
    questions = [
        Question(one_of("A question", kind, _KINDS), face(word), [*map(face, options)])
        for kind, word, options in stored["questions"]
    ]
    at = whole_number("The question", stored["at"], 0, len(questions))
    marked = whole_number("The answers shown", stored["marked"], at, min(at + 1, len(questions)))
    return Quiz(questions, at, marked, bool(stored["is_on"]))


def face(word: object) -> str:
    """The word, if it is one of the twelve."""
    return one_of("A face", word, FACES)
