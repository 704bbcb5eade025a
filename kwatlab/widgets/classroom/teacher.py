"""The teacher's page. All of it may be on the projector, so it never holds the teacher's secret."""

import base64
import gzip
import json
import time
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import segno

from kwatlab.classroom.copies import CLASS_COPY, read_copy, write_copy
from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.results import Result
from kwatlab.classroom.store import Store
from kwatlab.core.errors import IllegalMove
from kwatlab.core.text import counted
from kwatlab.course.activities.grid import Paint
from kwatlab.course.questions import Question
from kwatlab.course.workbook import Workbook
from kwatlab.widgets.classroom.pooling import Pooling, check_results
from kwatlab.widgets.classroom.scene import as_typed, choices_kit, pooled_scene
from kwatlab.widgets.lesson.player import LessonPlayer
from kwatlab.widgets.shared.actions import BadMessage, Reply, action, download, unpacked
from kwatlab.widgets.shared.faces import kwat_dice_kit


class Entrance(NamedTuple):
    """Where pupils come in, and how many are expected if the teacher has said."""

    address: str
    expected: int | None = None
    is_hosted: bool = False
    """On Binder or a hub, where pupils may share an address. Their link then carries a key."""

    def link(self, store: Store, code: str) -> str:
        """What pupils open, to join the class with that code."""
        return self.address + code + (f"?key={store.invitation(code)}" if self.is_hosted else "")


class _Demonstration(Workbook):
    """The teacher's own copy of the lesson, which waits for no prediction and counts nowhere."""

    @property
    def last_open_step(self) -> int:
        return len(self.lesson.steps) - 1


