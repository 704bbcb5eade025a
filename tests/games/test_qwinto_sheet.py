import json
from pathlib import Path
from random import Random

import pytest

from kwatlab import KwatlabError, Sheet
from kwatlab.games.qwinto.layout import ALL_CELLS, Cell
from kwatlab.games.qwinto.state import Call
from kwatlab.games.qwinto.writing import obstacle_to

CASES = json.loads((Path(__file__).parents[1] / "samples/qwinto.json").read_text())
_ = None
WORTH_43 = Sheet(
    red=[_, 5, _, _, 10, 13, _, 17, _],
    yellow=[2, 3, 7, 8, 10, 11, 12, 15, 16],
    purple=[2, 4, _, 6, 7, _, 9, 11, _],
    misses=2,
)


@pytest.mark.parametrize("case", CASES["placements"], ids=lambda case: case["note"])
def test_placements(case):
    sheet, cell = Sheet(*case["rows"]), Cell(case["row"], case["index"])
    call = Call(case["value"], tuple(case["colours"]))
    assert (obstacle_to(sheet, cell, call) is None) == case["legal"]
    assert (cell in sheet.places(*call)) == case["legal"]


@pytest.mark.parametrize("case", CASES["sheets"])
def test_scores(case):
    assert Sheet(*case["rows"], case["misses"]).score == case["score"]


def test_the_score_is_itemised():
    points = WORTH_43.points
    assert (points.rows, points.bonuses, points.penalty) == ((4, 16, 6), (0, 5, 10, 12, 0), 10)
    assert WORTH_43.score == 43
    assert Sheet(misses=4).score == -20


def test_the_quick_lists_agree_with_the_rule_that_explains():
    rng = Random(1)
    for _game in range(4):
        sheet = Sheet()
        for _entry in range(25):
            legal = {(c, v) for c in ALL_CELLS for v in range(20) if not sheet.obstacle(c, v)}
            assert legal == {(c, v) for v in range(-6, 20) for c in sheet.places(v)}
            assert legal == {(c, v) for c in ALL_CELLS for v in sheet.values(c)}
            if legal:
                sheet = sheet.put(*rng.choice(sorted(legal, key=str)))


def test_orange_is_red():
    assert Sheet(orange=WORTH_43.red) == Sheet(red=WORTH_43.red)
    assert WORTH_43.can_write("Orange", 8, 18)
    assert not WORTH_43.can_write("orange", 8, 17)


@pytest.mark.parametrize(
    ("sheet", "message"),
    [
        ({"red": [5, _, 4, *[_] * 6]}, "4 cannot go in red cell 3: a row must rise, and 5 is on"),
        ({"red": [_, _, _, 9, *[_] * 5], "purple": [*[_] * 5, 9, _, _, _]}, "red cell 4 has 9"),
        ({"yellow": [19, *[_] * 8]}, "“19” cannot go in yellow cell 1"),
        ({"yellow": [0, *[_] * 8]}, "“0” cannot go in yellow cell 1"),
        ({"yellow": [True, *[_] * 8]}, "whole number from 1 to 18"),
        ({"purple": [1, 2]}, "purple row needs 9 cells"),
        ({"misses": 5}, "misses must be a whole number from 0 to 4"),
    ],
)
def test_an_impossible_sheet_is_refused_by_cell(sheet, message):
    with pytest.raises(KwatlabError, match=message):
        Sheet(**sheet)


@pytest.mark.parametrize(("row", "index"), [("green", 0), ("red", 9), ("red", -1)])
def test_a_cell_that_does_not_exist_is_refused(row, index):
    with pytest.raises(KwatlabError, match="must be"):
        Sheet().can_write(row, index, 5)
