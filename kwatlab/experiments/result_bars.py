"""A sampler's results, grouped into a readable number of bars."""

import itertools
import math
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from kwatlab.experiments.devices import Face
from kwatlab.experiments.samplers import Sampler, Tries

_MOST_BARS = 40
_BARS_FOR_TRIES = 15


class Bar(NamedTuple):
    """One result, or a range of them. A hidden set-up's bars have no chance."""

    name: str
    seen: int
    chance: Fraction | None


def bars_of(sampler: Sampler, seen: Counter[Face]) -> list[Bar]:
    """How often each result came up. While the set-up is hidden, only those that did are named."""
    if sampler.setup.is_hidden:
        results = sorted(seen, key=lambda result: (isinstance(result, str), result))
        return [Bar(name, sum(seen[r] for r in group), None) for name, group in _groups(results)]
    if isinstance(sampler, Tries):
        return _bars_of_tries(sampler, seen)
    return [
        Bar(name, sum(seen[r] for r in group), sum((sampler.chances[r] for r in group), Fraction()))
        for name, group in _groups(sampler.results)
    ]


def _groups(results: Sequence[Face]) -> list[tuple[str, Sequence[Face]]]:
    numbers = [result for result in results if isinstance(result, int)]
    if len(results) <= _MOST_BARS or len(numbers) < len(results):
        return [(str(result), [result]) for result in results]
    least = numbers[0]
    width = math.ceil((numbers[-1] - least + 1) / (_MOST_BARS // 2))
    ranges = itertools.groupby(numbers, lambda number: number - (number - least) % width)
    return [(f"{start} to {start + width - 1}", list(group)) for start, group in ranges]


def _bars_of_tries(sampler: Tries, seen: Counter[Face]) -> list[Bar]:
    # The bars reach about two and a half times the mean, and the last takes the rest.
    width = math.ceil(sampler.moments[0] / 6)
    bars = []
    for start in range(0, _BARS_FOR_TRIES * width, width):
        end = start + width
        if chance := sampler.chance_of_more(start) - sampler.chance_of_more(end):
            name = f"{start + 1} to {end}" if width > 1 else str(end)
            bars.append(Bar(name, sum(seen[n] for n in range(start + 1, end + 1)), chance))
    if rest := sampler.chance_of_more(end):
        bars.append(Bar(f"{end + 1} or more", seen.total() - sum(bar.seen for bar in bars), rest))
    return bars
