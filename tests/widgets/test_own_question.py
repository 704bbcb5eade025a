"""Ask your own question: from the maker's link to a page, papers, a pool and a class."""

import csv
import io
import itertools
from base64 import b64encode
from dataclasses import replace
from fractions import Fraction
from pathlib import Path

import pytest

from kwatlab import DiceRoller, LessonPlayer, Printouts, QuestionMaker, ResultPool
from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.store import Store
from kwatlab.course import get_lesson
from kwatlab.course.own_question import OWN_QUESTION, OwnQuestion
from kwatlab.experiments.classics import CLASSICS
from kwatlab.printing.papers import LESSON_PAPERS, lesson_page
from kwatlab.widgets.classroom.kinds import Classroom
from kwatlab.widgets.classroom.pupil import PupilPage
from kwatlab.widgets.classroom.teacher import TeacherPage
from kwatlab.widgets.shared.entrance import Entrance

SAMPLE = (Path(__file__).parents[1] / "samples/question-link-v1.txt").read_text().strip()
MARKUP = '=1+1 <img src=x onerror="alert(1)"> {{ 7*7 }}, or $& (.*?'


def condition(subject=None, test="is", value=""):
    clause = {"subject": subject, "test": test, "value": value, "negated": False}
    return {"join": "and", "clauses": [clause] if subject else []}


def link_for(text, setup="bag"):
    return f"v=1&{OwnQuestion(text, CLASSICS[setup], 20).key}"


def take_part(pupil):
    assert "error" not in pupil.send("do", key="prediction", move=[4, "a hunch"])
    assert "error" not in pupil.send("do", key="tries", move=["roll", 100])
    return pupil


@pytest.fixture
def pupil_at(page):
    return lambda link, **more: page(LessonPlayer("question", dashboard=True), link, **more)


def test_a_question_with_a_given_has_the_answer_that_counting_gives(page):
    maker = page(QuestionMaker(dashboard=True))
    event, given = condition("result", "at least", "9"), condition("any", "is", "6")
    maker.send("build event", event=event, given=given)
    maker.send("make", text="  Is a six\nlucky? ", tries="22")
    sixes = [roll for roll in itertools.product(range(1, 7), repeat=2) if 6 in roll]
    high = [roll for roll in sixes if sum(roll) >= 9]
    lesson = get_lesson(f"https://school.example/question.html?{maker.scene['made']['query']}#top")
    assert lesson.title == "Is a six lucky?"
    assert lesson.find("chance")[1].answer == Fraction(len(high), len(sixes))
    assert f"{len(high)} of the {len(sixes)} equally likely" in lesson.find("chance")[1].working
    assert lesson.find("verdict")[1].right == [2 * len(high)]
    again = page(QuestionMaker(dashboard=True), maker.scene["pageQuery"])
    assert (again.widget.lesson, again.scene["tries"]) == (lesson, "22")


@pytest.mark.parametrize(
    ("setup", "says"),
    [
        ("bag", "you draw from the bag (red ×3, blue ×2) twice, with nothing put back."),
        ("difference", "you roll 2 ordinary dice."),
        ("coins", "you toss the coin (heads, tails) twice."),
        ("spinner", "you spin the spinner (red ×3, blue ×2, yellow)."),
    ],
)
def test_the_experiment_is_told_with_its_own_verb(setup, says):
    assert get_lesson(link_for("Why?", setup)).steps[0].content[0] == f"In each try, {says}"


@pytest.mark.parametrize(
    ("given", "typed", "says"),
    [
        (condition(), "9/25", "put back"),
        (condition(), "70%", "does not happen"),
        (condition("any", "is", "red"), "3/10", "among all the ways"),
        (condition(), "1/2", "Start from the 20"),
    ],
)
def test_the_usual_mistakes_about_two_reds_are_named(page, given, typed, says):
    maker = page(QuestionMaker(dashboard=True), "setup=bag")
    maker.send("build event", event=condition("every", "is", "red"), given=given)
    maker.send("make", text="Two reds?", tries="20")
    is_right, reply = maker.widget.lesson.find("chance")[1].mark(typed)
    assert not is_right
    assert says in reply


def test_a_pupil_has_their_count_in_sight_when_asked_to_compare_it(pupil_at):
    pupil = take_part(pupil_at(link_for("Why?")))
    pupil.send("go", step=2)
    hits = pupil.widget.answers["tries"]["simulated"]["All are the same"]
    assert pupil.scene["counted"] == [f"All are the same: {hits} out of 20"]


def test_the_first_format_of_link_opens(pupil_at):
    lesson = pupil_at(SAMPLE).widget.lesson
    assert lesson.title == "Do two socks from the drawer match more often than not?"
    assert lesson.find("chance")[1].answer == Fraction(3 * 2 + 2 * 1, 5 * 4)
    assert lesson.find("tries")[1].tries == 30


