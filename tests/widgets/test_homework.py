"""Handing in codes and files, to a class and to a pool alike."""

import base64
import csv
import gzip
import io
import json
from itertools import permutations
from pathlib import Path

import pytest

from kwatlab import LessonPlayer, ResultPool
from kwatlab.classroom.codes import write_code
from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.results import result_of
from kwatlab.classroom.store import Store
from kwatlab.widgets.classroom.desk import Desk
from kwatlab.widgets.classroom.kinds import Classroom
from kwatlab.widgets.classroom.pupil import PupilPage
from kwatlab.widgets.classroom.teacher import TeacherPage
from kwatlab.widgets.shared.entrance import Entrance
from tests.support.classes import first_turn_work as work

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(make_plan())
    yield store
    store.close()


@pytest.fixture
def teacher(page, store):
    return page(TeacherPage(Classroom(store, Entrance("http://127.0.0.1:1/"))))


@pytest.fixture(params=["class", "pool"])
def pool(request, page):
    return request.getfixturevalue("teacher") if request.param == "class" else page(ResultPool())


def code(book):
    return write_code(book.lesson, result_of(book, book.answers, "file"))


def add(pool, text, **answer):
    """The receipt for a file's text or a pasted line."""
    if text.startswith("{"):
        file = base64.b64encode(text.encode()).decode()
        return pool.send("add file", file=file, name="a.json", **answer)["receipts"][0]
    return pool.send("add codes", text=text, **answer)["receipts"][0]


def results(pool):
    return pool.widget._rounds()[-1][1]


def counted(pool):
    return [(one.name, sum(one.counts["tries"])) for one in results(pool)]


def swap(pool, receipt):
    return pool.send("count instead", pupil=receipt["pupil"], version=receipt["instead"])


def test_a_corrected_code_replaces_a_larger_one_and_there_is_a_way_back(pool):
    wrong, right = code(work(1, real=5, rolls=0)), code(work(1, real=3, rolls=0))
    add(pool, f"Anna {wrong}")
    receipt = add(pool, right)
    assert receipt["text"] == "Pupil 1 (“Anna”): a code with 3 tries replaces a code with 5 tries."
    assert (receipt["outcome"], counted(pool)) == ("replaced", [("Anna", 3)])
    # Pasting the whole list again undoes no correction.
    assert [add(pool, one)["outcome"] for one in (wrong, right)] == ["set aside", "repeated"]
    said = swap(pool, receipt)["said"]
    assert counted(pool) == [("Anna", 5)]
    assert "3 tries" in swap(pool, said)["said"]["text"]
    assert "error" in pool.send("count instead", pupil=1, version=0)


def test_the_latest_work_counts_with_its_reasons_in_whatever_order_it_comes(pool):
    early, middle = work(1, rolls=5), work(1, rolls=5).do("exit", 3)
    late = middle.do("tries", ["roll", 15])
    for order in permutations([early.handed_in("Bo"), middle.handed_in("Bo"), code(late)]):
        pool.send("new round", lesson="first-turn", rules={})
        for one in order:
            add(pool, one)
        [result] = results(pool)
        assert counted(pool) == [("Bo", 20)]
        assert result.answers == {key: late.answers[key] for key in ("prediction", "exit")}
        assert {add(pool, one)["outcome"] for one in order} <= {"repeated", "set aside"}
        assert results(pool)[0] == result
    assert add(pool, late.handed_in("Bo"))["text"].endswith(
        "replaces a file and a later code with 2 answers and 20 tries."
    )


def test_a_file_and_its_own_code_are_one_result_with_the_reason(pool):
    book = work(1)
    outcomes = [add(pool, one)["outcome"] for one in (code(book), book.handed_in("Bo"), code(book))]
    assert outcomes == ["counted", "replaced", "repeated"]
    [result] = results(pool)
    assert (result.answers["prediction"]["reason"], result.others) == ("a hunch", [])


def test_a_released_file_with_no_name_counts_once_however_often_it_comes(pool):
    for line in (SAMPLES / "finished-lessons-v1.jsonl").read_bytes().splitlines():
        file = json.loads(line)["file"] | {"name": ""}
        pool.send("new round", lesson=file["lesson"], rules={})
        outcomes = [add(pool, json.dumps(file))["outcome"] for _ in range(2)]
        assert (outcomes, len(results(pool))) == (["counted", "repeated"], 1)


def attempts(page):
    """The code and the file of each of two attempts, with a reload in the second."""
    player, made = page(LessonPlayer(2)), []
    for rolls in (20, 5):
        player.send("do", key="prediction", move=[3, "a hunch"])
        player.send("do", key="tries", move=["roll", rolls])
        piece = {"place": player.scene["journal"]["label"]["place"]}
        player = page(LessonPlayer(2), stored=player.stored, piece=piece)
        made.append((player.scene["code"], player.send("hand in", name="")["download"]["text"]))
        player.send("start again")
    return made


