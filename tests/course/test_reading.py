import json
from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kwatlab import KwatlabError
from kwatlab.course import Question, get_lesson, read_answers
from kwatlab.course.numbers import read_number
from kwatlab.course.workbook import Workbook

PLACES = {
    "1/12": (2, "chance"),
    "5/6": (1, "opposite"),
    "216": (4, "rolls"),
    "125/216": (5, "gap"),
    "10": (6, "expected"),
    "16": (6, "line"),
    "1/2": (7, "forwards"),
    "1": (7, "backwards"),
    "-1/36": (8, "mean"),
}
QUESTIONS = {answer: get_lesson(number).find(key)[1] for answer, (number, key) in PLACES.items()}


def cases(texts):
    return [(answer, text) for answer, some in texts.items() for text in some.split("|")]


RIGHT = {
    "1/12": "3/36 = 1/12|3/36=1/12=8.3%|1/12 (8.3%)|1/12 or 0.083|1/12 = 8%|About 8.3%.|1/12th|"
    "a 1 in 12 chance|3 ways out of 36|One twelfth|one in twelve|1 over 12|It’s 1/12!|"
    "P(out) = 1/12|i think its 1/12|8.3% of the time|1 in every 12|~ 0,083|"
    "1 chance in 12|3/36, 1/12|about .083",
    "5/6": "1 - 1/6 = 5/6|five sixths|1−1/6=0.83",
    "216": "216 ways|216ways|6x6x6 = 216|6 × 6 × 6|6³|6^3=216|There are 216 different ways",
    "125/216": "5/6 x 5/6 x 5/6 = 125/216|(5/6)³ = 57.9%",
    "10": "10 times|10 out of 60|10/60|Ten|10x|10 times in 60 rolls|60 ÷ 6 = 10|1/6 of 60 = 10|"
    "about 10 times on average|10 nanarą|10ish",
    "16": "16 or more|at least 16|Atleast 16 times|16+|≥16|>= 16|16 and above|16 or more out of 60",
    "1/2": "half|a half|50/50|fifty-fifty|3/6 so 1/2",
    "1": "certain|3 out of 3|100%",
    "-1/36": "minus 1/36|-1/36 tokens per roll|(20-21)/36 = -1/36",
}
WRONG = {
    "1/12": "2 ways out of 36|2/36 = 1/18",
    "10": "1 in 6|10 out of 36|20 out of 60|10%|11 times",
    "16": "15 or more|at least 17",
    "1": "50/50",
    "-1/36": "1/36 tokens",
}
UNCLEAR = {
    "1/12": "3/36 = 1/13|1/12 or 1/6|0 or 1/12|1:12|1 to 12|not 1/12|less than 1/12|at least 1/12|"
    "1/12 or more|over 1/12|3 ways|dunno|1/12 against|1½||1/2/6|(((9^20)^20)^20)^20|1/0 = 1",
    "216": "216 thousand|216 or 36|200 + 16|6+6+6 = 216",
    "10": "10 or more|10+|10 more|10 times 2 = 10|9-11|10 or 11|10 or 10.4|nearly 10|10k|10 = 1/6",
    "16": "16 or fewer|not 16|more than 16|over 16|>16|<16|≤16|at most 16|under 16|up to 16|16-|"
    "not 16 or more|16 or less|15 or 16|isn’t 16",
    "1": "1 way|not certain|almost certain",
    "-1/36": "lose 1/36|-1/36 = 0|gain -1/36",
}


@pytest.mark.parametrize(("answer", "text"), cases(RIGHT))
def test_a_right_answer_is_right_as_pupils_type_it(answer, text):
    assert QUESTIONS[answer].mark(text)[0]


@pytest.mark.parametrize(("answer", "text"), cases(WRONG))
def test_a_wrong_answer_is_wrong_in_any_words(answer, text):
    assert not QUESTIONS[answer].mark(text)[0]


@pytest.mark.parametrize(("answer", "text"), cases(UNCLEAR))
def test_an_unclear_answer_is_not_a_try_and_the_advice_suits_the_question(answer, text):
    question = QUESTIONS[answer]
    with pytest.raises(KwatlabError) as refusal:
        question.act(question.start(None), ["try", text], None)
    assert ("40%" in str(refusal.value)) <= question.is_chance


@pytest.mark.parametrize(
    ("answer", "text", "cause"),
    [
        ("16", "16 or fewer", "“fewer” could change what your answer means. Type the lowest count"),
        ("10", "10 or more", "“or more” makes it a range of answers. Type one whole number"),
        ("1/12", "3/36 = 1/13", "are not equal"),
        ("1/12", "3 ways", "Out of how many?"),
        ("1/12", "1:12", "ratio"),
        ("10", "dunno", "“dunno” is not a number. Type one whole number"),
    ],
)
def test_a_refusal_names_its_cause(answer, text, cause):
    with pytest.raises(KwatlabError, match=cause):
        QUESTIONS[answer].mark(text)


PIECES = [
    "1",
    "6",
    "0",
    "60",
    "000",
    "½",
    "²",
    *",./%-+=~≈÷() x",
    " in ",
    " out of ",
    "of",
    "about ",
]


@given(st.lists(st.sampled_from(PIECES), max_size=8).map("".join), st.sampled_from(list(PLACES)))
def test_any_plain_number_is_a_try_so_that_stored_tries_replay(text, answer):
    try:
        read_number(text)
    except KwatlabError:
        with suppress(KwatlabError):
            assert QUESTIONS[answer].mark(text)[1]
    else:
        assert QUESTIONS[answer].mark(text)[1]


@pytest.mark.parametrize(
    ("later", "right"), [([["try", "10"]], True), ([["try", "6"], "show"], False)]
)
def test_stored_work_may_go_on_after_an_answer_that_is_right(later, right):
    moves = [["expected", move] for move in (["try", "10 out of 60"], *later)]
    stored = json.dumps({**Workbook.blank(get_lesson(6), 1).heading(), "moves": moves})
    answer = read_answers(stored).answers["expected"]
    assert (len(answer["tries"]), answer["right"]) == (2, right)


def test_the_questions_have_the_answers_that_they_are_named_for():
    assert all(question.answer == Fraction(answer) for answer, question in QUESTIONS.items())


def test_a_subclass_that_marks_in_its_own_way_decides_when_it_is_done():
    class AnyEven(Question):
        def mark(self, text):
            return int(text) % 2 == 0, ""

    question = AnyEven("even", "Name an even number.", 2, "Two is one.", "Halve it.")
    states = (question.act(question.start(None), ["try", text], None) for text in "43")
    assert list(map(question.is_done, states)) == [True, False]
