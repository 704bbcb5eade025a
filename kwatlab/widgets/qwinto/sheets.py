"""A sheet as the browser draws it. Cells are sent by their place in `ALL_CELLS`."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from kwatlab.core.checks import whole_number
from kwatlab.core.text import listing
from kwatlab.games.qwinto.dice import PAINTS
from kwatlab.games.qwinto.layout import ALL_CELLS, PENTAGONS, Cell
from kwatlab.games.qwinto.sheet import MISS_COST, MOST_MISSES, Obstacle, Sheet
from kwatlab.games.qwinto.state import Call
from kwatlab.games.qwinto.writing import obstacle_to
from kwatlab.widgets.shared.actions import Reply

_NUMBERS = {cell: number for number, cell in enumerate(ALL_CELLS)}


def sheet_kit() -> dict[str, Any]:
    """The blank sheet. A cell's name is also the move of writing there."""
    cells = [
        {"name": str(cell), "row": cell.row, "column": cell.column, "pentagon": cell in PENTAGONS}
        for cell in ALL_CELLS
    ]
    return {"cells": cells, "paints": PAINTS, "mostMisses": MOST_MISSES, "missCost": MISS_COST}


# Enough for every sheet of a full class at its tables.
@lru_cache(maxsize=512)
def sheet_scene(sheet: Sheet) -> dict[str, Any]:
    """A sheet's numbers, the empty cells that no number fits any more, and its score in parts."""
    points = sheet.points
    return {
        "values": [sheet[cell] for cell in ALL_CELLS],
        "dead": numbered(c for c in ALL_CELLS if not sheet[c] and not sheet.values(c)),
        "misses": sheet.misses,
        "rows": points.rows,
        "bonuses": points.bonuses,
        "penalty": points.penalty,
        "score": points.total,
    }


def numbered(cells: Iterable[Cell]) -> list[int]:
    """Cells as the browser knows them."""
    return [_NUMBERS[cell] for cell in cells]


def cell_numbered(number: int) -> Cell:
    """The cell that the browser means."""
    return ALL_CELLS[whole_number("The cell", number, 0, len(ALL_CELLS) - 1)]


def explain(sheet: Sheet, cell: Cell, call: Call | None) -> Reply:
    """The reply to a tap on a cell: the rule that keeps the call out, or else what would fit."""
    obstacle = (call and obstacle_to(sheet, cell, call)) or Obstacle(_what_fits(sheet, cell))
    return {
        "why": {"reason": obstacle.reason, "blocker": obstacle.cell and _NUMBERS[obstacle.cell]}
    }


def _what_fits(sheet: Sheet, cell: Cell) -> str:
    name, values = str(cell).capitalize(), sheet.values(cell)
    if sheet[cell]:
        return f"{name} holds {sheet[cell]}."
    if not values:
        return f"{name} can never be filled: no number fits both its row and its column."
    if len(values) <= 3:
        return f"{name} can take only {listing(values, 'or')}."
    barred = [value for value in range(values[0], values[-1]) if value not in values]
    exceptions = f", but not {listing(barred, 'or')}" if barred else ""
    return f"{name} can take {values[0]} to {values[-1]}{exceptions}."
