"""The atlas: the opening odds of the usual Kwąt tables, solved ahead of time."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeAlias

from kwatlab.core.formats import Format
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.solved import Odds

Entry: TypeAlias = dict[str, Any]

FORMAT = Format("kwatlab-atlas", 1, "kwatlab atlas", 10**6)
SHIPPED = Path(__file__).with_name("atlas.json")
USUAL_TABLES = tuple(Kwat(players, tokens) for players in (3, 4, 5) for tokens in range(5, 16))
_CHANCES = ("win", "lengths")


def opening_odds(game: Kwat) -> Odds | None:
    """A usual table's odds when nobody passes. Other tables are not in the atlas."""
    usual = Kwat()
    entry = _shipped().get(replace(game, pass_limit=usual.pass_limit, together=usual.together))
    return Odds.solved(entry["win"], entry["lengths"]) if entry else None


def read_entries(data: bytes) -> dict[Kwat, Entry]:
    """The entries of an atlas file, by table."""
    content = FORMAT.read(data)
    try:
        entries = {Kwat(entry["players"], entry["tokens"]): entry for entry in content["tables"]}
        totals = [sum(entry[chances]) for entry in entries.values() for chances in _CHANCES]
    except (KeyError, TypeError):
        raise FORMAT.damaged("its list of tables is missing or incomplete.") from None
    if not all(abs(total - 1) < 1e-9 for total in totals):
        raise FORMAT.damaged("a table's chances do not add up to 1.")
    return entries


@cache
def _shipped() -> Mapping[Kwat, Entry]:
    return read_entries(SHIPPED.read_bytes())
