import json

import pytest

from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.course.workbook import read_workbook
from kwatlab.experiments.classics import CLASSICS
from kwatlab.widgets.classroom.scene import pooled_scene
from kwatlab.widgets.lesson.player import LessonPlayer


@pytest.mark.parametrize("key", CLASSICS)
def test_a_set_up_is_a_round(page, key):
    plan = make_plan("free", {"dice": key})
    link = f"http://127.0.0.1/dice?v=1&setup={CLASSICS[key].code}&show=percent"
    assert make_plan("free", {"dice": "link", "link": link}) == plan
    assert make_plan("free", json.loads(plan)["rules"]) == plan
    lesson = lesson_of(plan)
    player = LessonPlayer(lesson, remember=False)
    assert "error" not in page(player).send("repeat", key="rolls", move=["roll", 10])
    assert sum(player.answers["rolls"]["simulated"].values()) == 10
    assert read_workbook(player.work, lambda *_: lesson).answers == player.answers
    rows = pooled_scene(lesson, [], revealed=True)["tallies"][0]["rows"]
    assert sum(row["exact"] for row in rows) == pytest.approx(1)
