import itertools
import json
from base64 import b64encode
from dataclasses import replace
from fractions import Fraction
from statistics import fmean

import pytest

from kwatlab import D6, Activity, Die, KwatlabError, ResultPool, course
from kwatlab.classroom.codes import read_code
from kwatlab.classroom.results import result_of
from kwatlab.course import Lesson, Step, get_lesson
from kwatlab.course.activities import streaks
from kwatlab.course.workbook import Workbook
from kwatlab.printing.forms import form_of
from kwatlab.widgets.classroom.scene import pooled_scene
from tests.course.test_released_work import FINISHED
from tests.support.classes import first_turn_work
from tests.support.scripted_class import results_by_step


def worked(lesson, *moves, seed=1):
    book = Workbook.blank(lesson, seed)
    for _, part in lesson.predictions:
        book = book.do(part.key, [next(iter(part.options), 1), "a hunch"])
    for key, move in moves:
        book = book.do(key, move)
    return book


def picture(books, key, revealed=True):
    results = [result_of(book, book.answers, "file") for book in books]
    pictures = pooled_scene(books[0].lesson, results, revealed)["pictures"]
    return next((one for one in pictures if one["key"] == key), None)


def values(picture):
    return [figure["value"] for figure in picture["figures"]]


def real(*rolls):
    return [("tries", ["real", *roll.split()]) for roll in rolls]


def test_first_paintings_are_laid_over_each_other_but_only_after_the_reveal():
    lesson = get_lesson(3)
    right = sorted(lesson.find("squares")[1].target)
    tries = [[[0, 5], right], [right]]
    books = [worked(lesson, *(("squares", ["check", one]) for one in own)) for own in tries]
    shown = picture(books, "squares 0")
    assert shown["panels"][0]["times"][:12] == [1, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 1]
    assert values(shown) == ["1 of 2"]
    assert picture(books, "squares 0", revealed=False) is None


def test_invented_gaps_stand_above_the_rolled_ones():
    books = [worked(get_lesson(5), ("streaks", hits)) for hits in ([9, 18, 27], [20])]
    rolled = [gap for book in books for gap in book.answers["streaks"]["rolled_gaps"]]
    assert values(picture(books, "streaks 0", revealed=False)) == ["14.5", f"{fmean(rolled):.1f}"]


def test_the_exact_mean_gap_agrees_with_listing_every_short_strip(monkeypatch):
    monkeypatch.setattr(streaks, "STRIP", 8)
    strips = itertools.product([True, False], repeat=8)
    total = sum(streaks.longest_gap(strip)[0] * 5 ** strip.count(False) for strip in strips)
    assert course.Streaks("gaps", "", "1d6", 6).mean_gap == Fraction(total, 6**8)


def test_judgements_meet_the_truth_at_the_reveal():
    lesson = get_lesson(6)
    said = ["carved", "carved", "unproven"] * 3
    books = [
        worked(lesson, ("die", "roll"), ("die", "simulate"), ("die", ["judge", one]), seed=seed)
        for seed, one in enumerate(said)
    ]
    unfair = [len(set(book.states["die"].die.face_weights)) > 1 for book in books]
    pairs = list(zip(unfair, said, strict=True))
    assert values(picture(books, "die 0")) == [
        f"{pairs.count((False, 'carved'))} of {unfair.count(False)}",
        f"{pairs.count((True, 'unproven'))} of {unfair.count(True)}",
    ]
    [row] = picture(books, "die 0", revealed=False)["panels"][0]["rows"]
    assert row == {"stacks": [[0, 1, 3, 4, 6, 7], [2, 5, 8]]}


def test_conditional_shares_are_out_of_what_is_given():
    book = worked(get_lesson(7), *real("rahi nanarą", "oyo nanarą", "zerą nanarą", "oyo mwi"))
    rows = picture([book], "tries 0")["panels"][0]["rows"]
    assert [(row["share"][:2], row["exact"]) for row in rows] == [((1, 3), 0.5), ((1, 1), 1)]


def test_each_pupil_has_a_mean_and_the_class_has_one():
    rolls = [("oyo mwi", "oyo řą"), ("rahi łi", "zerą mwi", "zerą łi")]
    shown = picture([worked(get_lesson(8), *real(*own)) for own in rolls], "tries 0")
    [plot] = shown["panels"]
    stacks = zip(plot["columns"], plot["rows"][0]["stacks"], strict=True)
    assert {mean: pupils for mean, pupils in stacks if pupils} == {"−1": [1], "+1.5": [0]}
    assert values(shown) == ["0", "−1/36 (−0.03)"]


def test_each_pupils_best_choice_of_dice_is_counted():
    books = [worked(get_lesson(9), *[("tries", n) for n in (1, 3)] * 6, seed=s) for s in range(6)]
    leads = [
        book.answers["tries"]["One die"]["hits"] - book.answers["tries"]["Three dice"]["hits"]
        for book in books
    ]
    one, two, three, tie = picture(books, "tries 0")["panels"][1]["rows"][0]["stacks"]
    assert (one, two) == ([n for n, lead in enumerate(leads) if lead > 0], [])
    assert (len(three), len(tie)) == (sum(lead < 0 for lead in leads), leads.count(0))


