"""Who is in the open class. A pupil is the same one through all of its rounds."""

import hashlib
from dataclasses import dataclass

from kwatlab.classroom.database import Database
from kwatlab.classroom.nicknames import check_name, new_nickname
from kwatlab.core.errors import BadSetting

OPEN_CLASS = "(SELECT open_class FROM teacher)"
_PUPILS = (
    "SELECT id, nickname, name, left_out, removed, token IS NOT NULL FROM pupils "
    f"WHERE class_id = {OPEN_CLASS}"
)
_ONE_PUPIL = f"class_id = {OPEN_CLASS} AND id = ?"


@dataclass(frozen=True)
class Pupil:
    """`id` counts from 1 in each class, and is the same in the class's copies."""

    id: int
    nickname: str
    name: str
    left_out: int
    """Whether their results in later rounds are to be left out."""
    removed: int
    is_live: int
    """Whether they came in at the door, and are not only a name on work that was handed in."""


class Roster(Database):
    """The open class's pupils, each known by the token in their browser's cookie."""

    def pupils(self) -> list[Pupil]:
        """All of them, in the order of joining, with those who were removed."""
        return [Pupil(*row) for row in self._all(f"{_PUPILS} ORDER BY id")]

    def counted_pupils(self) -> dict[int, str]:
        """The nicknames of those who are neither left out nor removed, by id."""
        return {one.id: one.nickname for one in self.pupils() if not (one.left_out or one.removed)}

    def pupil(self, token: str) -> Pupil | None:
        """The pupil with that token, if they have joined."""
        rows = self._all(f"{_PUPILS} AND token = ?", hidden(token))
        return Pupil(*rows[0]) if rows else None

    def has_pupil(self, code: str, token: str) -> bool:
        """Whether that pupil has been in the class with that code, open or not."""
        query = "SELECT 1 FROM classes JOIN pupils ON classes.id = class_id WHERE code = ?"
        return bool(self._all(f"{query} AND token = ?", code, hidden(token)))

    def enrol(self, token: str) -> Pupil:
        """The pupil with that token, who joins now if they are new."""
        with self._lock:
            return self.pupil(token) or self._add_pupil(hidden(token))

    def _add_pupil(self, token: str | None) -> Pupil:
        with self.changing():
            rows = self._all(f"SELECT nickname FROM pupils WHERE class_id = {OPEN_CLASS}")
            nickname = new_nickname({nickname for (nickname,) in rows})
            self._change(
                "INSERT INTO pupils (class_id, id, token, nickname) "
                f"VALUES ({OPEN_CLASS}, ?, ?, ?)",
                *(len(rows) + 1, token, nickname),
            )
        return Pupil(len(rows) + 1, nickname, "", False, False, token is not None)

    def _set(self, pupil: int, column: str, value: object) -> None:
        query = f"UPDATE pupils SET {column} = ? WHERE {_ONE_PUPIL}"
        if not 0 < pupil < 2**63 or not self._change(query, value, pupil).rowcount:
            raise BadSetting("That pupil is not in this class.")

    def rename(self, pupil: int, name: str) -> None:
        """Keep a pupil's typed name."""
        self._set(pupil, "name", check_name(name))

    def remove(self, pupil: int, removed: bool = True) -> None:
        """Take away a pupil's seat and hide all their results, or give both back."""
        self._set(pupil, "removed", removed)

    def open_door(self, on: bool) -> None:
        """Let new pupils in, or only those who have joined."""
        self._change(f"UPDATE classes SET door_open = ? WHERE id = {OPEN_CLASS}", on)

    def ask_names(self, on: bool) -> None:
        """Have pupils type their names, or stop asking."""
        self._change(f"UPDATE classes SET asks_names = ? WHERE id = {OPEN_CLASS}", on)

    def erase_names(self) -> None:
        """Erase every typed name, and ask for no more. Nicknames and results stay."""
        with self.changing():
            self._change(f"UPDATE pupils SET name = '' WHERE class_id = {OPEN_CLASS}")
            self.ask_names(False)
        self._forget_erased()


def hidden(token: str) -> str:
    """A token as it is stored, so that the file lets nobody take a pupil's seat."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
