import json

import pytest

from tests.support.commands import run_kwatlab


def kwat(*arguments, **options):
    return run_kwatlab("play", "kwat", *arguments, **options)


@pytest.mark.parametrize(
    ("arguments", "table"),
    [
        (["--rolls", "oyo łam, xahąx, pass"], ([5, 5, 7], 3, 0, None)),
        (["--rolls", "RAHA nanara", "--players", "2", "--tokens", "9"], ([0, 18], 5, None, 1)),
        (["--rolls", "rahi nanarą, řąha mwi", "--revive", "--pot", "1"], ([1, 4, 5], 6, 2, None)),
        (["--rolls", ",".join(["pass"] * 13), "--pass-limit", "none"], ([5, 5, 5], 5, 1, None)),
    ],
)
def test_scripted_turns_give_the_table(arguments, table):
    answer = json.loads(kwat(*arguments, "--json").stdout)
    assert tuple(answer[key] for key in ("hands", "pot", "to_move", "winner")) == table


def test_bots_play_to_the_end_and_a_seed_repeats():
    first, second = (kwat("--bots", "passer,roller,roller", "--seed", "1").stdout for _ in "12")
    assert first == second
    assert "wins!" in first


def test_a_person_plays_mends_a_mistake_and_goes_on_later(tmp_path):
    saved = str(tmp_path / "game.json")
    typed = "banana\nrahi li\nundo\noyo lam\nquit\n"
    shown = kwat(
        "--names", "[b]Ann,Bo,Cy", "--bots", "human,passer,passer", "--save", saved, input=typed
    )
    assert "“banana” is not on the dice" in shown.stdout
    assert "1. [b]Ann rolls oyo łam" in shown.stdout
    later = json.loads(kwat("--load", saved, "--rolls", "rahi mwi", "--json").stdout)
    assert (later["hands"], later["turns"]) == ([6, 5, 5], 4)


def test_enter_alone_plays_a_whole_game():
    assert "wins!" in kwat("--seed", "4", input="\n" * 200).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--players", "1"], "from 2 to 40"),
        (["--pass-limit", "many"], "pass limit"),
        (["--bots", "clever"], "roller, passer, best, reply or human"),
        (["--rolls", "zerą, oyo"], "Turn 2"),
        (["--load", "missing.json"], "Cannot read"),
    ],
)
def test_a_mistake_is_named_on_standard_error(arguments, cause):
    result = kwat(*arguments, "--json")
    assert (result.returncode, result.stdout) == (1, "")
    assert cause in result.stderr


def test_piped_moves_may_start_with_a_byte_order_mark():
    assert "1. Player 1 rolls oyo łam" in kwat(input="\N{BYTE ORDER MARK}oyo łam\r\n").stdout