@pytest.mark.parametrize("key", FINISHED)
def test_released_work_pools_what_it_holds_and_has_no_answer_before_the_reveal(key):
    sample, lesson = FINISHED[key], get_lesson(key)
    code = read_code(sample["plan"], sample["code"])
    book = course.read_answers(json.dumps(sample["file"]))
    file = result_of(book, book.answers, "file")
    # A released class kept each value that is not tallied, and nothing more.
    old = replace(file, answers={k: v for k, v in book.answers.items() if k not in file.counts})
    pictures = pooled_scene(lesson, [code, old, file], revealed=True)["pictures"]
    assert {(one["part"] in code.counts, one["pupils"]) for one in pictures} <= {
        (True, 3),
        (False, 2),
    }
    hidden = json.dumps(pooled_scene(lesson, [code, old, file], revealed=False)["pictures"])
    assert not any(word in hidden for word in ('"chance"', '"isExact": true', '"band": ['))


def test_each_step_shows_its_own_picture_or_the_one_that_it_is_about():
    keys = pooled_scene(get_lesson(5), [], revealed=True)["keyAt"]
    assert keys == ["streaks 0"] * 3 + ["many 0"] * 4
    keys = pooled_scene(get_lesson(8), [], revealed=True)["keyAt"]
    assert keys[1:4] == ["tries 0", "many 0", "tries 0"]
    with pytest.raises(KwatlabError, match="no activity called"):
        Lesson("Mine", [Step("Look", ["Hello."], shows="typo")])


def test_only_chosen_reasons_reach_the_scene(page):
    pool = page(ResultPool())
    for seed in range(5):
        work = first_turn_work(seed, prediction=9 - seed, reason=f"secret {seed}")
        pool.send("add file", file=b64encode(work.handed_in("").encode()).decode(), name="a.json")
    assert "secret" not in json.dumps(pool.scene["pooled"])
    reasons = pool.send("reasons")["reasons"]
    replies = [pool.send("project", reason=one["id"], on=True) for one in reasons]
    assert ["error" in reply for reply in replies] == [False] * 4 + [True]
    pool.send("project", reason=reasons[0]["id"], on=False)
    pool.send("leave out", pupil=1, out=True)
    assert [(one["said"], one["why"]) for one in pool.scene["pooled"]["guesses"][0]["reasons"]] == [
        ("6 out of 20", "secret 3"),
        ("7 out of 20", "secret 2"),
    ]


def same(first, second):
    return first == second


@pytest.mark.parametrize(
    ("dice", "chance"),
    [
        ("2d6", Fraction(1, 6)),
        ("red,purple", Fraction(1, 6)),
        ("coins", Fraction(1, 2)),
        ("bag", Fraction(3 * 2 + 2 * 1, 5 * 4)),
        ([D6, Die("spinner", [1, 1, 7])], Fraction(1, 6) * Fraction(2, 3)),
    ],
)
def test_any_two_draws_play_print_and_pool(page, dice, chance):
    events = [("Same", "Different", same), ("Any", "None", lambda *roll: True)]
    trials = course.Trials("tries", "Roll.", dice, lambda *r: str(same(*r)), ["True", "False"])
    paint, run = (
        course.Paint("grid", "Paint.", dice, same),
        course.LongRun("run", "", dice, same, ""),
    )
    space = course.SampleSpace("space", "Mix.", dice, {"A": same, "B": same})
    tree = course.TreeAndTable("tree", "Turn.", dice, events)
    ways = paint.grid.ways
    assert Fraction(sum(ways[place] for place in paint.target), sum(ways)) == chance
    assert trials.chances["True"] == run.exact == Fraction(tree.counts[0][0], sum(ways)) == chance
    parts = [trials, course.ManyTrials("many", "More.", trials), run, paint, space, tree]
    for part in parts:
        assert form_of(part).macro != "written"
        assert "error" not in page(Activity(part, remember=False)).opened
    lesson = Lesson("Mine", [Step("All", parts)])
    [results] = results_by_step(lesson, 2)
    assert [one["pupils"] for one in pooled_scene(lesson, results, True)["pictures"]] == [2] * 4


@pytest.mark.parametrize(
    ("dice", "words"),
    [("3d6", "two draws"), ("spinner", "two draws"), ("horse-race", "SamplerTrials"), (6, "2d6")],
)
def test_a_grid_refuses_what_is_not_two_draws(dice, words):
    with pytest.raises(KwatlabError, match=words):
        course.Paint("grid", "Paint.", dice, same)


def test_a_set_up_pools_its_measured_values():
    lesson = Lesson("Mine", [Step("Try", [course.SamplerTrials("coins", "Toss.", "coins", 30)])])
    books = [worked(lesson, ("coins", ["roll", 30]), seed=seed) for seed in range(2)]
    rows = picture(books, "coins 1")["panels"][0]["rows"]
    assert [row["exact"] for row in rows] == [0.25, 0.5, 0.25]
    one_head = sum(next(iter(book.answers["coins"]["simulated"].values())) for book in books)
    assert rows[1]["share"][:2] == (one_head, 60)
