"""A lesson that follows a teacher, and saves each move before it is shown."""

from pathlib import Path
from typing import Any

from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.results import result_of
from kwatlab.classroom.store import Round, Store
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.errors import IllegalMove
from kwatlab.course.workbook import Workbook, read_workbook
from kwatlab.widgets.lesson.player import LessonPlayer
from kwatlab.widgets.shared.actions import BadMessage, Reply, action

_MOVES = ("go", "do", "repeat")
# Starting again, or opening a file, would let a pupil pick their results.
_ALLOWED = ("open", "join", "catch up", "work", "guide", *_MOVES)


class PupilPage(LessonPlayer):
    """Made before its pupil comes. The browser's `join` then says who that is, once and for all."""

    _entry = "classroom/pupil.js"

    def __init__(self, path: str) -> None:
        self._store = Store(Path(path))
        self._token = ""
        self._class_id = self._round_id = self._calls = 0
        self._saved: tuple[str, int] | None = None
        lesson = lesson_of(self._store.rounds()[-1].plan)
        super().__init__(lesson, remember=False, dashboard=True)
        # Done now, so that the first click does not pay for it.
        tallies_of(lesson)
        super()._draw()

    def _draw(self) -> dict[str, Any]:
        return {**super()._draw(), "inClass": True} if self._round_id else {}

    def _answer(self, request: dict[str, Any]) -> Reply:
        if request.get("action") not in _ALLOWED:
            raise BadMessage
        with self._batch():
            if self._token:
                before = self._round_id
                self._follow(self._store.rounds()[-1])
                if self._round_id != before and request["action"] in _MOVES:
                    return {"notice": "Your teacher has started a new round."}
            elif request["action"] not in ("open", "join"):
                raise BadMessage
            book = self._book
            try:
                reply = super()._answer(request)
                if request["action"] in _MOVES:
                    self._save()
            except Exception:
                if request["action"] in _MOVES and self._book is not book:
                    self._take_up(book)
                raise
            return reply

    def _follow(self, now: Round) -> None:
        if now.class_id != self._class_id:
            raise IllegalMove("This class has ended. Your work is saved.")
        if now.id != self._round_id:
            lesson = lesson_of(now.plan)
            self._saved = self._store.work(now.id, self._token)
            work, self._calls = self._saved or ("", 0)
            self._replace(
                read_workbook(work, lambda *_: lesson) if work else Workbook.blank(lesson)
            )
            self._round_id = now.id
        self.paused, self.revealed = bool(now.paused), bool(now.revealed)
        if now.calls != self._calls:
            self.step, self._calls = now.step, now.calls
        self._save()

    def _save(self) -> None:
        if self._saved != (self.work, self._calls):
            result = result_of(self._book, self.answers, "live")
            self._store.save(self._round_id, self._token, self.work, self._calls, result)
            self._saved = self.work, self._calls

    @action("open")
    def _open(self, link: str, stored: str | None) -> Reply:
        """The teacher sets the rules and the dice, so a link has no say."""
        return {}

    @action("join")
    def _join(self, token: str) -> None:
        if not token or self._token not in ("", token):
            raise BadMessage
        if not self._token:
            now = self._store.rounds()[-1]
            self._token, self._class_id = token, now.class_id
            self._follow(now)

    @action("catch up")
    def _catch_up(self) -> None:
        """Asks for nothing, since every action starts by following the teacher."""
