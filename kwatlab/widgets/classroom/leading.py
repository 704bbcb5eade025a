"""What the teacher's page has in every kind of round: the way in, rounds, classes and copies.

All of it may be on the projector, so it never holds the teacher's secret.
"""

import base64
import gzip
import json
import time
from collections.abc import Iterator
from typing import Any

from kwatlab.classroom.copies import CLASS_COPY, lesson_round, read_copy, write_copy
from kwatlab.classroom.own_lessons import offered
from kwatlab.classroom.plan import read_rules
from kwatlab.classroom.results import Result
from kwatlab.classroom.spreadsheet import Row, write_rows
from kwatlab.classroom.store import Round
from kwatlab.core.text import counted
from kwatlab.widgets.classroom.choices import as_typed, choices_kit, own_choices
from kwatlab.widgets.classroom.doorway import Doorway
from kwatlab.widgets.classroom.kinds import Classroom, is_lesson, kind_of, other_kinds, plan_for
from kwatlab.widgets.classroom.pooling import check_results
from kwatlab.widgets.classroom.rounds import pictures_of, rounds_scene
from kwatlab.widgets.shared.actions import Reply, action, download, unpacked
from kwatlab.widgets.shared.faces import kwat_dice_kit

_MOST_STEPS = 1000


class Leading(Doorway):
    """A subclass adds its kind's actions, and draws its own scene together with `_frame`."""

    def __init__(self, room: Classroom, **options: Any) -> None:
        self._room, self._store = room, room.store
        self._round, self._made = room.store.playing(), time.time()
        self._shows_names_in: int | None = None
        """The class whose names are on the projector. It is not stored, so a restart hides them."""
        super().__init__(dashboard=True, **options)
        choices = choices_kit()
        *lessons, free_rolling = choices["lessons"]
        self._kit = {
            **self._kit,
            **choices,
            "lessons": [*lessons, *own_choices(offered()), *_other_choices(), free_rolling],
            "dice": kwat_dice_kit(),
            "isHosted": room.entrance.is_hosted,
            "mostCopyBytes": CLASS_COPY.most_bytes,
        }

    def _serves(self, now: Round) -> bool:
        """Whether this board can show that round. If not, the room is about to replace it."""
        return now.id == self._round.id

    def _follow(self) -> None:
        if self._serves(now := self._store.playing()):
            self._round = now

    def _answer(self, request: dict[str, Any]) -> Reply:
        with self._batch():
            reply = super()._answer(request)
            self._follow()
        return reply

    def _frame(self) -> dict[str, Any]:
        """What `leading.js` draws."""
        now, rounds, entrance = self._round, self._store.rounds(), self._room.entrance
        plan = json.loads(now.plan)
        return {
            "title": kind_of(now.plan).name(now.plan),
            "joined": len(self._room.seated()),
            "expected": entrance.expected,
            "plan": {**plan, "rules": as_typed(plan["rules"])},
            "round": sum(one.id <= now.id for one in rounds),
            "rounds": rounds_scene(rounds),
            "storeEdition": f"{self._made} {self._store.edition}",
            "trouble": self._store.trouble,
            "door": entrance.scene(now.code, self._store.invitation(now.code)),
            "moved": entrance.news,
            **self._doorway(now),
            "names": self._names(),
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

    def _names(self) -> dict[str, str] | None:
        if self._shows_names_in != self._round.class_id:
            return None
        seated = (one for one in self._store.pupils() if not one.removed)
        return {str(one.id): one.name or one.nickname for one in seated}

    def _summary(self) -> str:
        return str(self.scene["title"])

    @action("show names")
    def _show_names(self, on: bool) -> None:
        self._shows_names_in = self._round.class_id if on else None

    @action("new round")
    def _new_round(self, lesson: str, rules: dict[str, str]) -> Reply:
        self._store.start_round(plan_for(lesson, read_rules(rules)))
        self._revision += 1
        earlier = " The earlier ones are under Set up." if len(self._store.rounds()) > 1 else ""
        return {"notice": f"A new round has begun.{earlier}"}

    @action("carry on", once=True)
    def _carry_on(self, which: int) -> Reply:
        self._store.play(which)
        return {"notice": "The class is back in that round, as it was left."}

    @action("look")
    def _look(self, rounds: list[int]) -> Reply:
        """For the page alone, which shows one round or two."""
        return {"looked": {one: pictures_of(self._store, one) for one in rounds[:2]}}

    @action("download")
    def _download(self) -> Reply:
        sheet = write_rows((one.plan, self._rows(one)) for one in self._store.rounds())
        return download("class-results.csv", "text/csv;charset=utf-8", sheet)

    def _rows(self, played: Round) -> Iterator[Row]:
        pupils: dict[object, Row] = {
            one.id: {"name": one.name, "nickname": one.nickname}  # No view reads this.
            for one in self._store.pupils()
        }
        for row in kind_of(played.plan).rows(self._store, played):
            yield {**pupils.get(row.get("pupil"), {}), **row}

    @action("new class", once=True)
    def _new_class(self) -> Reply:
        self._store.start_class(self._round.plan)
        return {"notice": "A new class is open, with a new code."}

    @action("reopen class")
    def _reopen_class(self, which: int) -> Reply:
        self._store.reopen(which)
        self._revision += 1
        pupils = sum(not one.removed for one in self._store.pupils())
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
        copy = read_copy(unpacked(file, CLASS_COPY.most_bytes), _check_round)
        for one in copy["rounds"]:
            plan = plan_for(one["plan"]["lesson"], one["plan"]["rules"])
            if is_lesson(plan):
                check_results(plan, [Result(**row["result"]) for row in one["results"]], CLASS_COPY)
        self._store.restore(copy)
        self._revision += 1
        if self._store.playing().code == copy["code"]:
            return {
                "notice": "The class is restored. Pupils join it again from this page’s QR code."
            }
        return {
            "notice": "That class is here already, so its copy is open beside it with a new code."
        }


def _check_round(given: dict[str, Any]) -> tuple[str, int]:
    plan = plan_for(given["plan"]["lesson"], given["plan"]["rules"])
    if is_lesson(plan):
        return lesson_round(given)
    kind_of(plan).check_kept(json.loads(plan)["rules"], given["kept"])
    return plan, _MOST_STEPS


def _other_choices() -> list[dict[str, Any]]:
    return [
        {
            "key": key,
            "title": kind.title,
            "about": kind.about,
            "rules": as_typed(kind.usual),
            "fields": [field._asdict() for field in kind.fields],
        }
        for key, kind in other_kinds().items()
    ]
