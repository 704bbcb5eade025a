import json
from fractions import Fraction

import pytest

from kwatlab.odds.kwat.atlas import SHIPPED, USUAL_TABLES, read_entries
from tests.support.commands import run_kwatlab


def odds(line):
    return run_kwatlab("odds", "kwat", *line.split())


def test_json_has_the_contracts_keys():
    found = json.loads(odds("--json").stdout)
    assert found["win"] == pytest.approx([0.3225047736, 0.3390639299, 0.3384312965], abs=1e-9)
    assert (found["mean_turns"], found["median_turns"]) == (pytest.approx(17.57718634), 15)
    assert found["first_turn"] == {"roller_out": "1/18", "anyone_out": "1/12"}
    assert found["kind"] == "solved"


def test_a_small_table_is_exact_from_any_position():
    found = json.loads(odds("--players 2 --tokens 2 --pot 1 --rolls zera --json").stdout)
    assert Fraction(found["exact"]["win"][1]) == Fraction(281212858, 591129111)


def test_text_names_each_seats_bot():
    assert "Seat 0 (passer) wins: 59.9670%" in odds("--players 2 --bots passer,roller").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [("--players 9", "kwatlab simulate"), ("--pass-limit none --bots passer", "never ends")],
)
def test_refusals_go_to_standard_error(line, message):
    result = odds(f"{line} --json")
    assert (result.returncode, result.stdout) == (1, "")
    assert message in result.stderr


def test_a_whole_atlas_is_not_solved_again(tmp_path):
    assert set(read_entries(SHIPPED.read_bytes())) == set(USUAL_TABLES)
    copy = tmp_path / "atlas.json"
    copy.write_bytes(SHIPPED.read_bytes())
    assert "All the usual tables" in run_kwatlab("atlas", copy).stdout
    assert copy.read_bytes() == SHIPPED.read_bytes()
