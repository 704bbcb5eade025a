"""The bots `best` and `good`, their search, and their weights."""

import subprocess
import sys
from fractions import Fraction
from functools import cache
from random import Random

import numpy as np
import pytest

from kwatlab import (
    CHANCE,
    Kwat,
    KwatlabError,
    Qwinto,
    QwintoCards,
    Record,
    Sheet,
    advise,
    play,
    simulate,
)
from kwatlab.coach.advice import decision_at
from kwatlab.coach.player import network, search
from kwatlab.coach.player.bots import best, good
from kwatlab.coach.player.inputs import as_columns, describe
from kwatlab.coach.player.marks import settings
from kwatlab.coach.player.plans import PLANS
from kwatlab.coach.player.positions import position_of
from kwatlab.coach.player.search import appraise
from kwatlab.games.qwinto.dice_game import DiceTable
from kwatlab.games.qwinto.layout import COLOURS
from kwatlab.games.qwinto.state import Decline, Phase
from tests.support.coached import decisions_in, played

_ = None
NEARLY_DONE = Sheet(
    red=[1, 3, 5, 7, 9, 11, 13, 15, 17],
    yellow=[3, 4, 6, 7, 8, 10, _, 15, _],
    purple=[1, 2, 3, 5, 6, 8, 11, _, 14],
    misses=2,
)


@pytest.mark.parametrize(("game", "least"), [(Qwinto(), 74), (QwintoCards(), 74)])
def test_the_strengths_are_in_order(game, least):
    simple, middling, strongest = (
        simulate(game, bot, games=20, seed=1).mean_score[0].value
        for bot in ("simple", "good", "best")
    )
    assert simple + 5 < middling < strongest - 5
    assert strongest > least


def test_a_batch_is_appraised_as_its_decisions_are_one_by_one():
    games = (Qwinto(1), Qwinto(3), QwintoCards(1), QwintoCards(3))
    decisions = [decision for game in games for decision in decisions_in(game)[::3]]
    Random(0).shuffle(decisions)
    search._recent.clear()
    together = appraise(decisions)
    search._recent.clear()
    for decision, worths in zip(decisions, together, strict=True):
        [alone] = appraise([decision])
        assert alone.points == pytest.approx(worths.points, abs=0.001)
        assert alone.exact == worths.exact


def test_an_entry_is_worth_its_score_and_the_networks_remainder():
    """The search updates the first layer's sums. Here they are added up afresh."""
    weights = network.shipped("table")
    for decision in decisions_in(Qwinto(3))[:60]:
        if decision.view.phase is Phase.WRITE:
            sheet, total = decision.view.sheets[decision.seat], decision.view.call.total
            declined = {Decline.MISS: sheet.miss(), Decline.PASS: sheet}
            after = [declined.get(move) or sheet.put(move, total) for move in decision.choices]
            setting = settings([position_of(decision)] * len(after))
            inputs = np.hstack([describe(as_columns(after)).inputs, setting])
            remainders = weights.remainders(weights.first[inputs].sum(axis=1))
            expected = [s.score + more for s, more in zip(after, remainders, strict=True)]
            assert appraise([decision])[0].points == pytest.approx(expected, abs=0.001)


def test_a_roll_is_worth_the_best_entry_for_each_of_its_totals():
    game = Qwinto(6)
    for decision in [one for one in decisions_in(game) if one.view.phase is Phase.CHOOSE][::4]:
        [ahead] = search.outlooks([decision])
        table = decision.view._replace(phase=Phase.WRITE, dice=COLOURS)
        rolled = [decision_at(game, table._replace(faces=(total,))) for total in range(3, 19)]
        most = [max(worths.points) for worths in appraise(rolled)]
        assert most == pytest.approx(ahead.totals[7, 3:], abs=0.001)


@pytest.mark.parametrize("must_write", [False, True])
def test_what_is_marked_exact_agrees_with_brute_force(must_write):
    game = Qwinto(must_write=must_write)

    @cache
    def value(state):
        mover = game.mover(state)
        if mover is None:
            return Fraction(state.sheets[0].score)
        if mover is CHANCE:
            return sum(p * after(state, throw) for throw, p in game.chances(state).items())
        return max(after(state, move) for move in game.choices(state))

    def after(state, move):
        state = game.advance(state, move).state
        # Only the total of the faces matters, and only until they are rolled again.
        faces = (0,) if state.phase is Phase.CHANCE else (sum(state.faces),)
        return value(state._replace(faces=faces) if state.faces else state)

    start = DiceTable((NEARLY_DONE,))
    rolled = start._replace(phase=Phase.DECIDE, dice=("red", "yellow", "purple"), faces=(5, 5, 4))
    for state in (start, rolled, rolled._replace(phase=Phase.WRITE)):
        decision = decision_at(game, state)
        [worths] = appraise([decision])
        assert all(worths.exact)
        assert worths.points == pytest.approx([after(state, move) for move in decision.choices])


