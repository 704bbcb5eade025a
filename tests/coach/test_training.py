"""The trainer's compiled code, in lockstep with the rules and with the numpy player."""

from dataclasses import replace

import numpy as np
import pytest
from typer.testing import CliRunner

from kwatlab import KwatlabError, Qwinto, QwintoCards
from kwatlab.cli import app
from kwatlab.coach.player import layout as at
from kwatlab.coach.player.inputs import as_columns, describe, legal_values
from kwatlab.coach.player.marks import settings
from kwatlab.coach.player.network import read_network, shipped
from kwatlab.coach.player.plans import PLANS
from kwatlab.coach.player.positions import CARD_NUMBER, after_play, colour_bits, position_of
from kwatlab.coach.player.search import appraise, outlooks
from kwatlab.coach.training import card_game, dice_game, learning, run, sheets, table, valuing
from kwatlab.coach.training.habits import Habits
from kwatlab.games.qwinto.layout import ALL_CELLS
from kwatlab.games.qwinto.state import Phase
from tests.support.coached import decisions_in, sample_games


def as_arrays(some_sheets):
    return as_columns(some_sheets).T.astype(np.uint8, order="C")


def as_bits(numbers):
    return sum(1 << number for number in numbers)


def test_sheets_agree_with_the_rules_and_the_player():
    met = list({s for r in sample_games() for step in r.steps for s in step.state.sheets})
    described, legal = describe(as_columns(met)), legal_values(as_columns(met))
    assert len(met) > 300
    for n, (sheet, array) in enumerate(zip(met, as_arrays(met), strict=True)):
        inputs = np.zeros(at.SEATING_SLOT, np.uint16)
        assert sheets.describe(array, inputs) == described.nearness[n]
        assert inputs.tolist() == described.inputs[n].tolist()
        assert sheets.score(array) == described.scores[n] == sheet.score
        assert sheets.ends_game(array) == described.ends_game[n] == sheet.ends_game
        for number, cell in enumerate(ALL_CELLS):
            values = as_bits(sheet.values(cell))
            assert sheets.legal_values(array, number) == legal[number, n] == values


def seated_judge(decision, network):
    arrays = as_arrays(decision.view.sheets)
    inputs, endings = table.survey(arrays, decision.view.active)
    judge = valuing.new_judge(shipped(network))
    table.sit(judge, inputs[decision.seat])
    return judge, arrays[decision.seat], endings[decision.seat]


def test_dice_are_searched_as_the_player_searches_them():
    threats = 0
    for decision in decisions_in(Qwinto(3)):
        view, worths = decision.view, appraise([decision])[0]
        judge, sheet, endings = seated_judge(decision, "table")
        assert (
            judge.inputs[at.SEATING_SLOT :].tolist()
            == settings([position_of(decision)])[0].tolist()
        )
        if view.phase is Phase.WRITE:
            colours, total = colour_bits(view.dice), view.call.total
            last_turn = bool(endings[colours] >> total & 1)
            active = decision.seat == view.active
            most, _ = valuing.best_mark(judge, sheet, colours, total, active, last_turn)
            assert most == pytest.approx(max(worths.points), abs=0.01)
        elif view.phase is Phase.CHOOSE:
            totals = outlooks([decision])[0].totals
            shortlisted = dice_game.announcement_worths(judge, sheet, True, endings)
            shortfall = (totals - shortlisted)[1:, 1:]
            assert shortfall.min() > -0.01
            assert np.median(shortfall) < 0.01
            colours, chances = dice_game.best_roll(totals)
            assert chances @ totals[colours] == pytest.approx(max(worths.points))
            threats += endings.any()
    assert threats


@pytest.mark.parametrize("players", [1, 3])
def test_cards_are_played_as_the_rules_and_the_player_have_it(players):
    for decision in decisions_in(QwintoCards(players)):
        if decision.view.phase is not Phase.CHOOSE:
            continue
        view = decision.view
        judge, _, _ = seated_judge(decision, "cards")
        square = np.array([CARD_NUMBER[card] for card in view.square])
        compiled = []
        for laid, rest, place in card_game.plays(square, as_bits(map(CARD_NUMBER.get, view.hand))):
            card_game.describe_cards(laid, rest, view.pile_size, judge.inputs)
            cards = tuple(judge.inputs[at.CARD_SLOTS :].tolist())
            compiled.append((*card_game.announcement(laid, place), cards))
        ahead = [after_play(decision, play) for play in decision.choices]
        readable = [(colour_bits(p.call.colours), max(p.call.total, 0), p.cards) for p in ahead]
        assert sorted(compiled) == sorted(readable)


