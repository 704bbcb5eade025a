import itertools
import operator
from collections import Counter
from fractions import Fraction
from functools import partial

import icepool
import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kwatlab import D6, Bag, Die, Distribution, KwatlabError

faces = st.lists(st.integers(-4, 9), min_size=1, max_size=6)
odd_faces = st.lists(
    st.sampled_from([-7, 0, 1, 2, 1000, 10**9, Fraction(1, 2), Fraction(-2, 3)]),
    min_size=1,
    max_size=4,
)
COMPARISONS = [operator.lt, operator.le, operator.gt, operator.ge]
OPERATIONS = [operator.add, operator.sub, operator.mul, *COMPARISONS]


def from_icepool(die):
    return Distribution(dict(die.items()))


@given(faces | odd_faces, faces | odd_faces, st.sampled_from(OPERATIONS))
def test_operators_match_brute_force(first, second, operation):
    a, b = Distribution(first), Distribution(second)
    assert operation(a, b) == Distribution(operation(x, y) for x in first for y in second)
    assert operation(a, second[0]) == Distribution(operation(x, second[0]) for x in first)
    assert operation(first[0], b) == Distribution(operation(first[0], y) for y in second)
    assert (abs(a), -a) == (Distribution(map(abs, first)), Distribution(-x for x in first))


@given(faces | odd_faces, st.integers(1, 4), st.data())
def test_totals_and_kept_dice_match_brute_force(sides, count, data):
    die, keep = Die("a", sides), data.draw(st.integers(1, count))
    rolls = [sorted(roll) for roll in itertools.product(sides, repeat=count)]
    assert (count @ die).weights == Counter(map(sum, rolls))
    assert count @ die == sum([die] * count)
    assert die.highest(count, keep=keep).weights == Counter(sum(r[-keep:]) for r in rolls)
    assert die.lowest(count, keep=keep).weights == Counter(sum(r[:keep]) for r in rolls)


@given(faces, st.integers(1, 14), st.data())
def test_many_dice_match_icepool(sides, count, data):
    ours, theirs, keep = Die("a", sides), icepool.Die(sides), data.draw(st.integers(1, count))
    assert count @ ours == from_icepool(count @ theirs)
    assert ours.highest(count, keep) == from_icepool(theirs.highest(count, keep))
    assert ours.lowest(count, keep) == from_icepool(theirs.lowest(count, keep))
    assert D6 @ ours == from_icepool(icepool.d6 @ theirs)
    assert ours // D6 == from_icepool(theirs // icepool.d6)
    assert ours % D6 == from_icepool(theirs % icepool.d6)
    assert (ours.mean(), ours.variance()) == (theirs.mean(), theirs.variance())
    assert ours.sd() == pytest.approx(theirs.sd())


@given(faces, st.integers(-5, 10), st.integers(0, 12))
def test_cdf_and_quantile_follow_their_definitions(sides, x, twelfths):
    die, p = Distribution(sides), Fraction(twelfths, 12)
    assert die.cdf(x) == Fraction(sum(side <= x for side in sides), len(sides))
    assert die.quantile(p) == min(side for side in sides if die.cdf(side) >= p)


@given(st.text("abc", min_size=1, max_size=5), st.booleans(), st.data())
def test_draws_match_brute_force(things, replace, data):
    bag, count = Bag(things), data.draw(st.integers(0, min(4, len(things))))
    every = itertools.product(things, repeat=count)
    draws = list(every if replace else itertools.permutations(things, count))
    assert bag.draw(count, replace).weights == Counter(draws)
    hands = (tuple(sorted(draw, key=things.index)) for draw in draws)
    assert bag.draw(count, replace, ordered=False).weights == Counter(hands)


def test_decimals_count_as_written():
    assert Distribution({"H": 0.6, "T": 0.4})["H"] == Fraction(3, 5)
    assert Distribution({1: Fraction(1, 3), 2: 0.5, 3: 1 / 6})[3] == Fraction(1, 6)
    tenths = Distribution([0.1, 0.2])
    assert (3 @ tenths)[0.3] == Fraction(1, 8)
    assert (tenths + tenths)[0.3] == tenths.cdf(0.1) == Fraction(1, 2)
    assert Distribution(range(1, 11)).quantile(0.1) == 1
    assert (D6 / 4).mean() == Fraction(7, 8)
    assert (D6**2).mean() == Fraction(91, 6)


def test_a_repeated_face_is_listed_once_with_its_weight():
    die = Die("a", [1, 2, 2, 3, 3, 4])
    assert (list(die.faces), die.face_weights) == ([1, 2, 3, 4], (1, 2, 2, 1))


