import json
from dataclasses import replace

import pytest

from kwatlab import DiceRoller, KwatlabError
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


@pytest.mark.parametrize("cover", ["hidden", "locked"])
def test_the_reveal_shows_pupils_the_hidden_contents(cover):
    code = replace(CLASSICS["bag"], cover=cover).code
    plan = make_plan("free", {"dice": "link", "link": f"?setup={code}"})
    player = LessonPlayer(lesson_of(plan), remember=False)
    for revealed in (False, True, False):
        player.revealed = revealed
        assert ('["blue", 2]' in json.dumps(player.scene)) == revealed


LOADED = "weights=1,2,1,1,1,3"


@pytest.mark.parametrize(
    "query",
    [
        "dice=kwat",
        f"dice=kwat&{LOADED}&{LOADED}&event=out",
        "v=1&dice=3d6&event=same&show=percent",
        *(f"dice=1d6&{LOADED}&event={event}" for event in ("six", "even", "total-2")),
        *(
            f"v=1&dice=red,purple&{LOADED}&weights=0,1,1,1,1,1&event={event}&seed=7"
            for event in ("six", "same", "even", "total-7", "at-least-9")
        ),
    ],
)
def test_a_link_to_dice_is_a_round_with_the_same_chance(page, query):
    plan = make_plan("free", {"dice": "link", "link": f"http://127.0.0.1/dice?{query}"})
    assert make_plan("free", json.loads(plan)["rules"]) == plan
    roller = page(DiceRoller(dashboard=True), link=query).widget
    rows = pooled_scene(lesson_of(plan), [], revealed=True)["tallies"][0]["rows"]
    assert rows[0]["exact"] == pytest.approx(float(roller.chance))


@pytest.mark.parametrize(
    ("link", "message"),
    [("hello", "no set-up"), ("?dice=1d6&weights=1,1,1,1,1,0&event=six", "rule out")],
)
def test_a_link_that_cannot_be_a_round_is_refused(link, message):
    with pytest.raises(KwatlabError, match=message):
        make_plan("free", {"dice": "link", "link": link})
