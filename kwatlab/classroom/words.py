"""What pupils do in a round of Awatese, and what it adds up to."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple
from random import Random
from typing import Any, get_args

from kwatlab.awatese.learner import Learner
from kwatlab.awatese.path import FACES
from kwatlab.awatese.planning import Kind, Purpose, RoundPlan
from kwatlab.awatese.progress import read_progress
from kwatlab.awatese.quiz import Pair, Quiz, face
from kwatlab.awatese.rounds import ExerciseRound
from kwatlab.classroom.roster import Pupil
from kwatlab.classroom.spreadsheet import Row, pupil_cells, yes_or_no
from kwatlab.core.checks import one_of, whole_number

_MOST = 10**6


class WordWork:
    """One pupil's answers and mix-ups, the exercises under way, and their picks in the quiz."""

    def __init__(self) -> None:
        self.learner = Learner()
        self.exercises: ExerciseRound | None = None
        self.mix_ups = Counter[Pair]()
        self.picks: dict[int, str] = {}

    def note_mix_up(self, word: str, other: str) -> None:
        """Count one face taken for another, whichever way round."""
        if word != other and {word, other} <= set(FACES):
            self.mix_ups[_pair(word, other)] += 1

    def stored(self) -> dict[str, Any]:
        """All of it as JSON values, for `read_work`."""
        now = self.exercises
        return {
            "progress": self.learner.progress.content(),
            # It follows from the progress, but a whole class's takes too long to work out often.
            "known": self.learner.known(),
            "mix_ups": [[*pair, times] for pair, times in self.mix_ups.items()],
            "picks": list(self.picks.items()),
            "exercises": [astuple(now.plan), now.remaining, now.length, sorted(now.missed)]
            if now and now.remaining
            else None,
        }

    def rows(self, pupil: Pupil, quiz: Quiz) -> Iterator[Row]:
        """Its rows in the CSV."""
        who = pupil_cells(pupil)
        for word in FACES:
            yield {**who, "part": word, "answer": self.learner.memories[word].stage}
        for pair, times in self.mix_ups.items():
            yield {**who, "part": "mixed up", "answer": " and ".join(pair), "count": times}
        for n, pick in sorted(self.picks.items()):
            word = quiz.questions[n].word
            right = yes_or_no(pick == word)
            yield {**who, "part": f"quiz {n + 1}: {word}", "answer": pick, "right": right}


def read_work(stored: Mapping[str, Any], quiz: Quiz) -> WordWork:
    """The work that was stored, checked, since it may come from a copy of the class."""
    work = WordWork()
    work.learner.merge(read_progress(json.dumps(stored["progress"])))
    for word in stored["known"]:
        face(word)
    for word, other, times in stored["mix_ups"]:
        work.mix_ups[_pair(face(word), face(other))] = whole_number("A count", times, 1, _MOST)
    for n, pick in stored["picks"]:
        question = quiz.questions[whole_number("The question", n, 0, quiz.at)]
        work.picks[n] = one_of("A pick", pick, question.options)
    if stored["exercises"]:
        (purpose, title, words), left, length, missed = stored["exercises"]
        one_of("A purpose", purpose, get_args(Purpose))
        for kind, word in left:
            one_of("An exercise", kind, get_args(Kind))
            face(word)
        plan = RoundPlan(purpose, str(title), tuple(map(face, words)))
        now = work.exercises = ExerciseRound(plan, work.learner, Random(), list(map(tuple, left)))
        now.done = whole_number("The exercises", length, len(left), _MOST) - len(left)
        now.missed = set(map(face, missed))
    return work


def pupils_by_mix_up(works: Iterable[WordWork], quiz: Quiz) -> Counter[Pair]:
    """How many pupils have mixed up each pair, in the trainer or in a marked question."""
    pupils = Counter[Pair]()
    for work in works:
        asked = (
            (quiz.questions[n].word, pick) for n, pick in work.picks.items() if n < quiz.marked
        )
        pupils.update({*work.mix_ups, *(_pair(*two) for two in asked if two[0] != two[1])})
    return pupils


def _pair(word: str, other: str) -> Pair:
    return (word, other) if FACES.index(word) < FACES.index(other) else (other, word)
