import subprocess
import sys

import pytest

from kwatlab import Kwat, KwatStepper, Record, best_strategy, solve


def odds(view):
    while not (report := view.send("work")["odds"])["done"]:
        pass
    return report


def values(figures):
    return [figure["value"] for figure in figures]


def test_playing_without_the_odds_loads_no_numpy():
    code = (
        "import sys; from kwatlab import KwatStepper; KwatStepper().play('oyo mwi');"
        "print({'numpy', 'kwatlab.widgets.odds.forecast'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).endswith("set()\n")


def test_a_small_table_is_solved_while_play_goes_on(page):
    game = Kwat(players=2)
    view = page(stepper := KwatStepper(game))
    view.send("work")
    assert "error" not in view.send("move", text="oyo łam")
    stepper.play("pass")
    revision, report = view.scene["revision"], odds(view)
    assert view.scene["revision"] == revision
    assert values(report["win"]) == pytest.approx(solve(stepper.record, exact=False).win)
    assert report["history"]["turns"] == [0, 1, 2]
    assert report["history"]["win"][0][0]["value"] == pytest.approx(0.4918333313)
    best, worth = best_strategy(game, "roller", 0), report["worth"]
    assert (worth["hint"], worth["bestPlay"]) == (best.hint(stepper.record.state), True)
    shown = {choice: figure["value"] for choice, figure in worth["choices"].items()}
    assert shown == pytest.approx(best.worth(stepper.record.state))

    stepper.play("rahi nanarą")
    report = odds(view)
    assert (values(report["win"]), report["worth"]) == ([0, 1], None)
    stepper.record = Record(game, bots=["passer", "roller"])
    assert odds(view)["win"][0]["value"] == pytest.approx(0.599670009)


def test_a_large_table_is_estimated_until_few_are_left(page):
    view = page(stepper := KwatStepper(Kwat(4, 10, pass_limit=1), bots="roller"))
    report = odds(view)
    assert {figure["kind"] for figure in report["win"]} == {"estimated"}
    assert values(report["win"]) == pytest.approx(solve(Kwat(4, 10)).win, abs=0.03)
    assert list(report["worth"]["choices"]) == ["roll", "pass"]
    stepper.play("rahi nanarą, rahi nanarą")
    kinds = [chances[0]["kind"] for chances in odds(view)["history"]["win"]]
    assert (kinds[0], kinds[-1]) == ("estimated", "solved")


def test_a_turn_half_played_has_odds_and_no_advice(page):
    view = page(stepper := KwatStepper(Kwat(2, 2, together=False)))
    stepper.play("rahi")
    report = odds(view)
    assert values(report["win"]) == pytest.approx(solve(stepper.record, exact=False).win)
    assert report["worth"] is None


def test_a_game_that_cannot_end_is_reported(page):
    view = page(KwatStepper(Kwat(2, 2, acting_weights=(0, 0, 0, 0, 0, 1))))
    assert "can never end" in odds(view)["problem"]
