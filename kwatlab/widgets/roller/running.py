"""The chart of an event's running frequency, for the roller, the sampler and the lessons."""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import Any

from kwatlab.experiments.band import band

_CHART_STEPS = 48
# Browsers round larger whole numbers.
_FINEST = 10**15


def running_chart(
    name: str, chance: Fraction | None, trials: int, hits_after: Callable[[int], float]
) -> dict[str, Any]:
    """The hits, and the band of a known chance, at a few stops up to the next power of ten."""
    stops = sorted({*_stops(decades=max(2, len(str(max(trials - 1, 0))))), trials} - {0})
    limits = [] if chance is None else [band(stop, chance) for stop in stops]
    return {
        "name": name,
        "exact": chance_pair(chance),
        "trials": trials,
        "stops": stops,
        "hits": [round(hits_after(stop), 4) for stop in stops if stop <= trials],
        "fewest": [fewest for fewest, _ in limits],
        "most": [most for _, most in limits],
    }


def chance_pair(chance: Fraction | None) -> list[int] | None:
    """A chance as a numerator and a denominator, rounded only past what a browser can hold."""
    if chance is None:
        return None
    if chance.denominator <= _FINEST:
        return [chance.numerator, chance.denominator]
    return [min(max(1, round(chance * _FINEST)), _FINEST - 1), _FINEST]


@cache
def _stops(decades: int) -> frozenset[int]:
    steps = range(_CHART_STEPS + 1)
    return frozenset(round(10 ** (decades * step / _CHART_STEPS)) for step in steps)
