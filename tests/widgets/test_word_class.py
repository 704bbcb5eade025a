"""A round of Awatese, through its boards."""

import base64
import csv
import gzip
import io
import json
from pathlib import Path

import pytest

from kwatlab.awatese.path import FACES
from kwatlab.classroom.store import Store
from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.widgets.classroom.kinds import Classroom, kind_of, plan_for
from kwatlab.widgets.shared.entrance import Entrance
from tests.support.learning import piles_after
from tests.support.word_class import answer_exercise, learn

SAMPLE = Path(__file__).parents[1] / "samples" / "class-copy-awatese-v1.json"


class Class:
    """The round as a server holds it. Making another on the same store is a restart."""

    def __init__(self, store, page):
        self.store, self.page, self.woken = store, page, set()
        room = Classroom(store, Entrance("http://127.0.0.1:1/"), self.woken.update)
        self.live = kind_of(store.playing().plan)(room, store.playing())
        self.teacher = page(self.live.teacher())

    def join(self, token):
        return self.page(self.live.pupil(self.store.enrol(token).id, token))

    def restarted(self):
        return Class(self.store, self.page)

    def restore(self, copy):
        file = base64.b64encode(gzip.compress(json.dumps(copy).encode())).decode()
        return self.teacher.send("restore", file=file)


@pytest.fixture
def room(tmp_path, page):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(plan_for("awatese", {"questions": 2}))
    return Class(store, page)


def seen(page):
    page.send("catch up")
    return page.scene


def known(room):
    return {one["word"]: one["known"] for one in seen(room.teacher)["faces"]}


def mix_ups(room):
    return [(*one["pair"], one["pupils"]) for one in seen(room.teacher)["mixUps"]]


def choose(pupil, right):
    quiz = seen(pupil)["quiz"]
    word, options = quiz["question"]["word"], quiz["question"]["options"]
    option = next(one for one in options if (one == word) == right)
    return pupil.send("choose", number=quiz["number"], option=option)


def test_the_projector_counts_who_knows_each_word_and_who_mixes_up_each_pair(room):
    quick, slow, joker = map(room.join, "abc")
    learn(quick, 6, rahi="řąha", řąha="rahi")
    learn(slow, 3, řąha="rahi", oyo="zerą", xahąx="no such word")
    learn(joker, 1, oyo="mwi")
    room.store.leave_out(room.live.id, 3, True)
    assert known(room) == dict.fromkeys(FACES[:6], 2) | dict.fromkeys(FACES[6:], 1)
    assert (room.teacher.scene["knowAll"], room.teacher.scene["learners"]) == (1, 2)
    assert mix_ups(room) == [("rahi", "řąha", 2), ("oyo", "zerą", 1)]
    [[picture]] = room.teacher.send("look", rounds=[room.live.id])["looked"].values()
    assert [row["percent"] for row in picture["panels"][0]["rows"]] == ["100%"] * 6 + ["50%"] * 6
    assert room.live.standings()[2] == "knows 6 words"
    assert quick.scene["path"]["suggestion"]["words"] == list(FACES)


def test_acting_out_the_wrong_action_is_a_mix_up(room):
    pupil = room.join("a")
    pupil.send("start")
    while (now := pupil.scene["round"]["exercise"])["kind"] != "act" or now["word"] != "oyo":
        answer_exercise(pupil)
    piles = [*now["table"]["hands"], now["table"]["pot"]]
    pupil.send("act", piles=piles_after(["rahi", now["roll"][1]], piles))
    assert mix_ups(room) == [("oyo", "rahi", 1)]


def test_after_a_restart_at_any_moment_a_pupil_is_at_the_same_exercise(room):
    def place(pupil):
        now = pupil.scene["round"]
        return now["done"], now["length"], now["exercise"]["kind"], now["exercise"]["word"]

    pupil, slips = room.join("a"), {"oyo": "rahi"}
    pupil.send("start")
    while pupil.scene["round"]["exercise"]:
        before, room = place(pupil), room.restarted()
        pupil = room.join("a")
        assert place(pupil) == before
        answer_exercise(pupil, slips)
    assert mix_ups(room) == [("oyo", "rahi", 1)]
    assert room.restarted().join("a").scene["path"]["suggestion"]["title"].endswith("part 2")


