from fractions import Fraction

import pytest

from kwatlab.core.text import in_percent, whole_percent


def test_a_half_is_rounded_up():
    assert in_percent(Fraction(1, 16), 1) == "6.3%"


@pytest.mark.parametrize(
    ("thousandths", "written"), [(0, "0%"), (4, "<1%"), (125, "13%"), (995, ">99%"), (1000, "100%")]
)
def test_only_the_impossible_is_0_percent_and_only_the_certain_100(thousandths, written):
    assert whole_percent(Fraction(thousandths, 1000)) == written
