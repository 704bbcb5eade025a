"""What the boards of a round of Awatese share: each pupil's work, and the quiz."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from kwatlab.awatese.quiz import Quiz, read_quiz
from kwatlab.classroom.store import Store
from kwatlab.classroom.words import WordWork, read_work
from kwatlab.core.text import counted

_QUIZ, _PUPIL = "quiz", "pupil "


def read_kept(kept: Mapping[str, Any]) -> tuple[Quiz, dict[int, WordWork]]:
    """The quiz, and the work by pupil, from what the store keeps with a round."""
    quiz = read_quiz(kept[_QUIZ]) if _QUIZ in kept else Quiz()
    pupils = sorted(int(key.removeprefix(_PUPIL)) for key in kept if key != _QUIZ)
    return quiz, {pupil: read_work(kept[f"{_PUPIL}{pupil}"], quiz) for pupil in pupils}


def words_known(store: Store, round_id: int) -> list[set[str]]:
    """The words that each counted pupil knows, in a round that need not be the one in play."""
    kept = store.kept(round_id, _PUPIL)
    keys = (f"{_PUPIL}{pupil}" for pupil in store.counted_pupils())
    return [set(kept[key]["known"]) for key in keys if key in kept]


class ClassWords:
    """A change is stored before it is shown, and one that cannot be stored is taken back."""

    def __init__(self, store: Store, round_id: int) -> None:
        self._store, self._round_id = store, round_id
        self.quiz, self.works = read_kept(store.kept(round_id))
        self._known = {pupil: len(work.learner.known()) for pupil, work in self.works.items()}

    def counted(self) -> list[WordWork]:
        """The work of the pupils who are neither left out nor removed."""
        return [self.works[one] for one in self._store.counted_pupils() if one in self.works]

    @contextmanager
    def changing_work(self, pupil: int) -> Iterator[WordWork]:
        """That pupil's work, to be changed."""
        work = self.works[pupil]
        before = work.stored()
        yield work
        try:
            self._store.keep(self._round_id, f"{_PUPIL}{pupil}", work.stored())
        except Exception:
            self.works[pupil] = read_work(before, self.quiz)
            raise
        self._known[pupil] = len(work.learner.known())

    def standings(self) -> dict[int, str]:
        """How each pupil who has begun is doing. It changes nothing, so any thread may ask."""
        quiz, said = self.quiz, {}
        for pupil, known in self._known.copy().items():
            score = f", quiz {quiz.score(self.works[pupil].picks)} of {quiz.marked}"
            said[pupil] = f"knows {counted(known, 'word')}{score if quiz.marked else ''}"
        return said

    def set_quiz(self, quiz: Quiz) -> None:
        """Put this in the quiz's place."""
        self._store.keep(self._round_id, _QUIZ, vars(quiz))
        self.quiz = quiz

    def quiz_scene(self) -> dict[str, Any]:
        """The question that the class has come to, as every page shows it."""
        quiz = self.quiz
        return {
            "number": quiz.at + 1,
            "length": len(quiz.questions),
            "question": quiz.question and quiz.question._asdict(),
            "isMarked": quiz.marked > quiz.at,
        }
