from fractions import Fraction
from random import Random

import pytest

from kwatlab import COUNTING_DIE, D6, Kwat, KwatlabError, course
from kwatlab.course.activities.streaks import DiceAndCards, longest_gap
from kwatlab.course.catalogue import KEYS
from tests.support.workbooks import MOVES


def after(part, *moves, seed=0):
    rng = Random(seed)
    state = part.start(rng)
    for move in moves:
        state = part.act(state, move, rng)
    return state


def ours(number, key):
    return course.get_lesson(number).find(key)[1]


def test_real_rolls_are_counted_apart_and_only_they_can_be_taken_back():
    trials = ours(2, "tries")
    state = after(trials, ["real", "rahi", "nanarą"], ["real", "oyo", "mwi"], "take back")
    assert trials.value(state)["real"] == {"Someone is out": 1, "Nobody is out": 0}
    full = trials.act(state, ["roll", 100], Random(0))
    assert sum(trials.value(full)["simulated"].values()) == 19
    assert trials.chances[trials.watched] == Fraction(1, 12)
    for move in ("take back", ["roll", 1]):
        with pytest.raises(KwatlabError):
            trials.act(full, move, Random(0))


def test_painting_names_a_wrong_square_and_counts_the_missing():
    paint = ours(2, "squares")
    assert "oyo nanarą does not belong. Player 1 rolls" in paint.feedback(
        after(paint, ["check", [4]])
    )
    assert paint.feedback(after(paint)) == "", "nothing is wrong before the first check"
    assert "2 more squares" in paint.feedback(after(paint, ["check", [10]]))
    shown = after(paint, ["check", []], ["check", []], "show")
    assert paint.is_done(shown)
    assert not paint.value(shown)["right"]


@pytest.mark.parametrize(
    ("combination", "result"),
    [("A and B", "1/36"), ("A or B", "4/36"), ("not A", "34/36"), ("A given B", "1/3")],
)
def test_the_sample_space_combines_events(combination, result):
    space = course.SampleSpace("space", "", Kwat())
    assert f"= {result} " in space.summary(after(space, [[0, 1], [1, 2, 3], combination]))
    assert "no value" in space.summary(after(space, [[0], [], "A given B"]))


def test_the_two_way_table():
    assert ours(7, "tree").counts == [[3, 3], [0, 30]]


def test_the_longest_gap():
    assert longest_gap((False, True, False, False, True)) == (2, 2)
    assert longest_gap((True, True)) == (0, 0)


def test_cards_remember():
    cards = DiceAndCards("cards", "", COUNTING_DIE, "nanarą")
    assert cards.card_chance((("mwi", "mwi"), ("mwi", "łi"))) == Fraction(1, 4)
    assert cards.card_chance((("mwi", "nanarą"),)) == 0


def test_a_judgement_is_marked_by_the_evidence_and_not_by_the_secret():
    die = course.HiddenDie("die", "")
    states = [after(die, "roll", "simulate", ["judge", "carved"], seed=seed) for seed in range(24)]
    assert {die.is_carved(state) for state in states} == {True, False}
    for state in states:
        assert ("followed the evidence" in die.unveiling(state)) == (die.as_many(state) <= 10)
        assert ("The die is unfair" in die.unveiling(state)) == die.is_carved(state)


def test_no_part_trusts_its_moves():
    junk = [
        None,
        True,
        -1,
        1.5,
        10**30,
        "x",
        [],
        {},
        [[]],
        [[], [], []],
        ["roll", True],
        [[1], "x"],
    ]
    junk += [["try", 1], ["check", ["x"]], ["judge", []], ["real", "x"], [1, 1, 1], [3, "\ud83d"]]
    lessons = map(course.get_lesson, KEYS)
    parts = {
        type(part): part
        for lesson in lessons
        for step in lesson.steps
        if step.is_ready
        for part in step.parts
    }
    assert set(MOVES) < set(parts)
    for part in parts.values():
        for move in junk:
            if (type(part), move) != (course.Streaks, [1, 1, 1]):
                with pytest.raises(KwatlabError):
                    after(part, move)


@pytest.mark.parametrize(
    "make",
    [
        lambda: course.Question("q", "", 0.5),
        lambda: course.Choice("q", "", [course.Option("a", "")]),
        lambda: course.ProbabilityLine("q", "", {"six": 6}),
        lambda: course.Streaks("q", "", D6, 7),
        lambda: course.Trials("q", "", "2d6", lambda a, b: "lost", ["found"]),
        lambda: course.LongRun("q", "", "2d6", lambda a, b, c: True, "one face too many"),
        lambda: course.Balance("q", "", COUNTING_DIE),
        lambda: course.Step("Text that is no list", "Hello"),
        lambda: course.Lesson("Twins", [course.Step("", [course.Prediction("q", "")] * 2)]),
        lambda: course.Lesson("", [course.Step("", [course.Verdict("v", "", "nothing", [])])]),
    ],
)
def test_an_authors_mistake_is_refused_where_it_is_made(make):
    with pytest.raises(KwatlabError):
        make()
