"""The teacher's page in a lesson."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.store import Round
from kwatlab.classroom.unlikely import unlikely_counts
from kwatlab.core.errors import IllegalMove
from kwatlab.course.activities.grid import Paint
from kwatlab.course.questions import Question, Verdict
from kwatlab.course.workbook import Workbook
from kwatlab.widgets.classroom.kinds import Classroom, is_lesson
from kwatlab.widgets.classroom.leading import Leading
from kwatlab.widgets.classroom.pooling import Pooling
from kwatlab.widgets.classroom.reasons import project, projected
from kwatlab.widgets.classroom.scene import pooled_scene
from kwatlab.widgets.hall.in_lessons import played_pictures
from kwatlab.widgets.lesson.player import LessonPlayer
from kwatlab.widgets.shared.actions import BadMessage, Reply, action


class _Demonstration(Workbook):
    """The teacher's own copy of the lesson, which waits for no prediction and counts nowhere."""

    @property
    def last_open_step(self) -> int:
        return len(self.lesson.steps) - 1


class TeacherPage(Leading, Pooling, LessonPlayer):
    """Leads a lesson, and shows its results."""

    _entry = "classroom/teacher.js"
    _gives_codes = False

    def __init__(self, room: Classroom) -> None:
        super().__init__(room, lesson=lesson_of(room.store.playing().plan), remember=False)
        self._follow()

    def _serves(self, now: Round) -> bool:
        return is_lesson(now.plan)

    def _follow(self) -> None:
        before = self._round
        super()._follow()
        with self._batch():
            if self._round.id != before.id or not isinstance(self._book, _Demonstration):
                self._replace(_Demonstration.blank(lesson_of(self._round.plan)))
            self.step, self.revealed = self._round.step, bool(self._round.revealed)

    def _answer(self, request: dict[str, Any]) -> Reply:
        # The server works slow answers out, once for the whole class.
        if request.get("action") == "work":
            raise BadMessage
        return super()._answer(request)

    def _draw(self) -> dict[str, Any]:
        now = self._round
        results = self._store.results(now.id)
        live = [result for result in results if result.source == "live"]
        at_step = Counter(result.step for result in live)
        done = Counter(result.step for result in live if result.done)
        lesson, frame = lesson_of(now.plan), self._frame()
        wild = unlikely_counts(lesson, results)
        pooled = pooled_scene(lesson, results, bool(now.revealed), self._chosen_reasons())
        pooled["pictures"] += played_pictures(self._store, lesson, bool(now.revealed))
        if frame["names"]:
            for pupil, result in zip(pooled["pupils"], results, strict=True):
                pupil["label"] = result.label
        return {
            **super()._draw(),
            **frame,
            "pooled": pooled,
            "atStep": [at_step[step] for step in range(len(self.lesson.steps))],
            "doneAtStep": [done[step] for step in range(len(self.lesson.steps))],
            "unlikely": sum(not one.left_out and one.pupil in wild for one in results),
            "revealStep": self.lesson.reveal_step,
            "waitsToWork": self._waits_to_work(),
        }

    def _waits_to_work(self) -> bool:
        """Whether the class is held at the step in which it works the answer out."""
        now, lesson = self._round, lesson_of(self._round.plan)
        if now.revealed or now.step != lesson.reveal_step:
            return False
        step = lesson.steps[now.step]
        parts = step.parts if step.is_ready else []
        return bool(parts) and not any(isinstance(part, Verdict) for part in parts)

    def _rounds(self) -> Sequence[tuple[str, Sequence[Result]]]:
        return [(self._round.plan, self._store.results(self._round.id))]

    def _current_plan(self) -> str:
        return self._round.plan

    def _keep(self, result: Result) -> int:
        return self._store.hand_in(self._round.id, result)

    def _set_left_out(self, pupil: int, out: bool) -> None:
        self._store.leave_out(self._round.id, pupil, out)

    def _chosen_reasons(self) -> list[str]:
        return projected(self._store, self._round.id)

    def _set_chosen_reasons(self, ids: list[str]) -> None:
        project(self._store, self._round.id, ids)

    @action("go")
    def _go(self, step: int) -> None:
        self._store.call_to(self._round.id, self._book.turn_to(step).step)

    @action("reveal")
    def _reveal(self, on: bool) -> Reply:
        opens_work = on and self._waits_to_work()
        self._store.reveal(self._round.id, on)
        warning = "Pupils can now work it out. Predictions and Results may give the answer away."
        return {"notice": warning} if opens_work else {}

    @action("solve")
    def _solve(self, key: str) -> None:
        match self.lesson.find(key)[1]:
            case Paint() as part:
                self._do(key, ["check", sorted(part.target)])
            case Question() as part:
                self._do(key, ["try", str(part.answer)])
            case _:
                raise IllegalMove("This part has no one answer to show. Play it instead.")
