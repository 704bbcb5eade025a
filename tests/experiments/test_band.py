from fractions import Fraction
from itertools import accumulate
from math import comb, sqrt

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kwatlab.experiments.band import band

TAIL = Fraction(1, 40)


@given(st.integers(1, 150), st.integers(0, 216))
def test_is_the_narrowest_with_at_most_2_5_percent_on_each_side(rolls, ways):
    chance = Fraction(ways, 216)
    chances = [comb(rolls, k) * chance**k * (1 - chance) ** (rolls - k) for k in range(rolls + 1)]
    below = [0, *accumulate(chances)]
    fewest, most = band(rolls, chance)
    assert below[fewest] <= TAIL < below[fewest + 1]
    assert 1 - below[most + 1] <= TAIL < 1 - below[most]


def test_twenty_first_turns_may_well_put_nobody_out():
    assert band(20, Fraction(1, 12)) == (0, 4)


def test_meets_the_normal_curve_at_the_limit_of_rolls():
    spread = 1.96 * sqrt(10**6 / 4)
    assert band(10**6, Fraction(1, 2)) == pytest.approx((5e5 - spread, 5e5 + spread), abs=1)
