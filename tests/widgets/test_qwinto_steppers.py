import json

import pytest

from kwatlab import Qwinto, QwintoCards, QwintoCardsStepper, QwintoStepper, Record, play
from kwatlab.games import saves

OWN = "r1, g0, g2, p5, g3, r3, p6"


def stored(browser):
    whole = browser.send("journal")["journal"]
    return json.dumps({**whole["heading"], whole["part"]: whole["added"]})


def test_a_first_roll_is_written_with_one_tap_and_the_bot_follows(page):
    stepper = QwintoStepper(Qwinto(2), bots="human,simple", seed=1)
    browser = page(stepper)
    browser.send("move", text="red 3 yellow 5")
    assert browser.scene["entry"]["cells"] == list(range(18))
    browser.send("move", text="red cell 4")
    assert (stepper.turn, stepper.scores, browser.scene["botToMove"]) == (1, (1, 1), True)
    browser.send("advance")
    assert (browser.scene["active"], browser.scene["entry"]["decline"]) == (1, "pass")


def test_a_forbidden_cell_names_the_rule_and_the_number_in_the_way(page):
    stepper = QwintoStepper(Record(Qwinto()).play("red 1, r3, yellow 4, y2, red 4"))
    browser, before = page(stepper), stepper.record
    assert browser.scene["sheets"][0]["dead"] == [0, 1]
    why = browser.send("why", cell=0)["why"]
    assert (why["blocker"], "a row must rise" in why["reason"]) == (2, True)
    assert "for red only" in browser.send("why", cell=20)["why"]["reason"]
    assert "red cell 1" in browser.send("move", text="red cell 1")["error"]
    assert "error" in browser.send("why", cell=27)
    assert stepper.record == before


def test_the_odds_are_those_of_the_sheet_in_front(page):
    odds = page(QwintoStepper(Record(Qwinto()).play("red 4, r1"))).scene["odds"]
    assert odds["picks"][0] == {
        "colours": ["red"],
        "fits": list(range(5, 19)),
        "chances": [["1/3", "33%"], ["5/9", "56%"]],
    }
    assert odds["cells"]["2"][1][0] == ["5/6", "83%"]


def test_a_scene_does_not_depend_on_an_entry_that_is_still_secret(page):
    def scene(entry):
        browser = page(QwintoStepper(Qwinto(2)))
        browser.send("move", text="red 4")
        browser.send("move", text=entry)
        return browser.scene

    assert scene("red cell 1") == scene("red cell 7") == scene("miss")
    assert scene("miss")["seat"] == 1


@pytest.mark.parametrize("bots", ["human", "human,simple"])
def test_a_scene_does_not_depend_on_another_hand(page, bots):
    def scenes(other_hand):
        stepper = QwintoCardsStepper(QwintoCards(2), bots=bots)
        browser = page(stepper)
        stepper.play(OWN, other_hand)
        seen = [browser.scene, browser.send("hand", shown=True), browser.scene]
        stepper.play("r3 a, r2, pass, draw y0")
        for turn in (1, 0, 1):
            # The journal goes to the shelf, and no view draws from it.
            seen += [browser.send("go", turn=turn) | {"journal": None}, browser.scene]
        return seen

    assert scenes("y1, y2, y3") == scenes("p-2, g6, r6")


def test_a_hand_shows_when_asked_for_and_closes_as_the_device_moves_on(page):
    browser = page(QwintoCardsStepper(Record(QwintoCards(2)).play(OWN, "y1, y2, y3")))
    assert (browser.scene["hand"], browser.scene["plays"]) == (None, [])
    browser.send("hand", shown=True)
    assert browser.scene["hand"] == [["grey", 3], ["purple", 6], ["red", 3]]
    pair = browser.scene["plays"][-1]
    assert (pair["move"], pair["call"]["total"]) == ("red 3 on D and grey 3 on C", 7)
    browser.send("move", text=pair["move"])
    assert browser.scene["hand"] is None


def test_stepping_back_opens_no_hand_among_several_people(page):
    record = Record(QwintoCards(2)).play(OWN, "y1, y2, y3, r3 a, r2, pass, draw y0, y3 a")
    browser = page(QwintoCardsStepper(record))
    browser.send("hand", shown=True)
    browser.send("go", by=-1)
    assert "stays hidden" in browser.send("hand", shown=True)["error"]
    assert (browser.scene["hand"], browser.scene["mayLook"]) == (None, False)


