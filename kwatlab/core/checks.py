"""Checks for settings, wherever they come from: Python, a form, a link or a file."""

import re
from collections.abc import Collection, Mapping
from dataclasses import fields
from numbers import Integral
from random import Random
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import listing, quote


def as_int(value: object) -> object:
    """Python's own int for any kind of integer, such as numpy's. Anything else is unchanged."""
    if type(value) is int or isinstance(value, bool) or not isinstance(value, Integral):
        return value
    return int(value)


def take_ints(frozen: Any) -> None:
    """Give a dataclass Python's own ints in place of numpy's, which overflow and are not JSON."""
    for field in fields(frozen):
        if isinstance(value := getattr(frozen, field.name, None), Integral):
            object.__setattr__(frozen, field.name, as_int(value))


def whole_number(what: str, value: object, lowest: int, highest: int) -> int:
    """The value as Python's own int, if it is a whole number in the range."""
    value = as_int(value)
    if type(value) is not int or not lowest <= value <= highest:
        raise BadSetting(
            f"{what} must be a whole number from {lowest:,} to {highest:,}, not {quote(value)}."
        )
    return value


def seeded(seed: object) -> Random:
    """A generator that repeats for a seed, and without one is fresh from the operating system."""
    seed = as_int(seed)
    if seed is not None and (not isinstance(seed, int) or seed < 0):
        raise BadSetting(f"The seed must be a whole number, 0 or more, not {quote(seed)}.")
    return Random(seed)


def true_or_false(what: str, value: object) -> bool:
    """The value, if it is a bool."""
    if not isinstance(value, bool):
        raise BadSetting(f"{what} must be true or false, not {quote(value)}.")
    return value


def one_of(what: str, value: object, choices: Collection[str]) -> str:
    """The value, if it is among the choices."""
    if not isinstance(value, str) or value not in choices:
        raise BadSetting(f"{what} must be {listing(choices, 'or')}, not {quote(value)}.")
    return value


def read_setting(text: str) -> Any:
    """A setting typed as text: a whole number, true, false, none, or several with commas.

    Anything else comes back unchanged, for the setting's own check to refuse by name.
    """
    if "," in text:
        items = text.split(",")
        # "1,000" is one number written with a comma, and is best refused as it was typed.
        return text if len(items) == 2 else [read_setting(item) for item in items]
    word = text.strip().lower()
    if re.fullmatch(r"-?\d{1,18}", word):
        return int(word)
    return {"true": True, "false": False, "none": None}.get(word, text)


def read_settings(typed: Mapping[str, str]) -> dict[str, Any]:
    """Several settings typed as text, by name."""
    return {name: read_setting(text) for name, text in typed.items()}


def write_setting(value: object) -> str:
    """A setting as the text that `read_setting` reads."""
    if isinstance(value, list | tuple):
        return ",".join(map(write_setting, value))
    return str(value).lower() if value is None or isinstance(value, bool) else str(value)
