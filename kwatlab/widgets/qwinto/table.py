"""What the two Qwinto steppers share: the sheets, the call and the writing."""

from collections.abc import Sequence
from typing import Any, ClassVar, cast

import traitlets

from kwatlab.core.lineup import BY_LOT
from kwatlab.core.record import Record
from kwatlab.core.text import counted
from kwatlab.games.qwinto.layout import Cell
from kwatlab.games.qwinto.state import Call, Decline, Entered, Phase
from kwatlab.games.qwinto.writing import SheetGame
from kwatlab.widgets.learn.immersion import number_words
from kwatlab.widgets.qwinto.sheets import cell_numbered, explain, numbered, sheet_kit, sheet_scene
from kwatlab.widgets.shared.actions import Reply, action
from kwatlab.widgets.stepper.stepper import Stepper


class SheetStepper(Stepper):
    """A stepper whose scene is drawn from one seat's view, and so cannot hold another's secrets."""

    _game_type: ClassVar[type[SheetGame[Any, Any]]]
    _secret_work = True

    sheets = traitlets.Tuple(read_only=True)
    scores = traitlets.Tuple(read_only=True)
    winners = traitlets.Tuple(read_only=True)

    def _view(self, shown: Record[Any, Any], seat: int) -> Any:
        """What the screen may show while this seat's sheet is in front."""
        return shown.game.view(shown.state, seat)

    def _draw_table(self, view: Any, seat: int, events: Sequence[object]) -> dict[str, Any]:
        """The dice or the cards, and their odds. `events` are those of the turn on screen."""
        raise NotImplementedError

    def _game_kit(self) -> dict[str, Any]:
        return {
            **sheet_kit(),
            "numberWords": number_words(),
            "seats": [1, self._game_type.most_players],
            "usualCustom": BY_LOT,
        }

    def _publish(self, shown: Record[Any, Any]) -> None:
        with self.hold_trait_notifications():
            self.set_trait("sheets", shown.state.sheets)
            self.set_trait("scores", tuple(sheet.score for sheet in shown.state.sheets))
            self.set_trait("winners", shown.result.winners if shown.result else ())

    @property
    def _people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self._shown.lineup.bots) if bot is None]

    @property
    def _seat(self) -> int:
        """Whose sheet is in front: the only person's, or else that of the player to move."""
        if len(self._people) == 1:
            return self._people[0]
        shown = self._shown
        mover = shown.result.winners[0] if shown.result else shown.game.mover(shown.state)
        return mover if isinstance(mover, int) else int(shown.state.active)

    def _draw(self) -> dict[str, Any]:
        scene = super()._draw()
        if scene["entry"]:
            name, places = (
                scene["names"][scene["seat"]],
                counted(len(scene["entry"]["cells"]), "cell"),
            )
            scene["announce"] += f" {name} can write it in {places}."
        return scene

    def _draw_game(self, shown: Record[Any, Any]) -> dict[str, Any]:
        seat = self._seat
        view, events = self._view(shown, seat), shown.turn(self.turn).events if self.turn else ()
        made = shown.turn(shown.turns).events if shown.turns else ()
        fresh = {e.seat: e.entry for e in made if isinstance(e, Entered)}
        return {
            "seat": seat,
            "active": view.active,
            "phase": view.phase,
            "sheets": [sheet_scene(sheet) for sheet in view.sheets],
            "fresh": [_numbered_entry(fresh.get(each)) for each in range(len(view.sheets))],
            "call": view.call and self._call_scene(view.call),
            "entry": self._entry_scene(view, seat),
            **self._draw_table(view, seat, events),
        }

    def _call_scene(self, call: Call) -> dict[str, Any]:
        return {**call._asdict(), "void": call.void}

    def _to_move(self, seat: int) -> bool:
        """Whether the seat is a person's, and is waited for."""
        return seat in self._people and self._shown.game.mover(self._shown.state) == seat

    def _entry_scene(self, view: Any, seat: int) -> dict[str, Any] | None:
        """What the person may do with the call. A first roll can be written at once."""
        if view.phase not in (Phase.DECIDE, Phase.WRITE) or not self._to_move(seat):
            return None
        game = cast(SheetGame[Any, Any], self._shown.game)
        entries = game.entries_for(view.sheets[seat], view.call, seat == view.active)
        return {
            "cells": numbered(entry for entry in entries if isinstance(entry, Cell)),
            "decline": entries[-1] if isinstance(entries[-1], Decline) else None,
        }

    @action("why")
    def _why(self, cell: int) -> Reply:
        view = self._view(self._shown, self._seat)
        return explain(view.sheets[self._seat], cell_numbered(cell), view.call)


def _numbered_entry(entry: object) -> int | None:
    return numbered([entry])[0] if isinstance(entry, Cell) else None
