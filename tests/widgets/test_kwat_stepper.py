import json
from pathlib import Path

import ipywidgets
import pytest

from kwatlab import Kwat, KwatlabError, KwatStepper, Record, play

SAVE = (Path(__file__).parent.parent / "samples/kwat-save-v1.json").read_text(encoding="utf-8")
LINK_V1 = (
    "v=1&players=2&tokens=7&pot=3&pass_limit=none&revive=true&together=false"
    "&acting_weights=2,1,1,1,1,1&counting_weights=1,1,1,1,1,0"
    "&name=Zo%C3%AB&name=Bo,+jr&bots=human,passer&custom=oldest&seed=9"
)
SETUP = {
    "rules": {"players": "3", "tokens": "8"},
    "names": ["Ann", "Bo", ""],
    "bots": ["human", "passer", "human"],
    "custom": "oldest",
    "starter": 1,
}


@pytest.fixture
def view(page):
    view = page(KwatStepper(names=["Ann", "Bo", "Cy"], seed=1))
    view.widget.play("oyo łam, xahąx, pass")
    return view


def test_traits_follow_the_turn_on_screen(view):
    stepper, seen, slider = view.widget, [], ipywidgets.IntSlider()
    stepper.observe(lambda change: seen.append((change.new, stepper.pot)), "hands")
    ipywidgets.link((stepper, "turn"), (slider, "value"))
    slider.value = 0
    view.send("go", by=1)
    assert seen == [((5, 5, 5), 5), ((7, 5, 5), 3)]
    assert slider.value == 1
    assert repr(stepper) == "<KwatStepper: turn 1 of 3, hands [7, 5, 5], pot 3>"


def test_bad_values_from_python_change_nothing(view):
    for trait, value in [("turn", 9), ("record", "game")]:
        with pytest.raises(KwatlabError):
            setattr(view.widget, trait, value)
    assert view.widget.turn == 3


def test_a_seed_gives_the_game_that_play_gives(page):
    view = page(KwatStepper(seed=4))
    while view.widget.winner is None:
        view.send("move", text="roll")
    assert view.widget.record.moves == play(Kwat(), seed=4).moves


def test_branching_can_be_undone_even_after_play_goes_on(view):
    whole = view.widget.record
    view.send("go", turn=1)
    assert "2 later turns set aside" in view.send("move", text="rahi mwi")["notice"]
    assert view.widget.hands == (7, 4, 5)
    view.send("undo")
    assert (view.widget.record, view.widget.turn) == (whole, 1)
    view.send("branch")
    view.send("move", text="zerą")
    view.send("undo")
    assert view.widget.record == whole
    assert "too late" in view.send("undo")["error"]


def test_one_die_waits_for_the_other(page):
    view = page(KwatStepper(Kwat(together=False, acting_weights=[1, 0, 0, 0, 0, 0])))
    view.send("move", text="roll")
    assert view.scene["dice"] == {"acting": "oyo", "counting": None, "thrown": ["acting"]}
    assert view.scene["grid"]["total"] == 6
    view.send("advance")
    assert (view.widget.record.turns, view.scene["dice"]["thrown"]) == (1, ["counting"])


def test_bots_play_a_turn_at_a_time_and_people_only_on_autoplay(page):
    view = page(KwatStepper(bots="passer,human,roller", seed=1))
    view.send("advance")
    view.send("advance")
    assert (view.widget.turn, view.scene["botToMove"]) == (1, False)
    view.send("advance", for_people=True)
    assert view.widget.turn == 2


def test_the_grid_shows_the_first_turn_odds(page):
    grid = page(KwatStepper()).scene["grid"]
    fates = {cell["roll"]: cell["fate"] for row in grid["rows"] for cell in row if cell["fate"]}
    assert fates == {"rahi nanarą": "out", "řąha nanarą": "out", "poryą nanarą": "ousts"}
    assert (grid["outWays"], grid["total"]) == (3, 36)


