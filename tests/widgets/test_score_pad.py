from pathlib import Path

import pytest

from kwatlab import ScorePad, Sheet

STORED = (Path(__file__).parents[1] / "samples/qwinto-sheet-v1.json").read_text()
ROWS = [". 5 . . 10 13 . 17 .", "2,3,7,8,10,11,12,15,16", " 2 4 - 6 7 - 9 11 - "]
FULL = ["10 11 12 13 14 15 16 17 18", "1 2 3 4 5 6 7 8 9", "2 3 4 5 6 7 8 9 10"]


def test_entries_are_checked_added_up_and_kept(page):
    pad = ScorePad()
    browser = page(pad)
    browser.send("total", total=7)
    browser.send("write", cell=0)
    browser.send("total", total=7)
    assert browser.send("why", cell=10)["why"]["blocker"] == 0
    assert "yellow cell 2" in browser.send("write", cell=10)["error"]
    browser.send("misses", misses=1)
    assert pad.score == -4
    assert page(ScorePad(), stored=browser.stored).widget.sheet == pad.sheet
    browser.send("erase", cell=0)
    assert pad.sheet == Sheet(misses=1)
    browser.send("undo")
    assert pad.score == -4


def test_a_typed_sheet_equals_the_first_stored_one(page):
    pad = ScorePad()
    assert page(pad).send("type in", rows=ROWS, misses="2")["notice"] == "That sheet scores 43."
    assert page(ScorePad(), stored=STORED).widget.sheet == pad.sheet


@pytest.mark.parametrize(
    ("rows", "misses", "message"),
    [
        (["5 4 - - - - - - -", "", ""], "", "red cell 2"),
        (["", "- - x - - - - - -", ""], "", "“x” cannot go in yellow cell 3"),
        (["", "", "1 2"], "", "purple row has 2 cells"),
        (["", "", ""], "5", "misses"),
        (FULL, "0", "third full row"),
        ([*FULL[:2], ""], "4", "fourth miss"),
    ],
)
def test_an_impossible_sheet_is_refused_and_nothing_is_lost(page, rows, misses, message):
    browser = page(ScorePad(), stored=STORED)
    assert message in browser.send("type in", rows=rows, misses=misses)["error"]
    assert browser.widget.score == 43


def test_a_damaged_copy_is_not_resumed(page):
    opened = page(ScorePad(), stored=STORED.replace("13", "9")).opened
    assert "could not be resumed" in opened["error"]
    assert "red cell 6" in opened["error"]


def test_only_an_unmarked_sheet_is_blank_on_the_shelf(page):
    view = page(ScorePad(dashboard=True))
    assert view.scene["journal"]["label"]["blank"]
    view.widget.sheet = Sheet(misses=1)
    assert not view.scene["journal"]["label"]["blank"]
