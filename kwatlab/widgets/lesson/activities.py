"""How an activity gets its scene. The view of the same name in views.js draws it."""

from fractions import Fraction
from functools import singledispatch
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import percent
from kwatlab.odds.simulation.estimates import estimate_chance

Scene = dict[str, Any]


@singledispatch
def activity_scene(part: object, state: Any, revealed: bool) -> Scene:
    """An activity as it stands. Until `revealed`, it holds nothing that settles the lesson."""
    raise BadSetting(f"A lesson page cannot draw a {type(part).__name__}.")


def counted_bar(name: str, hits: int, tries: int, *, interval: bool = True) -> Scene:
    """A bar for a share that was counted, with the 95% interval for the chance behind it."""
    if not tries:
        return {"name": name, "share": 0, "text": "–"}
    bar = {"name": name, "share": hits / tries, "text": percent(Fraction(hits, tries))}
    bar["count"] = f"{hits:,} of {tries:,}"
    if interval:
        estimate = estimate_chance(hits, tries)
        bar["interval"] = [estimate.low, estimate.high]
    return bar
