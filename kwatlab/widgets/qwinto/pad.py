"""The score pad, for people who play Qwinto with real dice or cards."""

import re
from dataclasses import replace
from typing import Any

import traitlets

from kwatlab.core.checks import read_setting, whole_number
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, quote
from kwatlab.games.qwinto.layout import COLOURS, ROW_LENGTH
from kwatlab.games.qwinto.picture import sheets_picture
from kwatlab.games.qwinto.sheet import HIGHEST, LOWEST, MOST_MISSES, Sheet
from kwatlab.games.qwinto.state import Call
from kwatlab.widgets.qwinto.sheets import cell_numbered, explain, numbered, sheet_kit, sheet_scene
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import BadMessage, Reply, action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.journal import Work

STORED_SHEET = Format("kwatlab-sheet", version=1, noun="Qwinto sheet", most_bytes=10**6)

_EMPTY_MARKS = ("-", ".", "_", "\N{EN DASH}", "\N{EM DASH}")


class ScorePad(Board):
    """A Qwinto sheet that checks each entry and adds up.

    `sheet` can be set, and `score` is read from it. Both are traits, for `observe` and `link`.
    """

    _entry = "qwinto/pad.js"

    sheet = traitlets.Any()
    score = traitlets.Int(read_only=True)

    def __init__(
        self,
        sheet: Sheet | None = None,
        *,
        remember: bool = True,
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        """With `remember`, the sheet is kept in the browser, and resumed by a pad made alike."""
        sheet = _possible(Sheet() if sheet is None else sheet)
        self._total: int | None = None
        kit = {**sheet_kit(), "numbers": list(range(LOWEST, HIGHEST + 1))}
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self.sheet = sheet
        self._begin(remember_as="qwinto-pad" if remember else None)

    @traitlets.validate("sheet")
    def _valid_sheet(self, proposal: traitlets.Bunch) -> Sheet:
        return _possible(proposal.value)

    @traitlets.observe("sheet")
    def _follow(self, change: traitlets.Bunch) -> None:
        is_set_by_code = not self._open_batches
        if is_set_by_code and not _written(change.old) <= _written(change.new):
            self._new_piece()
        self._total = None
        self._revision += 1
        self.set_trait("score", self.sheet.score)
        self._refresh()

    def _draw(self) -> dict[str, Any]:
        cells = self.sheet.places(self._total) if self._total else []
        fits = f"{self._total} fits in {counted(len(cells), 'cell')}."
        return {
            "sheet": sheet_scene(self.sheet),
            "total": self._total,
            "cells": numbered(cells),
            "finished": self.sheet.ends_game,
            "announce": fits if self._total else f"The score is {self.score}.",
        }

    def _still(self) -> Picture:
        sheet = sheets_picture([(f"Score {self.score}", self.sheet.rows, self.sheet.misses)])
        return stills.card("Score pad", sheet)

    def _summary(self) -> str:
        return f"score {self.score}"

    def _replace_undoably(self, sheet: Sheet, notice: str, same_piece: bool = False) -> Reply:
        before, self.sheet = self.sheet, sheet
        return self._undoable(notice, lambda: setattr(self, "sheet", before), same_piece=same_piece)

    @action("total")
    def _choose(self, total: int | None) -> None:
        self._total = None if total is None else whole_number("The total", total, LOWEST, HIGHEST)

    @action("why")
    def _why(self, cell: int) -> Reply:
        call = Call(self._total, COLOURS) if self._total else None
        return explain(self.sheet, cell_numbered(cell), call)

    @action("write", once=True)
    def _write(self, cell: int) -> None:
        if self._total is None:
            raise BadSetting("Choose the total first, then its cell.")
        place = cell_numbered(cell)
        self.sheet = self.sheet.write(place.row, place.index, self._total)

    @action("erase", once=True)
    def _erase(self, cell: int) -> Reply:
        place = cell_numbered(cell)
        return self._replace_undoably(
            self.sheet.put(place, None), f"Rubbed out {place}.", same_piece=True
        )

    @action("misses", once=True)
    def _mark_misses(self, misses: int) -> None:
        self.sheet = replace(self.sheet, misses=misses)

    @action("clear", once=True)
    def _clear(self) -> Reply:
        return self._replace_undoably(Sheet(), "Here is a new sheet.")

    @action("type in")
    def _type_in(self, rows: list[str], misses: str) -> Reply:
        if len(rows) != len(COLOURS):
            raise BadMessage
        red, yellow, purple = map(_typed_row, COLOURS, rows)
        sheet = Sheet(red, yellow, purple, read_setting(misses.strip() or "0"))
        return self._replace_undoably(sheet, f"That sheet scores {sheet.score}.")

    def _work(self) -> Work:
        heading = STORED_SHEET.stamp(misses=self.sheet.misses)
        title = f"{counted(len(_written(self.sheet)), 'number')}, score {self.score}"
        return Work(
            heading, "rows", self.sheet.rows, list, title=title, blank=self.sheet == Sheet()
        )

    def _resume(self, stored: str) -> Reply:
        content = STORED_SHEET.read(stored)
        rows = content.get("rows")
        if not isinstance(rows, list) or len(rows) != len(COLOURS):
            raise STORED_SHEET.damaged("it must have three rows.")
        try:
            self.sheet = Sheet(rows[0], rows[1], rows[2], content.get("misses", 0))
        except KwatlabError as error:
            raise STORED_SHEET.damaged(str(error)) from None
        return {"notice": "Your sheet is as you left it."} if self.sheet != Sheet() else {}


def _written(sheet: Sheet) -> set[tuple[int, int, int]]:
    cells = ((r, c, number) for r, row in enumerate(sheet.rows) for c, number in enumerate(row))
    return {(r, c, number) for r, c, number in cells if number is not None}


def _possible(sheet: object) -> Sheet:
    if not isinstance(sheet, Sheet):
        raise BadSetting(f"Give a Sheet, such as Sheet(misses=1), not {quote(sheet)}.")
    if sheet.full_rows + (sheet.misses == MOST_MISSES) > 2:
        extra = "a third full row" if sheet.full_rows > 2 else "a fourth miss as well"
        raise BadSetting(f"Two full rows end the game, so no sheet has {extra}. Check the sheet.")
    return sheet


def _typed_row(colour: str, text: str) -> list[Any]:
    words = re.findall(r"[^\s,;]+", text) or ["-"] * ROW_LENGTH
    if len(words) != ROW_LENGTH:
        raise BadSetting(
            f"The {colour} row has {counted(len(words), 'cell')}, and needs {ROW_LENGTH}. "
            "Put a space between cells, and type - for an empty one."
        )
    return [None if word in _EMPTY_MARKS else read_setting(word) for word in words]
