"""Classes, their rounds and their results, in one SQLite file."""

import hmac
import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from kwatlab.classroom.door_codes import new_door_code
from kwatlab.classroom.homework.owners import is_one_name
from kwatlab.classroom.results import MOST_RESULTS, Result, check_room
from kwatlab.classroom.roster import OPEN_CLASS, Pupil, Roster, hidden
from kwatlab.core.errors import BadSetting

_ROUNDS = (
    "SELECT rounds.*, code, door_open, asks_names FROM rounds JOIN classes "
    f"ON classes.id = class_id WHERE class_id = {OPEN_CLASS}"
)
_OF_ROUND = "pupils.class_id = (SELECT class_id FROM rounds WHERE id = ?1)"
_OWN_RESULT = f"round_id = ?1 AND pupil = (SELECT id FROM pupils WHERE {_OF_ROUND} AND token = ?2)"
_DUMPED = {
    "classes": ("code", "started", "door_open", "asks_names"),
    "pupils": ("token", "nickname", "name", "left_out", "removed"),
    "rounds": ("plan", "step", "calls", "paused", "revealed"),
    "results": ("pupil", "work", "calls", "result", "left_out"),
}
_JSON = ("plan", "work", "result")
_ABOUT_THE_PUPIL = ("left_out", "pupil", "name", "nickname")


@dataclass(frozen=True)
class Round:
    """A round as its teacher leads it. `calls` counts the times that all were called to `step`."""

    id: int
    class_id: int
    plan: str
    step: int
    calls: int
    paused: int
    revealed: int
    code: str
    door_open: int
    asks_names: int


