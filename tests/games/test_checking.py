"""check_game on the mistakes that students make."""

import random
from dataclasses import dataclass

import pytest

from kwatlab import CHANCE, Distribution, Record, Result, Step, check_game
from tests.support.shown_games import Bluff, Race
from tests.support.small_games import FirstSix, Pig, Walk


def pig_with(**methods):
    return dataclass(frozen=True)(type("Mine", (Pig,), methods))(goal=10)


def stepping(change):
    return pig_with(advance=lambda game, state, move: change(Pig.advance(game, state, move), move))


class Undecorated(Pig):
    bonus: int = 5


class Box:
    def __init__(self, inside=0):
        self.inside = inside


MISTAKES = {
    "tuples in place of lists": pig_with(start=lambda game: [(0, 0), 0, 0, False]),
    "The state from advance() is or holds": stepping(lambda step, _: Step(list(step.state))),
    "copy of the state": pig_with(start=lambda game, box=Box(): ((0, 0), 0, 0, box)),  # noqa: B008
    "Do not use random": pig_with(
        advance=lambda game, state, move: Pig.advance(
            game, state, random.randint(1, 6) if state[3] else move
        )
    ),
    "different state each time": pig_with(start=lambda game: ((0, 0), 0, random.random(), False)),
    "can never end from the state 3": Walk(first=3, trap=3),
    "may never end": pig_with(
        mover=lambda game, state: CHANCE if state[3] else state[1], result=lambda game, state: None
    ),
    "mover() gives 2": pig_with(mover=lambda game, state: CHANCE if state[3] else state[1] + 1),
    "mover() gives 'chance'": pig_with(mover=lambda game, state: "chance"),
    "winners (2,) must be": pig_with(result=lambda g, state: Pig.result(g, state) and Result((2,))),
    "winners are the int": pig_with(result=lambda g, state: Pig.result(g, state) and Result(0)),
    "game is over, but result() gives None": pig_with(result=lambda game, state: None),
    "play goes on, but result()": pig_with(result=lambda game, state: Result((0,))),
    "must give a Distribution": pig_with(chances=lambda game, state: [1, 2, 3, 4, 5, 6]),
    "Begin it with def chances(self, state):": pig_with(chances=lambda state: None),
    "has a comma": pig_with(choices=lambda game, state: ("roll", "hold, and pass")),
    "needs its comma": pig_with(choices=lambda game, state: "roll"),
    "gives no moves": pig_with(choices=lambda game, state: ()),
    "reads back as another": pig_with(chances=lambda game, state: Distribution([1, "1"])),
    "Put @dataclass(frozen=True)": Undecorated(),
    "write Pig() in place of Pig": Pig,
    "must return Step": stepping(lambda step, _: step.state),
    "ends_turn=True": FirstSix(marks_turns=False),
    "events are the str": stepping(lambda step, _: Step(step.state, "Hi", step.ends_turn)),
    "ZeroDivisionError": stepping(lambda step, move: 1 / 0 if move == 6 else step),
    "narrate() must return": pig_with(narrate=lambda game, events, names: None),
    "picture() gives the str": pig_with(picture=lambda game, state, names: "<svg/>"),
}


@pytest.mark.parametrize("words", MISTAKES)
def test_a_mistake_is_named(words):
    checkup = check_game(MISTAKES[words], most_moves=200)
    assert not checkup
    assert words in str(checkup)


@pytest.mark.parametrize("game", [Pig(goal=10), FirstSix(), Walk(), Race(), Bluff()], ids=repr)
def test_a_sound_game_passes(game):
    checkup = check_game(game, games=3)
    assert checkup, checkup


def test_the_moves_lead_to_the_mistake_and_the_line_is_shown():
    game = MISTAKES["ZeroDivisionError"]
    checkup = check_game(game)
    assert "1 / 0 if move == 6" in checkup.problem
    assert str(checkup).endswith("'roll', 6")
    before = Record(game).extend(checkup.moves[:-1])
    with pytest.raises(ZeroDivisionError):
        before.extend(checkup.moves[-1:])
