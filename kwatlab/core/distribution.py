"""Exact probability distributions."""

from __future__ import annotations

import itertools
import math
import operator
from bisect import bisect
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from functools import cached_property
from random import Random
from types import MappingProxyType
from typing import Any, Generic, NoReturn, TypeVar

from kwatlab.core import arithmetic, showing
from kwatlab.core.arithmetic import require_numbers
from kwatlab.core.checks import seeded, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.outcomes import of_outcome
from kwatlab.core.text import quote
from kwatlab.core.weights import (
    exact,
    is_number,
    plain,
    require_room,
    weighted_pairs,
    whole_weights,
)

T_co = TypeVar("T_co", bound=Hashable, covariant=True)
U = TypeVar("U", bound=Hashable)

MOST_DICE = 100_000
MOST_SAMPLES = 10_000_000

_Operator = Callable[["Distribution[Any]", Any], "Distribution[Any]"]


def _operators(operation: Callable[[Any, Any], Any], result: str) -> tuple[_Operator, _Operator]:
    """The methods for an operator with a distribution on its left, and on its right."""

    def forward(left: Any, right: Any) -> Distribution[Any]:
        left, right = _operands(result, left, right)
        weights = arithmetic.combine(operation, left.weights, right.weights)
        return _least_sure(left, right)._derived(weights.items())

    return forward, lambda right, left: forward(left, right)


