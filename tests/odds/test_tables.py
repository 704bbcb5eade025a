from random import Random

import pytest

from kwatlab import (
    Kwat,
    KwatlabError,
    Record,
    best_strategy,
    odds_table,
    play,
    solve,
)
from kwatlab.core.bots import at_random
from kwatlab.games.kwat.state import Position
from kwatlab.odds.kwat.strategy import should_pass
from kwatlab.odds.tables import table_size


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        (Kwat(4, 2, 1), "roller"),
        (Kwat(3, 2, 1, together=False), "passer,roller,passer"),
        (Kwat(3, 2, 1, revive=True, pass_limit=1), "roller,passer,roller"),
    ],
)
def test_a_table_answers_for_any_position_however_it_was_reached(game, bots):
    table, record = odds_table(game, bots), play(game, at_random, seed=5)
    positions = [step.state for step in record.steps]
    assert len(positions) > 8
    for position in [*Random(1).sample(positions, 6), positions[-1]]:
        odds = solve(game, bots, position=position, exact=False)
        assert table.win(position) == pytest.approx(odds.win, abs=1e-9)
    assert (table.worth(record.state), table.hint(record.state)) == ({}, None)


def test_rolling_and_passing_are_worth_what_they_lead_to():
    record = Record(Kwat(3, 3)).play("oyo łi")
    table = odds_table(record.game)
    worth = {choice: solve(record.play(choice)).win[1] for choice in ("roll", "pass")}
    assert table.worth(record.state) == pytest.approx(worth, abs=1e-9)
    assert table.hint(record.state) == max(worth, key=worth.get)
    assert list(odds_table(Kwat(2, 2, pass_limit=0)).worth()) == ["roll"]


def test_the_best_reply_to_two_rollers_is_a_hair_above_always_passing():
    game = Kwat(3, 5)
    strategy = best_strategy(game, against="roller")
    assert strategy.win()[0] == pytest.approx(0.457684836, abs=1e-9)
    assert strategy.hint() == "pass"
    assert solve(game, "best,roller,roller").win[0] == pytest.approx(0.457684836, abs=1e-9)


def test_optimal_play_for_two_cannot_be_exploited():
    game = Kwat(2, 5)
    assert solve(game, "best").win[0] == pytest.approx(0.491833331, abs=1e-9)
    assert best_strategy(game, "best", 0).win()[0] == pytest.approx(0.491833331, abs=1e-9)
    assert best_strategy(game, "best", 1).win()[0] == pytest.approx(0.491833331, abs=1e-9)


@pytest.mark.parametrize("rules", [{}, {"revive": True}, {"pass_limit": None}])
def test_no_other_bot_beats_the_best_reply(rules):
    game, other = Kwat(3, 2, 2, **{"pass_limit": 2, **rules}), at_random
    strategy = best_strategy(game, [other, "passer", "roller"], seat=1)
    wins = [
        solve(game, [other, bot, "roller"]).win[1] for bot in (strategy, "roller", "passer", other)
    ]
    assert wins[0] == pytest.approx(strategy.win()[1], abs=1e-9)
    assert wins[0] > max(wins[1:]) - 1e-9
    for step in play(game, [other, strategy, "roller"], seed=3).steps:
        if game.mover(step.state) == 1:
            best = max(strategy.worth(step.state).values())
            assert strategy.win(step.state)[1] == pytest.approx(best, abs=1e-9)


def test_the_best_bot_passes_until_the_table_is_small_enough_to_solve():
    game = Kwat(40, 1, 1)
    assert should_pass(game, game.start()) is None
    assert play(game, ["best"] + ["human"] * 39).moves == ("pass",)
    assert should_pass(game, Position((0,) * 38 + (20, 20), 1, 39, (0,) * 40)) is True


def test_sizes_count_seats_and_passes_only_where_they_matter():
    assert table_size(Kwat(3, 5)) == 969 + 171
    assert table_size(Kwat(3, 5), best_for=0) == 3 * 4 * 969 + 2 * (4 + 4 + 1) * 171


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: odds_table(Kwat(5, 15)), "24,122,176 positions"),
        (lambda: odds_table(play(Kwat(), seed=1)), "is over"),
        (lambda: odds_table(Kwat(2, 2, pass_limit=None), "passer"), "never ends"),
        (lambda: odds_table(Record(Kwat()).play("rahi nanarą")).win(), "from its start"),
        (lambda: odds_table(Kwat(2, 2)).win("start"), "not a position"),
        (lambda: best_strategy(Kwat(), seat=3), "from 0 to 2"),
        (lambda: best_strategy(Kwat(5, 10)), "kwatlab simulate"),
        (lambda: play(Kwat(2, 2), best_strategy(Kwat(2, 2))), "solved for seat 0"),
    ],
)
def test_mistakes_name_the_fix(call, message):
    with pytest.raises(KwatlabError, match=message):
        call()
