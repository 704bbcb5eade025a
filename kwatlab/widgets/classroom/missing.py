"""A stored round whose lesson is not here. Its results are left just as they are."""

import json
from collections.abc import Iterator
from typing import Any

from kwatlab.classroom.own_lessons import MissingLesson, why_missing
from kwatlab.classroom.spreadsheet import Row
from kwatlab.classroom.store import Round, Store
from kwatlab.widgets.classroom.kinds import Classroom, LiveRound
from kwatlab.widgets.classroom.leading import Leading
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.live import LiveBoard


def _why(plan: str) -> str:
    return why_missing(json.loads(plan)["lesson"])


class _TeachersNotice(Leading):
    _entry = "classroom/missing-teacher.js"

    def __init__(self, room: Classroom) -> None:
        super().__init__(room, kit={})
        self._begin()

    def _draw(self) -> dict[str, Any]:
        return {**self._frame(), "why": _why(self._round.plan)}


class _PupilsNotice(LiveBoard):
    _entry = "classroom/missing-pupil.js"

    def __init__(self) -> None:
        super().__init__(dashboard=True, kit={})
        self._begin()

    def _draw(self) -> dict[str, Any]:
        return {"announce": "Your teacher is getting the lesson ready. Your work is saved."}

    def _summary(self) -> str:
        return "waiting"


class MissingRound(LiveRound):
    """Stands in for the lesson, so that the class opens, and its other rounds can be used."""

    title = "Your own lesson, which is not here"
    pupil_entry, teacher_entry = _PupilsNotice._entry, _TeachersNotice._entry

    @classmethod
    def rows(cls, store: Store, played: Round) -> Iterator[Row]:
        for result in store.results(played.id):
            yield {"pupil": result.pupil, "answer": _why(played.plan)}  # No view reads this.

    @classmethod
    def pictures(cls, store: Store, played: Round) -> list[dict[str, Any]]:
        raise MissingLesson(_why(played.plan))

    def pupil(self, pupil: int, token: str) -> Board:
        return _PupilsNotice()

    def teacher(self) -> Board:
        return _TeachersNotice(self.room)
