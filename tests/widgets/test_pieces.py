"""What a board tells the shelf: when a new piece begins, and the place in it."""

import json
from random import Random

import pytest

from kwatlab import DiceRoller, Kwat, KwatStepper, LessonPlayer, QwintoCardsStepper, ScorePad, play
from kwatlab.games import saves
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.widgets.stepper.counted_random import CountedRandom


def journal(browser):
    return browser.send("journal")["journal"]


def reloaded(page, browser, widget, link=""):
    place = journal(browser)["label"]["place"]
    return page(widget, link, browser.stored, piece={"id": "a", "stamp": "b", "place": place})


def test_a_counted_generator_goes_on_as_the_plain_one_does():
    plain, used = Random(7), 0
    for draw in (lambda r: r.random(), lambda r: r.randrange(6), lambda r: r.randrange(10**30)) * 9:
        counted = CountedRandom(7, used)
        assert draw(counted) == draw(plain)
        used = counted.used


@pytest.mark.parametrize(
    ("kind", "action", "arguments"),
    [
        (KwatStepper, "move", {"text": "roll"}),
        (QwintoCardsStepper, "advance", {"for_people": True}),
        (DiceRoller, "roll", {"times": 1}),
    ],
)
def test_seeded_dice_go_on_after_a_reload(page, kind, action, arguments):
    steady, broken = (page(kind(dashboard=True), "seed=7") for _ in range(2))
    for _ in range(3):
        for browser in (steady, broken):
            assert "error" not in browser.send(action, **arguments)
        broken = reloaded(page, broken, kind(dashboard=True), "seed=7")
    assert broken.stored == steady.stored


def test_a_link_does_not_resume_work_with_other_settings(page):
    stored = saves.dumps(play(Kwat(players=2), seed=1))
    browser = page(KwatStepper(dashboard=True), "players=4", stored)
    assert (browser.widget.record.game.players, browser.widget.record.moves) == (4, ())
    assert (browser.scene["pageQuery"], journal(browser)["edited"]) == ("players=4", False)


@pytest.mark.parametrize(
    ("kind", "go_on", "replace"),
    [
        (KwatStepper, lambda w: w.play("zerą"), lambda w: setattr(w, "record", w.record.after(0))),
        (DiceRoller, lambda w: w.roll(5), lambda w: w.reset()),
        (
            ScorePad,
            lambda w: setattr(w, "sheet", w.sheet.write("red", 0, 3)),
            lambda w: setattr(w, "sheet", Sheet()),
        ),
    ],
)
def test_code_that_replaces_work_begins_a_new_piece(page, kind, go_on, replace):
    browser = page(kind())
    first = journal(browser)["sitting"]
    go_on(browser.widget)
    assert journal(browser)["sitting"] == first
    replace(browser.widget)
    assert journal(browser)["sitting"] != first


def test_only_simulated_rolls_are_expendable(page):
    browser = page(DiceRoller())
    browser.widget.roll(5)
    assert journal(browser)["label"]["expendable"]
    browser.widget.add_rolls("oyo łam")
    assert not journal(browser)["label"]["expendable"]


def test_a_second_attempt_says_so_in_its_file(page):
    browser = page(LessonPlayer(2))
    browser.send("do", key="prediction", move=[3, "Luck"])
    browser.send("start again")
    again = reloaded(page, browser, LessonPlayer(2))
    assert json.loads(again.send("hand in", name="")["download"]["text"])["attempt"] == 2
