import json
import subprocess
import sys

import pytest

from kwatlab import Activity, Kwat, KwatlabError, LessonPlayer, course
from kwatlab.course.catalogue import KEYS
from tests.support.workbooks import completed, right_moves


def predicted(page, *arguments, **options):
    opened = page(LessonPlayer(*arguments, **options))
    opened.send("do", key="prediction", move=[3, "a hunch"])
    return opened


def test_steps_wait_for_the_prediction_which_then_stays_in_sight(page):
    opened = page(LessonPlayer(2))
    assert "Lock your prediction" in opened.send("go", step=2)["error"]
    opened.send("do", key="prediction", move=[3, "a hunch"])
    opened.send("go", step=2)
    assert opened.scene["predictions"] == ["3 out of 20"]
    assert opened.widget.answers == {"prediction": {"prediction": 3, "reason": "a hunch"}}


def test_work_survives_a_reload(page):
    first = predicted(page, 2)
    first.send("go", step=2)
    first.send("do", key="tries", move=["roll", 5])
    second = page(LessonPlayer(2), stored=first.stored)
    assert second.scene["body"] == first.scene["body"]
    assert second.widget.work == first.widget.work


def test_work_can_be_kept_elsewhere_and_set_again(page):
    first, heard = predicted(page, 2, Kwat(tokens=2)), []
    first.widget.observe(lambda change: heard.append(change.new), "work")
    first.send("go", step=2)
    first.send("do", key="tries", move=["roll", 5])
    second = LessonPlayer(2, remember=False)
    second.work = heard[-1]
    assert (second.answers, second.step) == (first.widget.answers, 2)
    assert second.lesson.table == Kwat(tokens=2)
    for bad in ("{}", "", LessonPlayer(3).work):
        with pytest.raises(KwatlabError):
            second.work = bad
    assert second.work == heard[-1]


def test_a_file_is_handed_in_and_opened_and_starting_again_can_be_undone(page):
    opened = predicted(page, 2)
    file = opened.send("hand in", name="../Zoë B")["download"]
    assert file["name"] == "first-turn-Zoë-B-answers.json"
    opened.send("go", step=3)
    opened.send("start again")
    assert opened.widget.answers == {}
    opened.send("undo")
    assert opened.widget.step == 3
    other = page(LessonPlayer(2))
    other.upload("open answers", file["text"])
    assert other.widget.answers == opened.widget.answers == json.loads(file["text"])["answers"]
    assert "another lesson" in page(LessonPlayer(3)).upload("open answers", file["text"])["error"]


def test_a_link_changes_the_table_or_says_why_not(page):
    linked = page(LessonPlayer(10, dashboard=True), link="tokens=2&acting_weights=1,2,1,1,1,1")
    assert linked.widget.lesson.table == Kwat(4, 2, acting_weights=[1, 2, 1, 1, 1, 1])
    again = page(LessonPlayer(10, dashboard=True), link=linked.send("link")["query"])
    assert again.widget.lesson.table == linked.widget.lesson.table
    refused = page(LessonPlayer(8, dashboard=True), link="pass_limit=0")
    assert "Nobody may pass" in refused.opened["error"]
    assert "no table" in page(LessonPlayer(4, dashboard=True), link="tokens=2").opened["error"]


def test_a_class_can_be_led(page):
    opened = page(LessonPlayer(2))
    player = opened.widget
    player.revealed, player.step = False, 4
    assert opened.scene["step"] == 1, "A latecomer predicts first"
    opened.send("do", key="prediction", move=[3, "a hunch"])
    assert (opened.scene["step"], opened.scene["held"]) == (4, "unrevealed")
    assert "Wait" in opened.send("do", key="chance", move=["try", "1/12"])["error"]
    player.revealed = player.paused = True
    assert opened.scene["body"] == []
    assert "paused" in opened.send("do", key="chance", move=["try", "1/12"])["error"]
    player.paused = False
    opened.send("do", key="chance", move=["try", "1/12"])
    assert player.answers["chance"]["right"]


SECRETS = {
    "chance-line": ["1/6"],
    "first-turn": ["1/12", "17.5", "[1, 12]"],
    "outcomes": ["11/36", "[11, 36]"],
    "totals": ["27 ways", "/216"],
    "streaks": ["rolls are independent", "Rolls are independent"],
    "carved-die": ["The die is", '"carved": '],
    "given": ["1/2", '"counts"'],
    "roll-or-pass": ["1/36", "Passing wins"],
    "how-many-dice": ["5/9", "7/16"],
    "seats": ["points apart"],
}


@pytest.mark.parametrize("key", KEYS)
def test_before_the_reveal_no_page_holds_the_answer_or_the_teachers_notes(page, key):
    opened = page(LessonPlayer(key, seed=1))
    player, sent = opened.widget, []
    player.revealed = False
    player.observe(lambda _: sent.append(json.dumps(opened.scene, ensure_ascii=False)), "_scene")
    for place, step in enumerate(player.lesson.steps):
        opened.send("go", step=place)
        for part in step.parts if place < player.lesson.reveal_step else ():
            for move in right_moves(part):
                assert "error" not in opened.send("do", key=part.key, move=move)
    everything = "".join(sent) + json.dumps(player._kit)
    for secret in (*SECRETS[key], *(step.teacher for step in player.lesson.steps)):
        assert secret not in everything


def test_a_slow_step_is_worked_out_in_slices_and_only_when_reached(page):
    player = LessonPlayer(8, Kwat(2, 2, 2))
    player.work = completed(player.lesson).stored()
    opened = page(player)
    opened.send("go", step=4)
    assert opened.scene["held"] == "working"
    while opened.scene["held"]:
        assert "error" not in opened.send("work")
    assert opened.scene["body"][0]["said"] == "Always roll"


def test_no_lesson_opens_with_numpy():
    code = (
        "import sys, kwatlab; [kwatlab.LessonPlayer(n) for n in range(1, 11)];"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("False\n")


def test_activities_stand_alone_and_are_stored_apart(page):
    first, second = (page(Activity(course.HiddenDie("die", text))) for text in ("Mine", "Yours"))
    first.send("do", key="die", move="roll")
    assert sum(first.widget.answers["die"]["simulated"].values()) == 60
    assert first.scene["storageKey"] != second.scene["storageKey"]


def test_a_seed_in_the_address_is_the_seed_of_the_work_on_screen(page):
    other = LessonPlayer("first-turn", seed=8).work
    view = page(player := LessonPlayer("first-turn", dashboard=True), link="seed=7", stored=other)
    assert (json.loads(player.work)["seed"], view.scene["pageQuery"]) == (7, "seed=7")
    view.send("reopen", stored=other, piece={})
    assert (json.loads(player.work)["seed"], view.scene["pageQuery"]) == (8, "")
