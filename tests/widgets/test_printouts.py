import json
from pathlib import Path

import pytest

from kwatlab import Printouts
from tests.support.dashboards import NOTEBOOKS

SAMPLE = (Path(__file__).parents[1] / "samples/printouts-v1.json").read_text(encoding="utf-8")


def test_a_table_is_kept_from_lesson_to_lesson_and_travels_in_a_link(page):
    browser = page(Printouts(2, dashboard=True))
    browser.send("set table", rules=browser.scene["rules"] | {"tokens": "2", "pot": "1"})
    browser.send("choose lesson", number=10)
    while not browser.scene["page"]:
        assert "error" not in browser.send("work")
    assert "4 players have 2 tokens each" in browser.scene["page"]
    notebook, query = browser.scene["address"].split("?")
    assert (NOTEBOOKS / "dashboards" / notebook).is_file()
    assert query == "v=1&pot=1&tokens=2"
    browser.send("choose paper", paper="rules")
    twin = page(Printouts(dashboard=True), link=browser.send("link")["query"])
    assert twin.send("download")["download"]["text"] == browser.send("print")["page"]


def test_a_table_that_a_lesson_refuses_changes_nothing(page):
    browser = page(Printouts(2))
    before = browser.scene
    reply = browser.send("set table", rules={"acting_weights": "0,0,0,0,0,1"})
    assert "does not work at this table" in reply["error"]
    assert browser.scene == before


def set_table(browser, **typed):
    return browser.send("set table", rules=browser.scene["rules"] | typed)


@pytest.mark.parametrize(("typed", "in_ten", "elsewhere"), [("", 4, 3), ("3", 3, 3), ("4", 4, 4)])
def test_visiting_lesson_ten_leaves_the_players_alone(page, typed, in_ten, elsewhere):
    browser = page(Printouts(2))
    set_table(browser, players=typed)
    browser.send("choose lesson", number=10)
    set_table(browser, tokens="2")
    assert browser.scene["rules"]["players"] == typed
    assert browser.scene["table"].startswith(f"{in_ten} players")
    assert ("Only this lesson" in browser.scene["table"]) == (in_ten != elsewhere)
    browser.send("choose paper", paper="rules")
    assert f"{elsewhere} players have 2 tokens" in browser.scene["page"]
    browser.send("choose lesson", number=2)
    assert f"{elsewhere} players have 2 tokens" in browser.scene["page"]


def test_choices_are_stored_as_in_the_sample_and_resumed(page):
    browser = page(Printouts())
    browser.send("choose lesson", number=5)
    browser.send("choose paper", paper="key")
    set_table(browser, players="4", counting_weights="1,1,1,1,2,1", pass_limit="none")
    assert json.loads(browser.stored) == json.loads(SAMPLE)
    resumed = page(Printouts(), stored=SAMPLE)
    assert "error" not in resumed.opened
    for shown in ("lesson", "paper", "rules", "address", "page"):
        assert resumed.scene[shown] == browser.scene[shown]


@pytest.mark.parametrize(
    "damage",
    [{"version": 2}, {"lesson": 11}, {"paper": []}, {"rules": 1}, {"rules": [["pot", -1]]}],
)
def test_stored_choices_that_cannot_be_used_are_not_resumed(page, damage):
    browser = page(Printouts(), stored=json.dumps(json.loads(SAMPLE) | damage))
    assert "could not be resumed" in browser.opened["error"]
    assert (browser.scene["lesson"], browser.scene["changed"]) == (1, False)


def test_paper_dice_are_said_not_to_match_weighted_ones(page):
    browser = page(Printouts(), stored=SAMPLE)
    browser.send("choose paper", paper="dice")
    assert "will not match" in browser.scene["table"]
