import json
from pathlib import Path

import pytest

from kwatlab import KwatlabError, ScorePad, Sheet

STORED = (Path(__file__).parents[1] / "samples/qwinto-sheet-v1.json").read_text()
TABLE = (Path(__file__).parents[1] / "samples/qwinto-sheet-v2.json").read_text()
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


def enter(browser, seat, cell):
    browser.send("seat", seat=seat)
    return browser.send("write", cell=cell)


def test_a_table_shares_each_total_and_is_stored_as_the_second_sample(page):
    browser = page(ScorePad(), stored=STORED)
    assert "Two players" in browser.send("players", names=["Bo", "bo"], seats=[0, None])["error"]
    browser.send("players", names=["Ann", "Bo"], seats=[0, None])
    browser.send("total", total=4)
    enter(browser, 0, 0)
    assert "Ann has made this turn's mark" in enter(browser, 0, 19)["error"]
    enter(browser, 1, 9)
    assert (browser.widget.scores, browser.scene["total"]) == ((44, 1), None)
    assert (browser.widget.sheet, browser.widget.score) == (browser.widget.sheets[1], 1)
    assert json.loads(browser.stored) == json.loads(TABLE)
    again = page(ScorePad(), stored=TABLE).widget
    assert (again.names, again.sheets) == (("Ann", "Bo"), browser.widget.sheets)
    browser.send("players", names=["Bo"], seats=[1])
    assert browser.widget.scores == (1,)
    browser.send("undo")
    assert browser.widget.scores == (44, 1)


def test_the_released_pad_is_looked_for_where_it_was_stored():
    assert ScorePad(dashboard=True).scene["storageKey"] == "kwatlab:qwinto-pad:f381169c3de0"
    keys = {ScorePad(names=names).scene["storageKey"] for names in (["Ann"], ["Bo"], None)}
    assert len(keys) == 3


def test_a_finished_sheet_takes_no_entry_until_a_mistake_is_corrected(page):
    browser = page(ScorePad())
    browser.send("type in", rows=[*FULL[:2], ""], misses="")
    for action, arguments in [("total", {"total": 5}), ("misses", {"misses": 1})]:
        assert "The game is over" in browser.send(action, **arguments)["error"]
    browser.send("erase", cell=17)
    browser.send("total", total=10)
    browser.send("write", cell=17)
    assert (browser.widget.score, browser.scene["winners"]) == (28, [0])
    assert "The game is over" in browser.send("write", cell=18)["error"]


def test_the_others_finish_the_last_turn_even_after_a_reload(page):
    browser = page(ScorePad(Sheet(misses=3), names=["Ann", "Bo", "Cy"]))
    browser.send("misses", misses=4)
    browser.send("total", total=7)
    assert "error" not in enter(browser, 1, 3)
    piece = {"place": browser.scene["journal"]["label"]["place"]}
    browser = page(ScorePad(), stored=browser.stored, piece=piece)
    assert (browser.scene["seat"], browser.scene["winners"]) == (1, None)
    browser.send("total", total=8)
    assert "Bo has made" in enter(browser, 1, 4)["error"]
    browser.send("finish")
    assert browser.scene["winners"] == [1]
    assert "The game is over" in enter(browser, 2, 4)["error"]


@pytest.mark.parametrize("names", ["Ann", [], ["Ann", "Ann"], list("abcdefg")])
def test_impossible_players_are_refused(names):
    with pytest.raises(KwatlabError):
        ScorePad(names=names)
