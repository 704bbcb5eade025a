"""The word trainer in a class. It keeps to the twelve faces, and gives way to the quiz."""

from dataclasses import asdict
from typing import Any

from kwatlab.awatese import planning
from kwatlab.awatese.path import FACE_UNITS, FACES
from kwatlab.awatese.rounds import ExerciseRound
from kwatlab.classroom.store import Store
from kwatlab.classroom.words import WordWork
from kwatlab.core.errors import IllegalMove
from kwatlab.widgets.learn.in_class.state import ClassWords
from kwatlab.widgets.learn.trainer import WordTrainer
from kwatlab.widgets.shared.actions import BadMessage, Reply, action
from kwatlab.widgets.shared.live import LiveBoard

_ANSWERS = ("pick", "type", "act")
_EXERCISES = ("start", "stop", "go on", "pair", *_ANSWERS)
# Importing or merging would let a pupil claim words without learning them.
_LOOKING = ("open", "catch up", "export")
# All of a pupil's answers are stored with each one. Learning the faces takes about a hundred.
_MOST_ANSWERS = 1000


class WordsPupil(WordTrainer, LiveBoard):
    """One pupil's trainer, whose progress is kept by the class and not by the browser."""

    _entry = "learn/in_class/pupil.js"

    def __init__(self, store: Store, round_id: int, words: ClassWords, pupil: int) -> None:
        self._store, self._round_id, self._words, self._pupil = store, round_id, words, pupil
        super().__init__(dashboard=True)
        self._kit = {**self._kit, "faces": FACES}

    @property
    def _own(self) -> WordWork:
        return self._words.works[self._pupil]

    def _follow(self) -> None:
        self._learner, self._round = self._own.learner, self._own.exercises

    def _draw(self) -> dict[str, Any]:
        self._follow()
        scene, quiz, picks = super()._draw(), self._words.quiz, self._own.picks
        scene |= {"paused": bool(self._store.playing().paused), "quiz": None}
        if quiz.is_on:
            own = {"pick": picks.get(quiz.at), "score": quiz.score(picks)}
            scene |= {"quiz": self._words.quiz_scene() | own, "announce": ""}
        return scene

    def _path(self) -> dict[str, Any]:
        # Reviews fall due within minutes, and would keep a class from reaching the twelfth face.
        no_reviews: dict[str, Any] = {"due": [], "waits": {}, "onward": None}
        return super()._path() | no_reviews | {"suggestion": asdict(self._next_plan())}

    def _next_plan(self) -> planning.RoundPlan:
        plans = (planning.next_in_unit(self._learner, unit) for unit in FACE_UNITS)
        return next(filter(None, plans), planning.RoundPlan("practice", "Extra practice", FACES))

    def _answer(self, request: dict[str, Any]) -> Reply:
        name, now = request.get("action"), self._store.playing()
        if name in _LOOKING:
            return super()._answer(request)
        if name not in (*_EXERCISES, "choose"):
            raise BadMessage
        if now.id != self._round_id:
            raise IllegalMove("Your teacher has started a new round. Your work is saved.")
        if now.paused:
            raise IllegalMove("The class is paused. Your work is safe.")
        if self._words.quiz.is_on and name != "choose":
            return {"notice": "Your teacher has started the quiz."}
        with self._batch(), self._words.changing_work(self._pupil) as work:
            reply = super()._answer(request)
            work.exercises = self._round
            if (
                name in _ANSWERS
                and "stale" not in reply
                and (pair := self._playing.exercise.mix_up)
            ):
                work.note_mix_up(*pair)
        return {key: value for key, value in reply.items() if key not in ("progress", "known")}

    @action("start", once=True)
    def _start_next(self) -> None:
        if len(list(self._learner.progress.answers)) >= _MOST_ANSWERS:
            raise IllegalMove("That is all the practice that one round holds. Wait for the quiz.")
        self._round = ExerciseRound(self._next_plan(), self._learner, self._rng)

    @action("choose")
    def _choose(self, number: int, option: str) -> None:
        """Pick an answer in the quiz. It can be changed until the teacher shows the right one."""
        quiz = self._words.quiz
        if not (quiz.is_open and quiz.question and number == quiz.at + 1):
            raise IllegalMove("That question has closed. Wait for the next one.")
        if option not in quiz.question.options:
            raise BadMessage
        self._own.picks[quiz.at] = option
