"""The projector in a round of games. It shows nicknames and totals, and no dice or cards."""

from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from kwatlab.classroom.hall.place import Place
from kwatlab.classroom.tables.table import Table
from kwatlab.core.errors import IllegalMove
from kwatlab.games.kwat.state import Position
from kwatlab.widgets.classroom.leading import Leading
from kwatlab.widgets.shared.actions import action

if TYPE_CHECKING:
    from kwatlab.widgets.hall.base import HallRound


class HallTeacher(Leading):
    """Deals the tables, and shows them and their results."""

    _entry = "hall/teacher.js"

    def __init__(self, live: "HallRound") -> None:
        self._live = live
        self._glances: WeakKeyDictionary[Place, tuple[int, dict[str, Any]]] = WeakKeyDictionary()
        super().__init__(live.room, kit={})
        self._begin()

    def _draw(self) -> dict[str, Any]:
        live, hall = self._live, self._live.hall
        frame = self._frame()
        return {
            **frame,
            "trouble": hall.trouble or frame["trouble"],
            "next": live.next_step(),
            "about": live.about,
            "tables": list(map(self._glance, hall.places)),
            "results": live.results(),
        }

    def _glance(self, place: Place) -> dict[str, Any]:
        """Only a table that has changed is drawn again."""
        revision, drawn = self._glances.get(place, (None, {}))
        if revision != place.table.revision:
            drawn = _glance(place)
            self._glances[place] = place.table.revision, drawn
        return drawn

    def _require(self, step: str) -> None:
        if self._live.next_step()["action"] != step:
            raise IllegalMove("The games have moved on since you pressed that. Look again.")

    @action("deal", once=True)
    def _deal(self) -> None:
        self._require("deal")
        self._live.deal()

    @action("finish", once=True)
    def _finish(self) -> None:
        self._require("finish")
        self._live.hall.close()
        self._store.pause(self._round.id, False)


def _glance(place: Place) -> dict[str, Any]:
    table, state = place.table, place.table.record.state
    totals = state.hands if isinstance(state, Position) else [one.score for one in state.sheets]
    seats = [
        {"name": player.name, "total": totals[seat], "look": _look(table, seat)}
        for seat, player in enumerate(table.players)
    ]
    turns = table.record.turns
    return {"number": place.number, "turns": turns, "isOver": place.is_over, "seats": seats}


def _look(table: Table, seat: int) -> str:
    player, result = table.players[seat], table.record.result
    if result:
        return "won" if seat in result.winners else ""
    if not player.bot and (player.stood_in_for or not player.here):
        return "away"
    return "next" if seat in table.waiting_for else ""
