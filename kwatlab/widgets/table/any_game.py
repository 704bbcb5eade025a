"""A seat at any game on the protocol."""

from typing import Any

from kwatlab.widgets.game.position import position_kit, position_scene, turn_story
from kwatlab.widgets.table.seat import SeatBoard


class GameSeat(SeatBoard):
    """The drawing that `GameStepper` has, from one seat."""

    _view = "any"

    def _game_kit(self) -> dict[str, Any]:
        return position_kit()

    def _log_line(self, seat: int | None, turn: int) -> dict[str, Any]:
        return {"turn": turn, "story": turn_story(self._table.record, turn, seat)}

    def _draw_seat(self, seat: int | None, public: dict[str, Any]) -> dict[str, Any]:
        return {**self._told(seat), "position": position_scene(self._table.record, seat)}
