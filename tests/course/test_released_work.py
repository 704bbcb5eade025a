"""Each lesson, finished with a wrong try at each question, as version 1 handed it in."""

import json
from pathlib import Path

import pytest

from kwatlab.classroom.codes import read_code, write_code
from kwatlab.classroom.results import result_of
from kwatlab.course import get_lesson, read_answers
from kwatlab.course.catalogue import KEYS
from tests.support.workbooks import VERSION_1_IS_REPLAYED

SAMPLES = Path(__file__).parents[1] / "samples/finished-lessons-v1.jsonl"
FINISHED = dict(zip(KEYS, map(json.loads, SAMPLES.read_bytes().splitlines()), strict=True))


@pytest.mark.parametrize("key", KEYS)
def test_the_file_opens_at_the_same_step_with_the_same_answers_and_marks(key):
    file = FINISHED[key]["file"]
    book = read_answers(json.dumps(file))
    assert book.answers == file["answers"], VERSION_1_IS_REPLAYED
    assert book.step == len(book.lesson.steps) - 1
    steps = {name: at for at, names in enumerate(FINISHED[key]["steps"]) for name in names}
    assert {name: book.lesson.find(name)[0] for name in book.answers} == steps
    assert all(book.has_done(step) for step in book.lesson.steps if step.is_ready)


@pytest.mark.parametrize("key", KEYS)
def test_the_result_code_reads_the_same_and_is_written_the_same(key):
    sample = FINISHED[key]
    result = read_code(sample["plan"], sample["code"])
    assert {"answers": result.answers, "counts": result.counts} == sample["in_code"]
    book = read_answers(json.dumps(sample["file"]))
    assert write_code(book.lesson, result_of(book, book.answers, "file")) == sample["code"]


@pytest.mark.parametrize("key", KEYS)
def test_every_option_keeps_its_place_and_the_name_that_classes_have_stored(key):
    released = json.loads(SAMPLES.with_name("option-names-v1.json").read_bytes())[key]
    lesson = get_lesson(key)
    names = {part: [option.name for option in lesson.find(part)[1].options] for part in released}
    assert names == released, "Give a reworded option its first wording as stored_as."
