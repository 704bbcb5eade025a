"""The shape of the printed sheet: its rows' offsets, their gaps and the pentagons."""

from dataclasses import dataclass

COLOURS = ("red", "yellow", "purple")
ROW_LENGTH = 9

_GRID_COLUMNS = {
    "red": (2, 3, 4, 6, 7, 8, 9, 10, 11),
    "yellow": (1, 2, 3, 4, 5, 7, 8, 9, 10),
    "purple": (0, 1, 2, 3, 5, 6, 7, 8, 9),
}


@dataclass(frozen=True, slots=True)
class Cell:
    """A place on the sheet, and the move of writing there. People count cells from 1."""

    row: str
    index: int

    @property
    def column(self) -> int:
        """The column of the printed grid, from 0 to 11."""
        return _GRID_COLUMNS[self.row][self.index]

    def __str__(self) -> str:
        return f"{self.row} cell {self.index + 1}"


CELLS = {row: tuple(Cell(row, index) for index in range(ROW_LENGTH)) for row in COLOURS}
ALL_CELLS = tuple(cell for row in CELLS.values() for cell in row)
PENTAGONS = (
    Cell("purple", 2),
    Cell("red", 1),
    Cell("red", 4),
    Cell("yellow", 6),
    Cell("purple", 8),
)

SAME_COLUMN = {
    cell: tuple(other for other in ALL_CELLS if other.column == cell.column and other != cell)
    for cell in ALL_CELLS
}
FULL_COLUMNS = {pentagon: (pentagon, *SAME_COLUMN[pentagon]) for pentagon in PENTAGONS}
