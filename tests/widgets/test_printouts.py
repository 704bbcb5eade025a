from kwatlab import Printouts
from tests.support.dashboards import NOTEBOOKS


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