class Store(Roster):
    """One class is open at a time, and one of its rounds is being played."""

    @property
    def secret(self) -> str:
        """What the teacher's link holds."""
        return str(self._all("SELECT secret FROM teacher")[0][0])

    def invitation(self, code: str) -> str:
        """The key in a pupil's link, which shows that they did not guess the code."""
        return hmac.new(self.secret.encode(), code.encode(), "sha256").hexdigest()[:16]

    def move_to(self, address: str) -> str:
        """Note where the class is served, and return where it last was, if anywhere."""
        [(before,)] = self._all("SELECT address FROM teacher")
        self._change("UPDATE teacher SET address = ?", address)
        return str(before)

    def classes(self) -> list[tuple[int, str, str, int, str]]:
        """Each class's id, start, present plan, number of pupils and code, newest first."""
        return self._all(
            "SELECT id, started, (SELECT plan FROM rounds WHERE id = playing), "
            "(SELECT count(*) FROM pupils WHERE class_id = classes.id AND NOT removed), "
            "code FROM classes ORDER BY id DESC"
        )

    def start_class(self, plan: str) -> None:
        """Open a new class, with a new code."""
        with self.changing():
            added = self._change("INSERT INTO classes (code) VALUES (?)", self._free_code())
            self._change("UPDATE teacher SET open_class = ?", added.lastrowid)
            self._add_round(plan)

    def _free_code(self, code: str = "") -> str:
        """That code, or a new one if it is taken."""
        taken = {"", *(code for (code,) in self._all("SELECT code FROM classes"))}
        while code in taken:
            code = new_door_code()
        return code

    def reopen(self, class_id: int) -> None:
        """Open an earlier class, whose code then works again."""
        with self.changing():
            if class_id not in (row[0] for row in self.classes()):
                raise BadSetting("That class has been deleted. Choose another.")
            self._change("UPDATE teacher SET open_class = ?", class_id)

    def delete(self, class_id: int) -> None:
        """Erase a class that is not open."""
        with self.changing():
            if class_id == self.playing().class_id:
                raise BadSetting("That class is open. Start or reopen another one first.")
            if class_id in (row[0] for row in self.classes()):
                self._change("DELETE FROM classes WHERE id = ?", class_id)
        self._forget_erased()

    def rounds(self) -> list[Round]:
        """The open class's rounds, in the order in which they were started."""
        return [Round(*row) for row in self._all(f"{_ROUNDS} ORDER BY rounds.id")]

    def playing(self) -> Round:
        """The round that the open class is playing."""
        return Round(*self._all(f"{_ROUNDS} AND rounds.id = playing")[0])

    def start_round(self, plan: str) -> None:
        """Begin again in the open class. A round in which nobody did anything is dropped."""
        with self.changing():
            last = self.playing().id
            done = self._all("SELECT result FROM results WHERE round_id = ?", last)
            if not (self.kept(last) or any(any(_read(text).size) for (text,) in done)):
                self._change("DELETE FROM rounds WHERE id = ?", last)
            self._add_round(plan)

    def _add_round(self, plan: str) -> None:
        added = self._change(f"INSERT INTO rounds (class_id, plan) VALUES ({OPEN_CLASS}, ?)", plan)
        self.play(added.lastrowid or 0)

    def play(self, round_id: int) -> None:
        """Go to one of the open class's rounds, as it was left."""
        with self.changing():
            if round_id not in (one.id for one in self.rounds()):
                raise BadSetting("That round is not one of this class’s. Choose another.")
            self._change(f"UPDATE classes SET playing = ? WHERE id = {OPEN_CLASS}", round_id)

    def call_to(self, round_id: int, step: int) -> None:
        """Move everyone to a step."""
        self._change("UPDATE rounds SET step = ?, calls = calls + 1 WHERE id = ?", step, round_id)

    def pause(self, round_id: int, on: bool) -> None:
        """Stop or restart all work."""
        self._change("UPDATE rounds SET paused = ? WHERE id = ?", on, round_id)

    def reveal(self, round_id: int, on: bool) -> None:
        """Open or close the steps that give the answer."""
        self._change("UPDATE rounds SET revealed = ? WHERE id = ?", on, round_id)

    def keep(self, round_id: int, key: str, value: object) -> None:
        """Keep a value with a round, as JSON, or with None forget it.

        It should hold pupils' ids and not their names, which can then be erased.
        """
        if value is None:
            self._change("DELETE FROM kept WHERE round_id = ? AND key = ?", round_id, key)
        else:
            query = "REPLACE INTO kept SELECT id, ?, ? FROM rounds WHERE id = ?"
            self._change(query, key, json.dumps(value), round_id)

    def kept(self, round_id: int, prefix: str = "") -> dict[str, Any]:
        """The values kept with a round, under the keys that start so."""
        query = "SELECT key, value FROM kept WHERE round_id = ? AND substr(key, 1, ?) = ?"
        rows = self._all(f"{query} ORDER BY key", round_id, len(prefix), prefix)
        return {key: json.loads(value) for key, value in rows}

    def results(self, round_id: int) -> list[Result]:
        """A round's results, in the order of joining, without those of removed pupils."""
        query = (
            "SELECT result, results.left_out, pupil, name, nickname FROM results JOIN pupils "
            f"ON {_OF_ROUND} AND id = pupil WHERE round_id = ?1 AND NOT removed ORDER BY place"
        )
        return [_read(*row) for row in self._all(query, round_id)]

    def work(self, round_id: int, token: str) -> tuple[str, int] | None:
        """A pupil's stored workbook, and the calls to a step that it has followed."""
        query = f"SELECT work, calls FROM results WHERE {_OWN_RESULT}"
        return next(iter(self._all(query, round_id, hidden(token))), None)

    def save(self, round_id: int, token: str, work: str, calls: int, result: Result) -> None:
        """Replace a pupil's work as a whole, so that nothing can count twice."""
        update = (
            "UPDATE results SET work = ?3, calls = ?4, result = ?5 "
            f"WHERE {_OWN_RESULT} AND work IS NOT NULL"
        )
        values = work, calls, _written(result)
        with self.changing():
            if self._change(update, round_id, hidden(token), *values).rowcount:
                return
            pupil, has_handed_in = self.enrol(token), self.work(round_id, token) is not None
            if has_handed_in and not any(result.size):
                return
            check_room(len(self.results(round_id)))
            if has_handed_in:
                # Neither may overwrite the other, so the homework gets a row of its own.
                twin = self._add_pupil(None).id
                self.rename(twin, pupil.name)
                query = "UPDATE results SET pupil = ? WHERE round_id = ? AND pupil = ?"
                self._change(query, twin, round_id, pupil.id)
            self._add_result(round_id, pupil, *values)

    def _add_result(self, round_id: int, pupil: Pupil, *work_calls_and_result: object) -> None:
        self._change(
            "INSERT INTO results SELECT id, (SELECT count(*) FROM results WHERE round_id = ?1), "
            "?2, ?4, ?5, ?6, ?3 FROM rounds WHERE id = ?1",
            *(round_id, pupil.id, pupil.left_out, *work_calls_and_result),
        )

    def hand_in(self, round_id: int, result: Result) -> int:
        """Keep a result where homework.py placed it, and return its pupil's id."""
        with self.changing():
            owner = None
            if not result.pupil:
                owner = self._namesake(round_id, result.name) or self._add_pupil(None)
            pupil = owner.id if owner else result.pupil
            query = "UPDATE results SET work = NULL, result = ? WHERE round_id = ? AND pupil = ?"
            if not self._change(query, _written(result), round_id, pupil).rowcount and owner:
                self._add_result(round_id, owner, None, 0, _written(result))
            if result.name:
                self.rename(pupil, result.name)
        return pupil

    def _namesake(self, round_id: int, name: str) -> Pupil | None:
        """The one pupil of that name, if they have done nothing in the round."""
        same = [one for one in self.pupils() if is_one_name(name, one.name) and not one.removed]
        busy = {
            one.pupil for one in self.results(round_id) if any(one.size) or one.source != "live"
        }
        return same[0] if len(same) == 1 and same[0].id not in busy else None

    def leave_out(self, round_id: int, pupil: int, out: bool) -> None:
        """Stop or resume counting a pupil, by id, in this round and in all later ones."""
        with self.changing():
            self._set(pupil, "left_out", out)
            self._change(
                "UPDATE results SET left_out = ? WHERE pupil = ? AND round_id IN "
                f"(SELECT id FROM rounds WHERE class_id = {OPEN_CLASS} AND id >= ?)",
                *(out, pupil, round_id),
            )

    def dump(self) -> dict[str, Any]:
        """The open class in plain values, as it stood at one moment."""
        with self._lock:
            rounds, now = self.rounds(), self.playing()
            return self._dump("classes", "id = ?", now.class_id)[0] | {
                "playing": rounds.index(now),
                "pupils": self._dump("pupils", "class_id = ? ORDER BY id", now.class_id),
                "rounds": [
                    self._dump("rounds", "id = ?", one.id)[0]
                    | {"results": self._dump("results", "round_id = ? ORDER BY place", one.id)}
                    | {"kept": self.kept(one.id)}
                    for one in rounds
                ],
            }

    def _dump(self, table: str, where: str, value: int) -> list[dict[str, Any]]:
        columns = _DUMPED[table]
        return [
            {
                name: json.loads(one) if name in _JSON and one else one
                for name, one in zip(columns, row, strict=True)
            }
            for row in self._all(f"SELECT {', '.join(columns)} FROM {table} WHERE {where}", value)
        ]

    def restore(self, dumped: dict[str, Any]) -> None:
        """Open a dumped class beside those that are here, so that none is overwritten."""
        with self.changing():
            class_id = self._restore("classes", dumped | {"code": self._free_code(dumped["code"])})
            self.reopen(class_id)
            for number, pupil in enumerate(dumped["pupils"], 1):
                self._restore("pupils", pupil, class_id=class_id, id=number)
            for one in dumped["rounds"]:
                round_id = self._restore("rounds", one, class_id=class_id)
                for place, row in enumerate(one["results"]):
                    self._restore("results", row, round_id=round_id, place=place)
                for key, value in one["kept"].items():
                    self.keep(round_id, key, value)
            self.play(self.rounds()[dumped["playing"]].id)

    def _restore(self, table: str, dumped: dict[str, Any], **keys: int) -> int:
        row: dict[str, Any] = keys | {name: dumped[name] for name in _DUMPED[table]}
        row |= {
            name: json.dumps(row[name], sort_keys=name == "plan") for name in _JSON if row.get(name)
        }
        query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self._change(query, *row.values()).lastrowid or 0


# The teacher's page reads every result several times a second, and few have changed.
@lru_cache(maxsize=4 * MOST_RESULTS)
def _read(
    text: str, left_out: int = 0, pupil: int = 0, name: str = "", nickname: str = ""
) -> Result:
    who: dict[str, Any] = {"pupil": pupil, "name": name, "nickname": nickname}
    return Result(**json.loads(text), left_out=bool(left_out), **who)


def _written(result: Result) -> str:
    return json.dumps(
        {key: one for key, one in vars(result).items() if key not in _ABOUT_THE_PUPIL}
    )
