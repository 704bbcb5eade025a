from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kwatlab import Kwat, KwatlabError
from kwatlab.classroom import codes
from kwatlab.classroom.codes import find_codes, read_code, write_code
from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.results import MARKS, Result, result_of
from kwatlab.classroom.tallies import tallies_of
from kwatlab.course.catalogue import KEYS
from tests.support.classes import first_turn_work

PLAN = make_plan()
SAMPLE = (Path(__file__).parents[1] / "samples/result-code-v1.txt").read_text().strip()


def code_of(book):
    return write_code(book.lesson, result_of(book, book.answers, "file"))


def test_a_code_of_version_1_still_reads():
    result = read_code(PLAN, SAMPLE)
    assert result.answers == {"prediction": {"prediction": 3}}
    assert result.counts == {"tries": [1, 17, 2, 0]}


@pytest.mark.parametrize("key", KEYS)
@settings(max_examples=15)
@given(data=st.data())
def test_every_lesson_has_a_code_that_reads_back(key, data):
    plan = make_plan(key)
    lesson = lesson_of(plan)
    tally = tallies_of(lesson)[0]
    ends = data.draw(st.lists(st.integers(0, tally.most), min_size=tally.size, max_size=tally.size))
    ends = [0, *sorted(ends)]
    counts = [ends[n + 1] - ends[n] for n in range(tally.size)]
    answers = {
        part.key: {
            "prediction": data.draw(st.sampled_from([*part.options] or range(part.out_of + 1)))
        }
        for _, part in lesson.predictions
    }
    mark = data.draw(st.integers(0, MARKS - 1))
    result = Result(mark, "code", answers, {tally.key: counts} if any(counts) else {})
    assert read_code(plan, write_code(lesson, result)) == result


def test_every_wrong_character_and_every_swap_is_called_mistyped():
    code = SAMPLE.replace("-", "")
    places = range(len(code))
    slips = {code[:n] + other + code[n + 1 :] for n in places for other in codes._DIGITS + "Ué"}
    slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in places[:-1]}
    for slip in slips - {code}:
        with pytest.raises(KwatlabError, match="Mistyped"):
            read_code(PLAN, slip)


def test_codes_of_other_rules_lessons_and_versions_are_named(monkeypatch):
    for plan, code in (
        (PLAN, code_of(first_turn_work(1, table=Kwat(tokens=4)))),
        (make_plan("totals"), SAMPLE),
    ):
        with pytest.raises(KwatlabError, match="another experiment"):
            read_code(plan, code)
    with monkeypatch.context() as future:
        future.setattr(codes, "VERSION", 2)
        newer = code_of(first_turn_work(1))
    with pytest.raises(KwatlabError, match="newer kwatlab"):
        read_code(PLAN, newer)


@pytest.mark.parametrize(
    "line",
    [
        SAMPLE.lower().replace("0", "o").replace("1", "l"),
        SAMPLE.replace("-", " "),
        SAMPLE.replace("-", "–"),
        f"Pupil 12: {SAMPLE}",
        f"my code is {SAMPLE}, thanks",
        f'\ufeff"a name";"{SAMPLE}"\r\n\r\n',
        f"7\t{SAMPLE}\t",
    ],
)
def test_a_code_is_found_however_it_is_pasted(line):
    assert [read_code(PLAN, code) for code in find_codes(line)] == [read_code(PLAN, SAMPLE)]


def test_nothing_pasted_is_dropped_in_silence():
    assert list(find_codes(f"{SAMPLE} {SAMPLE}x\n12AB\n")) == [SAMPLE, f"{SAMPLE}x", "12AB"]
    with pytest.raises(KwatlabError, match="no code in this"):
        read_code(PLAN, *find_codes("Name, Code"))
    with pytest.raises(KwatlabError, match="up to 50,000"):
        list(find_codes("1" * 50_001))
