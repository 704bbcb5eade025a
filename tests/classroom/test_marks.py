import csv
import io
from dataclasses import replace
from fractions import Fraction
from math import comb

import pytest

from kwatlab.classroom.markbook import write_markbook
from kwatlab.classroom.marks import commonest_mistake, mark_steps, questions_of
from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.results import Result, read_file, result_of
from kwatlab.classroom.spreadsheet import write_results
from kwatlab.classroom.unlikely import FALSE_ALARMS, Count, unlikely_counts
from kwatlab.course.catalogue import KEYS
from kwatlab.course.workbook import Workbook, read_workbook
from tests.classroom.test_store import SAMPLES
from tests.support.classes import first_turn_work

PLAN = make_plan()
LESSON = lesson_of(PLAN)
RIGHT_SQUARES = ("squares", ["check", sorted(LESSON.find("squares")[1].target)])


def result(*moves, pupil=1, name="", book=None):
    book = book or first_turn_work(pupil)
    for key, move in moves:
        book = book.do(key, move)
    return replace(result_of(book, book.answers, "file"), pupil=pupil, name=name)


def typed(*answers):
    return [("chance", ["try", answer]) for answer in answers]


def rows(sheet):
    return list(csv.DictReader(io.StringIO(sheet.removeprefix("\ufeff"))))


@pytest.mark.parametrize(
    ("moves", "mark"),
    [
        ([], "-"),
        ([RIGHT_SQUARES], "s"),
        ([RIGHT_SQUARES, *typed("1/6")], "s"),
        ([RIGHT_SQUARES, *typed("1/12")], "r"),
        ([RIGHT_SQUARES, *typed("1/6", "1/12")], "c"),
        ([("squares", ["check", [0]]), RIGHT_SQUARES, *typed("1/12")], "c"),
        ([("squares", ["check", [0]])], "s"),
        ([("squares", ["check", [0]]), ("squares", ["check", [1]])], "x"),
        (typed("1/6", "1/2"), "x"),
        ([RIGHT_SQUARES, *typed("1/6", "1/2"), ("chance", "show")], "h"),
    ],
)
def test_a_step_has_the_mark_of_the_part_that_went_worst(moves, mark):
    assert "".join(mark_steps(LESSON, result(*moves))) == f" dd-{mark}--"


def test_rolls_are_done_only_when_all_are_made_even_in_a_code_or_an_older_result():
    for rolls, mark in ((19, "s"), (20, "d")):
        now = result(book=first_turn_work(1, rolls=rolls))
        assert [mark_steps(LESSON, one)[2] for one in (now, replace(now, finished=None))] == [
            mark
        ] * 2


def test_one_mistake_is_counted_however_it_is_spelt_and_only_as_a_first_try():
    question = LESSON.find("chance")[1]
    slip, feedback = next(one for one in question.slips.items() if one[0] != question.answer)
    spellings = [str(slip), str(slip), f"{2 * slip.numerator}/{2 * slip.denominator}"]
    firsts = [*spellings, "0.9", "90%", *["1/12"] * 4]
    results = [result(*typed(one, *["0.9"] * (one != "1/12"))) for one in firsts]
    mistake, pupils = commonest_mistake(question, results)
    assert (mistake.answer, mistake.feedback, pupils) == (str(slip), feedback, 3)
    assert commonest_mistake(question, results[3:])[1] == 2
    assert commonest_mistake(question, results[5:]) is None


def test_the_markbook_has_a_row_for_each_pupil_across_rounds_and_keeps_names_as_text():
    first = [
        result(RIGHT_SQUARES, *typed("1/6", "1/12"), name="Zoë"),
        result(*typed("1/12"), pupil=2, name="=1+1"),
        replace(result(pupil=3), source="code"),
    ]
    second = [result(RIGHT_SQUARES, *typed("1/12"), name="Zoë")]
    sheet = rows(write_markbook([(1, PLAN, first), (2, PLAN, second), (3, PLAN, [])]))
    columns = "name", "total", "out of", "right in the end", "attempted"
    assert [[row[name] for name in columns] for row in sheet] == [
        ["'=1+1", "1", "8", "1", "1"],
        ["Zoë", "3", "8", "4", "4"],
        ["", "", "", "", ""],
    ]
    assert list(sheet[1].values())[-8:] == ["", "1", "0", "", "", "1", "1", ""]


def test_the_long_sheet_keeps_its_columns_and_gains_words_dice_and_rules():
    plan = make_plan("streaks", {"tokens": 4})
    [(_, prediction)] = lesson_of(plan).predictions
    key, words = next(iter(prediction.options.items()))
    book = Workbook.blank(lesson_of(plan), 1).do(prediction.key, [key, "a hunch"])
    [row] = rows(write_results([(plan, [read_file(plan, book.handed_in("@Ann\n").encode())])]))
    released = "round,lesson,pupil,source,left out,part,answer,reason,right,dice,count,out of"
    assert list(row)[:12] == released.split(",")
    assert (row["answer"], row["answer key"], row["name"]) == (words, key, "'@Ann")
    assert (row["question"], row["dice thrown"]) == (prediction.prompt, "acting die; counting die")
    assert "tokens: 4" in row["rules"].split("; ")


@pytest.mark.parametrize("tries", [1, 20, 300])
@pytest.mark.parametrize("chance", [Fraction(1, 12), Fraction(1, 2), Fraction(35, 36)])
def test_a_tail_is_the_binomial_distributions_own(tries, chance):
    exact = [comb(tries, k) * chance**k * (1 - chance) ** (tries - k) for k in range(tries + 1)]
    for hits in range(0, tries + 1, 1 + tries // 21):
        tail = sum(exact[hits:] if hits >= tries * chance else exact[: hits + 1])
        count = Count("", False, hits, tries, float(chance))
        assert count.tail == pytest.approx(float(tail), rel=1e-9, abs=1e-300)


@pytest.mark.parametrize(("pupils", "fewest"), [(1, 8), (30, 9), (300, 10)])
def test_a_flag_takes_more_in_a_larger_class_and_honest_classes_seldom_have_one(pupils, fewest):
    def flagged(hits):
        counts = [[0, 0, hits, 20 - hits], *[[2, 18, 0, 0]] * (pupils - 1)]
        results = [Result(0, "code", {}, {"tries": one}, pupil=n) for n, one in enumerate(counts)]
        return list(unlikely_counts(LESSON, results))

    assert [hits for hits in range(21) if flagged(hits) == [0]] == list(range(fewest, 21))
    alone = sum(comb(20, k) * Fraction(11 ** (20 - k), 12**20) for k in range(fewest, 21))
    assert 1 - (1 - alone) ** pupils < FALSE_ALARMS


def test_each_finished_lesson_fills_its_row_and_raises_no_flag():
    lessons = set()
    for text in (SAMPLES / "finished-lessons-v2.jsonl").read_text("utf-8").splitlines():
        book = read_workbook(text, lambda key, _: lesson_of(make_plan(key)))
        done, plan = result(book=book), make_plan(book.lesson.key)
        assert not {"-", "s", "x"} & set(mark_steps(book.lesson, done))
        assert not unlikely_counts(book.lesson, [done])
        [row] = rows(write_markbook([(1, plan, [done])]))
        assert int(row["attempted"]) == len(questions_of(book.lesson)) > 0
        assert all(row["dice thrown"] for row in rows(write_results([(plan, [done])])))
        lessons.add(book.lesson.key)
    assert lessons == set(KEYS)
