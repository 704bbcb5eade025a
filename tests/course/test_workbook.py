import json
from pathlib import Path

import pytest

from kwatlab import Kwat, KwatlabError
from kwatlab.course import get_lesson, read_answers
from kwatlab.course.catalogue import KEYS
from kwatlab.course.workbook import Workbook
from tests.support.workbooks import VERSION_1_IS_REPLAYED, completed

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "answers-v1.json").read_text(encoding="utf-8")


@pytest.mark.parametrize("key", KEYS)
def test_work_stored_by_version_1_gives_the_same_answers(key):
    """Renaming a part, or changing how it rolls, would spoil files that pupils have kept."""
    lines = (SAMPLES / "answers-v1-every-lesson.jsonl").read_text(encoding="utf-8").splitlines()
    line = lines[KEYS.index(key)]
    book = read_answers(line)
    assert book.answers == json.loads(line)["answers"], VERSION_1_IS_REPLAYED


def test_a_handed_in_file_brings_its_table_and_is_marked_afresh():
    content = json.loads(SAMPLE)
    content["answers"]["tries"]["real"]["Someone is out"] = 20
    book = read_answers(json.dumps(content))
    assert book.lesson.table == Kwat(tokens=3)
    assert book.answers == json.loads(SAMPLE)["answers"]
    assert json.loads(book.handed_in("")) == json.loads((SAMPLES / "answers-v2.json").read_bytes())


def test_no_two_pupils_share_their_dice():
    lesson = get_lesson(2)
    first, second = (completed(lesson, seed=None).states["tries"] for _ in range(2))
    assert first != second


def test_nothing_comes_before_the_prediction_and_it_locks():
    book = Workbook.blank(get_lesson(2))
    with pytest.raises(KwatlabError, match="Lock your prediction"):
        book.do("tries", ["roll", 1])
    with pytest.raises(KwatlabError, match="Say why"):
        book.do("prediction", [3, " "])
    with pytest.raises(KwatlabError, match="locked"):
        book.do("prediction", [3, "so"]).do("prediction", [2, "so"])


@pytest.mark.parametrize(
    "change",
    [
        {"version": 3},
        {"lesson": "gone"},
        {"table": 5},
        {"table": {"tokens": 0}},
        {"seed": None},
        {"step": 99},
        {"moves": None},
        {"moves": [["tries", ["roll", 1]]]},
        {"moves": [[[], 1, 2]]},
        {"moves": [["exit", 0]] * 1001},
    ],
    ids=lambda change: str(change)[:30],
)
def test_a_damaged_file_is_refused(change):
    with pytest.raises(KwatlabError, match="lesson answers"):
        read_answers(json.dumps(json.loads(SAMPLE) | change))
