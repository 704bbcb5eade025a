"""The sheets on a score pad, and whose marks a turn still allows."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting, IllegalMove, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.core.lineup import Lineup
from kwatlab.core.text import quote
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.games.qwinto.layout import COLOURS, Cell
from kwatlab.games.qwinto.sheet import HIGHEST, LOWEST, MOST_MISSES, Sheet

STORED_SHEET = Format("kwatlab-sheet", version=2, noun="Qwinto sheet", most_bytes=10**6)

_CORRECT = "To correct a mistake, rub out a number or take a miss back."


@dataclass(frozen=True)
class PadTable:
    """Named sheets, the total announced, and the seats that have `marked` theirs in this turn.

    A sheet that ends the game leaves the others to finish the turn.
    """

    names: tuple[str, ...]
    sheets: tuple[Sheet, ...]
    total: int | None = None
    marked: frozenset[int] = frozenset()

    @classmethod
    def of(cls, names: Any, sheets: list[Any]) -> PadTable:
        """A checked table between turns. Its game is over if a sheet says so."""
        whole_number("The number of players", len(sheets), 1, Qwinto.most_players)
        table = cls(Lineup.of(len(sheets), names).names, tuple(map(possible, sheets)))
        return table.finish() if table.is_ending else table

    @property
    def is_ending(self) -> bool:
        """Whether the last turn has come."""
        return any(sheet.ends_game for sheet in self.sheets)

    @property
    def is_over(self) -> bool:
        """Whether the last turn is finished."""
        return self.is_ending and len(self.marked) == len(self.sheets)

    def places(self, seat: int) -> list[Cell]:
        """Where a seat may write the total."""
        return (
            self.sheets[seat].places(self.total) if self.total and seat not in self.marked else []
        )

    def announce(self, total: int | None) -> PadTable:
        """A new turn, unless this is the last."""
        if total is not None:
            whole_number("The total", total, LOWEST, HIGHEST)
            self._require_play()
        return replace(self, total=total, marked=self.marked if self.is_ending else frozenset())

    def write(self, seat: int, cell: Cell) -> PadTable:
        """The total in a cell of a seat's sheet."""
        self._require_play()
        if self.total is None:
            raise BadSetting("Choose the total first, then its cell.")
        self._require_unmarked(seat)
        return self._mark(seat, self.sheets[seat].write(cell.row, cell.index, self.total))

    def miss(self, seat: int) -> PadTable:
        """One more miss for a seat."""
        self._require_play()
        if self.is_ending:
            self._require_unmarked(seat)
            return self._mark(seat, self.sheets[seat].miss())
        # People mark a miss without tapping its total, so what the pad holds may be an old turn's.
        turn = self.announce(None if seat in self.marked else self.total)
        return turn._mark(seat, self.sheets[seat].miss())

    def correct(self, seat: int, sheet: Sheet) -> PadTable:
        """A sheet with a mark taken back. Its player may make another, even after the end."""
        return replace(self._with(seat, sheet), total=None, marked=self.marked - {seat})

    def swap(self, seat: int, sheet: Sheet) -> PadTable:
        """A whole other sheet for a seat."""
        return PadTable.of(self.names, [*self._with(seat, sheet).sheets])

    def finish(self) -> PadTable:
        """The turn's end, where all who have made no mark pass."""
        return replace(self, total=None, marked=frozenset(range(len(self.sheets))))

    def _mark(self, seat: int, sheet: Sheet) -> PadTable:
        table = replace(self._with(seat, sheet), marked=self.marked | {seat})
        return table.finish() if len(table.marked) == len(table.sheets) else table

    def _with(self, seat: int, sheet: Sheet) -> PadTable:
        return replace(
            self, sheets=(*self.sheets[:seat], possible(sheet), *self.sheets[seat + 1 :])
        )

    def _require_play(self) -> None:
        if self.is_over:
            raise IllegalMove(f"The game is over. {_CORRECT}")

    def _require_unmarked(self, seat: int) -> None:
        if seat in self.marked:
            raise IllegalMove(f"{self.names[seat]} has made this turn's mark. {_CORRECT}")


def possible(sheet: object) -> Sheet:
    """The sheet, if a game could leave it so."""
    if not isinstance(sheet, Sheet):
        raise BadSetting(f"Give a Sheet, such as Sheet(misses=1), not {quote(sheet)}.")
    if sheet.full_rows + (sheet.misses == MOST_MISSES) > 2:
        extra = "a third full row" if sheet.full_rows > 2 else "a fourth miss as well"
        raise BadSetting(f"Two full rows end the game, so no sheet has {extra}. Check the sheet.")
    return sheet


def read_table(stored: str) -> PadTable:
    """What the browser kept. Version 1 is one sheet without a name."""
    content = STORED_SHEET.read(stored)
    names, misses, rows = content.get("names"), content.get("misses", 0), content.get("rows")
    if content["version"] == 1:
        names, misses = None, [misses]
    each = len(COLOURS)
    if not (
        isinstance(rows, list) and isinstance(misses, list) and len(rows) == each * len(misses)
    ):
        raise STORED_SHEET.damaged("each sheet must have three rows and its misses.")
    try:
        parts = zip(rows[0::each], rows[1::each], rows[2::each], misses, strict=True)
        return PadTable.of(names, [Sheet(*part) for part in parts])
    except KwatlabError as error:
        raise STORED_SHEET.damaged(str(error)) from None