class TeacherPage(Pooling, LessonPlayer):
    """Leads the open class, and shows its results."""

    _entry = "classroom/teacher.js"

    def __init__(self, store: Store, entrance: Entrance) -> None:
        self._store, self._entrance = store, entrance
        self._round, self._made = self._store.rounds()[-1], time.time()
        super().__init__(lesson_of(self._round.plan), remember=False, dashboard=True)
        self._kit = (
            self._kit
            | choices_kit()
            | {
                "dice": kwat_dice_kit(),
                "live": True,
                "isHosted": entrance.is_hosted,
                "mostCopyBytes": CLASS_COPY.most_bytes,
            }
        )
        self._follow()

    def _follow(self) -> None:
        before, self._round = self._round, self._store.rounds()[-1]
        with self._batch():
            if self._round.id != before.id or not isinstance(self._book, _Demonstration):
                self._replace(_Demonstration.blank(lesson_of(self._round.plan)))
            self.step, self.revealed = self._round.step, bool(self._round.revealed)

    def _answer(self, request: dict[str, Any]) -> Reply:
        # The server works slow answers out, once for the whole class.
        if request.get("action") == "work":
            raise BadMessage
        with self._batch():
            reply = super()._answer(request)
            self._follow()
        return reply

    def _draw(self) -> dict[str, Any]:
        now = self._round
        results, plan = self._store.results(now.id), json.loads(now.plan)
        live = [result for result in results if result.source == "live"]
        at_step = Counter(result.step for result in live)
        done = Counter(result.step for result in live if result.done)
        return {
            **super()._draw(),
            "pooled": pooled_scene(lesson_of(now.plan), results, bool(now.revealed)),
            "plan": {**plan, "rules": as_typed(plan["rules"])},
            "round": len(self._store.rounds()),
            "paused": bool(now.paused),
            "atStep": [at_step[step] for step in range(len(self.lesson.steps))],
            "doneAtStep": [done[step] for step in range(len(self.lesson.steps))],
            "revealStep": self.lesson.reveal_step,
            "storeEdition": f"{self._made} {self._store.edition}",
            "trouble": self._store.trouble,
            "door": self._door(now.code),
            "classes": [
                {
                    "id": class_id,
                    "started": started,
                    "code": code,
                    "lesson": json.loads(last_plan)["lesson"],
                    "pupils": pupils,
                    "open": class_id == now.class_id,
                }
                for class_id, started, last_plan, pupils, code in self._store.classes()
            ],
        }

    def _door(self, code: str) -> dict[str, Any]:
        address, expected, _ = self._entrance
        link = self._entrance.link(self._store, code)
        return {"address": address, "code": code, "link": link, "expected": expected, **_qr(link)}

    def _rounds(self) -> Sequence[tuple[str, Sequence[Result]]]:
        return [(one.plan, self._store.results(one.id)) for one in self._store.rounds()]

    def _current_plan(self) -> str:
        return self._round.plan

    def _add(self, result: Result) -> int:
        return self._store.hand_in(self._round.id, result)

    def _set_left_out(self, place: int, out: bool) -> None:
        self._store.leave_out(self._round.id, place, out)

    def _begin_round(self, plan: str) -> Reply:
        self._store.start_round(plan)
        return {"notice": "A new round has begun. Earlier rounds stay in the CSV."}

    @action("open")
    def _open(self, link: str, stored: str | None, piece: dict[str, Any] | None = None) -> Reply:
        return {}

    @action("catch up")
    def _catch_up(self) -> None:
        """Asks for nothing, since every action ends by drawing the results afresh."""

    @action("go")
    def _go(self, step: int) -> None:
        self._store.call_to(self._round.id, self._book.turn_to(step).step)

    @action("pause")
    def _pause(self, on: bool) -> None:
        self._store.pause(self._round.id, on)

    @action("reveal")
    def _reveal(self, on: bool) -> None:
        self._store.reveal(self._round.id, on)

    @action("solve")
    def _solve(self, key: str) -> None:
        match self.lesson.find(key)[1]:
            case Paint() as part:
                self._do(key, ["check", sorted(part.target)])
            case Question() as part:
                self._do(key, ["try", str(part.answer)])
            case _:
                raise IllegalMove("This part has no one answer to show. Play it instead.")

    @action("new class", once=True)
    def _new_class(self) -> Reply:
        self._store.start_class(self._round.plan)
        return {"notice": "A new class is open, with a new code."}

    @action("reopen")
    def _reopen_class(self, which: int) -> Reply:
        self._store.reopen(which)
        self._revision += 1
        pupils = len(self._store.results(self._store.rounds()[-1].id))
        return {"notice": f"Reopened, with {counted(pupils, 'pupil')} and its old code."}

    @action("delete")
    def _delete(self, which: int) -> Reply:
        self._store.delete(which)
        return {"notice": "The class and its results are deleted."}

    @action("copy")
    def _copy(self) -> Reply:
        """For the browser to keep, in the form that `restore` takes."""
        _, started, _, pupils, code = next(
            one for one in self._store.classes() if one[0] == self._round.class_id
        )
        file = base64.b64encode(gzip.compress(write_copy(self._store).encode(), 6)).decode()
        return {"copy": {"code": code, "started": started, "pupils": pupils, "file": file}}

    @action("download copy")
    def _download_copy(self) -> Reply:
        name = f"class-{self._round.code}.json"
        return download(name, "application/json", write_copy(self._store))

    @action("restore")
    def _restore(self, file: str) -> Reply:
        copy = read_copy(unpacked(file, CLASS_COPY.most_bytes))
        for one in copy["rounds"]:
            results = [Result(**row["result"]) for row in one["results"]]
            check_results(
                make_plan(one["plan"]["lesson"], one["plan"]["rules"]), results, CLASS_COPY
            )
        self._store.restore(copy)
        self._revision += 1
        if self._store.rounds()[-1].code == copy["code"]:
            return {
                "notice": "The class is restored. Pupils join it again from this page’s QR code."
            }
        return {
            "notice": "That class is here already, so its copy is open beside it with a new code."
        }


@lru_cache(maxsize=1)
def _qr(link: str) -> dict[str, Any]:
    """A QR code as the outline of an SVG path, with its quiet border."""
    rows = list(segno.make_qr(link, error="m").matrix_iter())
    dark = ((x, y) for y, row in enumerate(rows) for x, on in enumerate(row) if on)
    return {"size": len(rows), "outline": "".join(f"M{x} {y}h1v1h-1z" for x, y in dark)}
