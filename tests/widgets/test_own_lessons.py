"""A lesson written in a notebook prints, pools and runs in a class."""

from base64 import b64encode

import pytest

from kwatlab import LessonPlayer, Printouts, ResultPool, course
from kwatlab.classroom import own_lessons
from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.store import Store
from kwatlab.cli.own_lessons import lessons_in, offer_notebooks
from kwatlab.widgets.classroom.desk import Desk
from kwatlab.widgets.classroom.kinds import Classroom, kind_of
from kwatlab.widgets.shared.entrance import Entrance
from tests.support.commands import run_kwatlab
from tests.support.dashboards import write_notebook

DOUBLES = """
from kwatlab import LessonPlayer, course

def sort(a, b):
    return "Double" if a == b else "Other"

LessonPlayer(course.Lesson("Doubles", key="doubles", steps=[
    course.Step("Predict", [course.Prediction("guess", "How many doubles?", out_of=30)]),
    course.Step("Try", [course.Trials("tries", "Roll.", "2d6", sort, ["Double", "Other"], 30)]),
    course.Step("Paint", [course.Paint("paint", "Paint.", "2d6", lambda a, b: a == b, "Look.")]),
    course.Step("Answer", [course.Verdict("verdict", "5 on average", "guess", [5])], reveals=True),
]))
"""


@pytest.fixture(autouse=True)
def nothing_offered(monkeypatch):
    monkeypatch.setattr(own_lessons, "_offered", {})


@pytest.fixture
def notebook(tmp_path):
    write_notebook(tmp_path / "lessons/doubles.ipynb", DOUBLES)
    return tmp_path / "lessons/doubles.ipynb"


@pytest.fixture
def store(tmp_path):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(make_plan())
    return store


def live_round(store):
    return kind_of(store.playing().plan)(Classroom(store, Entrance("http://x/")), store.playing())


def take_part(pupil):
    assert "error" not in pupil.send("do", key="guess", move=[4, "a hunch"])
    assert "error" not in pupil.send("do", key="tries", move=["roll", 30])
    return pupil


def test_it_prints_from_a_widget_and_from_the_command_line(page, notebook, tmp_path):
    printouts = page(Printouts(*lessons_in(notebook)))
    printouts.send("choose paper", paper="key")
    assert "5 on average" in printouts.scene["page"]
    assert run_kwatlab("print", notebook, "--folder", tmp_path).returncode == 0
    assert (tmp_path / "lesson-doubles-key.html").read_text("utf-8") == printouts.scene["page"]
    assert "5 on average" not in (tmp_path / "lesson-doubles-worksheet.html").read_text("utf-8")


def test_codes_and_files_pool_with_another_run_of_the_notebook(page, notebook):
    one, two = (take_part(page(LessonPlayer(*lessons_in(notebook)))) for _ in range(2))
    pool = page(ResultPool(*lessons_in(notebook)))
    pool.widget.add_code(one.scene["code"])
    file = b64encode(two.send("hand in", name="Ann")["download"]["text"].encode()).decode()
    pool.send("add file", file=file, name="a.json")
    assert pool.scene["announce"] == "2 results"
    back = page(ResultPool(*lessons_in(notebook)), stored=pool.stored)
    assert back.widget.to_csv() == pool.widget.to_csv()


def test_a_lesson_with_no_experiment_pools_by_files(page, notebook):
    quiz = course.Lesson("Quiz", [course.Step("Count", [course.Question("n", "How many?", 6)])])
    pupil, pool = page(LessonPlayer(quiz)), page(ResultPool(quiz))
    pupil.send("do", key="n", move=["try", "6"])
    file = b64encode(pupil.send("hand in", name="Ann")["download"]["text"].encode()).decode()
    pool.send("add file", file=file, name="a.json")
    assert "How many?" in pool.widget.to_csv()
    assert "error" not in pool.send("show names", on=True) | pool.send("reveal", on=True)
    code = take_part(page(LessonPlayer(*lessons_in(notebook)))).scene["code"]
    assert "another experiment" in pool.send("add codes", text=code)["receipts"][0]["text"]


def test_bad_notebooks_are_named_and_the_rest_are_offered(notebook, tmp_path):
    folder = notebook.parent
    write_notebook(folder / "broken.ipynb", "x = 1", "x / 0")
    write_notebook(folder / "magic.ipynb", "%pip install dice")
    write_notebook(folder / "course.ipynb", "from kwatlab import LessonPlayer\nLessonPlayer(2)")
    (folder / "cut.ipynb").write_text('{"cells": [')
    for name in "ab":
        write_notebook(folder / f"{name}.ipynb", DOUBLES.replace('key="doubles"', 'key="twin"'))
    said = "\n".join(offer_notebooks(tmp_path))
    assert "broken.ipynb stops at cell 2. ZeroDivisionError" in said
    assert "“%pip install dice” is not plain Python" in said
    assert "cut.ipynb is not a notebook" in said
    assert "a.ipynb and b.ipynb both have a lesson with the key “twin”" in said
    assert [lesson.key for lesson in own_lessons.offered().values()] == ["doubles"]


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        (("a == b else", "a > b else"), "has been changed"),
        (("lambda a, b: a == b", "lambda a, b: a > b"), "has been changed"),
        (("out_of=30", "out_of=3"), "has been changed"),
        (('key="doubles"', 'key="other"'), "--notebooks FOLDER"),
    ],
)
def test_a_class_keeps_its_results_while_its_lesson_is_away(page, notebook, store, edit, says):
    def start_with(code):
        write_notebook(notebook, code)
        offer_notebooks(notebook.parent)
        return page(live_round(store).teacher())

    teacher = start_with(DOUBLES)
    [key] = [one["key"] for one in teacher.widget.kit["lessons"] if one["title"] == "Doubles"]
    teacher.send("new round", lesson=key, rules={})
    answers = take_part(page(live_round(store).pupil(1, "a"))).widget.answers
    sheet, first = teacher.send("download")["download"], store.playing().id

    teacher = start_with(DOUBLES.replace(*edit))
    assert says in teacher.scene["why"]
    assert "error" in page(live_round(store).pupil(1, "a")).send("do", key="guess", move=[1, "?"])
    assert "not here" in page(Desk(store, set)).scene["title"]
    assert says in teacher.send("download")["download"]["text"]
    copy = teacher.send("copy")["copy"]["file"]
    refusal = teacher.send("restore", file=copy)["error"]
    assert says in refusal
    assert "damaged" not in refusal
    teacher.send("new round", lesson="totals", rules={})
    teacher.send("carry on", which=first)

    teacher = start_with(DOUBLES.replace('"Paint."', '"Paint the doubles."'))
    assert page(live_round(store).pupil(1, "a")).widget.answers == answers
    assert teacher.send("download")["download"] == sheet
