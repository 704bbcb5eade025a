from pathlib import Path

import pytest

from kwatlab import Kwat, KwatlabError, MarkovExplorer, solve
from tests.support.shown_games import Race
from tests.support.small_games import FirstSix, Pig, Walk
from tests.support.solved_games import hold_at

SAMPLE_LINK = (Path(__file__).parents[1] / "samples/markov-link-v1.txt").read_text().strip()


def test_it_opens_on_six_states_with_their_exact_odds(page):
    scene = page(MarkovExplorer()).scene
    assert scene["names"] == [*"ABCDEF", "Lose", "Win"]
    assert scene["position"]["win"]["kind"] == "exact"
    assert round(scene["position"]["win"]["value"], 6) == 0.475722
    assert round(scene["position"]["meanTurns"]["value"], 4) == 3.5473


def test_every_offered_table_has_rows_that_its_rolls_add_up_to(page):
    view = page(explorer := MarkovExplorer())
    for players, tokens, pot in explorer._kit["tables"]:
        assert "error" not in view.send("table", players=players, tokens=tokens, pot=pot)
        view.send("choose", state=view.scene["live"] - 1)
        scene = view.scene
        assert {sum(row) for row in scene["ways"]} == {36}
        rolls = scene["position"]["rolls"]
        assert all(ways == (1 if " " in roll else 6) for each in rolls for roll, ways in each)
        ways = [sum(ways for _, ways in each) for each in rolls]
        assert ways == scene["ways"][explorer.state]
        assert tuple(scene["position"]["table"]["hands"]) == explorer.matrix.states[-1].hands


@pytest.mark.parametrize("game", [Kwat(2, 2, 1), Kwat(3, 1, 1, revive=True), Kwat(4, 1, 1)])
def test_rolling_walks_along_arrows_to_an_ending_and_back(page, game):
    view = page(explorer := MarkovExplorer(game, seed=4))
    while view.scene["position"]:
        before = explorer.state
        view.send("roll")
        assert view.scene["lastRoll"]["from"] == before
        assert view.scene["ways"][before][explorer.state] > 0
    view.send("roll")
    assert (explorer.state, view.scene["lastRoll"]) == (0, None)


def test_links_carry_the_table(page):
    view = page(MarkovExplorer(dashboard=True), link=SAMPLE_LINK)
    assert view.widget.game == Kwat(2, 3, 1, counting_weights=(2, 1, 1, 1, 1, 1))
    assert {sum(row) for row in view.scene["ways"]} == {42}
    again = page(MarkovExplorer(dashboard=True), link=view.send("link")["query"])
    assert again.widget.game == view.widget.game


def test_tables_that_cannot_be_drawn_are_refused(page):
    view = page(MarkovExplorer())
    before = view.scene
    assert "can draw 21 states" in view.send("table", players=40, tokens=1000, pot=5)["error"]
    assert "The state" in view.send("choose", state=8)["error"]
    assert view.scene == before
    with pytest.raises(KwatlabError, match="never ends"):
        MarkovExplorer(Kwat(2, 2, 1, acting_weights=(0, 0, 0, 0, 0, 1)))


def test_a_game_of_pure_chance_is_drawn_whole_with_its_rolls(page):
    scene = page(explorer := MarkovExplorer(FirstSix(also=()))).scene
    assert scene["names"] == ["A", "B", "Draw", "P1", "P2"]
    assert (scene["total"], scene["ways"][0]) == (6, [0, 4, 1, 1, 0])
    assert scene["ways"] == (6 * explorer.matrix.to_numpy()).round().tolist()
    assert [[roll for roll, _ in to] for to in scene["position"]["rolls"]][2:4] == [["5"], ["6"]]
    assert [win["fraction"] for win in scene["position"]["wins"]] == ["3/10", "1/5"]


def test_a_game_with_choices_follows_its_bots(page):
    game = Pig(goal=4)
    scene = page(MarkovExplorer(game, "best")).scene
    assert scene["position"]["wins"][0]["value"] == float(solve(game, "best").win[0])
    assert scene["ownGame"] == "Pig, 2 players, goal 4, played by the bot “best”"
    assert scene["ways"] != page(MarkovExplorer(game)).scene["ways"]


def test_a_crash_in_a_later_state_names_its_line(page):
    def bot(decision):
        return hold_at(1)(decision) if max(decision.view[0]) < 30 else 1 / 0

    view = page(MarkovExplorer(Pig(), bot, seed=1))
    while "error" not in (reply := view.send("roll")):
        pass
    assert "bot() stopped with ZeroDivisionError" in reply["error"]


def test_a_state_names_its_mover_as_the_page_does(page):
    labels = page(MarkovExplorer(Race(players=2))).scene["labels"]
    assert labels[0] == "places 0-0, P1 to play"


@pytest.mark.parametrize("game", [Pig(goal=12), Walk(first=2, top=40)])
def test_a_large_game_is_explored_a_state_at_a_time(page, game):
    view = page(explorer := MarkovExplorer(game, seed=2))
    assert (explorer.matrix, view.scene["whole"]) == (None, False)
    wanted = view.scene["labels"][1]
    view.send("choose", state=1)
    assert view.scene["state"] == 0
    assert wanted in view.scene["labels"][0]
    while view.scene["position"]:
        assert 0 < sum(view.scene["ways"][0]) <= view.scene["total"] + 1e-9
        assert "error" not in view.send("roll")
    assert view.scene["labels"][view.scene["state"]].endswith(" wins")
    view.send("roll")
    assert explorer.state == 0
    assert "error" in view.send("table", players=2, tokens=2, pot=1)
