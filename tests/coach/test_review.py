"""The review of a finished game."""

from statistics import fmean, stdev

import pytest

from kwatlab import Kwat, KwatlabError, Qwinto, QwintoCards, Record, advise, play, review
from kwatlab.coach.luck import luck_since
from kwatlab.games.qwinto.cards import Play
from kwatlab.games.qwinto.dice_game import Throw
from kwatlab.games.qwinto.state import Card
from tests.support.coached import many_records, played


@pytest.mark.parametrize("game", [Qwinto(1), Qwinto(3), QwintoCards(1), QwintoCards(3)])
def test_the_parts_add_up_and_taking_advice_is_no_slip(game):
    record = played(game)
    reviews = [review(record, seat) for seat in range(game.players)]
    for found, score in zip(reviews, record.result.scores, strict=True):
        assert found.expected + found.luck + found.decisions + found.rest == found.score == score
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


@pytest.mark.parametrize(
    "game", [Qwinto(1), Qwinto(3, must_write=True), QwintoCards(1), QwintoCards(3)]
)
def test_the_luck_of_a_throw_or_a_draw_averages_exactly_zero(game):
    """So does a whole game's, then. Each outcome is followed by the next card play, if any."""
    record, lucky = play(game, "simple", seed=1), 0
    chances = [n for n, move in enumerate(record.moves) if isinstance(move, Throw | Card)]
    for made in chances[16:22]:
        before = Record(game).extend(record.moves[:made])
        following = [move for move in record.moves[made + 1 :][:1] if isinstance(move, Play)]
        outcomes = game.chances(before.state)
        if isinstance(record.moves[made], Throw):
            one_with = {sum(throw.faces): throw for throw in outcomes}
            outcomes = outcomes.map(lambda throw, like=one_with: like[sum(throw.faces)])
        luck = {
            move: luck_since(before.extend([move, *following[: game.players - 1]]), 0, made)
            for move in outcomes
        }
        assert outcomes.map(luck.get).mean() == pytest.approx(0, abs=0.001)
        lucky += max(luck.values()) > 0.5
    assert lucky


def test_a_throws_luck_is_how_far_it_moves_the_coachs_forecast():
    rolling = Record(Qwinto()).play("red 3, red cell 2, roll red yellow purple")
    before = Record(Qwinto()).extend(rolling.moves[:-1])
    [expected] = (one.expected for one in advise(before) if one.move == rolling.moves[-1])
    thrown = rolling.play("6 6 5")
    luck = luck_since(thrown, 0, len(rolling.moves))
    assert luck == pytest.approx(advise(thrown)[0].expected - expected, abs=0.001)
    assert luck > 1


def test_a_draws_luck_is_how_far_it_beats_the_other_cards_of_the_pile():
    drawing = Record(QwintoCards()).play("r1, g0, g2, p5, g3, r3, p6", "r3 a", "red cell 5")
    drawn = {card: drawing.extend([card]) for card in drawing.state.pile}
    worths = {card: advise(record)[0].expected for card, record in drawn.items()}
    luckiest = max(worths, key=worths.get)
    above_the_mean = worths[luckiest] - fmean(worths.values())
    assert luck_since(drawn[luckiest], 0, 0) == pytest.approx(above_the_mean, abs=0.001)


def test_a_weak_players_luck_averages_to_zero_over_whole_games():
    luck = [float(review(one).luck) for one in many_records(Qwinto(2), "simple", 16, seed=1)]
    assert abs(fmean(luck)) < 3 * stdev(luck) / len(luck) ** 0.5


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
