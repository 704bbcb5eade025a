"""The results file: opening it, changing it all at once, and explaining what goes wrong."""

import os
import shutil
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from kwatlab.classroom.schema import VERSION, update
from kwatlab.core.errors import BadFile

_NEARLY_FULL = 5 * 2**20


class Database:
    """A method that returns has committed its change. Threads may share it."""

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
        if version < VERSION:
            with self.changing():
                update(self._db)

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
    def changing(self) -> Iterator[None]:
        """Make all the changes inside it, or none. One inside another is a part of that one."""
        with self._explained():
            if self._db.in_transaction:
                yield
                return
            with self._db:
                self._db.execute("BEGIN IMMEDIATE")
                yield

    def _all(self, query: str, *values: object) -> list[Any]:
        with self._explained():
            return self._db.execute(query, values).fetchall()

    def _change(self, query: str, *values: object) -> sqlite3.Cursor:
        with self.changing():
            return self._db.execute(query, values)

    def _forget_erased(self) -> None:
        """The log would otherwise still hold the old pages."""
        self._all("PRAGMA wal_checkpoint(TRUNCATE)")

    def check_writable(self) -> None:
        """Fail now, and not at the first pupil's first roll."""
        self._change(f"PRAGMA user_version={VERSION}")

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
