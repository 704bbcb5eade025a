"""The projector in a round of Awatese: the words known, the pairs mixed up, and the quiz."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from kwatlab.awatese.path import FACES
from kwatlab.awatese.quiz import Quiz, set_questions
from kwatlab.classroom.words import WordWork, pupils_by_mix_up
from kwatlab.core.errors import IllegalMove
from kwatlab.widgets.classroom.kinds import Classroom
from kwatlab.widgets.classroom.leading import Leading
from kwatlab.widgets.learn.in_class.state import ClassWords
from kwatlab.widgets.learn.scene import trainer_kit
from kwatlab.widgets.shared.actions import action

_PAIRS_SHOWN = 5


class WordsTeacher(Leading):
    """Shows counts of pupils, and never who they are."""

    _entry = "learn/in_class/teacher.js"

    def __init__(self, room: Classroom, words: ClassWords, questions: int) -> None:
        self._words, self._questions = words, questions
        super().__init__(room, kit=trainer_kit())
        self._begin()

    def _draw(self) -> dict[str, Any]:
        works, quiz = self._words.counted(), self._words.quiz
        memories = [work.learner.memories for work in works]
        stages = {word: Counter(one[word].stage for one in memories) for word in FACES}
        pairs = sorted(pupils_by_mix_up(works, quiz).items(), key=lambda one: (-one[1], one[0]))
        return {
            **self._frame(),
            "learners": len(works),
            "faces": [
                {"word": word, "known": pupils["known"], "learning": pupils["learning"]}
                for word, pupils in stages.items()
            ],
            "knowAll": sum(all(one[word].stage == "known" for word in FACES) for one in memories),
            "mixUps": [{"pair": pair, "pupils": pupils} for pair, pupils in pairs[:_PAIRS_SHOWN]],
            "quiz": self._quiz_scene(works) if quiz.questions else None,
        }

    def _quiz_scene(self, works: Sequence[WordWork]) -> dict[str, Any]:
        quiz = self._words.quiz
        picks = Counter(work.picks[quiz.at] for work in works if quiz.at in work.picks)
        scores = Counter(quiz.score(work.picks) for work in works if work.picks)
        return self._words.quiz_scene() | {
            "isOn": quiz.is_on,
            "answered": picks.total(),
            # Until then, the commonest answer would be copied from the projector.
            "picks": dict(picks) if quiz.marked > quiz.at else None,
            "scores": [scores[score] for score in range(quiz.marked + 1)],
        }

    def _set_quiz(self, quiz: Quiz) -> None:
        self._words.set_quiz(quiz)
        self._room.wake(self._words.works)

    @action("quiz", once=True)
    def _turn_quiz(self, on: bool) -> None:
        """Call everyone to the quiz, where it was left, or send them back to their exercises."""
        quiz = self._words.quiz
        mix_ups = pupils_by_mix_up(self._words.counted(), quiz)
        questions = quiz.questions or set_questions(self._questions, mix_ups, Random())
        self._set_quiz(replace(quiz, questions=questions, is_on=on))

    @action("go on", once=True)
    def _go_on(self) -> None:
        if not self._words.quiz.is_on:
            raise IllegalMove("Start the quiz first.")
        self._set_quiz(self._words.quiz.gone_on())