def test_the_classic_problems():
    assert (D6.highest(4) >= 6)[True] == Fraction(671, 1296)
    assert float((24 @ (2 @ D6 > 11) > 0)[True]) == pytest.approx(0.491404, abs=5e-7)
    matches = 3 @ (D6 > 5)
    assert matches.weights == {0: 125, 1: 75, 2: 15, 3: 1}
    assert matches.map(lambda n: n or -1).mean() == Fraction(-17, 216)
    efron = [Die(s, list(map(int, s))) for s in ("004444", "333333", "222266", "111555", "004444")]
    assert {(a > b)[True] for a, b in itertools.pairwise(efron)} == {Fraction(2, 3)}


@pytest.mark.parametrize(
    "event",
    [
        lambda roll: roll[0] > roll[1],
        lambda a, b: a > b,
        lambda *roll: roll[0] > roll[1],
        partial(lambda by, a, b: a >= b + by, 1),
        operator.gt,
    ],
)
def test_an_event_takes_a_tuple_or_separate_faces(event):
    both = D6.joint(D6)
    assert both.probability(event) == both.map(event)[True] == Fraction(5, 12)
    assert len(both.given(event)) == 15


def test_built_in_functions_get_the_whole_tuple():
    both = D6.joint(D6)
    assert (both.map(max), both.map(sum)) == (D6.highest(2), 2 @ D6)
    assert both.map(operator.itemgetter(0)) == D6


def test_samples_repeat_for_a_seed():
    assert D6.samples(6, seed=7) == D6.samples(np.int64(6), np.int64(7)) == [2, 1, 4, 1, 4, 3]


def test_numpy_values_become_exact():
    assert np.int64(3) @ D6 == 3 @ D6
    assert np.int64(2) * D6 + np.float64(1) == 2 * D6 + 1
    assert (np.int8(3) < D6)[True] == Fraction(1, 2)
    assert (Distribution(np.array([100], np.int8)) * 2).mean() == 200
    assert D6.weighted(np.arange(6)).face_weights == (0, 1, 2, 3, 4, 5)


def test_a_series_is_read_as_outcomes_or_counts():
    rolls = pd.Series([6, 6, 6, 1, 3, 3])
    seen = Distribution({6: 3, 3: 2, 1: 1})
    assert Distribution(rolls) == Distribution(rolls.value_counts()) == seen
    assert Distribution(rolls.value_counts(normalize=True)) == Bag(rolls.value_counts()) == seen
    assert Distribution(rolls[rolls > 1]) == seen.given(lambda n: n > 1)
    assert Distribution(pd.Series([0, 0, 1]).value_counts()) == Distribution([0, 0, 1])
    assert Die("a", rolls.value_counts()) == seen


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: max(D6, D6), r"highest\(2\)"),
        (lambda: 2 < D6 < 5, "not a truth value"),
        (lambda: D6 @ 3, "3 @ D6"),
        (lambda: 2.5 @ D6, "whole number"),
        (lambda: D6 + "one", "a number or a distribution"),
        (lambda: D6 / (D6 - 1), "divide by 0"),
        (lambda: D6.highest(2, keep=3), "from 1 to 2"),
        (lambda: D6.quantile(50), "from 0 to 1"),
        (lambda: D6.probability(lambda a, b: a > b), "takes 2 values"),
        (lambda: Bag({"red": 2}).draw(3), "replace=True"),
        (lambda: Bag({"red": 0.5}), "whole number"),
        (lambda: Bag({}), "empty"),
        (lambda: Distribution(pd.Series({"H": 3, "T": 1})), "to_dict"),
        (lambda: Distribution(pd.DataFrame({"roll": [1]})), "one column"),
        (lambda: D6.joint(*[D6] * 9), "2,000,000 outcomes.*10 @ D6"),
        (lambda: Bag(range(52)).draw(5), "ordered=False"),
        (lambda: Bag(range(52)).draw(13, ordered=False), "alike things"),
        (lambda: Bag({"a": 1000, "b": 1000, "c": 1000}).draw(1000), "ordered=False"),
        (lambda: 100_000 @ D6, "200 MB.*samples"),
        (lambda: D6.highest(2000, keep=1000), "steps.*samples"),
        (lambda: Distribution(range(9999)) * Distribution(range(9999)), "outcomes"),
    ],
)
def test_a_mistake_or_too_much_work_is_told_its_fix(mistake, advice):
    with pytest.raises(KwatlabError, match=advice):
        mistake()


def test_a_long_distribution_shows_its_likeliest_rows_in_short_figures():
    html = (100 @ D6)._repr_html_()
    assert "<th scope=row>350</th><td>≈0.02332</td>" in html
    assert len(html) < 10_000
