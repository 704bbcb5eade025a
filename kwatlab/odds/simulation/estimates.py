"""Estimates, each with its 95% interval."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A value estimated from `n` games. About 95% of such intervals hold the true value."""

    value: float
    low: float
    high: float
    n: int

    def __float__(self) -> float:
        return self.value

    def __contains__(self, value: float) -> bool:
        return self.low <= value <= self.high

    def __format__(self, form: str) -> str:
        form = form or ".4g"
        return f"{self.value:{form}} ({self.low:{form}} to {self.high:{form}})"

    def __repr__(self) -> str:
        return f"<estimated {self}, n = {self.n:,}>"


def estimate_chance(hits: float, n: int) -> Estimate:
    """Wilson's interval, which stays honest when there are few games or no hits."""
    value, pull = hits / n, _Z**2 / n
    middle = (value + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    low, high = max(0.0, middle - reach), min(1.0, middle + reach)
    return Estimate(value, min(low, value), max(high, value), n)


def estimate_mean(counts: Mapping[int, int]) -> Estimate:
    """The mean of counted values, with the normal interval. One value alone bounds nothing."""
    n = sum(counts.values())
    total = sum(value * count for value, count in counts.items())
    squares = sum(value * value * count for value, count in counts.items())
    spread = max(0, n * squares - total**2)
    reach = _Z * math.sqrt(spread / (n - 1)) / n if n > 1 else math.inf
    return Estimate(total / n, total / n - reach, total / n + reach, n)
