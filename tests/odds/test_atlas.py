from dataclasses import replace

import pytest

from kwatlab import Kwat, KwatlabError, simulate, solve
from kwatlab.core.work import finish
from kwatlab.odds.kwat.atlas import SHIPPED, USUAL_TABLES, opening_odds, read_entries
from kwatlab.odds.kwat.atlas_making import MOST_STANDARD_ERRORS, making_atlas, standard_errors_apart


@pytest.mark.parametrize("game", USUAL_TABLES, ids=lambda game: f"{game.players}x{game.tokens}")
def test_every_usual_table_is_there_and_agrees_with_fresh_games(game):
    odds = opening_odds(game)
    assert solve(game) == odds
    assert (sum(odds.win), sum(odds.lengths)) == pytest.approx((1, 1), abs=1e-9)
    simulated = simulate(game, games=40_000, seed=1000)
    assert standard_errors_apart(odds, simulated) < MOST_STANDARD_ERRORS


def test_the_check_tells_neighbouring_tables_apart():
    simulated = simulate(Kwat(3, 6), games=40_000, seed=1)
    assert standard_errors_apart(solve(Kwat(3, 5)), simulated) > MOST_STANDARD_ERRORS


def test_it_answers_only_for_its_own_rules():
    usual = Kwat(4, 10)
    assert solve(replace(usual, pass_limit=0, together=False), "passer") == solve(usual)
    for rule in {"pot": 4}, {"revive": True}, {"acting_weights": (2, 1, 1, 1, 1, 1)}:
        assert opening_odds(replace(usual, **rule)) is None


def test_a_stopped_run_resumes_and_remakes_the_shipped_entries(tmp_path):
    path, tables = tmp_path / "atlas.json", [Kwat(3, 5), Kwat(4, 5)]
    stopped = making_atlas(path, tables)
    while next(stopped) < 0.2:
        pass
    assert list(read_entries(path.read_bytes())) == tables[:1]
    progress = []
    finish(making_atlas(path, tables), progress.append)
    assert progress[0] > 0.08
    made, shipped = read_entries(path.read_bytes()), read_entries(SHIPPED.read_bytes())
    for game in tables:
        assert made[game]["win"] == pytest.approx(shipped[game]["win"], abs=1e-9)
        assert made[game]["lengths"][:200] == pytest.approx(
            shipped[game]["lengths"][:200], abs=1e-9
        )


@pytest.mark.parametrize(
    "text",
    [
        "my notes",
        '{"format": "kwatlab-atlas", "version": 1}',
        SHIPPED.read_text().replace("0.3", "0.4"),
    ],
    ids=["foreign", "empty", "edited"],
)
def test_another_file_is_left_alone(tmp_path, text):
    path = tmp_path / "notes.json"
    path.write_text(text)
    with pytest.raises(KwatlabError, match="kwatlab atlas"):
        finish(making_atlas(path))
    assert path.read_text() == text