def test_the_teacher_paces_a_quiz_on_the_words_that_were_mixed_up(room):
    ann, bob = map(room.join, "ab")
    learn(ann, 1, oyo="nanarą")
    bob.send("start")
    room.teacher.send("quiz", on=True)
    assert room.woken == {1, 2}
    assert {"oyo", "nanarą"} <= set(seen(ann)["quiz"]["question"]["options"])
    assert "quiz" in bob.send("go on")["notice"]
    choose(ann, right=False), choose(ann, right=True), choose(bob, right=False)
    asking = seen(room.teacher)["quiz"]
    assert (asking["answered"], asking["picks"], ann.scene["quiz"]["score"]) == (2, None, 0)

    revision = room.teacher.scene["revision"]
    room.teacher.send("go on")
    assert room.teacher.send("go on", revision)["stale"]
    assert room.teacher.scene["quiz"]["picks"][asking["question"]["word"]] == 1
    assert "has closed" in choose(bob, right=True)["error"]

    room = room.restarted()
    ann, bob, late = map(room.join, "abc")
    room.teacher.send("go on")
    assert {asking["question"]["word"], seen(ann)["quiz"]["question"]["word"]} == {"oyo", "nanarą"}
    assert "has closed" in bob.send("choose", number=1, option="oyo")["error"]
    choose(ann, right=True), choose(late, right=True)
    for _ in range(3):
        room.teacher.send("go on")
    assert room.teacher.scene["quiz"]["scores"] == [1, 1, 1]
    assert [seen(pupil)["quiz"]["score"] for pupil in (ann, bob, late)] == [2, 0, 1]
    assert room.live.standings()[1] == "knows 0 words, quiz 2 of 2"
    room.teacher.send("quiz", on=False)
    assert seen(bob)["round"]["exercise"]["kind"] == "meet"


def test_a_pupil_cannot_claim_words_work_in_a_pause_or_lead_the_quiz(room):
    pupil = room.join("a")
    progress = pupil.send("export")["download"]["text"]
    assert "error" in pupil.send("merge", copy=progress)
    assert "error" in pupil.upload("import", progress)
    assert "error" in pupil.send("quiz", on=True)
    assert "error" in pupil.send("start", unit=3)
    room.teacher.send("pause", on=True)
    assert "paused" in pupil.send("start")["error"]
    assert room.store.kept(room.live.id) == {}


def test_an_answer_that_cannot_be_stored_is_taken_back(room, monkeypatch):
    def refuse(*_):
        raise BadFile("The disk is full.")

    pupil = room.join("a")
    pupil.send("start")
    with monkeypatch.context() as patch:
        patch.setattr(room.store, "keep", refuse)
        assert pupil.send("go on")["error"] == "The disk is full."
    assert pupil.scene["round"]["done"] == 0
    answer_exercise(pupil)
    assert pupil.scene["round"]["done"] == 1


@pytest.mark.parametrize("rules", [{"questions": 13}, {"questions": "few"}, {"players": 3}])
def test_a_bad_plan_is_refused(rules):
    with pytest.raises(BadSetting, match="questions"):
        plan_for("awatese", rules)


def test_a_stored_round_opens_and_downloads(room):
    assert "error" not in room.restore(json.loads(SAMPLE.read_bytes()))
    room = room.restarted()
    assert mix_ups(room) == [("rahi", "řąha", 1)]
    assert room.join("a").scene["quiz"]["score"] == 1
    text = room.teacher.send("download")["download"]["text"]
    rows = {row["part"].partition(":")[0]: row for row in csv.DictReader(io.StringIO(text))}
    assert (rows["oyo"]["answer"], rows["łam"]["answer"]) == ("learning", "new")
    assert (rows["mixed up"]["answer"], rows["quiz 1"]["right"]) == ("rahi and řąha", "yes")


@pytest.mark.parametrize(
    ("key", "damage"),
    [
        ("quiz", {"at": 9}),
        ("quiz", {"questions": [["face", "exe", []]]}),
        ("pupil 1", {"picks": [[0, "<b>"]]}),
        ("pupil 1", {"mix_ups": None}),
        ("pupil 1", {"exercises": [["lesson", "", []], [["act", "ziya"]], 1, []]}),
    ],
)
def test_a_damaged_copy_is_refused(room, key, damage):
    copy = json.loads(SAMPLE.read_bytes())
    copy["rounds"][0]["kept"][key] |= damage
    assert "damaged" in room.restore(copy)["error"]
    assert len(room.store.classes()) == 1
