"""What luck alone gives in a tournament, against counting every way for it to go."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product
from math import comb
from random import Random

import pytest

from kwatlab.classroom.hall.played import PlayedGame, Seated
from kwatlab.classroom.hall.standings import Lead, lead_of, lucky_leads, ranked
from kwatlab.core.work import finish
from kwatlab.widgets.hall.rankings import luck_picture


def game(pupils, winners=1):
    seats = (Seated(pupil, n < winners, None, 0, 0, 0) for n, pupil in enumerate(pupils))
    return PlayedGame(1, 1, 1, 1, tuple(seats))


def test_equals_share_a_rank():
    assert ranked({1: 0, 2: 3, 3: 2, 4: 2}) == {2: 1, 3: 2, 4: 2, 1: 4}
    assert (lead_of([1, 3, 2]), lead_of([2, 2]), lead_of([])) == ((3, 1), (2, 0), (0, 0))


def test_the_leads_by_lot_agree_with_every_possible_tournament():
    # None is a bot, pupil 5 is left out, and the last win is shared.
    tables = [(1, 2, 3), (4, 5, None), (1, 4, None), (2, 3, 5), (1, 2, 5), (3, 4, None)]
    shares = [1, 1, 1, 1, 1, 2]
    ways = Counter()
    for winners in product(*map(combinations, tables, shares)):
        *_, second, first = sorted(sum(pupil in won for won in winners) for pupil in (1, 2, 3, 4))
        ways[first, first - second] += 1
    found = finish(lucky_leads(list(map(game, tables, shares)), {1, 2, 3, 4}, Random(1)))
    assert set(found) == set(ways)
    for lead, times in ways.items():
        assert found[lead] / found.total() == pytest.approx(times / ways.total(), abs=0.015)


def test_the_projectors_figure_agrees_with_the_binomial_distribution():
    # Four pupils each play three bots four times, so their wins are independent.
    games = [game((pupil, None, None, None)) for pupil in range(1, 5) for _ in range(4)]
    under_three = sum(comb(4, n) * Fraction(3 ** (4 - n), 4**4) for n in range(3))
    lucky = finish(lucky_leads(games, range(1, 5), Random(1)))
    figure = luck_picture(Lead(3, 1), lucky, 4)["figures"][0]
    assert "3 wins or more" in figure["meaning"]
    assert float(figure["value"][:-1]) == pytest.approx(100 * (1 - under_three**4), abs=1.5)