@pytest.mark.parametrize("setup", CLASSICS)
def test_every_classic_makes_papers_whose_worksheet_keeps_the_answer_back(setup):
    lesson = get_lesson(link_for(MARKUP, setup))
    papers = {paper: lesson_page(paper, lesson) for paper in LESSON_PAPERS}
    for text in papers.values():
        assert "<img src=x" not in text
        assert "&lt;img src=x" in text
        assert "{{ 7*7 }}" in text
    assert papers["worksheet"].count("Stop here") == papers["plan"].count("answer starts here") == 1
    truth = lesson.find("verdict")[1].prompt
    assert truth in papers["key"]
    assert truth not in papers["worksheet"]
    assert lesson.steps[-1].content[1].split(" is ")[-1] not in papers["worksheet"]
    assert papers["worksheet"].count('<section class="sheet">') == 2
    assert "<b>chance.</b>" in papers["worksheet"]


@pytest.mark.parametrize(
    ("link", "event", "is_lost"),
    [
        ("dice=2d6&event=total-7&show=percent", "The total is 7", False),
        ("setup=horse-race&seed=3", "The winner is 7", False),
        ("dice=kwat&event=oyo", "is oyo", False),
        ("dice=kwat&event=out", "", True),
    ],
)
def test_the_roller_brings_its_experiment(page, link, event, is_lost):
    query = page(DiceRoller(dashboard=True), link).send("link")["query"]
    maker = page(QuestionMaker(dashboard=True), query)
    assert "error" not in maker.opened | maker.send("make", text="Why?", tries="10")
    assert maker.scene["event"].endswith(event)
    assert maker.scene["lostEvent"] == is_lost


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"text": " \u202e "}, "Type your question"),
        ({"text": "?" * 121}, "120 characters"),
        ({"text": ["import os"]}, "missing"),
        ({"tries": 101}, "100"),
        ({"version": 2}, "newer kwatlab"),
        ({"setup": {}}, "missing"),
        ({"setup": replace(CLASSICS["bag"], cover="locked").form()}, "hidden"),
        (None, "cut short"),
    ],
)
def test_a_bad_link_is_refused_in_words(pupil_at, change, says):
    usual = {"text": "Why?", "setup": CLASSICS["bag"].form(), "tries": 5}
    pupil = pupil_at(f"question={OWN_QUESTION.pack(**usual | change)}" if change else SAMPLE[:-9])
    assert says in pupil.opened["error"]
    assert pupil.widget.lesson.steps[0].title == "No question yet"


def test_work_is_resumed_for_its_own_question_alone(pupil_at):
    pupil = take_part(pupil_at(SAMPLE))
    assert pupil_at(SAMPLE, stored=pupil.stored).widget.answers == pupil.widget.answers
    other = pupil_at(link_for("Another?"), stored=pupil.stored).widget
    assert (other.lesson.title, other.answers) == ("Another?", {})


def test_codes_and_files_pool_and_another_questions_do_not(page, pupil_at):
    link = link_for(MARKUP)
    one, two, other = (take_part(pupil_at(at)) for at in (link, link, link_for("Another?")))
    pool = page(ResultPool(dashboard=True), link)
    reply = pool.send("add codes", text=f"{one.scene['code']}\n{other.scene['code']}")
    assert [receipt["outcome"] == "counted" for receipt in reply["receipts"]] == [True, False]
    handed = two.send("hand in", name="Ann")["download"]
    assert handed["name"] == "question-Ann-answers.json"
    pool.send("add file", file=b64encode(handed["text"].encode()).decode(), name="a.json")
    rows = list(csv.DictReader(io.StringIO(pool.widget.to_csv())))
    assert {row["pupil"] for row in rows} == {"1", "2"}
    assert rows[0]["question"].startswith(f"'{MARKUP}")
    back = page(ResultPool(dashboard=True), link, stored=pool.stored)
    assert back.widget.to_csv() == pool.widget.to_csv()


def test_the_printouts_follow_the_link_and_keep_it(page):
    printouts = page(Printouts(dashboard=True), f"{SAMPLE}&paper=key")
    assert "two socks" in printouts.scene["page"]
    assert printouts.scene["address"].endswith(f"question.ipynb?{SAMPLE}")
    assert printouts.send("download")["download"]["name"] == "lesson-question-key.html"
    back = page(Printouts(dashboard=True), printouts.scene["pageQuery"], stored=printouts.stored)
    assert back.scene["page"] == printouts.scene["page"]


def test_a_pasted_link_is_a_round_that_holds_its_answer_back(page, tmp_path):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(make_plan())
    teacher = page(TeacherPage(Classroom(store, Entrance("http://x/"))))
    refused = teacher.send("new round", lesson="question", rules={"link": "socks"})
    assert "no question in it" in refused["error"]
    teacher.send("new round", lesson="question", rules={"link": f"http://x/q.html?{SAMPLE}"})
    pupil = take_part(page(PupilPage(store, "a")))
    pupil.send("go", step=4)
    assert "2/5" not in str([pupil.scene, pupil.widget.kit])
    assert teacher.scene["rounds"][-1]["differs"] == teacher.scene["title"]
    teacher.send("go", step=3)
    assert teacher.scene["waitsToWork"]
    assert "give the answer away" in teacher.send("reveal", on=True)["notice"]
    assert not teacher.scene["waitsToWork"]
    pupil.send("go", step=4)
    pupil.send("catch up")
    assert "2/5" in str(pupil.scene)
    assert pupil.scene["code"] is None
    counts = store.results(store.playing().id)[0].counts["tries"]
    assert sum(counts) == 30
    assert f": {counts[0]} out of 30'" in str(pupil.scene["body"])
