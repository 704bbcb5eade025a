"""No two parts of a lesson disagree about one answer, at any table."""

import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from kwatlab import COUNTING_DIE, Kwat, KwatlabError
from kwatlab.core.text import percent
from kwatlab.course import Question, Trials, get_lesson
from kwatlab.course.activities.hidden_die import FAIR_DICE, Inquiry
from kwatlab.course.numbers import average, both_ways
from kwatlab.printing.papers import LESSON_PAPERS, lesson_page
from kwatlab.widgets.lesson.scene import activity_scene


def weighted_tables(count):
    rng = Random(1)
    for _ in range(count):
        acting, counting = ([rng.randint(1, 9) for _ in range(6)] for _ in range(2))
        sizes = rng.randint(2, 4), rng.randint(1, 6), rng.randint(1, 6)
        yield Kwat(*sizes, acting_weights=acting, counting_weights=counting)


NEARLY_HALF = Kwat(counting_weights=[2, 2, 2, 2, 9, 2])
TABLES = [Kwat(), Kwat(tokens=10), Kwat(2, 1, 1), NEARLY_HALF, *weighted_tables(12)]


def lessons(number):
    """The lesson's parts at each table that it takes."""
    found = []
    for table in TABLES:
        try:
            steps = get_lesson(number, table).steps
        except KwatlabError:
            continue
        found.append({part.key: part for step in steps if step.is_ready for part in step.parts})
    assert len(found) > len(TABLES) / 2
    return found


@pytest.mark.parametrize("number", range(1, 11))
def test_a_question_takes_its_answer_in_every_form_that_a_lesson_prints(number):
    for parts in lessons(number):
        for part in parts.values():
            if isinstance(part, Question) and part.is_chance:
                assert part.mark(percent(part.answer))[0]
                assert part.mark(both_ways(part.answer))[0]


@pytest.mark.parametrize(("number", "tries"), [(2, 20), (3, 36)])
def test_only_the_nearest_whole_number_is_a_right_prediction_of_an_average(number, tries):
    for parts in lessons(number):
        verdict, mean = parts["verdict"], tries * parts["chance"].answer
        printed = Fraction(re.search(r"or ([\d.]+) out of", verdict.prompt)[1])
        for truth in (mean, printed):
            least = min(abs(count - truth) for count in range(tries + 1))
            assert verdict.right == [n for n in range(tries + 1) if abs(n - truth) == least]
        right_replies = {verdict.replies[count] for count in verdict.right}
        assert [n for n, said in verdict.replies.items() if said in right_replies] == verdict.right


def test_an_average_never_passes_for_a_whole_number_or_a_half():
    means = ["5/3", "11", "3/2", "1.46", "1.98", "-1/10"]
    assert [average(Fraction(m)) for m in means] == ["1.7", "11", "1.5", "1.46", "1.98", "−0.1"]


def assert_called_close(question, estimate):
    right, feedback = question.mark(str(estimate))
    assert right or estimate in question.slips or "good estimate" in feedback


def test_a_place_on_the_line_agrees_with_the_question_and_the_verdict():
    name = "The counting die shows nanarą"
    for parts in lessons(1):
        for place in range(101):
            if parts["line"].remark(name, place)[0]:
                assert_called_close(parts["chance"], Fraction(place, 100))
                side = "less" if place < 50 else "more" if place > 50 else "half"
                assert parts["verdict"].right in ([side], ["half"])


def test_the_beam_takes_an_estimate_and_never_names_a_value_that_is_then_refused():
    for parts in lessons(8):
        beam, question = parts["beam"], parts["mean"]
        ends = [Fraction(n) for n in re.findall(r"-?[\d.]+", beam.whereabouts.replace("−", "-"))]
        assert ends == [question.answer] or ends[0] < question.answer < ends[1]
        for notch in filter(beam.is_done, range(101)):
            assert "an estimate" in beam.feedback(notch)
            if not question.mark(str(-beam.place(notch)))[0]:
                assert_called_close(question, beam.place(notch))
    assert "between −0.1 and 0" in get_lesson(8).find("mean")[1].mark("0")[1]


def test_the_line_for_a_carved_die_is_the_same_in_every_part():
    lesson = get_lesson(6)
    die, question, verdict = (lesson.find(key)[1] for key in ("die", "line", "verdict"))
    assert [hits for hits in range(61) if question.mark(str(hits))[0]] == verdict.right == [16]
    for hits, as_many, close in [(15, 9, True), (15, 13, False), (16, 11, True), (16, 7, False)]:
        fair = (hits,) * as_many + (0,) * (FAIR_DICE - as_many)
        state = Inquiry(COUNTING_DIE, Counter({"nanarą": hits}), fair, "carved")
        assert ("close call" in die.unveiling(state)) == close


def test_two_fractions_said_to_share_a_top_are_printed_with_it():
    for parts in lessons(7):
        verdict = parts["verdict"]
        top = re.search(r"have (\d+) on top", verdict.replies["same"])[1]
        assert verdict.prompt.count(f": {top}/") == 2


@pytest.mark.parametrize("table", [Kwat(2, 1, 1), Kwat(2, 2, 3), Kwat(3, 1, 2), Kwat(3, 2, 1)])
def test_a_verdict_on_whole_games_follows_the_figures_beside_it(table):
    def verdict_and_figures(number):
        lesson = get_lesson(number, table)
        parts = {part.key: part for step in lesson.steps for part in step.parts}
        return parts["verdict"], [
            Fraction(percent(p)[:-1]) for p in parts["exact"].chances.values()
        ]

    verdict, (roll, stay) = verdict_and_figures(8)
    assert verdict.right == ["same" if roll == stay else "roller" if roll > stay else "passer"]
    verdict, seats = verdict_and_figures(10)
    best = {"later" if seat else "first" for seat, p in enumerate(seats) if p == max(seats)}
    assert set(verdict.right) == (best if len(set(seats)) > 1 else {"same"})
    assert (
        f"{float(max(seats) - min(seats)):.1f} percentage points apart" in verdict.replies["same"]
    )


@pytest.mark.parametrize("number", [1, 2, 3, 5, 7, 8])
def test_nobody_is_told_to_roll_real_dice_in_place_of_weighted_ones(number):
    lesson = get_lesson(number, Kwat(2, 2, 2, counting_weights=[1, 1, 1, 1, 3, 1]))
    for paper in LESSON_PAPERS:
        assert not re.search("real di(c)?e|by hand|dice round", lesson_page(paper, lesson))
    for part in (part for step in lesson.steps for part in step.parts):
        if isinstance(part, Trials):
            assert not activity_scene(part, (), True)["mayUseRealDice"]
            assert re.search(
                f"{re.escape(part.prompt)}.{{0,40}}from the screen",
                lesson_page("worksheet", lesson),
            )
