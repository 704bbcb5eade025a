"""Classes, their rounds and their results, in one SQLite file."""

import hashlib
import hmac
import json
import os
import secrets
import shutil
import sqlite3
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from kwatlab.classroom.results import MOST_RESULTS, Result, check_room, place_for
from kwatlab.core.errors import BadFile, BadSetting

VERSION = 1
CODE_LENGTH = 6
_NEARLY_FULL = 5 * 2**20
_SCHEMA = (
    "CREATE TABLE teacher (secret TEXT NOT NULL, open_class INTEGER REFERENCES classes)",
    """CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M', 'now', 'localtime')))""",
    """CREATE TABLE rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, plan TEXT NOT NULL,
        step INTEGER NOT NULL DEFAULT 0, calls INTEGER NOT NULL DEFAULT 0,
        paused INTEGER NOT NULL DEFAULT 0, revealed INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE results (
        round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, place INTEGER NOT NULL,
        pupil TEXT, work TEXT, calls INTEGER NOT NULL DEFAULT 0, result TEXT NOT NULL,
        left_out INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (round_id, place), UNIQUE (round_id, pupil))""",
)
_ROUND_COLUMNS = ("plan", "step", "calls", "paused", "revealed")
_RESULT_COLUMNS = ("pupil", "work", "calls", "result", "left_out")
_JSON = ("plan", "work", "result")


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


