import gzip

import pytest

from kwatlab import DiceRoller, KwatlabError

UNCLEAR = "Number,Result\n1,4\n2,2\n3,6"
TOTALS = b"Sum,Frequency\n2,1\n7,6\n10,2"


def test_python_picks_a_reading_by_the_name_in_the_error():
    roller = DiceRoller("1d6")
    with pytest.raises(KwatlabError, match=r'(?s)Nothing was added.*reading="tally"  for 12'):
        roller.add_rolls(UNCLEAR)
    roller.add_rolls(UNCLEAR, reading="tally")
    assert roller.rolls == 12
    assert "their counts in “Result”" in roller.how_read


def test_the_page_offers_each_reading_and_adds_only_the_one_picked(page):
    browser = page(DiceRoller("1d6"))
    browser.send("add rolls", text=UNCLEAR)
    offered = {one["key"]: one["counts"] for one in browser.scene["reading"]["choices"]}
    assert offered == {
        "rolls": [["2", 1], ["4", 1], ["6", 1]],
        "tally": [["1", 4], ["2", 2], ["3", 6]],
    }
    assert browser.widget.rolls == 0
    assert browser.send("pick reading", key="rolls")["notice"] == "3 rolls added."
    assert browser.scene["reading"]["account"] == ["Read as a roll to a row, in “Result”."]
    assert "not on offer" in browser.send("pick reading", key="tally")["error"]
    browser.send("undo")
    assert (browser.widget.rolls, browser.scene["reading"]) == (0, None)


@pytest.mark.parametrize(
    ("action", "arguments"), [("choose dice", {"key": "2d6"}), ("drop readings", {})]
)
def test_an_offer_can_lapse(page, action, arguments):
    browser = page(DiceRoller("1d6"))
    browser.send("add rolls", text=UNCLEAR)
    browser.send(action, **arguments)
    assert browser.scene["reading"] is None
    assert "not on offer" in browser.send("pick reading", key="rolls")["error"]


def test_many_bad_rows_are_listed_beside_a_short_message(page):
    browser = page(DiceRoller("1d6"))
    error = browser.send("add rolls", text="die\n1\n7\n8\n9\n0")["error"]
    assert "Row 6" not in error
    assert "Row 6: “0”" in browser.scene["reading"]["faults"][3]


def test_totals_are_kept_and_a_second_copy_is_noticed_after_a_reload(page):
    first = page(DiceRoller("2d6"))
    assert first.upload("add file", gzip.compress(TOTALS))["notice"] == "9 rolls added."
    second = page(DiceRoller("2d6"), stored=first.stored)
    counts = second.widget.counts
    assert (counts["total"][7], sum(counts["die 1"].values())) == (6, 0)
    assert "counted twice" in second.upload("add file", gzip.compress(TOTALS))["notice"]
    second.send("undo")
    assert second.widget.rolls == 9
    damaged = first.stored.replace("10,", "13,")
    assert "does not fit the dice" in page(DiceRoller("2d6"), stored=damaged).opened["error"]


def test_a_few_typed_rolls_may_come_up_twice(page):
    browser = page(DiceRoller("2d6"))
    notices = [browser.send("add rolls", text="3 4")["notice"] for _ in range(2)]
    assert notices == ["1 roll added."] * 2
