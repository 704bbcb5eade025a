"""A distribution as text, as a table in a notebook, as a chart and as a data frame."""

from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction
from html import escape
from itertools import pairwise
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.libraries import library
from kwatlab.core.text import percent
from kwatlab.core.weights import is_number

BAR_COLOUR = "#c2552e"

_MOST_ROWS = 40
_MOST_LISTED = 1000
_MOST_BARS = 200
_LONGEST_FRACTION = 10**30

Weights = Mapping[Any, int]


def outcome_name(outcome: object) -> str:
    """An outcome in words. A tuple's parts have spaces between them."""
    return " ".join(map(outcome_name, outcome)) if type(outcome) is tuple else str(outcome)


def as_text(weights: Weights) -> str:
    """Each outcome with its chance."""
    total, parts = sum(weights.values()), []
    for outcome, weight in list(weights.items())[:_MOST_LISTED]:
        chance = Fraction(weight, total) if total < _LONGEST_FRACTION else _rounded(weight, total)
        parts.append(f"{outcome_name(outcome)}: {chance}")
    if len(weights) > _MOST_LISTED:
        parts.append(f"and {len(weights) - _MOST_LISTED:,} more")
    return ", ".join(parts)


def as_html(weights: Weights, heading: str) -> str:
    """A table with a bar in each row. A long one shows the rows around the likeliest outcome."""
    pairs, total, tallest = list(weights.items()), sum(weights.values()), max(weights.values())
    peak = list(weights.values()).index(tallest)
    first = max(0, min(peak - _MOST_ROWS // 2, len(pairs) - _MOST_ROWS))
    rows = [f"<tr><td colspan=4>{first:,} before these</td></tr>"] if first else []
    for outcome, weight in pairs[first : first + _MOST_ROWS]:
        share = f"{weight}/{total}" if total < _LONGEST_FRACTION else _rounded(weight, total)
        rows.append(
            f"<tr><th scope=row>{escape(outcome_name(outcome))}</th><td>{share}</td>"
            f"<td>{percent(Fraction(weight, total), 1)}</td><td><div style='height:1em;"
            f"background:{BAR_COLOUR};width:{12 * weight / tallest:.2f}em'></div></td></tr>"
        )
    if (later := len(pairs) - first - _MOST_ROWS) > 0:
        rows.append(f"<tr><td colspan=4>and {later:,} more</td></tr>")
    return (
        f"<table><thead><tr><th>Outcome</th><th colspan=2>{heading}</th><td></td></tr>"
        f"</thead><tbody>{''.join(rows)}</tbody></table>"
    )


def _rounded(weight: int, total: int) -> str:
    return f"≈{Decimal(weight) / total:.4g}"


def axes(ax: Any) -> Any:
    """The matplotlib axes given, or those of a new figure."""
    if ax is None:
        return library("matplotlib.pyplot").subplots(figsize=(6.4, 3.2), layout="constrained")[1]
    if not isinstance(ax, library("matplotlib.axes").Axes):
        raise BadSetting("ax must be one of matplotlib's axes, as in: fig, ax = plt.subplots()")
    return ax


def plot(weights: Weights, heading: str, ax: Any, style: Mapping[str, Any]) -> Any:
    """A bar for each outcome, or a filled outline where there are too many numbers for bars."""
    is_numeric = all(is_number(one) and not isinstance(one, bool) for one in weights)
    if not is_numeric and len(weights) > _MOST_BARS:
        raise BadSetting(
            f"A chart has room for {_MOST_BARS} named bars, not {len(weights):,}. "
            "Turn each outcome into a number with map() first."
        )
    ax, total = axes(ax), sum(weights.values())
    outcomes = sorted(weights) if is_numeric else list(weights)
    chances = [weights[one] / total for one in outcomes]
    places = [float(one) for one in outcomes] if is_numeric else range(len(outcomes))
    if len(outcomes) > _MOST_BARS:
        ax.fill_between(places, chances, **{"step": "mid", **style})
    else:
        gap = min((after - before for before, after in pairwise(places)), default=1)
        # The edge keeps a bar visible when another outcome is very far away.
        for bar in ax.bar(places, chances, **{"width": 0.8 * gap, **style}):
            if not {"edgecolor", "ec"} & set(style):
                bar.set_edgecolor(bar.get_facecolor())
    if not is_numeric:
        names = [outcome_name(one) for one in outcomes]
        slant = {"rotation": 90} if sum(map(len, names)) > 60 else {}
        ax.set_xticks(places, names, parse_math=False, **slant)
    elif all(one == int(one) for one in outcomes):
        ticks = library("matplotlib.ticker").MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True)
        ax.xaxis.set_major_locator(ticks)
    ax.set(xlabel="Outcome", ylabel=heading)
    return ax


def as_frame(weights: Weights) -> Any:
    """A row for each outcome, with its probability as a float."""
    total = sum(weights.values())
    outcomes = [float(one) if isinstance(one, Fraction | Decimal) else one for one in weights]
    chances = [weight / total for weight in weights.values()]
    return library("pandas").DataFrame({"outcome": outcomes, "probability": chances})
