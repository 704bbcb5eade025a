"""The score pad, for people who play Qwinto with real dice or cards."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import traitlets

from kwatlab.core.checks import read_setting, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.lineup import require_distinct
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, quote
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.games.qwinto.layout import COLOURS, ROW_LENGTH
from kwatlab.games.qwinto.picture import sheets_picture
from kwatlab.games.qwinto.sheet import HIGHEST, LOWEST, Sheet
from kwatlab.games.qwinto.state import Call
from kwatlab.widgets.qwinto.pad_table import STORED_SHEET, PadTable, possible, read_table
from kwatlab.widgets.qwinto.sheets import cell_numbered, explain, numbered, sheet_kit, sheet_scene
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import BadMessage, Reply, action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.journal import ShelfWork

_EMPTY_MARKS = ("-", ".", "_", "\N{EN DASH}", "\N{EM DASH}")


class ScorePad(Board):
    """A Qwinto sheet for each player, which checks each entry and adds up.

    `sheet` is the one in front and can be set, and `score` is read from it. `names`, `sheets` and
    `scores` are the whole table's. All five are traits, for `observe` and `link`.
    """

    _entry = "qwinto/pad.js"

    sheet = traitlets.Any()
    score = traitlets.Int(read_only=True)
    names = traitlets.Tuple(read_only=True)
    sheets = traitlets.Tuple(read_only=True)
    scores = traitlets.Tuple(read_only=True)

    def __init__(
        self,
        sheet: Sheet | None = None,
        *,
        names: Sequence[str] | None = None,
        remember: bool = True,
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        """Each of the `names` gets a sheet, and `sheet` is the first one's.

        With `remember`, the sheets are kept in the browser, and resumed by a pad made alike.
        """
        if not isinstance(names, list | tuple | None):
            raise BadSetting(f'Give a list of names, such as ["Ann", "Bo"], not {quote(names)}.')
        first, others = Sheet() if sheet is None else sheet, [Sheet()] * (len(names or ()) - 1)
        table = PadTable.of(names, [first, *others])
        require_distinct(table.names)
        self._made_with: dict[str, object] = {"name": list(table.names)} if names else {}
        kit = {
            **sheet_kit(),
            "numbers": list(range(LOWEST, HIGHEST + 1)),
            "mostPlayers": Qwinto.most_players,
        }
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self._show(table, 0)
        self._begin(remember_as="qwinto-pad" if remember else None)

    @traitlets.validate("sheet")
    def _valid_sheet(self, proposal: traitlets.Bunch) -> Sheet:
        return possible(proposal.value)

    @traitlets.observe("sheet")
    def _follow(self, change: traitlets.Bunch) -> None:
        is_set_by_code = change.new != self._table.sheets[self._seat]
        if is_set_by_code:
            if not _written(change.old) <= _written(change.new):
                self._new_piece()
            self._show(self._table.swap(self._seat, change.new))

    def _show(self, table: PadTable, seat: int | None = None) -> None:
        self._table: PadTable = table
        self._seat: int = self._seat if seat is None else seat
        self._revision += 1
        with self._batch(), self.hold_trait_notifications():
            self.sheet = table.sheets[self._seat]
            self.set_trait("score", self.sheet.score)
            self.set_trait("names", table.names)
            self.set_trait("sheets", table.sheets)
            self.set_trait("scores", tuple(sheet.score for sheet in table.sheets))

    def _draw(self) -> dict[str, Any]:
        table, cells = self._table, self._table.places(self._seat)
        told = f"The score is {self.score}."
        if table.total and self._seat not in table.marked:
            told = f"{table.total} fits in {counted(len(cells), 'cell')}."
        best = [seat for seat, score in enumerate(self.scores) if score == max(self.scores)]
        return {
            "names": table.names,
            "sheets": list(map(sheet_scene, table.sheets)),
            "seat": self._seat,
            "total": table.total,
            "cells": numbered(cells),
            "marked": sorted(table.marked) if table.total or table.is_ending else [],
            "ending": table.is_ending,
            "winners": best if table.is_over else None,
            "announce": f"{table.names[self._seat]}: {told}" if self._is_shared else told,
        }

    @property
    def _is_shared(self) -> bool:
        return len(self.sheets) > 1

    def _still(self) -> Picture:
        whose = [f"{name}:" for name in self.names] if self._is_shared else ["Score"]
        titled = zip(whose, self.sheets, strict=True)
        drawn = [(f"{title} {one.score}", one.rows, one.misses) for title, one in titled]
        return stills.card("Score pad", sheets_picture(drawn))

    def _summary(self) -> str:
        each = (f"{name} {score}" for name, score in zip(self.names, self.scores, strict=True))
        return ", ".join(each) if self._is_shared else f"score {self.score}"

    def _replace_undoably(
        self, table: PadTable, notice: str, seat: int | None = None, *, same_piece: bool = False
    ) -> Reply:
        before = self._table, self._seat
        self._show(table, seat)
        return self._undoable(notice, lambda: self._show(*before), same_piece=same_piece)

    def _checked_seat(self, seat: object) -> int:
        return whole_number("The seat", seat, 0, len(self.sheets) - 1)

    @action("seat")
    def _turn_to(self, seat: int) -> None:
        self._show(self._table, self._checked_seat(seat))

    @action("players", once=True)
    def _seat_players(self, names: list[str], seats: list[int | None]) -> Reply:
        """Each name keeps the sheet of the seat given for it, or with None gets a blank one."""
        sheets = [Sheet() if n is None else self.sheets[self._checked_seat(n)] for n in seats]
        table = PadTable.of(names, sheets)
        require_distinct(table.names)
        if seats == list(range(len(self.sheets))):
            self._show(replace(self._table, names=table.names))
        elif any(one != Sheet() for n, one in enumerate(self.sheets) if n not in seats):
            return self._replace_undoably(table, "The table has changed.", 0)
        else:
            self._show(table, 0)
        return {}

    @action("total")
    def _choose(self, total: int | None) -> None:
        self._table = self._table.announce(total)

    @action("why")
    def _why(self, cell: int) -> Reply:
        total = None if self._seat in self._table.marked else self._table.total
        return explain(self.sheet, cell_numbered(cell), Call(total, COLOURS) if total else None)

    @action("write", once=True)
    def _write(self, cell: int) -> None:
        self._show(self._table.write(self._seat, cell_numbered(cell)))

    @action("erase", once=True)
    def _erase(self, cell: int) -> Reply:
        place = cell_numbered(cell)
        if not self.sheet[place]:
            raise BadSetting(f"There is no number in {place} to rub out.")
        table = self._table.correct(self._seat, self.sheet.put(place, None))
        return self._replace_undoably(table, f"Rubbed out {place}.", same_piece=True)

    @action("misses", once=True)
    def _mark_misses(self, misses: int) -> None:
        if misses > self.sheet.misses:
            self._show(self._table.miss(self._seat))
        elif misses < self.sheet.misses:
            self._show(self._table.correct(self._seat, replace(self.sheet, misses=misses)))

    @action("finish", once=True)
    def _finish(self) -> None:
        self._show(self._table.finish())

    @action("clear", once=True)
    def _clear(self) -> Reply:
        notice = "Everyone has a new sheet." if self._is_shared else "Here is a new sheet."
        return self._replace_undoably(PadTable.of(self.names, [Sheet()] * len(self.names)), notice)

    @action("type in")
    def _type_in(self, rows: list[str], misses: str) -> Reply:
        if len(rows) != len(COLOURS):
            raise BadMessage
        red, yellow, purple = map(_typed_row, COLOURS, rows)
        sheet = Sheet(red, yellow, purple, read_setting(misses.strip() or "0"))
        return self._replace_undoably(
            self._table.swap(self._seat, sheet),
            f"That sheet scores {sheet.score}.",
            same_piece=self._is_shared and self.sheet == Sheet(),
        )

    def _link_settings(self) -> dict[str, object]:
        """These tell pads in one notebook apart, so that each resumes its own table."""
        return self._made_with

    def _work(self) -> ShelfWork:
        table = self._table
        numbers = f"{counted(len(_written(self.sheet)), 'number')}, "
        return ShelfWork(
            STORED_SHEET.stamp(names=table.names, misses=[one.misses for one in table.sheets]),
            "rows",
            [row for sheet in table.sheets for row in sheet.rows],
            list,
            title=self._summary() if self._is_shared else numbers + self._summary(),
            blank=(table.names, table.sheets) == (("Player 1",), (Sheet(),)),
            place={"seat": self._seat, "total": table.total, "marked": sorted(table.marked)},
        )

    def _resume(self, stored: str) -> Reply:
        self._show(read_table(stored), 0)
        what = "sheets are as you left them" if self._is_shared else "sheet is as you left it"
        return {"notice": f"Your {what}."} if set(self.sheets) != {Sheet()} else {}

    def _return_to(self, place: dict[str, Any]) -> None:
        if isinstance(marked := place.get("marked"), list):
            turn = replace(self._table, marked=frozenset()).announce(place.get("total"))
            turn = replace(turn, marked=frozenset(map(self._checked_seat, marked)))
            self._show(turn, self._checked_seat(place.get("seat")))


def _written(sheet: Sheet) -> set[tuple[int, int, int]]:
    cells = ((r, c, number) for r, row in enumerate(sheet.rows) for c, number in enumerate(row))
    return {(r, c, number) for r, c, number in cells if number is not None}


def _typed_row(colour: str, text: str) -> list[Any]:
    words = re.findall(r"[^\s,;]+", text) or ["-"] * ROW_LENGTH
    if len(words) != ROW_LENGTH:
        raise BadSetting(
            f"The {colour} row has {counted(len(words), 'cell')}, and needs {ROW_LENGTH}. "
            "Put a space between cells, and type - for an empty one."
        )
    return [None if word in _EMPTY_MARKS else read_setting(word) for word in words]
