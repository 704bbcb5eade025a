from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kwatlab import Kwat, KwatlabError
from kwatlab.classroom import codes
from kwatlab.classroom.codes import read_code, write_code
from kwatlab.classroom.pasted import find_codes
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


def test_a_code_of_version_2_tells_the_attempt():
    code = (Path(__file__).parents[1] / "samples/result-code-v2.txt").read_text()
    assert read_code(PLAN, code) == replace(read_code(PLAN, SAMPLE), attempt=2)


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
    result = replace(result, attempt=data.draw(st.sampled_from([1, 2, 31])))
    code = write_code(lesson, result)
    assert read_code(plan, code) == result
    for line in (f"Eve-{code}", f"1. Eve {code.replace('-', ' ')} 12"):
        assert [one.read(plan) for one in find_codes(plan, line)] == [replace(result, name="Eve")]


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
        future.setattr(codes, "VERSION", 3)
        newer = write_code(lesson_of(PLAN), replace(read_code(PLAN, SAMPLE), attempt=2))
    with pytest.raises(KwatlabError, match="newer kwatlab"):
        read_code(PLAN, newer)


def read(text):
    return [one.read(PLAN) for one in find_codes(PLAN, text)]


@pytest.mark.parametrize(
    ("line", "name"),
    [
        (SAMPLE.lower().replace("0", "o").replace("1", "l"), ""),
        (SAMPLE.replace("-", " "), ""),
        (SAMPLE.replace("-", "–"), ""),
        (" ".join(SAMPLE), ""),
        ("Pupil 12: {}", "Pupil 12"),
        ("my code is {}, thanks", ""),
        ("12) Anne-Marie O’Neil (7B) - {}", "Anne-Marie O’Neil (7B)"),
        ("{} Łukasz", "Łukasz"),
        ("• 李明：{}", "李明"),
        ('\ufeff"a name";"{}"\r\n\r\n', "a name"),
        ('"Nowak, Anna",{},,', "Nowak Anna"),
        ("7\t{}\t", ""),
        ("26/12/2026 09:41:07\tanna2012.k@example.org\tAnna\tNowak\t{}\t20261234567", "Anna Nowak"),
        ("anna2012.k@example.org, {}", "anna2012.k@example.org"),
        ("Anna <anna2012@example.org> {}", "Anna"),
        ("anna2012@example.org\t{}\tAnna", "Anna"),
        ("[26/12/2026, 09:41] Anna: hi miss, my code is {}", "Anna"),
        ("12/26/26, 9:41\u202fPM - Anna: {}", "Anna"),
        ("09:41:02 From Anna to Everyone: {}", "Anna"),
        ("Anna — Today at 9:41 AM\nhere is my code: {}", "Anna"),
        ("3 Dec 2026,May Lee,{}", "May Lee"),
        ("=1+cmd {}", "=1+cmd"),
    ],
)
def test_a_code_and_its_name_are_found_however_they_are_pasted(line, name):
    assert read(line.format(SAMPLE)) == [replace(read_code(PLAN, SAMPLE), name=name)]


def test_names_and_numbers_are_not_taken_for_part_of_a_code():
    found = read("Anna EZS65 H373 VR82\n1. EZSGE TD73 X54E\nEve-EZSFK-JV73-VRSY")
    alone = ("EZS65H373VR82", "EZSGETD73X54E", "EZSFKJV73VRSY")
    assert [one.name for one in found] == ["Anna", "", "Eve"]
    assert [replace(one, name="") for one in found] == [read_code(PLAN, one) for one in alone]


@pytest.mark.parametrize("line", ["Ann {}, Bo {}", "{} Ann; {} Bo", "Ann\t{}\tBo\t{}"])
def test_each_code_on_a_line_has_its_own_name(line):
    assert [one.name for one in read(line.format(SAMPLE, "EZS65-H373-VR82"))] == ["Ann", "Bo"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("Name, Code", "no code in this"),
        ("Anna\tanna2012.k@example.org\t26/12/2026", "no code in this"),
        ("Anna 9:41", "no code in this"),
        (f"Anna {SAMPLE}x", "Mistyped"),
        (f"Anna F{SAMPLE[1:]}", "Mistyped"),
        ("Anna EZSEP TB73", "Mistyped"),
        ("Anna {}", "another experiment"),
    ],
)
def test_nothing_pasted_is_dropped_in_silence(line, cause):
    line = line.format(code_of(first_turn_work(1, table=Kwat(tokens=4))).replace("-", " "))
    [found] = find_codes(PLAN, line)
    assert found.text == line
    with pytest.raises(KwatlabError, match=cause):
        found.read(PLAN)


@pytest.mark.parametrize("slip", [f"{SAMPLE}x", f"F{SAMPLE[1:]}"])
def test_a_mistyped_code_beside_a_good_one_is_found(slip):
    assert [one.code for one in find_codes(PLAN, f"{slip} {SAMPLE} {slip}")] == [slip, SAMPLE, slip]


def test_too_long_a_paste_is_refused():
    with pytest.raises(KwatlabError, match="up to 50,000"):
        list(find_codes(PLAN, "1" * 50_001))
