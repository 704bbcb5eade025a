"""Earlier rounds of a class: looking at them, comparing them and going back."""

import pytest

from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.store import Store
from kwatlab.widgets.classroom.kinds import Classroom
from kwatlab.widgets.classroom.pupil import PupilPage
from kwatlab.widgets.classroom.teacher import TeacherPage
from kwatlab.widgets.shared.entrance import Entrance


@pytest.fixture
def pages(tmp_path, page):
    """A teacher and a pupil, who has rolled 7 times in one round and 4 times in a second."""
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(make_plan())
    teacher, pupil = (
        page(TeacherPage(Classroom(store, Entrance("http://x/")))),
        page(PupilPage(store, "a")),
    )
    pupil.send("do", key="prediction", move=[4, "a hunch"])
    pupil.send("do", key="tries", move=["roll", 7])
    teacher.send("go", step=2)
    teacher.send("reveal", on=True)
    teacher.send("new round", lesson="first-turn", rules={"tokens": "2"})
    pupil.send("catch up")
    pupil.send("do", key="prediction", move=[9, "a hunch"])
    pupil.send("do", key="tries", move=["roll", 4])
    return teacher, pupil


def test_two_rounds_are_compared_and_the_class_stays_where_it_is(pages):
    teacher, _ = pages
    rounds = teacher.scene["rounds"]
    assert [one["differs"] for one in rounds] == ["tokens: 5", "tokens: 2"]
    first, second = teacher.send("look", rounds=[one["id"] for one in rounds])["looked"].values()
    assert " of 7" in first[0]["figures"][0]["meaning"]
    assert " of 4" in second[0]["figures"][0]["meaning"]
    assert "1/12" in str(first)
    assert "'exact': 0" not in str(second)
    assert second[-1]["panels"][0]["rows"][0]["stacks"][9] == [0]
    assert teacher.scene["round"] == 2


def test_going_back_finds_each_round_as_it_was_left(pages):
    teacher, pupil = pages
    for place, rolls, revealed in ((0, 7, True), (1, 4, False), (0, 8, True)):
        teacher.send("carry on", which=teacher.scene["rounds"][place]["id"])
        assert "new round" in pupil.send("do", key="tries", move=["roll", 1])["notice"]
        pooled = teacher.scene["pooled"]
        assert (teacher.scene["round"], pooled["revealed"]) == (place + 1, revealed)
        assert pooled["tallies"][0]["rows"][0]["share"][1] == rolls
        assert "error" not in pupil.send("do", key="tries", move=["roll", 1])
    assert teacher.scene["step"] == pupil.scene["step"] == 2
    teacher.send("new round", lesson="awatese", rules={})
    assert len(teacher.scene["rounds"]) == 3
    assert "Your work is saved" in pupil.send("do", key="tries", move=["roll", 1])["error"]


def test_another_class_s_round_is_refused(pages):
    teacher, _ = pages
    old = teacher.scene["rounds"][0]["id"]
    teacher.send("new class")
    for reply in teacher.send("look", rounds=[old]), teacher.send("carry on", which=old):
        assert "not one of this class’s" in reply["error"]
