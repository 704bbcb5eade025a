"""Numbers for the browser, each of which says what kind it is."""

import math
from fractions import Fraction
from typing import Any, TypeAlias

from kwatlab.odds.simulation.estimates import Estimate

Figure: TypeAlias = dict[str, Any]

_LONGEST_DENOMINATOR = 10**9


def figure(number: Fraction | float | Estimate) -> Figure:
    """An exact, solved or estimated number. Only an estimate has `low` apart from `high`."""
    value = float(number)
    plain = {"kind": "solved", "value": value, "low": value, "high": value}
    if isinstance(number, Estimate):
        # JSON has no infinity.
        low, high = (end if math.isfinite(end) else None for end in (number.low, number.high))
        return {"kind": "estimated", "value": value, "low": low, "high": high, "n": number.n}
    if isinstance(number, Fraction):
        short = number.denominator < _LONGEST_DENOMINATOR
        return {**plain, "kind": "exact", "fraction": str(number) if short else None}
    return plain
