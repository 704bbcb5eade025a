"""The teacher's private view: who is here, who needs help, and who may stay."""

import time
from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

from kwatlab.classroom.homework.placing import count_instead
from kwatlab.classroom.markbook import write_markbook
from kwatlab.classroom.plan import lesson_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.roster import Pupil
from kwatlab.classroom.store import Store
from kwatlab.core.checks import whole_number
from kwatlab.core.errors import IllegalMove
from kwatlab.widgets.classroom.doorway import Doorway
from kwatlab.widgets.classroom.idle import IDLE_MINUTES, IdleWatch
from kwatlab.widgets.classroom.kinds import is_lesson, kind_of
from kwatlab.widgets.classroom.progress import progress_scene
from kwatlab.widgets.classroom.reasons import all_reasons, choose_reason, project, projected
from kwatlab.widgets.shared.actions import Reply, action, download


class Desk(Doorway):
    """It outlasts rounds and classes, and always shows the one that is being played."""

    _entry = "classroom/desk.js"

    def __init__(
        self,
        store: Store,
        present: Callable[[], Collection[int]],
        standings: Callable[[], dict[int, str]] = dict,
    ) -> None:
        self._store, self._present, self._standings = store, present, standings
        self._watch = IdleWatch()
        super().__init__(dashboard=True, kit={"idleMinutes": IDLE_MINUTES})
        self._begin()

    def _draw(self) -> dict[str, Any]:
        now, pupils = self._store.playing(), self._store.pupils()
        lesson = lesson_of(now.plan) if is_lesson(now.plan) else None
        results = {one.pupil: one for one in self._store.results(now.id)} if lesson else {}
        everyone = [results.get(one.id) or _no_work(one) for one in pupils if not one.removed]
        present = self._present()
        seated = [one for one in results.values() if one.pupil in present]
        return {
            "title": kind_of(now.plan).name(now.plan),
            "code": now.code,
            "roundId": now.id,
            "step": now.step,
            "heldFrom": lesson.reveal_step if lesson and not now.revealed else None,
            "progress": progress_scene(lesson, everyone),
            "projected": projected(self._store, now.id) if lesson and lesson.predictions else None,
            "standings": self._standings(),
            "away": [one.id for one in pupils if one.is_live and one.id not in present],
            "idle": self._watch.idle(lesson, now, seated, time.monotonic()) if lesson else [],
            "here": sum(one.pupil in present for one in everyone),
            "removed": [
                {"id": one.id, "label": _no_work(one).label} for one in pupils if one.removed
            ],
            **self._doorway(now),
        }

    def _summary(self) -> str:
        return str(self.scene["title"])

    def _require_class(self, code: str) -> None:
        """Ids start again in each class, and a phone may still show the last one."""
        if code != self._store.playing().code:
            raise IllegalMove("Another class is open now, so nothing was changed.")

    @action("go")
    def _go(self, round_id: int, step: int) -> None:
        now = self._store.playing()
        if round_id != now.id or not is_lesson(now.plan):
            raise IllegalMove("Another round has begun, so nobody was moved.")
        last = len(lesson_of(now.plan).steps) - 1
        self._store.call_to(now.id, whole_number("The step", step, 0, last))

    @action("leave out")
    def _leave_out(self, code: str, pupil: int, out: bool) -> None:
        self._require_class(code)
        self._store.leave_out(self._store.playing().id, pupil, out)

    @action("count instead")
    def _count_instead(self, code: str, pupil: int, version: int) -> None:
        self._require_class(code)
        now = self._store.playing().id
        self._store.hand_in(now, count_instead(self._store.results(now), pupil, version))

    @action("remove")
    def _remove(self, code: str, pupil: int, out: bool) -> Reply:
        self._require_class(code)
        self._store.remove(pupil, out)
        gone = "The seat is removed. You can give it back under the grid."
        return {"notice": gone if out else "The seat and its results are back."}

    @action("erase names")
    def _erase_names(self, code: str) -> Reply:
        self._require_class(code)
        self._store.erase_names()
        return {"notice": "The names are erased. Nicknames and results are kept."}

    @action("reasons")
    def _read_reasons(self) -> Reply:
        now = self._store.playing()
        if not is_lesson(now.plan):
            return {"reasons": []}
        return {"reasons": all_reasons(lesson_of(now.plan), self._store.results(now.id))}

    @action("project")
    def _project(self, reason: str, on: bool) -> None:
        now, reasons = self._store.playing().id, self._read_reasons()["reasons"]
        project(self._store, now, choose_reason(reasons, projected(self._store, now), reason, on))

    @action("markbook")
    def _download_markbook(self) -> Reply:
        sheet = write_markbook(
            (number, one.plan, self._store.results(one.id))
            for number, one in enumerate(self._store.rounds(), 1)
            if is_lesson(one.plan)
        )
        return download("markbook.csv", "text/csv;charset=utf-8", sheet)


def _no_work(pupil: Pupil) -> Result:
    blank = Result(0, "file", {}, {}, left_out=bool(pupil.left_out), pupil=pupil.id)
    return replace(blank, name=pupil.name, nickname=pupil.nickname)
