"""A lesson that follows a teacher, and saves each move before it is shown."""

from typing import Any

from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.results import result_of
from kwatlab.classroom.store import Round, Store
from kwatlab.core.errors import IllegalMove
from kwatlab.course.lesson import Lesson
from kwatlab.course.workbook import Workbook, read_workbook
from kwatlab.widgets.classroom.kinds import is_lesson
from kwatlab.widgets.lesson.player import LessonPlayer
from kwatlab.widgets.shared.actions import BadMessage, Reply, read_request
from kwatlab.widgets.shared.live import LiveBoard

_MOVES = ("go", "do", "repeat")
# Starting again, or opening a file, would let a pupil pick their results.
_ALLOWED = ("open", "catch up", "guide", *_MOVES)


def is_slow(lesson: Lesson, message: str | None) -> bool:
    """Whether a pupil's message, or with None the replay of their work, may take long."""
    slow = [
        part.key for step in lesson.steps if step.is_ready for part in step.parts if part.is_slow
    ]
    if message is None or not slow:
        return bool(slow)
    try:
        arguments = read_request(message).get("arguments")
    except BadMessage:
        return False
    return isinstance(arguments, dict) and arguments.get("key") in slow


class PupilPage(LessonPlayer, LiveBoard):
    """One pupil's work in the class that is open when it is made."""

    _entry = "classroom/pupil.js"
    _gives_codes = False

    def __init__(self, store: Store, token: str) -> None:
        now = store.playing()
        self._store, self._token, self._class_id = store, token, now.class_id
        self._round_id = self._round_began = self._calls = 0
        self._saved: tuple[str, int] | None = None
        super().__init__(lesson_of(now.plan), remember=False, dashboard=True)
        with self._batch():
            self._follow(now)

    def _draw(self) -> dict[str, Any]:
        # The edition outlasts this board, so that a restarted server drops nothing half typed.
        return {**super()._draw(), "inClass": True, "edition": self._round_id}

    def _answer(self, request: dict[str, Any]) -> Reply:
        if request.get("action") not in _ALLOWED:
            raise BadMessage
        with self._batch():
            self._follow(self._store.playing())
            self._save()
            seen, book = request.get("revision"), self._book
            if request["action"] in _MOVES and type(seen) is int and seen < self._round_began:
                return {"notice": "Your teacher has started a new round."}
            try:
                reply = super()._answer(request)
                self._save()
            except Exception:
                self._take_up(book)
                raise
            return reply

    def _follow(self, now: Round) -> None:
        if now.class_id != self._class_id:
            raise IllegalMove("This class has ended. Your work is saved.")
        if not is_lesson(now.plan):
            raise IllegalMove("Your teacher has started a new round. Your work is saved.")
        if now.id != self._round_id:
            lesson = lesson_of(now.plan)
            self._saved = self._store.work(now.id, self._token)
            work, self._calls = self._saved or ("", 0)
            self._replace(
                read_workbook(work, lambda *_: lesson) if work else Workbook.blank(lesson)
            )
            self._revision += 1
            self._round_id, self._round_began = now.id, self._revision
        self.paused, self.revealed = bool(now.paused), bool(now.revealed)
        if now.calls != self._calls:
            self.step, self._calls = now.step, now.calls

    def _save(self) -> None:
        if self._saved != (self.work, self._calls):
            result = result_of(self._book, self.answers, "live")
            self._store.save(self._round_id, self._token, self.work, self._calls, result)
            self._saved = self.work, self._calls
