"""Saves of games that do not come with kwatlab."""

import json
from dataclasses import dataclass
from enum import Enum
from pathlib import Path

import pytest

from kwatlab import D6, Distribution, Kwat, KwatlabError, Record, Step, load, play, save
from kwatlab.games import saves
from tests.support.shown_games import Bluff, Race
from tests.support.small_games import FirstSix, Pig

SAMPLE = Path(__file__).parent.parent / "samples/own-game-save-v1.json"


@pytest.mark.parametrize("game", [Pig(goal=15), FirstSix(also=(0, 1)), Race(), Bluff()], ids=repr)
def test_a_save_opens_with_its_class_and_asks_for_it(game, tmp_path):
    record, path = play(game, seed=1), tmp_path / "game.json"
    save(record, path)
    assert load(path, game=type(game)) == load(path, game=game) == record
    with pytest.raises(KwatlabError, match=r"load\(path, game=MyGame\)"):
        load(path)


def test_the_sample_opens_with_or_without_where_it_reached():
    content = json.loads(SAMPLE.read_text())
    assert load(SAMPLE, game=Pig).state == ((9, 0), 0, 0, False)
    del content["reached"]
    assert saves.loads(json.dumps(content), Pig)[0] == load(SAMPLE, game=Pig)


@pytest.mark.parametrize("parent", [Kwat, Pig])
@pytest.mark.parametrize("name", ["Changed", "Kwat"])
def test_a_subclass_never_loads_as_its_parent(parent, name):
    child = type(name, (parent,), {"advance": lambda *args: parent.advance(*args)})
    text = saves.dumps(record := Record(child()).play("roll"))
    assert saves.loads(text, child)[0] == record
    for game in (None, parent):
        with pytest.raises(KwatlabError, match=name):
            saves.loads(text, game)


def test_a_class_that_was_edited_is_noticed():
    @dataclass(frozen=True)
    class Doubled(Pig):
        name = "pig"

        def advance(self, state, move):
            return super().advance(state, 10 if move == 5 else move)

    with pytest.raises(KwatlabError, match="rules of Doubled have changed"):
        load(SAMPLE, game=Doubled)


def test_a_rule_that_no_file_can_hold_must_be_given():
    game = Race(die=D6.weighted([1, 1, 1, 1, 1, 5]))
    text = saves.dumps(record := play(game, seed=1))
    assert saves.loads(text, game)[0] == record
    with pytest.raises(KwatlabError, match=r"game=Race\(die=\.\.\.\)"):
        saves.loads(text, Race)


Side = Enum("Side", ["LEFT", "RIGHT"])


@pytest.mark.parametrize("move", ["a", "A", "x, y", (1, (2, 3)), (), None, Side.LEFT, 0.5])
def test_odd_moves_read_back(move):
    @dataclass(frozen=True)
    class Odd(FirstSix):
        def chances(self, state):
            return Distribution(dict.fromkeys(["a", move], 1))

        def advance(self, state, move):
            return Step(state, ends_turn=True)

    record = Record(Odd()).extend([move])
    assert saves.loads(saves.dumps(record), Odd)[0].moves == (move,)
    assert Record(Odd()).play(Odd().write_move(move)).moves == (move,)
