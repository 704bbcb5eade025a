import itertools
import pickle
from collections import Counter
from fractions import Fraction
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kwatlab import ACTING_DIE, COUNTING_DIE, D6, Die, Distribution, KwatlabError

bags = st.lists(st.integers(-3, 6), min_size=1, max_size=8)


def test_three_dice_make_ten_in_more_ways_than_nine():
    total = D6 + D6 + D6
    assert (total.weights[9], total.weights[10], total.total) == (25, 27, 216)
    assert total.mean() == Fraction(21, 2)
    assert total[19] == 0


@given(bags, bags)
def test_sums_match_brute_force(first, second):
    brute = Counter(a + b for a, b in itertools.product(first, second))
    assert dict((Distribution(first) + Distribution(second)).weights) == brute


@given(bags, bags, bags)
def test_then_follows_the_law_of_total_probability(start, low, high):
    first, low, high = Distribution(start), Distribution(low), Distribution(high)
    after = first.then(lambda n: high if n > 0 else low)
    up = first.probability(lambda n: n > 0)
    assert all(after[n] == up * high[n] + (1 - up) * low[n] for n in range(-3, 7))


def test_at_least_one_blank():
    both = ACTING_DIE.joint(COUNTING_DIE)
    blank = both.probability(lambda faces: "zerą" in faces or "pełinat" in faces)
    assert blank == Fraction(11, 36)


def test_given_renormalises():
    assert D6.given(lambda n: n > 4) == Distribution({5: 7, 6: 7})
    with pytest.raises(KwatlabError, match="never be true"):
        D6.given(lambda n: n > 6)


def test_samples_follow_the_weights():
    rng, die = Random(1), D6.weighted([5, 1, 1, 1, 0, 2])
    seen = Counter(die.sample(rng) for _ in range(20_000))
    assert 5 not in seen
    assert all(abs(seen[side] / 20_000 - chance) < 0.015 for side, chance in die.items())


def test_a_seed_gives_the_same_faces_in_every_release():
    rng = Random(7)
    assert [D6.sample(rng) for _ in range(6)] == [2, 1, 4, 1, 4, 3]


@pytest.mark.parametrize("weights", [{}, {"a": 0}, {"a": -1}, {"a": "1"}, {"a": float("nan")}])
def test_absurd_weights_are_refused(weights):
    with pytest.raises(KwatlabError, match="weight"):
        Distribution(weights)


@pytest.mark.parametrize("weights", [[1, 2], [0] * 6, [1001] * 6, [True] * 6, "111111", 3])
def test_a_die_names_what_is_wrong_with_its_weights(weights):
    with pytest.raises(KwatlabError, match="acting die"):
        ACTING_DIE.weighted(weights)


def test_a_die_can_be_sent_to_another_process():
    die = D6.weighted([2, 1, 1, 1, 1, 0])
    assert pickle.loads(pickle.dumps(die)).face_weights == die.face_weights


def test_drawings_show_chances_and_keep_text_as_text():
    html = Distribution({"<b>": 1, "x": 3})._repr_html_()
    assert "&lt;b&gt;" in html
    assert "3/4" in html
    assert "nanarą" in COUNTING_DIE._repr_html_()


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: Distribution(6), "Give outcomes"),
        (lambda: Distribution([[1, 2]]), "Use a tuple"),
        (lambda: Die("d4", 4), "a name and then the faces"),
        (lambda: Die(["heads", "tails"], "coin"), "a name and then the faces"),
        (lambda: D6.probability(6), "Give a function"),
        (lambda: D6.given({5, 6}), "Give a function"),
        (lambda: D6.map(2), "Give a function"),
        (lambda: D6.then(D6), "Give a function"),
        (lambda: D6.then(lambda roll: roll), "must return a distribution"),
        (lambda: D6.joint([D6]), "must be a distribution"),
        (lambda: D6.sample(3), "random.Random"),
        (ACTING_DIE.mean, "“oyo” is not one"),
        (lambda: D6 + COUNTING_DIE, "“mwi” is not one"),
    ],
)
def test_a_wrong_argument_is_told_its_fix(mistake, advice):
    with pytest.raises(KwatlabError, match=advice):
        mistake()
