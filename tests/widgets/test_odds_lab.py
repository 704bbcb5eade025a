import json
from pathlib import Path

import pytest

from kwatlab import Kwat, KwatlabError, OddsLab, best_strategy, simulate
from kwatlab.widgets.odds.findings import finding
from kwatlab.widgets.odds.trial import Trial
from tests.support.small_games import FirstSix, Pig
from tests.support.solved_games import Lottery

SAMPLE_LINK = (Path(__file__).parents[1] / "samples/odds-lab-link-v1.txt").read_text().strip()


def finish(view):
    while view.scene["working"]:
        assert "error" not in view.send("work")
    json.dumps(view.widget._scene, allow_nan=False)
    return view.scene["setups"]


def answers(setups):
    return [f"{setup['finding']['question']} {setup['finding']['answer']}" for setup in setups]


def test_it_opens_on_the_atlas_and_answers_both_questions(page):
    view = page(lab := OddsLab(seed=1, dashboard=True))
    assert view.scene["setups"][0]["win"][0]["value"] == pytest.approx(0.3225047736)
    while view.scene["setups"][1]["simulating"]:
        view.send("work")
    assert "an estimated 4" in view.scene["setups"][1]["finding"]["because"]
    setups = finish(view)
    assert answers(setups) == ["Are the seats fair? Not quite.", "Is it all luck? No."]
    assert setups[1]["win"][0]["kind"] == "solved"
    assert lab.odds[1].win[0] == pytest.approx(0.457680238)
    trail = view.scene["trails"][1]
    assert (trail[0]["n"], trail[-1]["n"], lab.simulations[1].games) == (25, 20_000, 20_000)
    assert trail[-1]["value"] == pytest.approx(0.4577, abs=0.015)
    lines = view.scene["lengths"]["lines"]
    assert [line["kind"] for line in lines] == ["solved", "estimated"] * 2
    assert lines[0]["values"] == pytest.approx(lines[1]["values"], abs=0.01)
    assert "45.8%" in view.scene["announce"]


def test_a_large_table_is_estimated_and_a_tiny_one_is_exact(page):
    large, tiny = finish(page(OddsLab(Kwat(6, 20), Kwat(2, 2, 1), seed=1)))
    assert {chance["kind"] for chance in large["win"]} == {"estimated"}
    assert "solves up to 250,000 positions" in large["unsolvedBecause"]
    assert (tiny["win"][0]["kind"], round(tiny["win"][0]["value"], 6)) == ("exact", 0.475722)


def test_stopping_keeps_what_was_found_and_playing_takes_up_solving(page):
    view = page(OddsLab(Kwat(2, 3), seed=1))
    view.send("simulate", games=10_000_000)
    while not view.scene["setups"][0]["played"]:
        view.send("work")
    view.send("stop")
    [setup] = view.scene["setups"]
    assert not view.scene["working"]
    assert 0 < setup["played"] == setup["win"][0]["n"] < 10_000_000
    view.send("simulate", games=1)
    assert finish(view)[0]["win"][0]["kind"] == "exact"


def test_a_game_that_cannot_end_is_reported(page):
    [setup] = finish(page(OddsLab((Kwat(pass_limit=None), "passer"))))
    assert "can never end" in setup["finding"]["because"]


def test_the_lab_gives_up_on_games_that_are_all_cut_off(page, monkeypatch):
    monkeypatch.setattr("kwatlab.widgets.odds.trial.TURN_CAP", 20)
    [setup] = finish(page(OddsLab((Kwat(40), "roller"))))
    assert "go on too long" in setup["finding"]["because"]
    assert setup["played"] == setup["cutOff"] == 25


def test_a_faulty_bot_stops_the_work_and_its_line_is_shown(page):
    view = page(OddsLab((Kwat(), lambda decision: 1 / 0)))
    view.send("work")
    assert "ZeroDivisionError" in (because := view.scene["setups"][0]["finding"]["because"])
    assert "1 / 0" in because
    assert not view.scene["working"]


