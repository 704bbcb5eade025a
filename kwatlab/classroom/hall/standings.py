"""A tournament's standings, and what they would look like if luck decided every game."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from kwatlab.classroom.hall.played import PlayedGame
from kwatlab.core.work import Work

LUCKY_TOURNAMENTS = 10_000

_SLICE = 20


class Lead(NamedTuple):
    """The most wins that any pupil has, and how many more those are than the runner-up's."""

    wins: int
    gap: int


def wins_of(games: Iterable[PlayedGame], pupils: Collection[int]) -> dict[int, int]:
    """The wins of each of those pupils who has played. A shared win counts for all who share it."""
    wins: dict[int, int] = {}
    for seat in (seat for game in games for seat in game.seats):
        if seat.pupil is not None and seat.pupil in pupils:
            wins[seat.pupil] = wins.get(seat.pupil, 0) + seat.won
    return wins


def scores_of(games: Iterable[PlayedGame], pupils: Collection[int]) -> dict[int, int]:
    """The score of each of those pupils who has finished their one game."""
    seats = (seat for game in games for seat in game.seats)
    return {one.pupil: one.score or 0 for one in seats if one.pupil and one.pupil in pupils}


def ranked(points: Mapping[int, float]) -> dict[int, int]:
    """Each pupil's rank, best first. Equals share one, as in 1, 2, 2, 4."""
    first_with: dict[float, int] = {}
    order = sorted(points, key=lambda pupil: (-points[pupil], pupil))
    return {pupil: first_with.setdefault(points[pupil], n) for n, pupil in enumerate(order, 1)}


def lead_of(wins: Iterable[int]) -> Lead:
    """The lead among those totals."""
    first, second, *_ = sorted([*wins, 0, 0], reverse=True)
    return Lead(first, first - second)


def lucky_leads(
    games: Sequence[PlayedGame], pupils: Collection[int], rng: Random
) -> Work[Counter[Lead]]:
    """The leads in many tournaments with these very tables, where winners are drawn by lot.

    Seats are dealt by lot, so among equal players a better seat changes nobody's chance.
    """
    lots = [
        ([seat.pupil for seat in game.seats], sum(seat.won for seat in game.seats))
        for game in games
    ]
    leads = Counter[Lead]()
    for done in range(LUCKY_TOURNAMENTS):
        if done % _SLICE == 0:
            yield done / LUCKY_TOURNAMENTS
        wins = Counter(one for seats, winners in lots for one in rng.sample(seats, winners))
        leads[lead_of(total for pupil, total in wins.items() if pupil in pupils)] += 1
    return leads
