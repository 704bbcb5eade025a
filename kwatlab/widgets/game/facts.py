"""Any game's state as labelled facts, some of them a seat's own."""

import dataclasses
import re
from collections.abc import Mapping
from enum import Enum
from typing import Any

_MOST_FACTS, _LONGEST_VALUE = 16, 200
# Two dice at a table for two are not one for each player.
_OF_DICE = re.compile("dice|roll|throw|face")


def named_parts(state: object) -> dict[str, Any]:
    """The fields of a dataclass or a named tuple, or the places in a plain tuple."""
    if dataclasses.is_dataclass(state):
        return {field.name: getattr(state, field.name) for field in dataclasses.fields(state)}
    if not isinstance(state, tuple):
        return {"state": state}
    places = (f"state[{place}]" for place in range(len(state)))
    return dict(zip(getattr(state, "_fields", places), state, strict=True))


def by_seat(measures: Mapping[str, float], players: int) -> dict[str, Any]:
    """The measures, with a set such as score_0 and score_1 gathered into one tuple."""
    gathered: dict[str, Any] = {}
    for name, value in measures.items():
        found = re.fullmatch(r"(.+?[ _]?)\d+", name)
        each = [f"{found[1]}{seat}" for seat in range(players)] if found else []
        if found and name in each and all(one in measures for one in each):
            gathered[found[1].rstrip(" _")] = tuple(measures[one] for one in each)
        else:
            gathered[name] = value
    return gathered


def facts(parts: Mapping[str, Any], first: Mapping[str, Any], players: int) -> dict[str, Any]:
    """What the table shows, and what each seat does: a part with one item a seat from the first."""

    def is_per_seat(name: str) -> bool:
        now_and_first = parts[name], first.get(name)
        fits = all(type(part) is tuple and len(part) == players for part in now_and_first)
        return fits and not _OF_DICE.search(name)

    # The lit seat shows the mover, and a label with no text would only puzzle.
    names = [name for name, part in parts.items() if not is_mover(name, part) and part != ""]
    del names[_MOST_FACTS:]
    own = [name for name in names if is_per_seat(name)]
    return {
        "shared": [_fact(name, parts[name]) for name in names if name not in own],
        "own": [[_fact(name, parts[name][seat]) for name in own] for seat in range(players)],
    }


def is_mover(name: str, part: object) -> bool:
    """Whether a part of a state is the seat whose turn it is, which people count from 1."""
    return name in ("seat", "mover") and type(part) is int


def shortened(text: str, most: int = _LONGEST_VALUE) -> str:
    """Text from a game, cut so that a scene stays bounded."""
    return text if len(text) <= most else text[:most] + "…"


def _fact(name: str, value: object) -> dict[str, str]:
    return {"label": name.replace("_", " "), "value": shortened(_readable(value))}


def _readable(value: object, inside: bool = False) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, Enum):
        return str(value).removeprefix(f"{type(value).__name__}.")
    if type(value) is tuple or isinstance(value, frozenset):
        items = [_readable(item, inside=True) for item in value]
        text = ", ".join(items if isinstance(value, tuple) else sorted(items))
        return f"({text})" if inside else text or "none"
    return "none" if value in (None, "") else str(value)
