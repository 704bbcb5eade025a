"""Who has work in front of them, and has not touched it for a while."""

from collections.abc import Sequence

from kwatlab.classroom.marks import Mark, mark_steps
from kwatlab.classroom.results import Result
from kwatlab.classroom.store import Round
from kwatlab.course.lesson import Lesson

IDLE_MINUTES = 3


class IdleWatch:
    """Results carry no times, so this times each from when it first saw it."""

    def __init__(self) -> None:
        self._round: Round | None = None
        self._since: dict[Result, float] = {}

    def idle(
        self, lesson: Lesson, played: Round, results: Sequence[Result], now: float
    ) -> list[int]:
        """The ids of the idle. Time starts again when the teacher pauses, reveals or moves on."""
        before = self._since if played == self._round and not played.paused else {}
        self._round, self._since = played, {one: before.get(one, now) for one in results}
        open_steps = len(lesson.steps) if played.revealed else lesson.reveal_step
        return [
            one.pupil
            for one, since in self._since.items()
            if now - since >= 60 * IDLE_MINUTES
            and one.step < open_steps
            and mark_steps(lesson, one)[one.step] in (Mark.NOT_STARTED, Mark.STARTED)
        ]
