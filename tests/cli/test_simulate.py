import json

import pytest
from typer.testing import CliRunner

from kwatlab import Kwat, KwatlabError, simulate
from kwatlab.cli import app
from kwatlab.core.registry import GAMES
from tests.support.commands import run_kwatlab


def run(line):
    return CliRunner().invoke(app, ["simulate", *line.split()], catch_exceptions=False).stdout


@pytest.mark.parametrize("name", GAMES)
def test_every_game_gives_the_promised_keys(name):
    printed = json.loads(run(f"{name} --games 3 --seed 1 --players 2 --json"))
    assert (printed["games"], len(printed["win"])) == (3, 2)
    assert min(printed["mean_turns"], printed["seconds"]) > 0
    assert len(printed.get("mean_score", ())) == (0 if name == "kwat" else 2)


def test_options_reach_the_rules_and_workers_change_nothing():
    line = "kwat --games 1100000 --seed 2 --players 2 --tokens 3 --pot 2 --pass-limit 1 --revive"
    line += " --rule counting-weights=1,2,3,4,5,6 --bots passer,roller --workers 2 --json"
    printed = json.loads(run_kwatlab("simulate", *line.split()).stdout)
    game = Kwat(2, 3, 2, 1, revive=True, counting_weights=(1, 2, 3, 4, 5, 6))
    expected = simulate(game, "passer,roller", 1_100_000, seed=2)
    assert printed["win"] == [win.value for win in expected.win]
    assert printed["mean_turns_interval"] == [expected.mean_turns.low, expected.mean_turns.high]


def test_text_says_that_it_is_an_estimate_and_json_holds_no_infinity():
    assert run("kwat --games 1").startswith("Estimated from 1 game,")
    assert json.loads(run("kwat --games 1 --json"))["mean_turns_interval"] is None


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("chess", "The game must be"),
        ("kwat --players many", "number of players"),
        ("kwat --rule pot", "NAME=VALUE"),
        ("kwat --rule colour=red", "rule's name"),
        ("kwat --workers 0", "number of workers"),
        ("kwat --pass-limit none --bots passer", "can never end"),
    ],
)
def test_mistakes_are_explained(line, message):
    with pytest.raises(KwatlabError, match=message):
        run(line)
