"""The tables of the results file, and bringing an older file's up to date."""

import secrets
import sqlite3

from kwatlab.classroom.nicknames import new_nickname

VERSION = 2

_TABLES = {
    "teacher": """secret TEXT NOT NULL, open_class INTEGER REFERENCES classes,
        address TEXT NOT NULL DEFAULT ''""",
    "classes": """id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M', 'now', 'localtime')),
        playing INTEGER, door_open INTEGER NOT NULL DEFAULT 1,
        asks_names INTEGER NOT NULL DEFAULT 0""",
    "rounds": """id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, plan TEXT NOT NULL,
        step INTEGER NOT NULL DEFAULT 0, calls INTEGER NOT NULL DEFAULT 0,
        paused INTEGER NOT NULL DEFAULT 0, revealed INTEGER NOT NULL DEFAULT 0""",
    # A pupil's id counts from 1 in each class. Work that was handed in has no token.
    "pupils": """class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        id INTEGER NOT NULL, token TEXT, nickname TEXT NOT NULL, name TEXT NOT NULL DEFAULT '',
        left_out INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (class_id, id), UNIQUE (class_id, token)""",
    "results": """round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        place INTEGER NOT NULL, pupil INTEGER NOT NULL, work TEXT,
        calls INTEGER NOT NULL DEFAULT 0, result TEXT NOT NULL, left_out INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (round_id, place), UNIQUE (round_id, pupil)""",
    "kept": """round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, key TEXT NOT NULL,
        value TEXT NOT NULL, PRIMARY KEY (round_id, key)""",
}


def update(db: sqlite3.Connection) -> None:
    """Give a new or older file today's tables. The caller holds a transaction."""
    [(version,)] = db.execute("PRAGMA user_version")
    if version == 0:
        _create(db, *_TABLES)
        db.execute("INSERT INTO teacher (secret) VALUES (?)", [secrets.token_hex(16)])
    elif version == 1:
        _from_version_1(db)
    db.execute(f"PRAGMA user_version={VERSION}")


def _create(db: sqlite3.Connection, *tables: str) -> None:
    for table in tables:
        db.execute(f"CREATE TABLE {table} ({_TABLES[table]})")


def _from_version_1(db: sqlite3.Connection) -> None:
    """There, each result held its own token, and the last round was the one being played."""
    for statement in (
        "ALTER TABLE teacher ADD address TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE classes ADD playing INTEGER",
        "ALTER TABLE classes ADD door_open INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE classes ADD asks_names INTEGER NOT NULL DEFAULT 0",
        "UPDATE classes SET playing = (SELECT max(id) FROM rounds WHERE class_id = classes.id)",
        "ALTER TABLE results RENAME TO old",
    ):
        db.execute(statement)
    _create(db, "pupils", "results", "kept")
    for (class_id,) in db.execute("SELECT id FROM classes").fetchall():
        known: dict[object, tuple[int, str]] = {}
        nicknames: set[str] = set()
        for round_id, place, token, work, calls, result, left_out in db.execute(
            "SELECT old.* FROM old JOIN rounds ON id = round_id WHERE class_id = ? "
            "ORDER BY round_id, place",
            [class_id],
        ).fetchall():
            if (who := token or (round_id, place)) not in known:
                known[who] = len(known) + 1, new_nickname(nicknames)
            pupil, nickname = known[who]
            nicknames.add(nickname)
            db.execute(
                "REPLACE INTO pupils VALUES (?, ?, ?, ?, '', ?, 0)",
                [class_id, pupil, token, nickname, left_out],
            )
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)",
                [round_id, place, pupil, work, calls, result, left_out],
            )
    db.execute("DROP TABLE old")
