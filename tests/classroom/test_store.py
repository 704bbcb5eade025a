import sqlite3
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from kwatlab import KwatlabError
from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.results import result_of
from kwatlab.classroom.store import Store
from kwatlab.course import read_answers
from tests.support.classes import first_turn_work

SAMPLES = Path(__file__).parents[1] / "samples"


def test_a_store_of_version_1_still_opens(tmp_path):
    with closing(sqlite3.connect(tmp_path / "old")) as old:
        old.executescript((SAMPLES / "classes-v1.sql").read_text(encoding="utf-8"))
    store = Store(tmp_path / "old")
    [now] = store.rounds()
    assert now.plan == make_plan()
    [result] = store.results(now.id)
    book = read_answers(store.work(now.id, "sample")[0])
    assert result == result_of(book, book.answers, "live")
    assert result.counts == {"tries": [1, 17, 2, 0]}


def test_a_newer_or_damaged_file_is_named_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.execute("PRAGMA user_version=2")
    (tmp_path / "damaged").write_text("no database " * 100)
    for name in ("newer", "damaged"):
        before = (tmp_path / name).read_bytes()
        with pytest.raises(KwatlabError, match=f"from a {name}|is {name}"):
            Store(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before
    with pytest.raises(KwatlabError, match="data folder can be written to"):
        Store(tmp_path / "damaged" / "in a file")


def test_the_teacher_is_warned_of_a_full_or_read_only_disk(tmp_path, monkeypatch):
    store = Store(tmp_path / "classes")
    assert not store.trouble
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=0))
    assert "disk is full" in store.trouble
    monkeypatch.setattr("os.access", lambda *_: False)
    assert "cannot be written to" in store.trouble


def test_a_deleted_class_leaves_no_trace_in_the_files(tmp_path):
    store = Store(tmp_path / "classes")
    store.start_class(make_plan())
    book = first_turn_work(1, reason="something private")
    store.save(1, "a", book.stored(), 0, result_of(book, book.answers, "live"))
    with pytest.raises(KwatlabError, match="is open"):
        store.delete(1)
    store.start_class(make_plan())
    store.delete(1)
    assert not any(b"something private" in file.read_bytes() for file in tmp_path.iterdir())
    with pytest.raises(KwatlabError, match="has been deleted"):
        store.reopen(1)