def test_the_starter_takes_seat_0_and_the_order_is_kept(view):
    view.send("set up", **SETUP)
    assert view.scene["names"] == ["Bo", "Player 3", "Ann"]
    assert view.scene["bots"] == ["passer", None, None]
    assert (view.scene["story"], view.widget.hands) == ("Bo starts, as the oldest.", (8, 8, 8))


def test_anyone_can_be_drawn_by_lot(view):
    def starter():
        view.send("set up", **{**SETUP, "custom": "by lot"})
        return view.scene["names"][0]

    assert {starter() for _ in range(20)} == {"Ann", "Bo", "Player 3"}


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda view: view.send("move", text="oyo"), "needs an amount"),
        (lambda view: view.send("set up", **{**SETUP, "rules": {"tokens": "1,000"}}), "“1,000”"),
        (lambda view: view.send("set up", **{**SETUP, "starter": 7}), "starter"),
        (lambda view: view.upload("load", SAVE[:100]), "cut short"),
        (lambda view: view.upload("load", SAVE.replace("passer", "oracle")), "“oracle”"),
    ],
)
def test_bad_input_leaves_the_game_as_it_was(view, attempt, cause):
    before = view.widget.record, view.widget.turn, view.stored
    assert cause in attempt(view)["error"]
    assert (view.widget.record, view.widget.turn, view.stored) == before


def test_a_save_opens_on_the_turn_that_was_on_screen(view, page):
    view.send("go", by=-1)
    other = page(KwatStepper())
    other.upload("load", view.send("save")["download"]["text"])
    assert (other.widget.record, other.widget.turn) == (view.widget.record, 2)


def test_the_stored_copy_is_always_the_save(view, page):
    for action, arguments in [
        ("go", {"turn": 1}),
        ("move", {"text": "rahi łi"}),
        ("undo", {}),
        ("set up", SETUP),
        ("advance", {}),
    ]:
        view.send(action, **arguments)
        assert json.loads(view.stored) == json.loads(view.send("save")["download"]["text"])
    assert page(KwatStepper(), stored=view.stored).widget.record == view.widget.record


def test_stored_work_never_replaces_moves_made_from_python(page):
    stepper = KwatStepper()
    stepper.play("oyo mwi")
    page(stepper, stored=SAVE)
    assert stepper.hands == (6, 5, 5)


def test_steppers_made_differently_are_stored_apart():
    made = [KwatStepper(), KwatStepper(Kwat(pot=6)), KwatStepper(Record(Kwat()).play("zerą"))]
    assert len({stepper._scene["storageKey"] for stepper in [*made, KwatStepper()]}) == 3
    assert KwatStepper(remember=False)._scene["storageKey"] is None


def test_messages_do_not_grow_with_the_game(page):
    def size_after(turns):
        view = page(KwatStepper(Record(Kwat()).play(*["zerą"] * turns)))
        view.send("move", text="zerą")
        return len(json.dumps(view.scene))

    assert size_after(5000) < 1.03 * size_after(50)


def test_a_version_1_link_opens_and_is_written_again(page):
    view = page(KwatStepper(dashboard=True), link=LINK_V1)
    assert view.widget.record == Record(
        Kwat(2, 7, 3, None, True, False, [2, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 0]),
        ["Zoë", "Bo, jr"],
        bots=[None, "passer"],
        custom="oldest",
    )
    assert view.send("link")["query"] == LINK_V1


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("players=400", "from 2 to 40"),
        ("playrs=4", "“playrs”"),
        ("tokens=4&tokens=5", "more than once"),
        ("name=Zo%C3", "garbled"),
        ("name=Ann", "3 names"),
        ("v=2", "newer"),
        ("seed=x", "seed"),
        ("x" * 30_000, "limit"),
    ],
    ids=lambda text: text[:20],
)
def test_a_broken_link_is_named_and_the_usual_game_opens(page, link, cause):
    view = page(KwatStepper(dashboard=True), link=link)
    assert cause in view.opened["error"]
    assert view.widget.record == Record(Kwat())