class Store:
    """One class is open at a time. A method that returns has committed its change.

    Threads may share it.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = threading.RLock()
        with self._explained():
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
            self._db = sqlite3.connect(
                path, timeout=4, isolation_level=None, check_same_thread=False
            )
            if (version := self._all("PRAGMA user_version")[0][0]) > VERSION:
                raise BadFile(f"{path} comes from a newer kwatlab. Update kwatlab to open it.")
            # In this mode a commit outlives its process without waiting for the disk.
            for setting in (
                "journal_mode=WAL",
                "synchronous=1",
                "foreign_keys=1",
                "secure_delete=1",
            ):
                self._db.execute(f"PRAGMA {setting}")
        if version == 0:
            with self._changing():
                for statement in (*_SCHEMA, f"PRAGMA user_version={VERSION}"):
                    self._db.execute(statement)
                self._db.execute("INSERT INTO teacher VALUES (?, NULL)", [secrets.token_hex(16)])

    def close(self) -> None:
        """Let go of the file."""
        with self._lock:
            self._db.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            with self._lock:
                yield
        except (sqlite3.OperationalError, OSError) as error:
            cause = getattr(error, "strerror", None) or error
            raise BadFile(
                f"Nothing was saved, because the teacher’s computer cannot write its results "
                f"({cause}). Earlier work is safe. The teacher should free some disk space, or "
                "check that the data folder can be written to. Then try again."
            ) from error
        except sqlite3.DatabaseError as error:
            raise BadFile(
                f"{self.path.name} is damaged ({error}). Move it out of the data folder, "
                "or name another folder with --data."
            ) from error

    @contextmanager
    def _changing(self) -> Iterator[None]:
        with self._explained(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def _all(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    def check_writable(self) -> None:
        """Fail now, and not at the first pupil's first roll."""
        with self._changing():
            self._db.execute(f"PRAGMA user_version={VERSION}")

    @property
    def secret(self) -> str:
        """What the teacher's link holds."""
        return str(self._all("SELECT secret FROM teacher")[0][0])

    def invitation(self, code: str) -> str:
        """The key in a pupil's link, which shows that they did not guess the code."""
        return hmac.new(self.secret.encode(), code.encode(), "sha256").hexdigest()[:16]

    @property
    def edition(self) -> tuple[int, int]:
        """Changes whenever anyone changes anything."""
        return self._all("PRAGMA data_version")[0][0], self._db.total_changes

    @property
    def trouble(self) -> str:
        """A warning for the teacher, if results cannot be saved or soon will not be."""
        if not os.access(self.path, os.W_OK):
            return "The results file cannot be written to, so new work may not be saved."
        if shutil.disk_usage(self.path.parent).free < _NEARLY_FULL:
            return "The disk is full, or nearly. Free some space, or new work cannot be saved."
        return ""

    def rounds(self) -> list[Round]:
        """The open class's rounds. The last is being played."""
        rows = self._all(
            "SELECT rounds.*, code FROM rounds JOIN classes ON classes.id = class_id "
            "JOIN teacher ON open_class = class_id ORDER BY rounds.id"
        )
        return [Round(*row) for row in rows]

    def classes(self) -> list[tuple[int, str, str, int, str]]:
        """Each class's id, start, last plan, most pupils in a round and code, newest first."""
        return self._all(
            "SELECT id, started, "
            "(SELECT plan FROM rounds WHERE class_id = classes.id ORDER BY id DESC), "
            "(SELECT coalesce(max(place) + 1, 0) FROM results JOIN rounds ON id = round_id "
            "WHERE class_id = classes.id), code FROM classes ORDER BY id DESC"
        )

    def start_class(self, plan: str) -> None:
        """Open a new class, with a new code."""
        with self._changing():
            self._all("INSERT INTO rounds (class_id, plan) VALUES (?, ?)", self._add_class(), plan)

    def _add_class(self, code: str = "") -> int | None:
        """Open a class with that code, or with a new one if it is taken."""
        taken = {"", *(code for (code,) in self._all("SELECT code FROM classes"))}
        while code in taken:
            code = f"{secrets.randbelow(10**CODE_LENGTH):0{CODE_LENGTH}}"
        new = self._db.execute("INSERT INTO classes (code) VALUES (?)", [code]).lastrowid
        self._all("UPDATE teacher SET open_class = ?", new)
        return new

    def dump(self) -> dict[str, Any]:
        """The open class in plain values, as it stood at one moment."""
        query = (
            f"SELECT {', '.join(_RESULT_COLUMNS)} FROM results WHERE round_id = ? ORDER BY place"
        )
        with self._lock:
            rounds = [(one, self._all(query, one.id)) for one in self.rounds()]
            first = rounds[0][0]
            [(started,)] = self._all("SELECT started FROM classes WHERE id = ?", first.class_id)
        dumped = [
            _unpacked(_ROUND_COLUMNS, [getattr(one, name) for name in _ROUND_COLUMNS])
            | {"results": [_unpacked(_RESULT_COLUMNS, row) for row in rows]}
            for one, rows in rounds
        ]
        return {"code": first.code, "started": started, "rounds": dumped}

    def restore(self, dumped: dict[str, Any]) -> None:
        """Open a dumped class beside those that are here, so that none is overwritten."""
        with self._changing():
            class_id = self._add_class(dumped["code"])
            self._all("UPDATE classes SET started = ? WHERE id = ?", dumped["started"], class_id)
            for one in dumped["rounds"]:
                round_id = self._insert("rounds", one, _ROUND_COLUMNS, class_id=class_id)
                for place, row in enumerate(one["results"]):
                    self._insert("results", row, _RESULT_COLUMNS, round_id=round_id, place=place)

    def _insert(
        self, table: str, dumped: dict[str, Any], columns: Sequence[str], **keys: int | None
    ) -> int | None:
        row: dict[str, Any] = keys | {name: dumped[name] for name in columns}
        row |= {
            name: json.dumps(row[name], sort_keys=name == "plan") for name in _JSON if row.get(name)
        }
        query = f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        return self._db.execute(query, list(row.values())).lastrowid

    def reopen(self, class_id: int) -> None:
        """Open an earlier class, whose code then works again."""
        with self._changing():
            if class_id not in (row[0] for row in self.classes()):
                raise BadSetting("That class has been deleted. Choose another.")
            self._all("UPDATE teacher SET open_class = ?", class_id)

    def delete(self, class_id: int) -> None:
        """Erase a class that is not open."""
        with self._changing():
            if class_id == self.rounds()[-1].class_id:
                raise BadSetting("That class is open. Start or reopen another one first.")
            if class_id in (row[0] for row in self.classes()):
                self._all("DELETE FROM classes WHERE id = ?", class_id)
        # The log would otherwise still hold the old pages.
        self._all("PRAGMA wal_checkpoint(TRUNCATE)")

    def start_round(self, plan: str) -> None:
        """Begin again in the open class. A round in which nobody did anything is dropped."""
        with self._changing():
            last = self.rounds()[-1]
            if not any(any(result.size) for result in self.results(last.id)):
                self._all("DELETE FROM rounds WHERE id = ?", last.id)
            self._all("INSERT INTO rounds (class_id, plan) VALUES (?, ?)", last.class_id, plan)

    def call_to(self, round_id: int, step: int) -> None:
        """Move everyone to a step."""
        with self._changing():
            self._all("UPDATE rounds SET step = ?, calls = calls + 1 WHERE id = ?", step, round_id)

    def pause(self, round_id: int, on: bool) -> None:
        """Stop or restart all work."""
        with self._changing():
            self._all("UPDATE rounds SET paused = ? WHERE id = ?", on, round_id)

    def reveal(self, round_id: int, on: bool) -> None:
        """Open or close the steps that give the answer."""
        with self._changing():
            self._all("UPDATE rounds SET revealed = ? WHERE id = ?", on, round_id)

    def results(self, round_id: int) -> list[Result]:
        """A round's results, in the order of joining."""
        rows = self._all(
            "SELECT result, left_out FROM results WHERE round_id = ? ORDER BY place", round_id
        )
        return [_read(text, bool(left_out)) for text, left_out in rows]

    def has_pupil(self, code: str, token: str) -> bool:
        """Whether that pupil has been in the class with that code."""
        query = (
            "SELECT 1 FROM classes JOIN rounds ON classes.id = class_id "
            "JOIN results ON rounds.id = round_id WHERE code = ? AND pupil = ?"
        )
        return bool(self._all(query, code, _hidden(token)))

    def work(self, round_id: int, token: str) -> tuple[str, int] | None:
        """A pupil's stored workbook, and the calls to a step that it has followed."""
        query = "SELECT work, calls FROM results WHERE round_id = ? AND pupil = ?"
        return next(iter(self._all(query, round_id, _hidden(token))), None)

    def save(self, round_id: int, token: str, work: str, calls: int, result: Result) -> None:
        """Replace a pupil's work as a whole, so that nothing can count twice."""
        values = work, calls, _written(result), round_id, _hidden(token)
        with self._changing():
            update = "UPDATE results SET work = ?, calls = ?, result = ?"
            if self._db.execute(f"{update} WHERE round_id = ? AND pupil = ?", values).rowcount:
                return
            [(place,)] = self._all("SELECT count(*) FROM results WHERE round_id = ?", round_id)
            check_room(place)
            self._all(
                "INSERT INTO results (work, calls, result, round_id, pupil, place) "
                "SELECT ?1, ?2, ?3, id, ?5, ?6 FROM rounds WHERE id = ?4",
                *values,
                place,
            )

    def hand_in(self, round_id: int, result: Result) -> int:
        """Add a result from a code or a file, and return its place."""
        with self._changing():
            place, kept = place_for(result, self.results(round_id))
            self._all(
                "REPLACE INTO results (round_id, place, result, left_out) VALUES (?, ?, ?, ?)",
                *(round_id, place, _written(kept), kept.left_out),
            )
        return place

    def leave_out(self, round_id: int, place: int, out: bool) -> None:
        """Stop or resume counting a result."""
        with self._changing():
            query = "UPDATE results SET left_out = ? WHERE round_id = ? AND place = ?"
            self._all(query, out, round_id, place)


def _unpacked(columns: Sequence[str], row: Sequence[Any]) -> dict[str, Any]:
    values = zip(columns, row, strict=True)
    return {name: json.loads(one) if name in _JSON and one else one for name, one in values}


def _hidden(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


# The teacher's page reads every result several times a second, and few have changed.
@lru_cache(maxsize=2 * MOST_RESULTS)
def _read(text: str, left_out: bool) -> Result:
    return Result(**json.loads(text), left_out=left_out)


def _written(result: Result) -> str:
    return json.dumps({name: value for name, value in vars(result).items() if name != "left_out"})
