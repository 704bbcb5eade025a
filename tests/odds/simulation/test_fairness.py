import numpy as np
import pytest

from kwatlab.odds.simulation.fairness import FALSE_ALARMS, luck_gap, seat_differs, seats_differ

LOOKS = [25, 25, 50, 100, 200, 400, 800, 1600, 3200, 6400, 7200]
ALONE = {(seat,): 1 / 20 for seat in range(20)}
# Every seat's share is a fifth, though each comes by it in another way.
SHARED = {(0,): 0.2, (1,): 0.1, (1, 2): 0.2, (2, 3): 0.2, (3,): 0.1, (): 0.2}


def looks(chances, rng):
    """The winners so far, each time that the lab would look during 20,000 games."""
    counts = rng.multinomial(LOOKS, list(chances.values())).cumsum(axis=0)
    return [dict(zip(chances, row, strict=True)) for row in counts.tolist()]


def alarm_rate(is_alarm, runs):
    rng = np.random.default_rng(1)
    return sum(is_alarm(rng) for _ in range(runs)) / runs


@pytest.mark.parametrize(
    ("chances", "players"), [(ALONE, 20), (SHARED, 4), ({(0,): 0.5, (1,): 0.5}, 2)]
)
def test_fair_seats_are_seldom_called_unfair_at_any_look(chances, players):
    rate = alarm_rate(lambda rng: any(seats_differ(w, players) for w in looks(chances, rng)), 400)
    print(f"False alarms: {rate:.1%}")
    assert rate < FALSE_ALARMS


def test_equal_setups_are_seldom_told_apart_at_any_look():
    def with_the_truth(rng):
        return any(seat_differs(1, winners, 0.2) for winners in looks(SHARED, rng))

    def with_each_other(rng):
        pairs = zip(looks(SHARED, rng), looks(SHARED, rng), strict=True)
        return any(seat_differs(1, *pair) for pair in pairs)

    rates = alarm_rate(with_the_truth, 400), alarm_rate(with_each_other, 400)
    print("False alarms: {:.1%} and {:.1%}".format(*rates))
    assert max(rates) < FALSE_ALARMS


def test_real_gaps_are_found():
    unfair = {(0,): 0.52, (1,): 0.48}
    assert alarm_rate(lambda rng: seats_differ(looks(unfair, rng)[-1], 2), 100) > 0.9
    assert alarm_rate(lambda rng: seat_differs(0, looks(unfair, rng)[-1], 0.5), 100) > 0.9
    assert seat_differs(0, {(0,): 600, (1,): 400}, {(0,): 400, (1,): 600})
    assert not seats_differ({(): 1000}, 3)


@pytest.mark.parametrize("players", [2, 4, 8])
def test_fair_seats_pass_the_gap_of_luck_about_one_time_in_twenty(players):
    wins = np.random.default_rng(1).multinomial(20_000, [1 / players] * players, 4000)
    assert 0.03 < np.mean(np.ptp(wins, axis=1) / 20_000 > luck_gap(players, 20_000)) < 0.06
