"""The score sheet that both Qwinto games share: where a number may go, and what it all scores."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from kwatlab.core.checks import as_int, one_of, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.text import quote, tidy
from kwatlab.games.qwinto.layout import CELLS, COLOURS, FULL_COLUMNS, ROW_LENGTH, SAME_COLUMN, Cell
from kwatlab.games.qwinto.picture import sheets_picture

Row: TypeAlias = tuple[int | None, ...]

LOWEST, HIGHEST = 1, 18
MOST_MISSES = 4
MISS_COST = 5
EMPTY_ROW: Row = (None,) * ROW_LENGTH


@dataclass(frozen=True, slots=True)
class Obstacle:
    """Why a number cannot go in a cell, and the cell that is in the way, if one is."""

    reason: str
    cell: Cell | None = None


@dataclass(frozen=True, slots=True)
class Points:
    """A score in its parts: each row, each pentagon from the left, and the misses' cost."""

    rows: tuple[int, ...]
    bonuses: tuple[int, ...]
    penalty: int

    @property
    def total(self) -> int:
        """The score."""
        return sum(self.rows) + sum(self.bonuses) - self.penalty


@dataclass(frozen=True, slots=True, init=False)
class Sheet:
    """One player's sheet: three rows of nine cells, None for empty, and the misses.

    It never changes: `write` and `miss` give a new sheet. The red row may be called orange.
    """

    red: Row
    yellow: Row
    purple: Row
    misses: int

    def __init__(
        self,
        red: Sequence[int | None] = EMPTY_ROW,
        yellow: Sequence[int | None] = EMPTY_ROW,
        purple: Sequence[int | None] = EMPTY_ROW,
        misses: int = 0,
        *,
        orange: Sequence[int | None] = EMPTY_ROW,
    ) -> None:
        if red is not EMPTY_ROW and orange is not EMPTY_ROW:
            raise BadSetting("Red and orange are the same row. Give only one of them.")
        rows = (orange if red is EMPTY_ROW else red, yellow, purple)
        misses = whole_number("The number of misses", misses, 0, MOST_MISSES)
        self._set(EMPTY_ROW, EMPTY_ROW, EMPTY_ROW, misses)
        for colour, row in zip(COLOURS, rows, strict=True):
            if not isinstance(row, list | tuple) or len(row) != ROW_LENGTH:
                raise BadSetting(
                    f"The {colour} row needs {ROW_LENGTH} cells, None for empty, not {quote(row)}."
                )
            for index, value in enumerate(row):
                if value is not None:
                    self._set(*self.write(colour, index, value).rows, misses)

    @property
    def rows(self) -> tuple[Row, Row, Row]:
        """The red, yellow and purple rows."""
        return self.red, self.yellow, self.purple

    def __getitem__(self, cell: Cell) -> int | None:
        row: Row = getattr(self, cell.row)
        return row[cell.index]

    @property
    def points(self) -> Points:
        """The score in its parts."""
        rows = (
            ROW_LENGTH - row.count(None) if None in row else (row[-1] or 0) for row in self.rows
        )
        bonuses = (
            (self[pentagon] or 0) if all(self[cell] for cell in column) else 0
            for pentagon, column in FULL_COLUMNS.items()
        )
        return Points(tuple(rows), tuple(bonuses), MISS_COST * self.misses)

    @property
    def score(self) -> int:
        """The score, if the game ended now."""
        return self.points.total

    @property
    def full_rows(self) -> int:
        """How many rows have no empty cell."""
        return (None not in self.red) + (None not in self.yellow) + (None not in self.purple)

    @property
    def ends_game(self) -> bool:
        """Whether the sheet has two full rows or four misses."""
        return self.misses == MOST_MISSES or self.full_rows >= 2

    def can_write(self, row: str, index: int, value: int) -> bool:
        """Whether the value may go in a row's cell, counted from 0."""
        return self.obstacle(cell_at(row, index), value) is None

    def write(self, row: str, index: int, value: int) -> Sheet:
        """The sheet with one more number. An illegal one raises an error that names the rule."""
        cell = cell_at(row, index)
        if obstacle := self.obstacle(cell, value):
            raise IllegalMove(obstacle.reason)
        return self.put(cell, int(value))

    def miss(self) -> Sheet:
        """The sheet with one more miss."""
        if self.misses == MOST_MISSES:
            raise IllegalMove(f"All {MOST_MISSES} misses are marked, so the game is over.")
        return object.__new__(Sheet)._set(*self.rows, self.misses + 1)

    def put(self, cell: Cell, value: int | None) -> Sheet:
        """The sheet with a cell filled or emptied, trusting that this is legal."""
        rows, place = list(self.rows), COLOURS.index(cell.row)
        rows[place] = (*rows[place][: cell.index], value, *rows[place][cell.index + 1 :])
        return object.__new__(Sheet)._set(rows[0], rows[1], rows[2], self.misses)

    def places(self, value: int, colours: Iterable[str] = COLOURS) -> list[Cell]:
        """Every cell where the value may go, in the rows of these colours."""
        return [
            cell
            for colour in colours
            for cell in _in_order(colour, getattr(self, colour), value)
            if not self._in_column(cell, value)
        ]

    def values(self, cell: Cell) -> list[int]:
        """Every value that may go in a cell. An empty cell with none can never be filled."""
        row: Row = getattr(self, cell.row)
        if row[cell.index]:
            return []
        above = max(filter(None, row[: cell.index]), default=LOWEST - 1)
        below = min(filter(None, row[cell.index :]), default=HIGHEST + 1)
        taken = [self[other] for other in SAME_COLUMN[cell]]
        return [value for value in range(above + 1, below) if value not in taken]

    def obstacle(self, cell: Cell, value: object) -> Obstacle | None:
        """The rule that keeps a value out of a cell, or None if it may go there."""
        value = as_int(value)
        if type(value) is not int or not LOWEST <= value <= HIGHEST:
            rule = f"use a whole number from {LOWEST} to {HIGHEST}"
            return Obstacle(f"{quote(value)} cannot go in {cell}: {rule}.")
        refusal = f"{value} cannot go in {cell}"
        if self[cell]:
            return Obstacle(f"{refusal}: it already holds {self[cell]}.", cell)
        for other in sorted(CELLS[cell.row], key=lambda other: abs(other.index - cell.index)):
            held, on_left = self[other], other.index < cell.index
            if held and (held >= value if on_left else held <= value):
                where = f"{held} is on its {'left' if on_left else 'right'}"
                return Obstacle(f"{refusal}: a row must rise, and {where}.", other)
        if twin := self._in_column(cell, value):
            rule = "a column never holds a number twice"
            return Obstacle(f"{refusal}: {rule}, and {twin} has {value}.", twin)
        return None

    def _in_column(self, cell: Cell, value: int) -> Cell | None:
        for other in SAME_COLUMN[cell]:
            if getattr(self, other.row)[other.index] == value:
                return other
        return None

    def _set(self, red: Row, yellow: Row, purple: Row, misses: int) -> Sheet:
        """Fill in a sheet that is being made, without the checks that would slow each move."""
        object.__setattr__(self, "red", red)
        object.__setattr__(self, "yellow", yellow)
        object.__setattr__(self, "purple", purple)
        object.__setattr__(self, "misses", misses)
        return self

    def _repr_svg_(self) -> str:
        return sheets_picture([(f"Score {self.score}", self.rows, self.misses)]).svg


def colour_named(name: object) -> str:
    """The colour of a row or die, as it was typed. Some editions print red as orange."""
    colour = tidy(name) if isinstance(name, str) else name
    return "red" if colour == "orange" else one_of("A colour", colour, COLOURS)


def cell_at(row: object, index: object) -> Cell:
    """The cell that a row's name and an index from 0 stand for."""
    return CELLS[colour_named(row)][whole_number("A cell's index", index, 0, ROW_LENGTH - 1)]


@lru_cache(maxsize=2048)
def _in_order(colour: str, row: Row, value: int) -> tuple[Cell, ...]:
    """The empty cells between the row's last smaller number and its first larger one."""
    if value in row or not LOWEST <= value <= HIGHEST:
        return ()
    first = 0
    for index, held in enumerate(row):
        if held and held > value:
            return CELLS[colour][first:index]
        if held:
            first = index + 1
    return CELLS[colour][first:]
