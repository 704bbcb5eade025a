"""Reading outcomes and weights as users give them, and the limits on exact work."""

import math
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote

MOST_OUTCOMES = 2_000_000
MOST_STEPS = 30_000_000
MOST_BITS = 8 * 200_000_000

_BITS_IN_A_STEP = 2000
_DIGITS_OF_A_FLOAT = 15


def require_room(what: str, better: str, *, outcomes: int, steps: int = 0, bits: int = 0) -> None:
    """Refuse work that is too large, before it starts. `bits` is the length of one weight."""
    if outcomes > MOST_OUTCOMES:
        excess = f"could have more than {MOST_OUTCOMES:,} outcomes"
    elif outcomes * bits > MOST_BITS:
        excess = f"could need more than {MOST_BITS // 8_000_000} MB for its exact weights"
    elif steps * (1 + bits // _BITS_IN_A_STEP) > MOST_STEPS:
        excess = f"could take more than {MOST_STEPS:,} steps"
    else:
        return
    raise BadSetting(f"{what} {excess}, which is the limit. {better}")


def is_number(value: object) -> bool:
    """Whether the value is a finite real number of any type."""
    return isinstance(value, Rational) or (
        isinstance(value, Real | Decimal) and math.isfinite(value)
    )


def exact(number: Any) -> int | Fraction:
    """A number as it was written: 0.6 is 3/5, and 1 / 6 is 1/6."""
    if isinstance(number, Rational):
        top, bottom = int(number.numerator), int(number.denominator)
        return top if bottom == 1 else Fraction(top, bottom)
    written = Decimal(str(number))
    if len(written.as_tuple().digits) >= _DIGITS_OF_A_FLOAT:
        quotient = Fraction(written).limit_denominator()
        if float(quotient) == number:
            return quotient
    return Fraction(written)


def plain(value: Any) -> Any:
    """Python's own value for one of numpy's scalars, which would overflow in exact arithmetic."""
    return value.item() if type(value).__module__ == "numpy" and value.ndim == 0 else value


def weighted_pairs(given: Any) -> Iterable[tuple[Any, Any]]:
    """Each outcome with its weight, from a mapping, a list of outcomes or a pandas Series."""
    if isinstance(given, Mapping):
        return given.items()
    if type(given).__module__.startswith("pandas") and _holds_counts(given):
        return list(given.items())
    if isinstance(given, Iterable):
        return ((one, 1) for one in given)
    raise BadSetting(
        f"Give outcomes, as in [1, 2, 3], or their weights, as in {{1: 3, 2: 1}}, "
        f"not {quote(given)}."
    )


def _holds_counts(series: Any) -> bool:
    if series.ndim > 1:
        raise BadSetting('Give one column of the table, as in Distribution(frame["roll"]).')
    if not hasattr(series, "value_counts") or not hasattr(series, "index"):
        return False
    index = series.index
    is_numbered = index.names == [None] and index.dtype.kind == "i"
    is_untouched = is_numbered and type(index).__name__ == "RangeIndex"
    is_called_counts = series.name in ("count", "proportion")
    if is_called_counts and not is_untouched:
        return True
    if is_called_counts or (not is_numbered and index.is_unique and series.dtype.kind in "iuf"):
        raise BadSetting(
            "That Series could hold outcomes, or the weights of its labels. "
            "Add .tolist() for outcomes, or .to_dict() for weights."
        )
    return False


def whole_weights(pairs: Iterable[tuple[Any, Any]]) -> dict[Any, int]:
    """The weight of each possible outcome, added up and scaled to whole numbers."""
    weights: dict[Any, Any] = {}
    is_whole = True
    for outcome, weight in pairs:
        if type(weight) is not int or weight < 0:
            if not is_number(weight) or weight < 0:
                raise BadSetting(
                    f"The weight of {quote(outcome)} must be a number, 0 or more, "
                    f"not {quote(weight)}."
                )
            weight, is_whole = exact(weight), False
        try:
            if weight:
                outcome = plain(outcome)
                weights[outcome] = weights.get(outcome, 0) + weight
        except TypeError:
            raise BadSetting(
                f"{quote(outcome)} can be changed, so it cannot be an outcome. Use a tuple."
            ) from None
    if is_whole:
        return weights
    scale = math.lcm(*(weight.denominator for weight in weights.values()))
    return {outcome: int(weight * scale) for outcome, weight in weights.items()}
