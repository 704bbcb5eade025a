"""The usual kind of round: a lesson, or free rolling."""

from collections.abc import Iterable, Mapping
from typing import Any
from weakref import WeakValueDictionary

from kwatlab.classroom.answers import AnswerWorker
from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.spreadsheet import Row, result_rows
from kwatlab.classroom.store import Round, Store
from kwatlab.widgets.classroom.kinds import Classroom, LiveRound, is_lesson
from kwatlab.widgets.classroom.pupil import PupilPage, is_slow
from kwatlab.widgets.classroom.scene import pooled_scene
from kwatlab.widgets.classroom.teacher import TeacherPage


class LessonRound(LiveRound):
    """Its boards follow the teacher from one lesson to the next, with no reload."""

    pupil_entry, teacher_entry = PupilPage._entry, TeacherPage._entry
    teacher_has_thread = True

    def __init__(self, room: Classroom, now: Round) -> None:
        super().__init__(room, now)
        self._plan, self._answers = now.plan, AnswerWorker()
        self._progress = self._answers.progress
        self._pages: WeakValueDictionary[int, PupilPage] = WeakValueDictionary()

    @classmethod
    def plan(cls, key: str, rules: Mapping[str, Any] | None) -> str:
        return make_plan(key, rules)

    @classmethod
    def name(cls, plan: str) -> str:
        return lesson_of(plan).title

    @classmethod
    def rows(cls, store: Store, played: Round) -> Iterable[Row]:
        return result_rows(played.plan, store.results(played.id))

    @classmethod
    def pictures(cls, store: Store, played: Round) -> list[dict[str, Any]]:
        lesson, results = lesson_of(played.plan), store.results(played.id)
        pooled = pooled_scene(lesson, results, bool(played.revealed))
        guesses = [
            {
                "key": f"prediction {n}",
                "title": "Predictions",
                "prompt": guess["prompt"],
                "pupils": guess["pupils"],
                "figures": [],
                "panels": [guess | {"kind": "dots", "caption": "One dot for each pupil."}],
            }
            for n, guess in enumerate(pooled["guesses"])
        ]
        main = pooled["keyAt"][lesson.reveal_step - 1]
        return sorted([*pooled["pictures"], *guesses], key=lambda one: one["key"] != main)

    def pupil(self, pupil: int, token: str) -> PupilPage:
        page = self._pages[pupil] = PupilPage(self.room.store, token)
        return page

    def teacher(self) -> TeacherPage:
        return TeacherPage(self.room)

    def carries_on_into(self, now: Round) -> bool:
        return is_lesson(now.plan)

    def is_slow(self, token: str, message: str | None) -> bool:
        slow = is_slow(lesson_of(self._plan), message)
        if slow and message is None:
            return self.room.store.work(self.id, token) is not None
        return slow

    def tick(self, now: Round) -> None:
        self.id, self._plan = now.id, now.plan
        self._answers.work_on(lesson_of(now.plan))
        if (progress := self._answers.progress) != self._progress:
            self._progress, pages = progress, dict(self._pages.copy())
            self.room.wake(one for one, page in pages.items() if page.scene["held"] == "working")

    def close(self) -> None:
        self._answers.stop()
