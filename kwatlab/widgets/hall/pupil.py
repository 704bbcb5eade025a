"""A pupil's page in a round of games. It follows them from table to table, with no reload."""

from functools import cache
from typing import TYPE_CHECKING, Any

from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Table
from kwatlab.core.errors import IllegalMove
from kwatlab.core.game import Game
from kwatlab.widgets.shared.actions import Reply
from kwatlab.widgets.table.boards import seat_board_with
from kwatlab.widgets.table.seat import SeatBoard

if TYPE_CHECKING:
    from kwatlab.widgets.hall.base import HallRound

_LOOKING = ("open", "catch up", "odds", "why", "save")


class HallSeat(SeatBoard):
    """It is mixed into the game's own seat board."""

    _entry = "hall/pupil.js"

    def __init__(self, live: "HallRound", pupil: int) -> None:
        self._live, self._pupil = live, pupil
        super().__init__(self._own_table(), str(pupil))

    def _own_table(self) -> Table:
        place = self._live.hall.place_of(self._pupil)
        return place.table if place else _empty_table(self._live.hall.setting.game)

    def receive(self, message: object) -> Reply:
        self._table, hall = self._own_table(), self._live.hall
        hall.mover = self._pupil
        try:
            return super().receive(message)
        finally:
            hall.mover = None

    def _answer(self, request: dict[str, Any]) -> Reply:
        if request.get("action") not in _LOOKING:
            if self._live.paused:
                raise IllegalMove("The class is paused. Your game is safe.")
            if self._live.hall.closed:
                raise IllegalMove("Your teacher has ended these games. Wait for the next deal.")
            if not self._live.hall.place_of(self._pupil):
                raise IllegalMove(f"You have no seat yet. {self._live.waiting_note}")
        return super()._answer(request)

    def _draw(self) -> dict[str, Any]:
        live, hall = self._live, self._live.hall
        place = hall.place_of(self._pupil)
        around = {"paused": live.paused, "note": live.note(self._pupil), "deal": hall.deals}
        if not place:
            return {**around, "tableNumber": None, "waitingNote": live.waiting_note}
        scene = {**super()._draw(), **around, "tableNumber": place.number}
        return scene | {"again": None} if hall.closed else scene


def hall_seat(live: "HallRound", pupil: int) -> HallSeat:
    """That pupil's board."""
    return seat_board_with(HallSeat, live.hall.setting.game)(live, pupil)


@cache
def _empty_table(game: Game[Any, Any]) -> Table:
    """What a board holds until its pupil is dealt in. It is never drawn."""
    return Table(game, [Player("") for _ in range(game.players)])
