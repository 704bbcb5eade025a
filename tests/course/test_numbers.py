from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kwatlab import KwatlabError
from kwatlab.core.text import percent
from kwatlab.course import Question
from kwatlab.course.numbers import out_of, read_number

TWELFTH = Question("q", "?", Fraction(1, 12), hint="hint", slips={Fraction(1, 18): "slip"})


@pytest.mark.parametrize(
    "text",
    [
        "1/12",
        "3/36",
        " 1 / 12 ",
        "0.083",
        "0,083",
        ".083",
        "0.0833",
        "8.3%",
        "8,3 %",
        "8,333%",
        "8.33 percent",
        "1 in 12",
        "3 out of 36",
        "= 1/12",
        "≈0.083",
        "１/１２",
        "1⁄12",
    ],
)
def test_a_twelfth_is_accepted_as_people_type_it(text):
    assert TWELFTH.mark(text)[0]


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("2/36", "slip"),
        ("5.6%", "slip"),
        ("0.08", "one more digit"),
        ("8%", "one more digit"),
        ("8.3", "add the % sign"),
        ("0.084", "hint"),
        ("83/1000", "hint"),
        ("0", "hint"),
    ],
)
def test_a_wrong_answer_gets_its_own_reply(text, reply):
    right, feedback = TWELFTH.mark(text)
    assert not right
    assert reply in feedback


@pytest.mark.parametrize("text", ["-1/36", "−1/36", "-0.028", "–0,0277", "- 2/72"])
def test_a_mean_may_be_negative(text):
    assert Question("q", "?", Fraction(-1, 36), is_mean=True).mark(text)[0]


def test_a_mean_with_the_wrong_sign_is_told_so():
    assert "sign" in Question("q", "?", Fraction(-1, 4), is_mean=True).mark("¼")[1]


def test_commas_may_group_thousands():
    assert read_number("1,000/12,000").value == Fraction(1, 12)
    assert read_number("0,125").value == Fraction(1, 8)


@pytest.mark.parametrize("text", ["", "one", "1:12", "1/0", "1½", "1/2/3", "1e9", "9" * 5000])
def test_what_is_not_one_number_is_refused(text):
    with pytest.raises(KwatlabError):
        read_number(text)


@given(st.text(max_size=12) | st.text("0123456789,./%- ", max_size=12))
def test_any_text_is_marked_or_refused(text):
    try:
        assert TWELFTH.mark(text)[1]
    except KwatlabError as error:
        assert str(error)  # noqa: PT017


@given(st.fractions(Fraction(1, 1000), Fraction(999, 1000), max_denominator=1000))
def test_a_rounded_percentage_is_accepted_and_never_printed_as_certain(chance):
    assert Question("q", "?", chance).mark(f"{100 * float(chance):.3g}%")[0]
    assert percent(chance) not in ("0%", "100%")


def test_working_shows_the_count_and_its_lowest_terms():
    assert [out_of(3, 36), out_of(11, 36), out_of(3, 3)] == [
        "3/36 = 1/12 (8.3%)",
        "11/36 (30.6%)",
        "3/3 = 1",
    ]
