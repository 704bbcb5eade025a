import json
from dataclasses import dataclass

import pytest

from kwatlab import GameStepper, Kwat, KwatlabError, KwatStepper, Qwinto, Record, best_strategy
from kwatlab.core.distribution import Distribution
from kwatlab.widgets.game.facts import facts
from kwatlab.widgets.game.position import position_scene
from tests.support.shown_games import Bluff, Race
from tests.support.small_games import FirstSix, Pig, Walk


def worked_out(view):
    while view.scene["working"]:
        assert "error" not in view.send("work")
    return view.scene


def set_up(view, players=2, **rules):
    seats = {"names": [""] * players, "bots": ["human"] * players, "custom": "", "starter": 0}
    return view.send("set up", rules={**rules, "players": str(players)}, **seats)


def test_a_bare_game_shows_its_moves_dice_and_state(page):
    view = page(GameStepper(Pig(), ["Ann", "Bo"]))
    view.widget.play("roll, 4, roll, 5, hold, roll, 3")
    position = view.scene["position"]
    assert position["choices"] == ["roll", "hold"]
    assert position["dice"] == [{"name": "3", "svg": None, "fresh": True}]
    assert [own[0]["value"] for own in position["own"]] == ["9", "0"]
    assert view.scene["log"][1]["story"] == "Ann: roll → 4, roll → 5, hold."


@pytest.mark.parametrize("game", [Pig(goal=8), FirstSix(), Walk(top=3), Race(), Bluff(), Qwinto()])
def test_autoplay_reaches_the_end_and_the_shelf_resumes_it(page, game):
    view = page(GameStepper(game, seed=1))
    while not view.widget.record.result:
        assert "error" not in view.send("advance", for_people=True)
    assert page(GameStepper(game, seed=1), stored=view.stored).widget.record == view.widget.record


def test_a_roll_can_be_forced_and_play_can_branch(page):
    view = page(GameStepper(Pig()))
    view.send("force", on=True)
    view.send("move", text="roll")
    assert [(o["text"], o["chance"]) for o in view.scene["outcomes"]][-1] == ("6", "16.7%")
    view.send("move", text="1")
    view.send("go", turn=0)
    assert view.send("move", text="hold")["undo"]
    assert view.widget.record.moves == ("hold",)


def test_a_bot_of_your_own_rolls_and_chooses(page):
    def far(decision):
        return Distribution([max(decision.choices)])

    view = page(GameStepper(Race(players=2), bots=[far, "human"], seed=3))
    assert (view.scene["bots"], view.scene["botToMove"]) == (["far", None], True)
    view.send("advance")
    dice, move = view.widget.record.moves
    assert move == max(dice)
    assert [die["name"] for die in view.scene["position"]["dice"]] == list(map(str, dice))


def test_small_chances_are_solved_and_large_ones_estimated(page):
    small, large = page(GameStepper(FirstSix())), page(GameStepper(Walk(top=None)))
    for view in (small, large):
        view.send("chances", on=True)
    first = worked_out(small)["chances"]["answer"]["win"][0]
    assert (first["kind"], first["value"]) == ("solved", pytest.approx(6 / 11))
    assert worked_out(large)["chances"]["answer"]["win"][0]["kind"] == "estimated"


def test_the_best_bot_waits_for_its_solution_and_the_hint_agrees_with_it(page):
    view = page(GameStepper(Pig(goal=10), bots="best,human", seed=1))
    assert not view.scene["botToMove"]
    assert worked_out(view)["botToMove"]
    view.widget.play("roll, 1")
    view.send("hint")
    hint, best = worked_out(view)["hint"]["answer"], best_strategy(Pig(goal=10), against="best")
    assert hint["best"] == "roll"
    assert hint["worth"][0][1]["value"] == pytest.approx(best.win(view.widget.record.state)[1])
    view.widget.play("hold")
    view.send("advance")
    assert (view.scene["hint"], view.widget.record.turns) == (None, 3)


@pytest.mark.parametrize("seat", [0, None])
def test_a_seats_scene_is_the_same_whatever_it_cannot_see(seat):
    deals = ["emu, gnu, much on emu, much on gnu", "emu, yak, much on emu, little on yak"]
    for made in range(5):
        one, other = (Record(Bluff()).extend(deal.split(", ")[:made]) for deal in deals)
        assert position_scene(one, seat) == position_scene(other, seat)


def test_people_who_share_a_screen_take_turns_to_look(page):
    view = page(GameStepper(Bluff()))
    view.widget.play("emu, yak")

    def seen(reply):
        reply.pop("journal", None)
        text = json.dumps([reply, view.scene, repr(view.widget), view.widget._still().svg])
        return [card for card in ("emu", "yak") if card in text]

    assert seen(view.send("move", text="?")) == []
    assert seen(view.send("look", seat=0)) == ["emu"]
    assert seen(view.send("move", text="much on emu")) == ["emu"]
    for action, arguments in [("move", {"text": "?"}), ("hint", {}), ("chances", {"on": True})]:
        assert seen(view.send(action, **arguments)) == ["emu"]
    assert seen(view.send("look", seat=1)) == ["yak"]


def test_a_crash_is_told_and_play_goes_on(page):
    @dataclass(frozen=True)
    class Faulty(Pig):
        def choices(self, state):
            return ("roll", "hold") if state[1] == 0 else [][0]

    view = page(GameStepper(Faulty()))
    assert "IndexError" in view.scene["mistake"]
    assert "choices() stopped with IndexError" in view.send("move", text="hold")["error"]
    view.send("force", on=True)
    assert "error" not in view.send("move", text="roll")


def test_a_game_that_cannot_start_is_refused_in_plain_words():
    with pytest.raises(KwatlabError, match="tuples in place of lists"):
        GameStepper(type("Listed", (Pig,), {"start": lambda game: [0]})())


def test_a_redefined_class_resumes_only_if_it_plays_alike():
    def key(**methods):
        return GameStepper(type("Mine", (Pig,), methods)()).scene["storageKey"]

    assert key() == key(narrate=lambda game, events, names: "Oink.")
    assert key() != key(chances=lambda game, state: Distribution([1, 2, 3]))


def test_house_rules_are_set_up_as_the_kinds_that_they_are(page):
    view = page(GameStepper(Race()))
    assert "must be a number like 12" in set_up(view, squares="many")["error"]
    set_up(view, players=4, squares="20")
    assert view.widget.record.game == Race(players=4, squares=20)
    assert "error" not in set_up(page(GameStepper(Bluff())))


def test_a_subclass_of_kwat_stays_one_and_keeps_its_own_work(page):
    changed = type("Changed", (Kwat,), {"result": lambda game, state: Kwat.result(game, state)})
    view, plain = page(KwatStepper(changed())), page(KwatStepper())
    assert view.scene["storageKey"] != plain.scene["storageKey"]
    set_up(view)
    assert type(view.widget.record.game) is changed
    saved = view.send("save")["download"]["text"]
    assert "error" not in view.upload("load", saved)
    assert "kwat (Changed)" in plain.upload("load", saved)["error"]


def test_a_part_with_no_text_leaves_no_bare_label():
    parts = {"path": "", "seat": 0, "held": ("", "ace")}
    assert facts(parts, parts, 2) == {
        "shared": [],
        "own": [[{"label": "held", "value": "none"}], [{"label": "held", "value": "ace"}]],
    }
