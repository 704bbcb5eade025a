"""How a lesson's rules and words reach the page, and where a finished lesson leads."""

import json

import pytest

from kwatlab import LessonPlayer, course
from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.store import Store
from kwatlab.course.catalogue import KEYS
from kwatlab.widgets.classroom.pupil import PupilPage
from kwatlab.widgets.classroom.scene import _question
from tests.support.dashboards import NOTEBOOKS
from tests.support.workbooks import completed


def meanings(guide):
    return {term["name"]: term["meaning"] for term in guide["terms"]}


def test_the_guide_is_in_the_kit_and_in_no_scene(page):
    opened = page(LessonPlayer(2))
    guide = opened.widget._kit["guide"]
    assert opened.scene["guide"] == guide["id"]
    assert "pot" in meanings(guide)
    assert "pentagon" not in meanings(guide)
    assert meanings(guide)["pot"] not in json.dumps(opened.scene, ensure_ascii=False)


def test_another_table_brings_another_guide(page):
    opened = page(LessonPlayer(2, dashboard=True), link="pot=9")
    guide = opened.send("guide")["guide"]
    assert opened.scene["guide"] == guide["id"] != opened.widget._kit["guide"]["id"]
    assert "It starts with 9." in meanings(guide)["pot"]
    assert guide["rules"]["rules"][0]["before"]["pot"] == 9


def test_a_class_gets_the_guide_of_a_new_round(page, tmp_path):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(make_plan())
    pupil = page(PupilPage(store, "a"))
    store.start_round(make_plan("how-many-dice"))
    guide = pupil.send("guide")["guide"]
    assert pupil.scene["guide"] == guide["id"]
    assert "pentagon" in meanings(guide)


@pytest.mark.parametrize("number", range(1, len(KEYS)))
def test_the_last_step_and_the_notebook_name_the_next_lesson(page, number):
    opened = page(LessonPlayer(number))
    assert opened.scene["onward"] is None
    lesson = opened.widget.lesson
    opened.widget.work = completed(lesson).turn_to(len(lesson.steps) - 1).stored()
    onward = opened.scene["onward"]
    assert onward["title"] == course.get_lesson(number + 1).title
    assert (NOTEBOOKS / "lessons" / onward["notebook"]).is_file()
    notebook = NOTEBOOKS / f"lessons/{number:02}-{lesson.key}.ipynb"
    assert f"{onward['title']}]({onward['notebook']})" in notebook.read_text(encoding="utf-8")


def test_your_own_lesson_leads_nowhere(page):
    lesson = course.Lesson("Mine", [course.Step("Only", ["Hello."])], key="first-turn")
    assert page(LessonPlayer(lesson)).scene["onward"] is None


def test_a_stored_class_still_counts_an_option_that_was_worded_otherwise():
    choice = course.get_lesson("carved-die").find("exit")[1]
    stored = {"tries": ["There is no good evidence that it is carved."]}
    rows = _question(choice, [stored], True)["rows"]
    assert rows[2] == ["There is no good evidence that it is unfair.", 1, True]
