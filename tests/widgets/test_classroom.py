import base64
import csv
import gzip
import io
import json
import unicodedata
from fractions import Fraction
from pathlib import Path

import pytest

from kwatlab import Kwat, LessonPlayer, ResultPool
from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.store import Store
from kwatlab.classroom.tallies import tallies_of
from kwatlab.course.catalogue import KEYS
from kwatlab.experiments.band import band
from kwatlab.widgets.classroom.kinds import Classroom
from kwatlab.widgets.classroom.pupil import PupilPage
from kwatlab.widgets.classroom.teacher import TeacherPage
from kwatlab.widgets.shared.entrance import Entrance
from tests.support.classes import first_turn_work
from tests.support.dashboards import NOTEBOOKS

SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(make_plan())
    return store


@pytest.fixture
def teacher(page, store):
    return page(TeacherPage(Classroom(store, Entrance("http://127.0.0.1:1/"))))


@pytest.fixture
def join(page, store):
    def join(token):
        return page(PupilPage(store, token), link="seed=1&tokens=9")

    return join


def roll(pupil, times=20, reason="a hunch"):
    pupil.send("do", key="prediction", move=[4, reason])
    return pupil.send("do", key="tries", move=["roll", times])


def pooled(teacher):
    teacher.send("catch up")
    return teacher.scene["pooled"]


def total(teacher):
    return pooled(teacher)["tallies"][0]["rows"][0]["share"]


def sheet(teacher):
    text = teacher.send("download")["download"]["text"]
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def add_file(teacher, text):
    file = base64.b64encode(text.encode()).decode()
    [receipt] = teacher.send("add file", file=file, name="a.json")["receipts"]
    return receipt["text"]


def code_of(book):
    player = LessonPlayer(2)
    player.work = book.stored()
    return player._scene["code"]


def test_results_add_up_with_real_dice_apart_and_a_joker_left_out(teacher, join):
    fair, joker = join("a"), join("b")
    roll(fair)
    joker.send("do", key="prediction", move=[20, "=1+1"])
    for _ in range(3):
        joker.send("do", key="tries", move=["real", "rahi", "nanarą"])
    hits = fair.widget.answers["tries"]["simulated"]["Someone is out"]
    assert total(teacher) == [hits + 3, 23, 3, 3]
    assert fair.widget._book.seed != joker.widget._book.seed
    assert pooled(teacher)["guesses"][0]["rows"][0]["stacks"][4::16] == [[0], [1]]
    teacher.send("leave out", pupil=1, out=True)
    joker.send("do", key="tries", move=["real", "rahi", "nanarą"])
    assert total(teacher) == [hits, 20, 0, 0]
    rows = [row for row in sheet(teacher) if row["pupil"] == "2"]
    assert [(row["left out"], row["reason"], row["dice"], row["count"]) for row in rows] == [
        ("yes", "'=1+1", "", ""),
        ("yes", "", "real", "4"),
        ("yes", "", "real", "0"),
    ]
    teacher.send("undo")
    assert total(teacher) == [hits + 4, 24, 4, 4]


def test_no_message_lets_a_pupil_choose_a_simulated_roll(join):
    pupil = join("a")
    pupil.send("do", key="prediction", move=[4, "a hunch"])
    work, wish = pupil.widget.work, ["rahi nanarą"]
    forged = json.loads(work)
    forged["moves"].append(["tries", ["roll", 1], wish])
    text = json.dumps(forged)
    for name, arguments in (
        ("do", {"key": "tries", "move": ["roll", 1, wish]}),
        ("do", {"key": "tries", "move": ["roll", 1], "stored": [wish]}),
        ("open", {"link": "", "stored": text}),
        ("open answers", {"file": base64.b64encode(text.encode()).decode()}),
    ):
        pupil.send(name, **arguments)
        assert pupil.widget.work == work


def test_the_classs_band_is_within_a_roll_of_the_exact_one(teacher, join):
    for pupil in range(12):
        roll(join(str(pupil)), 17)
    teacher.send("reveal", on=True)
    running = pooled(teacher)["pictures"][0]["panels"][1]
    for rolls, drawn in zip(running["stops"], running["band"], strict=True):
        assert drawn == pytest.approx(band(rolls, Fraction(1, 12)), abs=int(rolls > 100))


