from pathlib import Path

import pytest

from kwatlab import Kwat, KwatlabError, MarkovExplorer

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
        ways = [sum(1 if " " in r else 6 for r in rolls) for rolls in scene["position"]["rolls"]]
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
