import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace

import pytest

from kwatlab import KwatlabError
from kwatlab.classroom.copies import read_copy, write_copy
from kwatlab.classroom.nicknames import new_nickname
from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.results import result_of
from kwatlab.classroom.store import Store
from kwatlab.course import read_answers
from tests.support.classes import first_turn_work

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "classes")
    store.start_class(make_plan())
    return store


def sample(folder, version, changes=""):
    with closing(sqlite3.connect(folder / "old")) as old:
        old.executescript((SAMPLES / f"classes-v{version}.sql").read_text("utf-8") + changes)
    return folder / "old"


def work(store, token, seed=1):
    book = first_turn_work(seed)
    store.save(store.playing().id, token, book.stored(), 0, result_of(book, book.answers, "live"))


def hand_in(store, seed, name):
    book = first_turn_work(seed)
    store.hand_in(store.playing().id, replace(result_of(book, book.answers, "file"), name=name))


def who(store):
    return [[(one.pupil, one.left_out) for one in store.results(r.id)] for r in store.rounds()]


@pytest.mark.parametrize("version", [1, 2])
def test_a_store_of_each_version_opens(tmp_path, version):
    store = Store(sample(tmp_path, version))
    [now] = store.rounds()
    assert now.plan == make_plan()
    [result] = store.results(now.id)
    book = read_answers(store.work(now.id, "sample")[0])
    replayed = result_of(book, book.answers, "live")
    assert replace(result, pupil=0, name="", nickname="") == replace(replayed, finished=None)
    assert (result.counts, result.pupil) == ({"tries": [1, 17, 2, 0]}, 1)
    assert (now, now.code, store.secret) == (store.playing(), "540084", "sample")
    assert result.nickname == store.pupil("sample").nickname


def test_version_1s_results_find_their_pupils_in_every_class_and_round(tmp_path, store):
    more = """
        INSERT INTO classes (code) VALUES ('000002');
        INSERT INTO rounds (class_id, plan) SELECT 1, plan FROM rounds;
        INSERT INTO rounds (class_id, plan) SELECT 2, plan FROM rounds WHERE id = 1;
        INSERT INTO results SELECT 1, 1, NULL, NULL, 0, result, 1 FROM results;
        INSERT INTO results SELECT 2, 0, NULL, NULL, 0, result, 0 FROM results WHERE place = 1;
        INSERT INTO results SELECT 2, 1, pupil, work, 3, result, 1 FROM results WHERE work > '';
        INSERT INTO results SELECT 3, 0, pupil, work, 0, result, 0 FROM results WHERE calls = 3;"""
    old = Store(sample(tmp_path, 1, more))
    assert who(old) == [[(1, False), (2, True)], [(3, False), (1, True)]]
    assert (old.playing().id, old.work(2, "sample")[1], old.pupil("sample").left_out) == (2, 3, 1)
    old.reopen(2)
    assert who(old) == [[(1, False)]]
    columns = "SELECT m.name, c.* FROM sqlite_master m, pragma_table_info(m.name) c ORDER BY 1, 2"
    assert old._all(columns) == store._all(columns)
    assert not old._all("PRAGMA foreign_key_check")


def test_a_migration_that_fails_leaves_the_file_as_it_was(tmp_path):
    path = sample(tmp_path, 1, "CREATE TABLE kept (in_the_way);")
    with closing(sqlite3.connect(path)) as old:
        before = list(old.iterdump())
        with pytest.raises(KwatlabError):
            Store(path)
        assert list(old.iterdump()) == before


def test_a_pupil_is_the_same_in_each_round_and_a_joker_stays_out(store):
    for token in "ab":
        work(store, token)
    store.start_round(make_plan())
    work(store, "b")
    store.leave_out(store.playing().id, 2, True)
    store.start_round(make_plan())
    for token in "ba":
        work(store, token)
    assert who(store) == [[(1, False), (2, False)], [(2, True)], [(2, True), (1, False)]]
    store.remove(1)
    assert who(store) == [[(2, False)], [(2, True)], [(2, True)]]
    store.remove(1, False)
    assert who(store)[0] == [(1, False), (2, False)]
    with pytest.raises(KwatlabError, match="not in this class"):
        store.remove(3)


def test_work_handed_in_under_one_name_in_two_rounds_is_one_pupils(store):
    hand_in(store, 1, "Anna")
    store.start_round(make_plan())
    for seed, name in enumerate(("", "anna", "Anna"), 2):
        hand_in(store, seed, name)
    assert [one.pupil for one in store.results(store.playing().id)] == [2, 1, 3]


def test_no_two_pupils_have_one_nickname_even_when_the_words_run_out():
    taken = set()
    for _ in range(1605):
        taken.add(new_nickname(taken))
    assert len(taken) == 1605


def test_erased_names_leave_no_trace_and_results_stay(tmp_path, store):
    work(store, "a")
    store.rename(1, " A  private\u202e\nname ")
    hand_in(store, 2, "Another private name")
    assert [one.label for one in store.results(1)] == ["A private name", "Another private name"]
    before = [replace(one, name="") for one in store.results(1)]
    store.erase_names()
    assert store.results(1) == before
    assert not any(b"private" in file.read_bytes() for file in tmp_path.iterdir())


def test_a_copy_holds_the_pupils_the_round_being_played_and_what_was_kept(store):
    work(store, "a")
    store.rename(1, "Anna")
    store.remove(store.enrol("b").id)
    store.open_door(False)
    store.start_round(make_plan())
    for key, value in {"table 1": {"seats": [1]}, "table 2": [], "quiz": 3}.items():
        store.keep(2, key, value)
    store.keep(2, "table 2", None)
    store.start_round(make_plan("totals"))
    store.play(2)
    before = store.dump()
    store.restore(read_copy(write_copy(store).encode()))
    assert json.dumps(store.dump() | {"code": before["code"]}) == json.dumps(before)
    assert store.kept(store.playing().id, "table") == {"table 1": {"seats": [1]}}
    assert (store.playing().class_id, store.playing().door_open) == (2, False)
    with pytest.raises(KwatlabError, match="not one of this class"):
        store.play(2)


def test_a_newer_or_damaged_file_is_named_and_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "newer")) as newer:
        newer.execute("PRAGMA user_version=3")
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
