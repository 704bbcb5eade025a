"""A seat's board with what a table for friends adds to it: the host's controls, and free seats."""

from typing import Any
from urllib.parse import urlsplit

from kwatlab.classroom.tables.table import Table
from kwatlab.widgets.lobby.visit import Visit
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.table.boards import seat_board_with
from kwatlab.widgets.table.seat import SeatBoard


class PlayingBoard(SeatBoard):
    _entry = "lobby/playing.js"

    def __init__(self, visit: Visit, table: Table) -> None:
        self._visit = visit
        review = f"{urlsplit(visit.entrance.address).path}{visit.lobby.code}/review"
        super().__init__(table, visit.key, review=review)

    def _draw(self) -> dict[str, Any]:
        lobby, key = self._visit.lobby, self._visit.key
        people = [
            {
                "name": one.name,
                "here": one.here,
                "hasBot": one.stood_in_for,
                "isOffered": one.key in lobby.offered,
                "isMine": one.key == key,
            }
            for one in lobby.people
        ]
        claims = [
            {"name": one.name, "byHost": one.by_host}
            for one in lobby.claims
            if one.game == self._table.games
        ]
        friends = {"people": people, "claims": claims, "isPlaying": lobby.is_playing}
        return {**super()._draw(), "friends": self._visit.scene() | friends}

    @action("put a bot in")
    def _put_a_bot_in(self, name: str) -> None:
        self._visit.as_host.stand_in(name)

    @action("offer seat")
    def _offer_seat(self, name: str) -> None:
        self._visit.as_host.offer_seat(name)

    @action("claim seat")
    def _claim_seat(self, name: str) -> None:
        self._visit.lobby.claim_seat(self._visit.key, name)

    @action("end game")
    def _end_game(self) -> None:
        self._visit.as_host.end_game()


def playing_board(visit: Visit, table: Table) -> PlayingBoard:
    return seat_board_with(PlayingBoard, table.game)(visit, table)
