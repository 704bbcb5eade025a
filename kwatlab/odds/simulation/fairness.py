"""Whether simulated wins differ by more than luck, by betting against it (test martingales).

A gambler who stakes a fixed part of their money on a fair bet, game after game, has at most a 1 in
20 chance of ever having 20 times what they began with (Ville's inequality). That holds however
often we look, and whatever the ties and draws. The money is split among several stakes, and among
all the seats, so neither the size of a gap nor the seat that has it need be known beforehand.
"""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from statistics import NormalDist
from typing import TypeAlias

Winners: TypeAlias = Mapping[tuple[int, ...], int]
"""How many games each set of seats won. Games that nobody won are under the empty set."""

FALSE_ALARMS = 0.05
# Large stakes find a large gap soon, and the least finds a gap of 1 in 1,000 in ten million games.
_STAKES = [0.9 / 2**halvings for halvings in range(10)]


def seats_differ(winners: Winners, players: int) -> bool:
    """Whether some seat wins more or less than the mean of all the seats."""
    bets: list[Mapping[float, int]] = []
    for seat in range(players):
        gains: Counter[float] = Counter()
        for won, games in winners.items():
            gains[_share(won, seat) - bool(won) / players] += games
        bets += [gains, {-gain: games for gain, games in gains.items()}]
    return _wins_big(bets, FALSE_ALARMS)


def seat_differs(seat: int, one: Winners | float, other: Winners | float) -> bool:
    """Whether a seat's chance differs between two set-ups, each given as games or as its chance.

    Two simulations must each rule out the point midway between them.
    """
    known = [side for side in (one, other) if not isinstance(side, Mapping)]
    played = [side for side in (one, other) if isinstance(side, Mapping)]
    shares = [Counter[float]() for _ in played]
    for counts, winners in zip(shares, played, strict=True):
        for won, games in winners.items():
            counts[_share(won, seat)] += games
    means = [sum(share * n for share, n in each.items()) / each.total() for each in shares]
    point = known[0] if known else sum(means) / 2
    return all(
        _wins_big(
            [{way * (share - point): n for share, n in each.items()} for way in (1, -1)],
            FALSE_ALARMS / len(shares),
        )
        for each in shares
    )


def luck_gap(players: int, games: int) -> float:
    """The gap between the best and worst of fair seats that luck passes in 1 trial of 20 at most.

    It is for one look at games that each have one winner, and allows for every pair of seats
    (Bonferroni's correction).
    """
    z = NormalDist().inv_cdf(1 - FALSE_ALARMS / (players * (players - 1)))
    return z * math.sqrt(2 / (players * games))


def _share(winners: tuple[int, ...], seat: int) -> float:
    return 1 / len(winners) if seat in winners else 0


def _wins_big(bets: Sequence[Mapping[float, int]], chance: float) -> bool:
    """Whether the money grew as only that share of fair bets' would. A bet counts games by gain."""
    growth = [
        sum(games * math.log1p(stake * gain) for gain, games in bet.items())
        for bet in bets
        for stake in _STAKES
    ]
    most = max(growth)
    mean = math.fsum(math.exp(one - most) for one in growth) / len(growth)
    return most + math.log(mean) >= -math.log(chance)
