"""Arithmetic on independent draws. Each function takes and gives a weight for each number.

Sums are exact. Where a float goes in, the result is rounded to a float once, at the end, so that
0.1 + 0.2 and 0.3 are one outcome.
"""

import math
import operator
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from fractions import Fraction
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote
from kwatlab.core.weights import MOST_OUTCOMES, exact, is_number, require_room

Weights = Mapping[Any, int]

_ESTIMATE = "Use fewer dice or outcomes, or estimate it from samples()."


def require_numbers(outcomes: Iterable[object], result: str) -> None:
    """Refuse outcomes that cannot have that result, such as "a mean"."""
    for outcome in outcomes:
        if type(outcome) is not int and not is_number(outcome):
            raise BadSetting(
                f"Only numbers have {result}, and {quote(outcome)} is not one. "
                "Turn each outcome into a number with map() first."
            )


def combine(operation: Callable[[Any, Any], Any], left: Weights, right: Weights) -> Weights:
    """The result of an operation on one draw from each."""
    lefts, rights = _exact(left), _exact(right)
    outcomes = pairs = len(left) * len(right)
    if operation in (operator.add, operator.sub):
        outcomes = min(pairs, _Lattice(lefts | rights).count(_span(lefts) + _span(rights)))
    bits = _bits(left) + _bits(right)
    require_room("That result", _ESTIMATE, outcomes=outcomes, steps=pairs, bits=bits)
    try:
        return _finished(_pairwise(operation, lefts, rights), [*left, *right])
    except ZeroDivisionError:
        raise BadSetting("That could divide by 0. Leave 0 out with given() first.") from None


def divide(top: int | Fraction, bottom: int | Fraction) -> int | Fraction:
    """An exact quotient."""
    return exact(Fraction(top, bottom))


def power(base: Any, exponent: Any) -> Any:
    """A power, exact where the exponent is whole."""
    if abs(exponent) > 1000 or (base < 0 and exponent.denominator > 1):
        raise BadSetting(
            f"{quote(base)} cannot be raised to the power {quote(exponent)}. "
            "Use a power up to 1,000, and a whole one for numbers below 0."
        )
    result = Fraction(base) ** exponent
    return result if isinstance(result, float) else exact(result)


def below(left: Weights, right: Weights, *, or_equal: bool) -> int:
    """The weight of the pairs whose left draw is the smaller, by one walk up both lists."""
    is_counted = operator.le if or_equal else operator.lt
    waiting = sorted(_exact(left).items(), reverse=True)
    passed = ways = 0
    for number, weight in sorted(_exact(right).items()):
        while waiting and is_counted(waiting[-1][0], number):
            passed += waiting.pop()[1]
        ways += passed * weight
    return ways


def total_of(count: int, weights: Weights) -> Weights:
    """The total of that many draws."""
    numbers = _exact(weights)
    lattice, faces = _Lattice(numbers), len(numbers)
    places = lattice.count(count * _span(numbers))
    outcomes = min(places, _multisets(faces, count))
    # Numbers far apart, such as 1, 2 and a million, leave most places on the lattice empty.
    is_dense = places <= count * outcomes
    steps = faces * min(places, count * outcomes)
    bits = count * _bits(weights)
    require_room(f"A total of {count:,}", _ESTIMATE, outcomes=outcomes, steps=steps, bits=bits)
    if is_dense:
        terms = _polynomial_power({lattice.place(n): w for n, w in numbers.items()}, count)
        totals = {count * lattice.low + at * lattice.step: w for at, w in enumerate(terms) if w}
    else:
        totals = {0: 1}
        for _ in range(count):
            totals = _pairwise(operator.add, totals, numbers)
    return _finished(totals, weights)


def _polynomial_power(terms: Mapping[int, int], exponent: int) -> list[int]:
    """The coefficients of a power, by J. C. P. Miller's recurrence, which follows from
    P · (Pⁿ)′ = n · P′ · Pⁿ. The constant term must not be 0.
    """
    (_, constant), *others = sorted(terms.items())
    result = [constant**exponent]
    for k in range(1, exponent * max(terms) + 1):
        ways = sum(((exponent + 1) * j - k) * w * result[k - j] for j, w in others if j <= k)
        result.append(ways // (k * constant))
    return result


def total_kept(count: int, keep: int, weights: Weights, *, highest: bool) -> Weights:
    """The total of the highest or lowest few among that many draws.

    A dynamic programme deals out the dice one face at a time, from the best face down. Once
    enough are kept, the rest need only show that face or a worse one, and are counted at once.
    """
    if keep == count:
        return total_of(count, weights)
    numbers = _exact(weights)
    outcomes = min(_Lattice(numbers).count(keep * _span(numbers)), _multisets(len(numbers), keep))
    steps = len(numbers) * (keep**2 + (keep**2 - 1) * outcomes // 12)
    bits = count * _bits(weights)
    what = f"Keeping {keep:,} of {count:,}"
    require_room(what, _ESTIMATE, outcomes=outcomes, steps=steps, bits=bits)

    finished: dict[Any, int] = defaultdict(int)
    by_dealt: list[dict[Any, int]] = [defaultdict(int) for _ in range(keep)]
    by_dealt[0][0] = 1
    worse = sum(numbers.values())
    for face, weight in sorted(numbers.items(), reverse=highest):
        worse -= weight
        for dealt in reversed(range(keep)):
            left, wanted, totals = count - dealt, keep - dealt, by_dealt[dealt].items()
            enough = (weight + worse) ** left - worse**left
            for showing in range(1, wanted):
                ways = math.comb(left, showing) * weight**showing
                enough -= ways * worse ** (left - showing)
                for total, before in totals:
                    by_dealt[dealt + showing][total + showing * face] += before * ways
            for total, before in totals:
                finished[total + wanted * face] += before * enough
    return _finished(finished, weights)


class _Lattice:
    """The widest even spacing on which all the numbers lie."""

    def __init__(self, numbers: Weights) -> None:
        self.low = min(numbers)
        gaps = [number - self.low for number in numbers]
        top = math.gcd(*(gap.numerator for gap in gaps)) or 1
        self.step = divide(top, math.lcm(*(gap.denominator for gap in gaps)))

    def place(self, number: int | Fraction) -> int:
        return int((number - self.low) // self.step)

    def count(self, span: int | Fraction) -> int:
        return int(span // self.step) + 1


def _multisets(kinds: int, size: int) -> int:
    """The ways to choose with repeats and without order, or any number past the limit."""
    fewer = min(kinds - 1, size, MOST_OUTCOMES.bit_length())
    return math.comb(kinds + size - 1, fewer)


def _pairwise(
    operation: Callable[[Any, Any], Any], left: Weights, right: Weights
) -> dict[Any, int]:
    results: dict[Any, int] = defaultdict(int)
    for first, weight in left.items():
        for second, other in right.items():
            results[operation(first, second)] += weight * other
    return results


def _exact(weights: Weights) -> dict[Any, int]:
    return {n if type(n) is int else exact(n): weight for n, weight in weights.items()}


def _finished(weights: Weights, given: Iterable[object]) -> Weights:
    is_rounded = any(isinstance(number, float) for number in given)
    finished: dict[Any, int] = defaultdict(int)
    for number in sorted(weights):
        finished[float(number) if is_rounded else number] += weights[number]
    return finished


def _span(numbers: Weights) -> Any:
    return max(numbers) - min(numbers)


def _bits(weights: Weights) -> int:
    return (sum(weights.values()) - 1).bit_length()
