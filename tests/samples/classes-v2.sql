BEGIN TRANSACTION;
CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, code TEXT NOT NULL UNIQUE,
        started TEXT NOT NULL DEFAULT (strftime('%Y-%m-%d %H:%M', 'now', 'localtime')), playing INTEGER, door_open INTEGER NOT NULL DEFAULT 1, asks_names INTEGER NOT NULL DEFAULT 0);
INSERT INTO "classes" VALUES(1,'540084','2026-12-25 04:52',1,1,1);
CREATE TABLE kept (round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE, key TEXT NOT NULL,
        value TEXT NOT NULL, PRIMARY KEY (round_id, key));
INSERT INTO "kept" VALUES(1,'sample','[1]');
CREATE TABLE pupils (class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        id INTEGER NOT NULL, token TEXT, nickname TEXT NOT NULL, name TEXT NOT NULL DEFAULT '',
        left_out INTEGER NOT NULL DEFAULT 0, removed INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (class_id, id), UNIQUE (class_id, token));
INSERT INTO "pupils" VALUES(1,1,'af2bdbe1aa9b6ec1e2ade1d694f41fc71a831d0268e9891562113d8a62add1bf','Silver Fox','A name',0,0);
CREATE TABLE results (round_id INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
        place INTEGER NOT NULL, pupil INTEGER NOT NULL, work TEXT,
        calls INTEGER NOT NULL DEFAULT 0, result TEXT NOT NULL, left_out INTEGER NOT NULL DEFAULT 0,
        PRIMARY KEY (round_id, place), UNIQUE (round_id, pupil));
INSERT INTO "results" VALUES(1,0,1,'{"format": "kwatlab-answers", "version": 1, "lesson": "first-turn", "table": {"players": 3, "tokens": 5, "pot": 5, "pass_limit": 3, "revive": false, "together": true, "acting_weights": [1, 1, 1, 1, 1, 1], "counting_weights": [1, 1, 1, 1, 1, 1]}, "seed": 1, "step": 0, "moves": [["prediction", [3, "a hunch"]], ["tries", ["real", "rahi", "nanar\u0105"]], ["tries", ["real", "rahi", "nanar\u0105"]], ["tries", ["roll", 20]]]}',0,'{"mark": 482123, "source": "live", "answers": {"prediction": {"prediction": 3, "reason": "a hunch"}}, "counts": {"tries": [1, 17, 2, 0]}, "step": 0}',0);
CREATE TABLE rounds (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class_id INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, plan TEXT NOT NULL,
        step INTEGER NOT NULL DEFAULT 0, calls INTEGER NOT NULL DEFAULT 0,
        paused INTEGER NOT NULL DEFAULT 0, revealed INTEGER NOT NULL DEFAULT 0);
INSERT INTO "rounds" VALUES(1,1,'{"lesson": "first-turn", "rules": {"acting_weights": [1, 1, 1, 1, 1, 1], "counting_weights": [1, 1, 1, 1, 1, 1], "pass_limit": 3, "players": 3, "pot": 5, "revive": false, "together": true, "tokens": 5}}',0,0,0,0);
CREATE TABLE teacher (secret TEXT NOT NULL, open_class INTEGER REFERENCES classes, address TEXT NOT NULL DEFAULT '');
INSERT INTO "teacher" VALUES('sample',1,'');
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('classes',1);
INSERT INTO "sqlite_sequence" VALUES('rounds',1);
COMMIT;
PRAGMA user_version=2;