def test_pupils_follow_the_teacher_and_no_page_has_the_answer_early(teacher, join, store):
    pupil = join("a")
    teacher.send("go", step=4)
    pupil.send("catch up")
    assert pupil.scene["step"] == 1, "a latecomer predicts first"
    roll(pupil)
    for step in range(7):
        pupil.send("go", step=step)
        teacher.send("go", step=step)
        for secret in ("1/12", "8.3%", "0.083", store.secret):
            assert secret not in json.dumps([pupil.scene, pupil.widget._kit, teacher.scene])
    assert "Wait" in pupil.send("do", key="chance", move=["try", "1/12"])["error"]
    teacher.send("reveal", on=True)
    pupil.send("catch up")
    assert "1/12" in json.dumps(pupil.scene)
    assert pooled(teacher)["tallies"][0]["rows"][0]["chance"] == "1/12 (8.3%)"
    teacher.send("pause", on=True)
    assert "paused" in pupil.send("do", key="exit", move=3)["error"]


def test_a_pupil_comes_back_as_the_same_and_cannot_start_again_or_be_another(teacher, join):
    first = join("a")
    teacher.send("go", step=1)
    roll(first, 7)
    first.send("go", step=2)
    again = join("a")
    assert (again.widget.answers, again.scene["step"]) == (first.widget.answers, 2)
    for action, arguments in (("start again", {}), ("undo", {}), ("work", {})):
        assert "makes no sense" in again.send(action, **arguments)["error"]
    assert (total(teacher)[1], teacher.scene["atStep"][2]) == (7, 1)


@pytest.mark.parametrize("fault", ["query_only=1", "max_page_count=1"])
def test_a_move_that_cannot_be_saved_is_refused_and_can_be_made_later(teacher, join, fault):
    pupil = join("a")
    roll(pupil, 1)
    pupil.widget._store._db.execute(f"PRAGMA {fault}")
    # A full disk shows only once the work outgrows its page.
    for _ in range(200):
        before, is_real = pupil.widget.work, total(teacher)[3]
        move = "take back" if is_real else ["real", "rahi", "nanarą"]
        if error := pupil.send("do", key="tries", move=move).get("error"):
            break
    assert "Nothing was saved" in error
    assert (pupil.widget.work, total(teacher)[3]) == (before, is_real)
    pupil.widget._store._db.executescript("PRAGMA query_only=0; PRAGMA max_page_count=9999")
    pupil.send("do", key="tries", move=move)
    assert total(teacher)[3] == 1 - is_real


def test_rounds_and_classes_keep_earlier_results(teacher, join):
    pupil = join("a")
    roll(pupil)
    code = teacher.scene["door"]["code"]
    assert (
        "whole number" in teacher.send("new round", lesson="free", rules={"tries": "101"})["error"]
    )
    teacher.send("new round", lesson="free", rules={"dice": "1d6", "event": "none", "tries": "9"})
    assert "new round" in pupil.send("do", key="tries", move=["roll", 1])["notice"]
    pupil.send("do", key="rolls", move=["roll", 100])
    assert total(teacher)[1] == 9
    assert {(row["round"], row["lesson"]) for row in sheet(teacher)} == {
        ("1", "first-turn"),
        ("2", "free"),
    }
    teacher.send("new class")
    assert "has ended" in pupil.send("do", key="many", move="more")["error"]
    assert (total(teacher)[1], teacher.scene["door"]["code"] == code) == (0, False)
    teacher.send("reopen class", which=1)
    teacher.send("delete", which=2)
    assert (total(teacher)[1], teacher.scene["door"]["code"]) == (9, code)
    assert len(teacher.scene["classes"]) == 1


def restore(teacher, text):
    return teacher.upload("restore", gzip.compress(text.encode()))