@pytest.mark.parametrize("kinds", [(0, 0), (0, 1), (1, 0), (1, 1)])
@pytest.mark.parametrize("order", [1, -1])
def test_after_start_again_the_latest_attempt_counts_even_with_no_name(page, kinds, order):
    pool, handed = page(ResultPool()), zip(attempts(page), kinds, strict=True)
    *_, receipt = [add(pool, attempt[kind]) for attempt, kind in list(handed)[::order]]
    assert "Start again, and the latest attempt counts" in receipt["text"]
    assert counted(pool) == [("", 5)]


def test_a_file_keeps_its_attempt_on_another_device_and_undo_gives_back_the_first(page):
    _, (second_code, second_file) = attempts(page)
    player = page(LessonPlayer(2, remember=False))
    player.widget.work = work(1).stored()
    player.upload("open answers", second_file)
    assert player.scene["code"] == second_code
    player.send("undo")
    assert player.scene["code"] == code(work(1))


def test_two_pupils_who_shared_a_computer_can_be_told_apart(page, pool):
    (first, _), (second, _) = attempts(page)
    add(pool, first)
    assert add(pool, second)["whose"] == [0]
    assert add(pool, second, whose=0)["outcome"] == "counted"
    assert counted(pool) == [("", 20), ("", 5)]
    assert [add(pool, one)["outcome"] for one in (first, second)] == ["repeated"] * 2


def test_one_name_on_two_pupils_work_is_asked_about(pool):
    add(pool, work(1).handed_in("Anna Nowak"))
    line = f"NOWAK, ANNA\t{code(work(2, rolls=5))}"
    receipt = add(pool, line)
    assert (receipt["outcome"], receipt["whose"], receipt["line"]) == ("asked", [1, 0], line)
    assert counted(pool) == [("Anna Nowak", 20)]
    assert add(pool, line, whose=1)["outcome"] == "replaced"
    assert counted(pool) == [("Anna Nowak", 5)]
    add(pool, line, whose=0)
    assert counted(pool) == [("Anna Nowak", 20), ("NOWAK ANNA", 5)]
    assert add(pool, work(3).handed_in("Anna Nowak", attempt=2))["whose"] == [1, 2, 0]


def test_one_code_under_two_names_is_asked_about(pool):
    add(pool, f"Anna {code(work(1))}")
    assert add(pool, f"Anna N {code(work(1))}")["outcome"] == "repeated"
    receipt = add(pool, f"Bo {code(work(1))}")
    assert (receipt["outcome"], counted(pool)) == ("asked", [("Anna N", 20)])
    assert "pupil 1, “Anna N”" in receipt["text"]
    add(pool, receipt["line"], whose=0)
    assert counted(pool) == [("Anna N", 20), ("Bo", 20)]


def test_names_stay_text_and_off_the_projector_and_erasing_reaches_replaced_work(
    page, store, teacher
):
    name = "=SUM(<b>Zoe)"
    for book in (work(1, rolls=5), work(1).do("exit", 3)):
        add(teacher, book.handed_in(name))
    assert "Zoe" not in json.dumps(teacher.scene)
    desk = page(Desk(store, set))
    [pupil] = desk.scene["progress"]["pupils"]
    assert (pupil["label"], pupil["marks"]) == (name, " dd---r")
    [row] = csv.DictReader(io.StringIO(desk.send("markbook")["download"]["text"]))
    assert (row["name"], row["total"]) == (f"'{name}", "1")
    desk.send("erase names", code=desk.scene["code"])
    copy = teacher.send("download copy")["download"]["text"]
    assert "Zoe" not in copy
    teacher.upload("restore", gzip.compress(copy.encode()))
    desk.send("catch up")
    [earlier] = pupil["versions"]["others"]
    desk.send("count instead", code=desk.scene["code"], pupil=1, version=earlier["key"])
    assert counted(teacher) == [("", 5)]


def test_homework_and_live_work_never_overwrite_each_other(page, store, teacher):
    anna = page(PupilPage(store, "a"))
    store.rename(1, "Anna")
    assert add(teacher, work(1).handed_in("anna"))["text"] == "Counted as pupil 1."
    anna = page(PupilPage(store, "a"))
    assert counted(teacher) == [("anna", 20)]
    anna.send("do", key="prediction", move=[4, "a hunch"])
    anna.send("do", key="tries", move=["roll", 5])
    assert counted(teacher) == [("anna", 20), ("anna", 5)]
    assert "handed nothing in" in add(teacher, code(work(2)), whose=1)["text"]


def test_a_stored_pool_keeps_its_replaced_work(page):
    stored = (SAMPLES / "pool-v2-replaced.json").read_text("utf-8")
    pool = page(ResultPool(), stored=stored)
    pool.send("show names", on=True)
    [pupil] = pool.scene["progress"]["pupils"]
    assert pupil["versions"]["counting"] == "a file from attempt 2 with 1 answer and 5 tries"
    pool.send("count instead", pupil=1, version=pupil["versions"]["others"][0]["key"])
    assert counted(pool) == [("A name", 20)]
    content = json.loads(stored)
    content["results"][0]["others"] = [{"mark": 1}]
    assert "damaged" in page(ResultPool(), stored=json.dumps(content)).opened["error"]
