"""Exact probability distributions."""

from __future__ import annotations

import itertools
import math
from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from html import escape
from numbers import Number
from random import Random
from types import MappingProxyType
from typing import Any, Generic, TypeVar

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import percent, quote

T_co = TypeVar("T_co", bound=Hashable, covariant=True)
U = TypeVar("U", bound=Hashable)

_MOST_ROWS_DRAWN = 40


class Distribution(Generic[T_co]):
    """Outcomes with whole-number weights, so that every probability is an exact fraction.

    Give a mapping from outcome to weight, or a list of equally likely outcomes.
    """

    def __init__(self, weights: Mapping[T_co, int] | Iterable[T_co]) -> None:
        if isinstance(weights, Mapping):
            pairs: Iterable[tuple[T_co, int]] = weights.items()
        elif isinstance(weights, Iterable):
            pairs = ((one, 1) for one in weights)
        else:
            raise BadSetting(
                f"Give outcomes, as in [1, 2, 3], or their weights, as in {{1: 3, 2: 1}}, "
                f"not {quote(weights)}."
            )
        self._weights: dict[T_co, int] = _summed(pairs)
        if not self._weights:
            raise BadSetting("Nothing can happen: give at least one outcome a weight above 0.")

    @property
    def weights(self) -> Mapping[T_co, int]:
        """The weight of each possible outcome."""
        return MappingProxyType(self._weights)

    @cached_property
    def total(self) -> int:
        """The sum of the weights."""
        return sum(self._weights.values())

    def __getitem__(self, outcome: object) -> Fraction:
        """The probability of one outcome; 0 if it cannot happen."""
        weights: Mapping[Any, int] = self._weights
        return Fraction(weights.get(outcome, 0), self.total)

    def __iter__(self) -> Iterator[T_co]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def items(self) -> list[tuple[T_co, Fraction]]:
        """Each possible outcome with its probability."""
        return [(outcome, self[outcome]) for outcome in self]

    def probability(self, event: Callable[[T_co], object]) -> Fraction:
        """The probability that the event is true of the outcome."""
        _require_function(event, "lambda roll: roll > 4")
        return Fraction(sum(w for one, w in self._weights.items() if event(one)), self.total)

    def mean(self: Distribution[Any]) -> Fraction:
        """The expected value of numeric outcomes."""
        _require_numbers(self, "a mean")
        return sum((Fraction(one) * chance for one, chance in self.items()), Fraction())

    def given(self, event: Callable[[T_co], object]) -> Distribution[T_co]:
        """The distribution once the event is known to have happened."""
        _require_function(event, "lambda roll: roll > 4")
        kept = {one: weight for one, weight in self._weights.items() if event(one)}
        if not kept:
            raise BadSetting("That condition can never be true. Choose one that can happen.")
        return Distribution(kept)

    def map(self, change: Callable[[T_co], U]) -> Distribution[U]:
        """The distribution of a function of the outcome."""
        _require_function(change, "lambda roll: 2 * roll")
        return Distribution(_summed((change(one), w) for one, w in self._weights.items()))

    def then(self, follow: Callable[[T_co], Distribution[U]]) -> Distribution[U]:
        """The distribution after a second step that depends on this one's outcome."""
        _require_function(follow, "lambda roll: D6")
        branches = [(follow(one), weight) for one, weight in self._weights.items()]
        for branch, _ in branches:
            _require_distribution(branch, "The function given to then() must return")
        common = math.lcm(*(branch.total for branch, _ in branches))
        return Distribution(
            _summed(
                (one, weight * inner * common // branch.total)
                for branch, weight in branches
                for one, inner in branch.weights.items()
            )
        )

    def joint(self, *others: Distribution[Any]) -> Distribution[tuple[Any, ...]]:
        """The distribution of tuples, with this and the others drawn independently."""
        for other in others:
            _require_distribution(other, "Each argument of joint() must be")
        ways = itertools.product(*(each.weights.items() for each in (self, *others)))
        return Distribution(
            {tuple(one for one, _ in way): math.prod(w for _, w in way) for way in ways}
        )

    def __add__(self: Distribution[int], other: Distribution[int]) -> Distribution[int]:
        """The total of two independent draws."""
        if not isinstance(other, Distribution):
            return NotImplemented
        _require_numbers([*self, *other], "a total")
        return self.joint(other).map(sum)

    def sample(self, rng: Random | None = None) -> T_co:
        """One outcome at random. Pass `random.Random(seed)` for a sequence that repeats."""
        outcomes, limits = self._ladder
        # Only random() is promised to give the same numbers in every version of Python.
        try:
            share = (Random() if rng is None else rng).random()
        except AttributeError:
            raise BadSetting(f"Give random.Random(seed) or nothing, not {quote(rng)}.") from None
        rung = int(share * 2**53) * self.total >> 53
        return outcomes[bisect(limits, rung)]

    @cached_property
    def _ladder(self) -> tuple[list[T_co], list[int]]:
        return list(self._weights), list(itertools.accumulate(self._weights.values()))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and dict(self.items()) == dict(other.items())

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"Distribution({', '.join(f'{_name(one)}: {p}' for one, p in self.items())})"

    def _repr_html_(self) -> str:
        tallest = max(self._weights.values())
        rows = [
            f"<tr><th scope=row>{escape(_name(one))}</th><td>{weight}/{self.total}</td>"
            f"<td>{percent(self[one], 1)}</td><td><div style='height:1em;background:#c2552e;"
            f"width:{12 * weight / tallest:.2f}em'></div></td></tr>"
            for one, weight in itertools.islice(self._weights.items(), _MOST_ROWS_DRAWN)
        ]
        if len(self) > _MOST_ROWS_DRAWN:
            rows.append(f"<tr><td colspan=4>and {len(self) - _MOST_ROWS_DRAWN:,} more</td></tr>")
        return (
            "<table><thead><tr><th>Outcome</th><th colspan=2>Exact chance</th><td></td></tr>"
            f"</thead><tbody>{''.join(rows)}</tbody></table>"
        )


def _summed(pairs: Iterable[tuple[U, int]]) -> dict[U, int]:
    weights: dict[U, int] = {}
    for outcome, weight in pairs:
        if not isinstance(weight, int) or weight < 0:
            raise BadSetting(
                f"The weight of {quote(outcome)} must be a whole number, 0 or more, not "
                f"{quote(weight)}. Only the ratios matter: for 0.25 and 0.75, give 1 and 3."
            )
        try:
            if weight:
                weights[outcome] = weights.get(outcome, 0) + weight
        except TypeError:
            raise BadSetting(
                f"{quote(outcome)} can be changed, so it cannot be an outcome. Use a tuple."
            ) from None
    return weights


def _require_function(given: object, example: str) -> None:
    if not callable(given):
        raise BadSetting(f"Give a function of the outcome, such as {example}, not {quote(given)}.")


def _require_distribution(given: object, demand: str) -> None:
    if not isinstance(given, Distribution):
        raise BadSetting(f"{demand} a distribution, such as D6, not {quote(given)}.")


def _require_numbers(outcomes: Iterable[object], result: str) -> None:
    for outcome in outcomes:
        if not isinstance(outcome, Number):
            raise BadSetting(
                f"Only numbers have {result}, and {quote(outcome)} is not one. "
                "Turn each outcome into a number with map() first."
            )


def _name(outcome: object) -> str:
    return " ".join(map(_name, outcome)) if type(outcome) is tuple else str(outcome)
