import json

import pytest

from tests.support.commands import run_kwatlab


def test_scripted_moves_give_the_sheets():
    moves = "red 3 yellow 5, red cell 4, pass"
    shown = run_kwatlab("play", "qwinto", "--players", "2", "--moves", moves, "--json")
    table = json.loads(shown.stdout)
    assert (table["sheets"][0]["red"][3], table["scores"], table["to_move"]) == (8, [1, 0], 1)


@pytest.mark.parametrize("game", ["qwinto", "qwinto-cards"])
def test_enter_alone_plays_a_whole_game(game):
    shown = run_kwatlab("play", game, "--players", "2", "--seed", "4", input="\n" * 200)
    assert "Player 2 wins with" in shown.stdout


def test_people_who_share_a_keyboard_must_ask_for_their_hands():
    table = ["play", "qwinto-cards", "--players", "2", "--bots", "human", "--seed", "1"]
    assert "purple 6" not in run_kwatlab(*table, input="quit\n").stdout
    assert "Your hand: purple 5, purple 6, red 3" in run_kwatlab(*table, input="\nquit\n").stdout