def test_a_copy_restores_every_round_and_each_pupil_elsewhere(page, teacher, join, tmp_path):
    roll(join("a"), 5, reason="nanarą")
    teacher.send("add codes", text=code_of(first_turn_work(2, real=2)))
    teacher.send("leave out", pupil=1, out=True)
    teacher.send("new round", lesson="first-turn", rules={"tokens": "4"})
    roll(join("a"), 3)
    teacher.send("pause", on=True)
    copy = teacher.send("download copy")["download"]["text"]
    elsewhere = Store(tmp_path / "other.sqlite")
    elsewhere.start_class(make_plan())
    other = page(TeacherPage(Classroom(elsewhere, Entrance("http://127.0.0.1:1/"))))
    assert "is restored" in restore(other, copy)["notice"]
    assert (sheet(other), other.scene["door"]) == (sheet(teacher), teacher.scene["door"])
    assert other.scene["plan"] == teacher.scene["plan"]
    back = page(PupilPage(elsewhere, "a"))
    assert (back.widget.answers, back.scene["held"]) == (join("a").widget.answers, "paused")
    assert teacher.widget._store.secret not in copy


def test_the_first_format_of_copy_opens(teacher):
    restore(teacher, (SAMPLES / "class-copy-v1.json").read_text(encoding="utf-8"))
    assert total(teacher)[1] == 5


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ('"rounds": [', '"rounds": [], "x": ['),
        ('"code": "', '"code": "x'),
        ('"first-turn"', '"last-turn"'),
        ('"counts": {"tries": [', '"counts": {"tries": ["x", '),
        ('"step": 0', '"step": 99'),
        ('"kwatlab-answers"', '"other"'),
        ('"left_out": 0}]}]}', ""),
    ],
)
def test_a_damaged_copy_is_refused_and_changes_nothing(teacher, right, wrong):
    text = (SAMPLES / "class-copy-v1.json").read_text(encoding="utf-8")
    assert right in text
    assert "copy of a class is damaged" in restore(teacher, text.replace(right, wrong))["error"]
    assert len(teacher.scene["classes"]) == 1


@pytest.mark.parametrize(("event", "odds"), [("out", "anyone_out"), ("roller-out", "roller_out")])
def test_free_rolling_follows_the_tables_rules(teacher, event, odds):
    teacher.send("new round", lesson="free", rules={"dice": "kwat", "event": event, "tokens": "2"})
    teacher.send("reveal", on=True)
    exact = pooled(teacher)["tallies"][0]["rows"][0]["exact"]
    assert exact == float(Kwat(tokens=2).first_turn_odds()[odds])
    assert exact != float(Kwat().first_turn_odds()[odds])


def test_a_pasted_link_keeps_its_commas(teacher):
    link = "http://127.0.0.1/dice?v=1&dice=1d6&weights=1,1,1,1,1,3&event=six"
    teacher.send("new round", lesson="free", rules={"dice": "link", "link": link})
    teacher.send("reveal", on=True)
    assert pooled(teacher)["tallies"][0]["rows"][0]["exact"] == 3 / 8


@pytest.mark.parametrize("key", KEYS)
def test_every_lesson_pools_each_of_its_experiments(teacher, join, key):
    teacher.send("new round", lesson=key, rules={})
    teacher.send("reveal", on=True)
    pupil, lesson = join("a"), lesson_of(make_plan(key))
    for _, part in lesson.predictions:
        pupil.send("do", key=part.key, move=[next(iter(part.options), 1), "a hunch"])
    for tally in tallies_of(lesson):
        moves = (["roll", 5], "more", "roll", "passer", 2, [4, 9, 20])
        assert any("error" not in pupil.send("do", key=tally.key, move=move) for move in moves)
    assert {tally["pupils"] for tally in pooled(teacher)["tallies"]} == {1}
    assert {row["part"] for row in sheet(teacher)} == set(pupil.widget.answers)


@pytest.mark.parametrize(
    ("key", "chances"),
    [
        ("roll-or-pass", ["32.3%", "45.8%"]),
        ("how-many-dice", ["5/9 (55.6%)", "7/16 (43.8%)", "104/729 (14.3%)"]),
        ("seats", ["24%", "24.9%", "25.7%", "25.4%"]),
    ],
)
def test_games_and_choices_get_their_chances_at_the_reveal(page, key, chances):
    pool = page(ResultPool(key))
    pool.send("reveal", on=True)
    while pool.scene["pooled"]["working"]:
        pool.send("work")
    assert [row["chance"] for row in pool.scene["pooled"]["tallies"][-1]["rows"]] == chances
    assert pool.scene["pooled"]["guesses"][0]["right"]
    pool.send("reveal", on=False)
    assert chances[0] not in json.dumps(pool.scene)