class Distribution(Generic[T_co]):
    """Outcomes with weights, so that every probability is an exact fraction.

    Give a mapping from outcome to weight, or a list of equally likely outcomes. Only the ratios of
    the weights matter, and a decimal counts as written. In arithmetic and comparisons, a number
    acts on one draw, and two distributions are drawn independently.
    """

    _heading = "Exact chance"
    # Has numpy leave `np.int64(3) @ D6` to us.
    __array_ufunc__ = None

    def __init__(self, weights: Mapping[T_co, float | Fraction] | Iterable[T_co]) -> None:
        self._weigh(weighted_pairs(weights))

    def _weigh(self, pairs: Iterable[tuple[T_co, object]]) -> None:
        self._weights: dict[T_co, int] = whole_weights(pairs)
        if not self._weights:
            raise BadSetting("Nothing can happen: give at least one outcome a weight above 0.")

    def _derived(self, pairs: Iterable[tuple[U, int]]) -> Distribution[U]:
        """Another distribution, which is an estimate if this one is."""
        made: Distribution[U] = Distribution.__new__(Distribution)
        made._weigh(pairs)
        made._heading = self._heading
        return made

    @property
    def weights(self) -> Mapping[T_co, int]:
        """The weight of each possible outcome, as a whole number."""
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

    def probability(self, event: Callable[..., object]) -> Fraction:
        """The probability of an event, which takes the outcome or, of a tuple, its parts."""
        holds = of_outcome(event)
        return Fraction(sum(w for one, w in self._weights.items() if holds(one)), self.total)

    def mean(self) -> Fraction:
        """The expected value of numeric outcomes."""
        return self._moment(1, "a mean")

    def variance(self) -> Fraction:
        """The expected squared distance from the mean."""
        return self._moment(2, "a variance") - self.mean() ** 2

    def sd(self) -> float:
        """The standard deviation."""
        return math.sqrt(self.variance())

    def _moment(self, order: int, result: str) -> Fraction:
        require_numbers(self, result)
        return Fraction(sum(exact(n) ** order * w for n, w in self._weights.items()), self.total)

    def cdf(self, x: float | Fraction) -> Fraction:
        """The probability of x or less."""
        if x in (math.inf, -math.inf):
            return Fraction(x > 0)
        return (self <= x)[True]

    def quantile(self, p: float | Fraction) -> T_co:
        """The least outcome whose `cdf` reaches p, so that 0.5 gives the median."""
        if not is_number(p) or not 0 <= p <= 1:
            raise BadSetting(f"p must be a number from 0 to 1, such as 0.5, not {quote(p)}.")
        require_numbers(self, "a quantile")
        outcomes, wanted = sorted(self, key=exact), exact(p) * self.total
        reached = itertools.accumulate(self._weights[one] for one in outcomes)
        return next(one for one, ways in zip(outcomes, reached, strict=True) if ways >= wanted)

    def given(self, event: Callable[..., object]) -> Distribution[T_co]:
        """The distribution once the event is known to have happened."""
        holds = of_outcome(event)
        kept = [(one, weight) for one, weight in self._weights.items() if holds(one)]
        if not kept:
            raise BadSetting("That condition can never be true. Choose one that can happen.")
        return self._derived(kept)

    def map(self, change: Callable[..., U]) -> Distribution[U]:
        """The distribution of a function of the outcome."""
        changed = of_outcome(change, "lambda roll: 2 * roll")
        return self._derived((changed(one), w) for one, w in self._weights.items())

    def then(self, follow: Callable[..., Distribution[U]]) -> Distribution[U]:
        """The distribution after a second step that depends on this one's outcome."""
        after = of_outcome(follow, "lambda roll: D6")
        branches, outcomes = [], 0
        for one, weight in self._weights.items():
            branch = after(one)
            _require_distribution(branch, "The function given to then() must return")
            branches.append((branch, weight))
            outcomes += len(branch)
            require_room("That second step", "Merge outcomes with map() first.", outcomes=outcomes)
        common = math.lcm(*(branch.total for branch, _ in branches))
        return _least_sure(self, *(branch for branch, _ in branches))._derived(
            (one, weight * inner * common // branch.total)
            for branch, weight in branches
            for one, inner in branch.weights.items()
        )

    def joint(self, *others: Distribution[Any]) -> Distribution[tuple[Any, ...]]:
        """The distribution of tuples, with this and the others drawn independently."""
        for other in others:
            _require_distribution(other, "Each argument of joint() must be")
        parts = self, *others
        require_room(
            f"A list of every way for {len(parts):,} draws to fall",
            "Ask for what you need from them: 10 @ D6 is a total, 10 @ (D6 > 5) counts sixes, "
            "and D6.highest(10, keep=3) keeps the best.",
            outcomes=math.prod(map(len, parts)),
        )
        weights = map(math.prod, itertools.product(*(part.weights.values() for part in parts)))
        return _least_sure(*parts)._derived(zip(itertools.product(*parts), weights, strict=True))

    __add__, __radd__ = _operators(operator.add, "a total")
    __sub__, __rsub__ = _operators(operator.sub, "a difference")
    __mul__, __rmul__ = _operators(operator.mul, "a product")
    __truediv__, __rtruediv__ = _operators(arithmetic.divide, "a quotient")
    __floordiv__, __rfloordiv__ = _operators(operator.floordiv, "a quotient")
    __mod__, __rmod__ = _operators(operator.mod, "a remainder")
    __pow__, __rpow__ = _operators(arithmetic.power, "a power")

    def __neg__(self) -> Distribution[Any]:
        return 0 - self

    def __abs__(self: Distribution[Any]) -> Distribution[Any]:
        require_numbers(self, "an absolute value")
        return self._derived(sorted((abs(one), w) for one, w in self._weights.items()))

    def __rmatmul__(self, count: int) -> Distribution[Any]:
        """`3 @ D6` is the total of three draws."""
        count = whole_number("The number of dice before @", count, 0, MOST_DICE)
        require_numbers(self, "a total")
        return self._derived(arithmetic.total_of(count, self._weights).items())

    def __matmul__(self, die: Distribution[Any]) -> Distribution[Any]:
        """`D6 @ D6` rolls a die, and totals that many more."""
        if not isinstance(die, Distribution):
            raise BadSetting("Put the number of dice first, as in 3 @ D6.")
        mixed = self.then(lambda count: die.__rmatmul__(+count if is_number(count) else count))
        return mixed._derived(sorted(mixed.weights.items()))

    def highest(self, count: int, keep: int = 1) -> Distribution[Any]:
        """The total of the highest `keep` among `count` draws."""
        return self._kept(count, keep, highest=True)

    def lowest(self, count: int, keep: int = 1) -> Distribution[Any]:
        """The total of the lowest `keep` among `count` draws."""
        return self._kept(count, keep, highest=False)

    def _kept(self, count: int, keep: int, *, highest: bool) -> Distribution[Any]:
        count = whole_number("The number of dice", count, 1, MOST_DICE)
        keep = whole_number("The number to keep", keep, 1, count)
        require_numbers(self, "a highest and a lowest")
        totals = arithmetic.total_kept(count, keep, self._weights, highest=highest)
        return self._derived(totals.items())

    def __lt__(self, other: object) -> Distribution[bool]:
        return _Comparison(self, other, or_equal=False)

    def __le__(self, other: object) -> Distribution[bool]:
        return _Comparison(self, other, or_equal=True)

    def __gt__(self, other: object) -> Distribution[bool]:
        return _Comparison(other, self, or_equal=False)

    def __ge__(self, other: object) -> Distribution[bool]:
        return _Comparison(other, self, or_equal=True)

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

    def samples(self, count: int, seed: int | None = None) -> list[T_co]:
        """That many outcomes at random. The same seed gives the same list."""
        count = whole_number("The number of samples", count, 0, MOST_SAMPLES)
        rng = seeded(seed)
        return [self.sample(rng) for _ in range(count)]

    @cached_property
    def _ladder(self) -> tuple[list[T_co], list[int]]:
        return list(self._weights), list(itertools.accumulate(self._weights.values()))

    def plot(self, ax: Any = None, **style: Any) -> Any:
        """Draw a bar chart with matplotlib, and return its axes. `style` goes to the bars."""
        return showing.plot(self._weights, self._heading, ax, style)

    def to_pandas(self) -> Any:
        """A data frame with a row for each `outcome`, and its `probability`."""
        return showing.as_frame(self._weights)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and dict(self.items()) == dict(other.items())

    def __hash__(self) -> int:
        return hash(frozenset(self.items()))

    def __repr__(self) -> str:
        return f"Distribution({showing.as_text(self._weights)})"

    def _repr_html_(self) -> str:
        return showing.as_html(self._weights, self._heading)


class Observed(Distribution[T_co]):
    """How often each outcome came up in a simulation, which only estimates its chance."""

    _heading = "Simulated share"


class _Comparison(Distribution[bool]):
    """Whether one draw is below another."""

    def __init__(self, low: object, high: object, *, or_equal: bool) -> None:
        lows, highs = _operands("an order", low, high)
        ways = arithmetic.below(lows.weights, highs.weights, or_equal=or_equal)
        super().__init__({False: lows.total * highs.total - ways, True: ways})
        self._heading = _least_sure(lows, highs)._heading

    def __bool__(self) -> NoReturn:
        raise BadSetting(
            "A comparison of draws is true by chance, so it is not a truth value. For its chance, "
            "write (a > b)[True]. For the higher of two dice, write D6.highest(2), or "
            "a.joint(b).map(max); for the lower, D6.lowest(2)."
        )


def _operands(result: str, *given: object) -> list[Distribution[Any]]:
    """Each as a distribution of numbers. A number is an outcome that is certain."""
    for one in given:
        if isinstance(one, Distribution):
            require_numbers(one, result)
        elif not is_number(plain(one)):
            raise BadSetting(f"For {result}, give a number or a distribution, not {quote(one)}.")
    return [one if isinstance(one, Distribution) else Distribution([one]) for one in given]


def _least_sure(*parts: Distribution[Any]) -> Distribution[Any]:
    return next((part for part in parts if part._heading != Distribution._heading), parts[0])


def _require_distribution(given: object, demand: str) -> None:
    if not isinstance(given, Distribution):
        raise BadSetting(f"{demand} a distribution, such as D6, not {quote(given)}.")