def test_a_rival_who_can_end_the_game_is_expected_to():
    rival = NEARLY_DONE.write("yellow", 6, 12)
    state = DiceTable((Sheet(), rival), 0, Phase.WRITE, ("red", "yellow", "purple"), (6, 6, 6))
    advice = advise(decision_at(Qwinto(2), state))
    assert {(one.expected, one.exact) for one in advice} == {(1, False), (-5, False)}
    assert advice[0].reason == "Leaves 1 point, and another player can end the game now."


def test_changing_hidden_cards_changes_no_choice():
    game, rng, changed = QwintoCards(3), Random(0), 0
    for step in played(game).steps[::2]:
        state, seat = step.state, game.mover(step.state)
        if not isinstance(seat, int):
            continue
        # Cards held since before a reshuffle are known not to be in the pile.
        rivals = [n for n in range(3) if n != seat]
        hidden = [*state.pile, *(c for n in rivals for c in state.hands[n] if c in state.stock)]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        hands = tuple(tuple(swap.get(card, card) for card in hand) for hand in state.hands)
        other = state._replace(hands=hands, pile=tuple(map(swap.get, state.pile)))
        changed += other.hands != state.hands
        assert advise(decision_at(game, other)) == advise(decision_at(game, state))
        assert best(decision_at(game, other)) == best(decision_at(game, state))
    assert changed > 20


def test_the_house_rule_is_kept():
    for game in (Qwinto(2, must_write=True), QwintoCards(2, must_write=True)):
        assert min(play(game, "best", seed=1).result.scores) > 30


def test_good_makes_only_cheap_slips():
    decision = decisions_in(Qwinto())[0]
    cheap = {one.move for one in advise(decision) if one.cost < good.leeway}
    assert set(good(decision)) == cheap
    assert len(cheap) > 1


def test_other_games_are_refused():
    with pytest.raises(KwatlabError, match="know only Qwinto"):
        advise(Record(Kwat()))


def test_numpy_waits_for_the_first_choice_and_numba_is_never_loaded():
    code = (
        "import sys, kwatlab\n"
        "assert 'numpy' not in sys.modules\n"
        "kwatlab.advise(kwatlab.Record(kwatlab.Qwinto()))\n"
        "assert 'numpy' in sys.modules and 'numba' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_the_weights_are_small():
    files = list(network.FOLDER.iterdir())
    assert {file.stem for file in files} == {plan.name for plan in PLANS}
    assert sum(file.stat().st_size for file in files) <= 2 * 10**6


def rewritten(**changes):
    def rewrite(path):
        with np.load(path) as stored:
            arrays = {**stored, **changes}
        np.savez(path, **arrays)

    return rewrite


def with_a_byte_flipped(path):
    data = bytearray(path.read_bytes())
    data[len(data) // 2] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda path: path.unlink(), "is missing"),
        (lambda path: path.write_bytes(b""), "is damaged"),
        (lambda path: path.write_bytes(path.read_bytes()[:9999]), "is damaged"),
        (with_a_byte_flipped, "is damaged"),
        (rewritten(bias=np.array([print], object)), "is damaged"),
        (rewritten(bias=np.zeros(3, np.float16)), "is damaged"),
        (rewritten(bias=np.full(24, np.nan, np.float16)), "is damaged"),
        (rewritten(version=2), "is for another version"),
        (rewritten(padding=np.zeros(10**6)), "is too large"),
    ],
)
def test_bad_weights_give_a_message_and_the_game_goes_on(spoil, cause, tmp_path, monkeypatch):
    (tmp_path / "solo.npz").write_bytes((network.FOLDER / "solo.npz").read_bytes())
    spoil(tmp_path / "solo.npz")
    monkeypatch.setattr(network, "FOLDER", tmp_path)
    network.shipped.cache_clear()
    search._recent.clear()
    record = Record(Qwinto())
    for ask in (advise, lambda record: play(record, "best")):
        with pytest.raises(KwatlabError, match=f"solo.npz {cause}.*Install kwatlab again"):
            ask(record)
    assert play(record, "simple", seed=1).result