def test_changes_reach_the_chosen_setups_and_their_link(page):
    view = page(lab := OddsLab(dashboard=True))
    view.send("rules", places=[0, 1], rules={"players": "4"})
    view.send("rules", places=[1], rules={"revive": "true", "pass_limit": "none"})
    view.send("bot", place=1, seat=2, bot="passer")
    assert lab.setups == (
        (Kwat(4), ("roller",) * 4),
        (Kwat(4, revive=True, pass_limit=None), ("passer", "roller") * 2),
    )
    assert (
        page(OddsLab(dashboard=True), link=view.send("link")["query"]).widget.setups == lab.setups
    )
    assert page(OddsLab(dashboard=True), link=SAMPLE_LINK).widget.setups == lab.setups
    view.send("follow", seat=3)
    view.send("compare", on=False)
    view.send("rules", places=[0], rules={"players": "2"})
    assert (lab.setups, view.scene["followed"]) == (((Kwat(2), ("roller",) * 2),), 1)


def test_mistakes_change_nothing(page):
    view = page(OddsLab(dashboard=True), link="a.players=4&c.players=2")
    assert "link is broken" in view.opened["error"]
    before = view.scene
    assert "tokens" in view.send("rules", places=[0, 1], rules={"tokens": "0"})["error"]
    assert "set-up" in view.send("bot", place=2, seat=0, bot="passer")["error"]
    assert "bot" in view.send("bot", place=0, seat=0, bot="human")["error"]
    assert "games" in view.send("simulate", games=10**9)["error"]
    assert view.scene == before
    for setups in [("kwat",), [(Kwat(), "human")], [Kwat()] * 3]:
        with pytest.raises(KwatlabError):
            OddsLab(*setups)


def test_an_unticked_setup_comes_back_after_a_reload(page):
    view = page(lab := OddsLab(dashboard=True))
    view.send("bot", place=1, seat=2, bot="passer")
    both = lab.setups
    view.send("compare", on=False)
    reloaded = page(again := OddsLab(dashboard=True), link=view.scene["pageQuery"])
    assert again.setups == both[:1]
    reloaded.send("compare", on=True)
    assert again.setups == both
    assert "compare" not in reloaded.scene["pageQuery"]


def test_a_game_of_pure_chance_is_solved_and_has_no_bots_to_choose(page):
    [setup] = finish(page(OddsLab(FirstSix(), seed=1)))
    assert answers([setup]) == ["Are the seats fair? No."]
    assert [win["fraction"] for win in setup["win"]] == ["6/11", "5/11"]
    assert not setup["hasChoices"]


def test_pig_is_compared_with_the_best_bot_and_takes_new_rules(page):
    view = page(lab := OddsLab(Pig(goal=6), seed=1))
    view.send("compare", on=True)
    view.send("simulate", games=100)
    setups = finish(view)
    assert answers(setups) == ["Are the seats fair? No.", "Is it all luck? No."]
    assert lab.odds[1].win[0] <= best_strategy(Pig(goal=6), "random").win()[0] + 1e-9
    bins = view.scene["scores"][0]["bins"]
    assert bins[0] == {"label": "0", "value": float(lab.odds[0].scores[0][0])}
    for typed, cause in [("many", "whole number"), ("0", "over before it starts")]:
        assert cause in view.send("rules", places=[0], rules={"goal": typed})["error"]
    view.send("rules", places=[0, 1], rules={"goal": "50", "players": "3"})
    assert lab.setups == ((Pig(3, 50), ("random",) * 3),) * 2
    view.send("compare", on=False)
    view.send("simulate", games=100)
    assert "The lab solves up to" in finish(view)[0]["unsolvedBecause"]
    bins = view.scene["scores"][0]["bins"]
    assert (bins[0]["label"], sum(one["value"] for one in bins)) == ("0 to 4", pytest.approx(1))


def test_noise_among_many_seats_is_not_called_unfair():
    trial = Trial(Lottery(), None, 0)
    apart = 0
    for seed in range(10):
        trial.trail = [simulate(Lottery(), games=1000, seed=seed)]
        apart += max(win["low"] for win in trial.win) > min(win["high"] for win in trial.win)
        assert finding(trial, None).answer == "Too close to tell."
    assert apart