@pytest.mark.parametrize(
    ("play", "network", "players"), [(dice_game.play, "table", 2), (card_game.play, "cards", 1)]
)
def test_self_play_finds_the_shipped_weights_consistent(play, network, players):
    """Recomputes a little of the training: the weights predict what their own play then gives."""
    run.seed_compiled_code(1)
    diary, errors = table.new_diary(), []
    for _ in range(100):
        turns = play(valuing.new_judge(shipped(network)), players, Habits(), diary)
        guessed = (diary.guesses - diary.scores)[:turns, :players]
        found = table.remainders(diary, turns, players, 1.0)
        errors.extend((found - guessed)[diary.judged[:turns, :players]])
    assert abs(np.mean(errors)) < 2


def test_the_gradient_is_the_slope_of_the_error():
    rng = np.random.default_rng(0)
    network = learning.untrained(rng)
    met = [step.state.sheets[0] for step in sample_games()[0].steps[::20]]
    inputs = np.zeros((len(met), at.SLOTS), np.uint16)
    inputs[:, : at.SEATING_SLOT] = describe(as_columns(met)).inputs
    targets = network.remainders(network.first[inputs].sum(axis=1)) + np.float32(2)

    def error(layers):
        found = layers.remainders(layers.first[inputs].sum(axis=1))
        return np.mean(((found - targets) / at.POINTS) ** 2) / 2

    for name, slope in learning.gradient(network, inputs, targets)._asdict().items():
        layer, step = getattr(network, name), 1e-6 * slope.astype(float)
        up, down = (error(network._replace(**{name: layer + way})) for way in (step, -step))
        assert (up - down) / 2 == pytest.approx((slope * step).sum(), rel=0.01)


def test_a_run_that_stops_and_goes_on_gives_the_same_weights(tmp_path):
    plan = replace(PLANS[0], games=150)
    for name in ("whole", "halves", "reseeded"):
        (tmp_path / name).mkdir()
    list(run.Run(plan, tmp_path / "whole", seed=3).rounds())
    list(run.Run(plan, tmp_path / "reseeded", seed=4).rounds())
    stopped = run.Run(plan, tmp_path / "halves", seed=3)
    next(stopped.rounds())
    stopped.save()
    resumed = run.Run(plan, tmp_path / "halves", seed=3)
    assert 0 < resumed.played < plan.games
    list(resumed.rounds())

    whole, halves, reseeded = (
        read_network(tmp_path / name / "solo.npz").first for name in ("whole", "halves", "reseeded")
    )
    assert np.array_equal(whole, halves)
    assert not np.array_equal(whole, reseeded)
    with pytest.raises(KwatlabError, match="began with seed 3"):
        run.Run(plan, tmp_path / "halves", seed=4)


def test_a_run_refuses_a_damaged_checkpoint_and_a_missing_start(tmp_path):
    with pytest.raises(KwatlabError, match=r"solo\.npz is missing.*Train solo first"):
        run.Run(PLANS[1], tmp_path, seed=0)
    (tmp_path / "solo.checkpoint.npz").write_bytes(b"PK")
    with pytest.raises(KwatlabError, match=r"is damaged.*new folder"):
        run.Run(PLANS[0], tmp_path, seed=0)


def test_the_command_trains_every_network_and_finds_them_done_next_time(tmp_path):
    for _ in range(2):
        printed = CliRunner().invoke(app, ["train", str(tmp_path), "--games", "8"]).output
        assert printed.count("8/8") == len(PLANS)
    solo, *others = (read_network(tmp_path / f"{plan.name}.npz").first for plan in PLANS)
    assert not any(np.array_equal(solo, other) for other in others)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--only", "kwat"], "must be solo, table, cards or card-table"),
        (["--games", "0"], "number of games"),
        (["--seed", "-1"], "The seed"),
        ([], "Cannot write in"),
    ],
)
def test_the_command_refuses_mistakes(options, message, tmp_path):
    (tmp_path / "a file").touch()
    error = CliRunner().invoke(app, ["train", str(tmp_path / "a file"), *options]).exception
    assert isinstance(error, KwatlabError)
    assert message in str(error)
