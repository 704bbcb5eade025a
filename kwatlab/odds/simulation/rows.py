"""Simulated games one by one, for `simulate(rows=True)`."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from kwatlab.core.game import Result
from kwatlab.core.libraries import library

MOST_ROWS = 1_000_000


class Row(NamedTuple):
    """One game. It has no result if it was cut off."""

    number: int
    turns: int
    result: Result | None


def rows_frame(rows: Iterable[Row], players: int) -> Any:
    """A row for each game, in the order in which they began."""
    pandas = library("pandas")
    numbers, turns, results = zip(*sorted(rows), strict=True)
    winners = [result.winners if result else () for result in results]
    columns = {
        "game": numbers,
        "turns": turns,
        "finished": [result is not None for result in results],
        "winner": pandas.array([min(won) if len(won) == 1 else None for won in winners], "Int64"),
    }
    for seat in range(players):
        columns[f"win_{seat}"] = [1 / len(won) if seat in won else 0.0 for won in winners]
    scores = [result.scores if result else None for result in results]
    for seat in range(players if any(scores) else 0):
        columns[f"score_{seat}"] = pandas.array([each[seat] if each else None for each in scores])
    return pandas.DataFrame(columns)
