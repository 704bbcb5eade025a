"""Finding results that honest dice would hardly give anyone in the class."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kwatlab.classroom.results import MOST_RESULTS, Result
from kwatlab.classroom.tallies import tallies_of
from kwatlab.course.lesson import Lesson

FALSE_ALARMS = 1 / 1000
"""The most that the chance can be of any flag in a round of honest pupils."""

# A term this small, beside the sum so far, ends the sum.
_NEGLIGIBLE = 1e-15


class Count(NamedTuple):
    """How often one thing happened to one pupil, with real dice or on the screen."""

    name: str
    is_real: bool
    hits: int
    tries: int
    chance: float

    @property
    def tail(self) -> float:
        """The chance of a count at least this far out, on this side of what is expected."""
        return _tail(self.hits, self.tries, self.chance)


def unlikely_counts(lesson: Lesson, results: Sequence[Result]) -> dict[int, Count]:
    """The wildest count of each pupil who has a wild one, by the pupil's id.

    Each count has two tails, and all the tails share `FALSE_ALARMS` equally (Bonferroni's rule),
    so a count must be further out in a large class than in a small one.
    """
    found = {result.pupil: _wildest(lesson, result) for result in results}
    tails = 2 * sum(counts for _, counts in found.values())
    wildest = ((pupil, count) for pupil, (count, _) in found.items())
    return {pupil: count for pupil, count in wildest if count and count.tail * tails < FALSE_ALARMS}


@lru_cache(maxsize=2 * MOST_RESULTS)
def _wildest(lesson: Lesson, result: Result) -> tuple[Count | None, int]:
    """A pupil's least likely count, and how many counts they have."""
    counts = list(_counts(lesson, result))
    return min(counts, key=lambda one: one.tail, default=None), len(counts)


def _counts(lesson: Lesson, result: Result) -> Iterator[Count]:
    for tally in (one for one in tallies_of(lesson) if one.key in result.counts):
        chances = dict(enumerate(map(float, tally.chances)))
        if tally.layout == "piles" and len(chances) == 2:
            # The other pile says the same thing again.
            del chances[1 - (tally.watched or 0)]
        for place, chance in chances.items():
            hits, tries, real_hits, real_tries = tally.share(result.counts[tally.key], place)
            if tries > real_tries:
                yield Count(tally.names[place], False, hits - real_hits, tries - real_tries, chance)
            if real_tries:
                yield Count(tally.names[place], True, real_hits, real_tries, chance)


@lru_cache(maxsize=8192)
def _tail(hits: int, tries: int, chance: float) -> float:
    """The binomial distribution's own tail, summed outwards from its largest term."""
    if chance in (0, 1):
        return float(hits == tries * chance)
    miss = 1 - chance
    if hits < tries * chance:
        hits, chance, miss = tries - hits, miss, chance
    ways = math.lgamma(tries + 1) - math.lgamma(hits + 1) - math.lgamma(tries - hits + 1)
    total = term = math.exp(ways + hits * math.log(chance) + (tries - hits) * math.log(miss))
    while term > _NEGLIGIBLE * total:
        term *= chance / miss * (tries - hits) / (hits + 1)
        total, hits = total + term, hits + 1
    return total