def test_the_teacher_sees_who_has_done_a_step_and_a_pupil_takes_the_count_along(teacher, join):
    quick, slow = join("a"), join("b")
    teacher.send("go", step=2)
    roll(quick)
    roll(slow, 19)
    teacher.send("catch up")
    assert (teacher.scene["atStep"][2], teacher.scene["doneAtStep"][2]) == (2, 1)
    quick.send("go", step=3)
    hits = quick.widget.answers["tries"]["simulated"]["Someone is out"]
    assert quick.scene["counted"] == [f"Someone is out: {hits} out of 20"]


def test_a_file_saved_again_with_its_accents_apart_counts_the_same(page):
    text = first_turn_work(1, real=2, reason="nanarą is rare").handed_in("")
    pools = [page(ResultPool()) for _ in range(2)]
    for pool, form in zip(pools, ("NFC", "NFD"), strict=True):
        assert add_file(pool, unicodedata.normalize(form, text)) == "Counted as pupil 1."
    assert sheet(pools[0]) == sheet(pools[1])


@pytest.mark.parametrize("with_server", [True, False])
def test_codes_and_files_are_pooled_once_and_the_rest_are_named(page, request, with_server):
    pool = request.getfixturevalue("teacher") if with_server else page(ResultPool())
    half, whole, other = (
        first_turn_work(1, rolls=10),
        first_turn_work(1),
        first_turn_work(2, real=2),
    )
    foreign = first_turn_work(3, table=Kwat(tokens=4))
    typed = [code_of(half), code_of(other), code_of(half), code_of(other)[:-1], code_of(foreign)]
    reply = pool.send("add codes", text="\n".join(typed))
    assert [one["line"] for one in reply["receipts"]] == typed
    expected = ["pupil 1", "pupil 2", "Pupil 1 is already", "Mistyped", "another experiment"]
    assert all(words in one["text"] for words, one in zip(expected, reply["receipts"], strict=True))
    assert "replaces a code with 10 tries" in add_file(pool, whole.handed_in("a name"))
    assert "already counted" in add_file(pool, whole.handed_in("A Name"))
    assert "other rules" in add_file(pool, foreign.handed_in(""))
    assert "not a file of lesson answers" in add_file(pool, "{}")
    assert pool.scene["pooled"]["tallies"][0]["rows"][0]["share"][1:] == [40, 2, 2]


def test_the_pools_link_gives_pupils_its_rules(page):
    table = Kwat(tokens=4, pass_limit=None, acting_weights=[2, 1, 1, 1, 1, 1])
    notebook, link = page(ResultPool(2, table)).scene["link"].split("?")
    assert (NOTEBOOKS / "lessons" / notebook).is_file()
    assert page(LessonPlayer(2, dashboard=True), link=link).widget.lesson.table == table


def test_the_pool_is_kept_in_the_browser_and_a_new_round_can_be_undone(page):
    pool = page(ResultPool(), stored=(SAMPLES / "pool-v1.json").read_text())
    assert repr(pool.widget).endswith("1 result>")
    pool.widget.add_code(code_of(first_turn_work(9)))
    pool.send("new round", lesson="totals", rules={})
    pool.send("undo")
    assert page(ResultPool(), stored=pool.stored).widget.to_csv() == pool.widget.to_csv()
    assert repr(pool.widget).endswith("2 results>")
    assert (
        "damaged" in page(ResultPool(), stored=pool.stored.replace("counts", "x")).opened["error"]
    )


def test_quick_rolls_in_a_class_are_saved(join):
    pupil = join("a")
    pupil.send("do", key="prediction", move=[4, "a hunch"])
    assert "error" not in pupil.send("repeat", key="tries", move=["roll", 5])
    assert sum(join("a").widget.answers["tries"]["simulated"].values()) == 5