def test_a_bot_never_shows_its_hand(page):
    browser = page(QwintoCardsStepper(play(QwintoCards(2), seed=1).after(3)))
    assert "stays hidden" in browser.send("hand", shown=True)["error"]
    assert browser.scene["hand"] is None


@pytest.mark.parametrize("kind", [QwintoStepper, QwintoCardsStepper])
def test_a_game_resumes_mid_turn_and_a_tampered_save_changes_nothing(page, kind):
    first = page(kind(seed=2))
    for _turn in range(3):
        first.send("advance", for_people=True)
    first.send("move", text=str(first.widget.record.game.choices(first.widget.record.state)[0]))
    second = page(kind(seed=2), stored=stored(first))
    assert second.widget.record == first.widget.record
    tampered = saves.dumps(first.widget.record).replace(" cell ", " cell 1")
    assert "is not a cell" in second.upload("load", tampered)["error"]
    assert second.widget.record == first.widget.record


TABLE = {"names": ["Ann", "Bo"], "bots": ["human", "human"], "custom": "", "starter": 0}


def test_cards_are_counted_only_alone_or_where_the_table_chose_it(page):
    record = Record(QwintoCards(2)).play(OWN, "y1, y2, y3")
    assert page(QwintoCardsStepper(record)).scene["odds"] is None
    assert page(QwintoCardsStepper(record, counts_cards=True)).scene["odds"]["unseen"] == 28
    assert page(QwintoCardsStepper(Record(QwintoCards()).play(OWN))).scene["odds"]["unseen"] == 28


def test_the_choice_to_count_cards_goes_with_its_game(page):
    browser = page(QwintoCardsStepper(QwintoCards(2), dashboard=True))
    browser.send("advance")
    browser.send("set up", rules={"players": "2", "counts_cards": "true"}, **TABLE)
    link, kept = browser.send("link")["query"], browser.send("journal")["journal"]
    assert page(QwintoCardsStepper(dashboard=True), link).scene["odds"]
    piece = {"place": kept["label"]["place"]}
    assert page(QwintoCardsStepper(), stored=stored(browser), piece=piece).scene["odds"]
    browser.send("undo")
    assert browser.scene["odds"] is None


@pytest.mark.parametrize("twin", ["Ann", " aNN ", "A\N{ZERO WIDTH SPACE}nn"])
def test_new_players_cannot_share_a_name(page, twin):
    browser = page(QwintoStepper())
    reply = browser.send("set up", rules={"players": "2"}, **TABLE | {"names": ["Ann", twin]})
    assert "Two players are called" in reply["error"]
    browser.send("set up", rules={"players": "2"}, **TABLE | {"names": ["Player 2", ""]})
    assert browser.scene["names"] == ["Player 2", "Player 1"]


def test_programs_saves_and_links_with_a_shared_name_still_open_and_play_again(page):
    made, loaded = page(QwintoStepper(Qwinto(2), ["Ann", "Ann"])), page(QwintoStepper())
    loaded.upload("load", made.send("save")["download"]["text"])
    linked = page(QwintoStepper(dashboard=True), "players=2&name=Ann&name=Ann")
    for browser in (made, loaded, linked):
        assert "error" not in browser.send("restart")
        assert browser.scene["names"] == ["Ann", "Ann"]


def test_a_lot_is_claimed_only_when_one_was_drawn(page):
    browser = page(QwintoStepper(seed=1, dashboard=True))
    browser.send("set up", rules={"players": "2"}, **TABLE | {"custom": "by lot"})
    openings = set()
    for _game in range(12):
        browser.send("restart")
        openings.add(browser.scene["story"])
    assert openings == {"Ann starts, drawn by lot.", "Bo starts, drawn by lot."}
    linked = page(QwintoStepper(dashboard=True), "players=2&name=Ann&name=Bo&custom=by+lot")
    assert linked.scene["story"] == "Ann starts."
    assert Record(Qwinto(), ["Ann"], custom="by lot").lineup.opening == "Ann starts."


def test_a_game_drawn_by_lot_is_resumed_from_a_link_that_says_so(page):
    record = Record(Qwinto(2), ["Ann", "Bo"], custom="by lot").play("red 3")
    link = "players=2&name=Ann&name=Bo&custom=by+lot"
    assert page(QwintoStepper(dashboard=True), link, saves.dumps(record)).widget.record == record
