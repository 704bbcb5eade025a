"""How `best` plays its cards for the lead."""

from itertools import combinations
from statistics import fmean

import pytest

from kwatlab import Qwinto, QwintoCards
from kwatlab.coach.player.bots import best
from kwatlab.coach.player.hindering import hindrances
from kwatlab.games.qwinto.bots import AIMS
from kwatlab.games.qwinto.cards import Play, plays
from tests.support.coached import AS_ADVISED, decisions_in


def misfit(sheet, call):
    return min([4, *(abs(AIMS[cell.index] - call.total) for cell in sheet.places(*call))])


def card_plays(players):
    return [one for one in decisions_in(QwintoCards(players)) if isinstance(one.choices[0], Play)]


@pytest.mark.parametrize("players", [2, 3])
def test_hindrances_agree_with_trying_every_hand_that_the_next_player_could_hold(players):
    decision = card_plays(players)[19]
    view, seat = decision.view, decision.seat
    rivals = view.sheets[seat + 1 :] + view.sheets[:seat]
    for play, points in zip(decision.choices, hindrances(decision), strict=True):
        square = play.onto(view.square)
        by_card = [
            min(misfit(rivals[0], reply.call(square)) for reply in plays([card]))
            for card in view.unseen
        ]
        left = fmean(map(min, combinations(by_card, 3)))
        gifts = sum(misfit(sheet, play.call(view.square)) <= 1 for sheet in rivals)
        assert points == pytest.approx((1.2 * left - 2 * gifts) / len(rivals))


def test_best_strays_from_the_coach_only_when_it_plays_a_card_at_a_table():
    for game in (Qwinto(3), QwintoCards(1), QwintoCards(3)):
        decisions = decisions_in(game)
        answers = zip(best.decide_many(decisions), AS_ADVISED.decide_many(decisions), strict=True)
        strays = {type(move) for own, advised in answers for move in own if move not in advised}
        assert strays == ({Play} if game == QwintoCards(3) else set())
