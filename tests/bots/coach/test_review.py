"""The review of a finished game."""

from statistics import fmean, stdev

import pytest

from kwatlab import Kwat, KwatlabError, Qwinto, QwintoCards, Record, advise, play, review
from kwatlab.bots.best.search import appraise
from kwatlab.bots.coach.advice import decision_at
from kwatlab.games.qwinto.dice_game import Throw
from kwatlab.games.qwinto.odds import totals
from kwatlab.games.qwinto.state import Phase
from tests.support.coached import many_records, played


@pytest.mark.parametrize("game", [Qwinto(1), Qwinto(3), QwintoCards(1), QwintoCards(3)])
def test_the_parts_add_up_and_best_makes_no_slip(game):
    record = played(game)
    reviews = [review(record, seat) for seat in range(game.players)]
    for found, score in zip(reviews, record.result.scores, strict=True):
        assert found.expected + found.luck + found.decisions == found.score == score
        assert found.decisions == -sum(slip.cost for slip in found.slips)
        assert len(found.forecasts) == record.turns + 1
        assert found.forecasts[0] == pytest.approx(float(found.expected), abs=0.05)
        assert found.forecasts[-1] == score
    assert not reviews[0].slips
    assert all(found.decisions < 0 for found in reviews[1:])


@pytest.mark.parametrize("game", [Qwinto(3), QwintoCards(3)])
def test_slips_come_costliest_first_and_lead_back_to_their_choices(game):
    record = played(game)
    slips = review(record, seat=2).slips
    assert [slip.cost for slip in slips] == sorted((slip.cost for slip in slips), reverse=True)
    for slip in slips[:5]:
        then = Record(game).extend(record.moves[: slip.moves])
        assert (then.turns + 1, record.moves[slip.moves]) == (slip.turn, slip.chosen.move)
        advice = {one.move: one for one in advise(then)}
        assert advice[slip.best.move].cost == pytest.approx(0, abs=0.001)
        assert advice[slip.chosen.move].cost == pytest.approx(float(slip.cost), abs=0.051)


def test_solo_luck_is_exactly_what_the_throws_gave_above_their_means():
    """Each such difference has a mean of zero, whoever plays and however good the network is."""
    record = play(Qwinto(), "simple", seed=1)
    luck = 0
    for before, thrown, step in zip(record.steps, record.moves[1:], record.steps[1:], strict=False):
        if isinstance(thrown, Throw):
            state = before.state
            dice = len(state.dice)
            landed = (state._replace(phase=Phase.DECIDE, faces=(total,)) for total in totals(dice))
            worths = appraise([decision_at(record.game, one) for one in landed])
            # Keeping comes first among the choices, and is the only one after a second roll.
            points = [worth.points[0] if state.faces else max(worth.points) for worth in worths]
            by_total = dict(zip(totals(dice), points, strict=True))
            luck += by_total[step.state.call.total] - totals(dice).map(by_total.get).mean()
    assert float(review(record).luck) == pytest.approx(luck, abs=0.5)


@pytest.mark.parametrize(
    ("game", "bot", "games"),
    [(Qwinto(), "simple", 40), (Qwinto(2), "best", 20), (QwintoCards(), "best", 20)],
)
def test_luck_averages_to_zero(game, bot, games):
    luck = [float(review(record).luck) for record in many_records(game, bot, games, seed=1)]
    assert abs(fmean(luck)) < 3 * stdev(luck) / games**0.5


@pytest.mark.parametrize(
    ("record", "seat", "message"),
    [
        (lambda: Record(Qwinto()), 0, "not over"),
        (lambda: played(Qwinto()), 1, "The seat must be"),
        (lambda: play(Kwat(), seed=1), 0, "record of a Qwinto game"),
        (Qwinto, 0, "record of a Qwinto game"),
    ],
)
def test_a_review_needs_a_seat_of_a_finished_qwinto_game(record, seat, message):
    with pytest.raises(KwatlabError, match=message):
        review(record(), seat)
