"""Settings as the query part of a link."""

from collections.abc import Mapping
from typing import Any, TypeAlias
from urllib.parse import parse_qs, urlencode

from kwatlab.core.checks import read_setting, read_settings, whole_number, write_setting
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote

Query: TypeAlias = dict[str, list[str]]
"""Each setting's values as typed. Free text repeats its key, since it may hold commas."""

VERSION = 1
LONGEST = 24_000


def read_link(text: str) -> Query:
    """The settings in a link's query. One written by hand may leave out its version, `v`."""
    if len(text) > LONGEST:
        raise BadSetting(f"It is longer than the limit of {LONGEST:,} characters.")
    try:
        query = parse_qs(text.removeprefix("?"), keep_blank_values=True, errors="strict")
    except UnicodeError:
        raise BadSetting("It is cut short or garbled.") from None
    version = read_setting(take(query, "v", str(VERSION)))
    if whole_number("Its version", version, 1, 999) > VERSION:
        raise BadSetting("It comes from a newer kwatlab, so this one needs updating.")
    return query


def take(query: Query, name: str, default: str = "") -> str:
    """Remove a setting that may be given once, and return its text."""
    values = query.pop(name, [default])
    if len(set(values)) > 1:
        raise BadSetting(f"It gives {quote(name)} more than once.")
    return values[0]


def take_rules(query: Query, prefix: str = "") -> dict[str, Any]:
    """Remove all that is left under a prefix, and read it as house rules for a game to check."""
    names = [name for name in query if name.startswith(prefix)]
    return read_settings({name.removeprefix(prefix): take(query, name) for name in names})


def write_link(settings: Mapping[str, object]) -> str:
    """The query for settings. A list repeats its key; a tuple is written with commas."""
    texts = {
        name: value if isinstance(value, list) else write_setting(value)
        for name, value in {"v": VERSION, **settings}.items()
    }
    return urlencode(texts, doseq=True, safe=",")
