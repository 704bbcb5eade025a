from fractions import Fraction
from random import Random

import pytest

from kwatlab import ACTING_DIE, COUNTING_DIE, D6, Die, KwatlabError
from kwatlab.experiments.dice_sets import dice_set
from kwatlab.experiments.tallies import tallies_for
from kwatlab.games.qwinto.dice import QWINTO_DICE


@pytest.mark.parametrize(
    ("dice", "key", "columns"),
    [
        ("Kwąt", "kwat", ("acting", "counting")),
        ([ACTING_DIE.weighted([2, 1, 1, 1, 1, 1]), COUNTING_DIE], "kwat", ("acting", "counting")),
        ([D6, D6], "2d6", ("die 1", "die 2")),
        ("purple, orange", "red,purple", ("red", "purple")),
        (Die("coin", ["heads", "tails"]), "own", ("coin",)),
        ([D6, Die("total", [1, 2])], "own", ("die 1", "total 2")),
    ],
)
def test_dice_are_known_by_name_or_by_sight(dice, key, columns):
    assert (dice_set(dice).key, dice_set(dice).columns) == (key, columns)


@pytest.mark.parametrize("dice", ["4d6", "", "red,red", "own", [], 3, [D6] * 6, [D6, "die"]])
def test_other_dice_are_refused(dice):
    with pytest.raises(KwatlabError, match=r"Choose|Give|limits"):
        dice_set(dice)


def test_a_listed_face_may_repeat():
    assert dict(Die("average die", [2, 3, 3, 4, 4, 5]).weights) == {2: 1, 3: 2, 4: 2, 5: 1}


def test_three_dice_make_9_in_25_ways_and_10_in_27():
    totals = tallies_for(dice_set("red,yellow,purple"))[-1].chances
    assert (totals[9], totals[10]) == (Fraction(25, 216), Fraction(27, 216))


def test_qwinto_faces_carry_their_colours_initial():
    for colour, die in QWINTO_DICE.items():
        assert all(f">{colour[0].upper()}</text>" in face.svg for face in die.faces.values())


def test_rolling_many_at_once_gives_what_sampling_one_by_one_does():
    dice, rng = dice_set([D6.weighted([0, 1, 2, 3, 50, 0]), ACTING_DIE]), Random(1)
    assert dice.roll(2000, Random(1)) == [dice.chances.sample(rng) for _ in range(2000)]
