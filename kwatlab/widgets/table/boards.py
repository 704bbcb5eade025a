"""Which boards show a table's game, during play and afterwards."""

from functools import cache
from typing import Any, TypeVar

from kwatlab.classroom.tables.table import Table
from kwatlab.core.errors import IllegalMove
from kwatlab.core.game import Game
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.widgets.game.stepper import GameStepper
from kwatlab.widgets.kwat.stepper import KwatStepper
from kwatlab.widgets.qwinto.cards import QwintoCardsStepper
from kwatlab.widgets.qwinto.dice import QwintoStepper
from kwatlab.widgets.stepper.stepper import Stepper
from kwatlab.widgets.table.any_game import GameSeat
from kwatlab.widgets.table.kwat import KwatSeat
from kwatlab.widgets.table.qwinto import CardSeat, DiceSeat
from kwatlab.widgets.table.seat import SeatBoard

S = TypeVar("S", bound=SeatBoard)

GAME_TITLES = {"kwat": "Kwąt", "qwinto": "Qwinto", "qwinto-cards": "Qwinto with cards"}

_BOARDS: dict[type, tuple[type[SeatBoard], type[Stepper]]] = {
    Kwat: (KwatSeat, KwatStepper),
    Qwinto: (DiceSeat, QwintoStepper),
    QwintoCards: (CardSeat, QwintoCardsStepper),
}


def seat_board_type(game: Game[Any, Any]) -> type[SeatBoard]:
    """The board for a seat or a shared screen."""
    return _boards(game)[0]


def seat_board_with(additions: type[S], game: Game[Any, Any]) -> type[S]:
    """The game's board for a seat, with what a class or a table for friends adds to any seat."""
    board: type[S] = _mixed(additions, seat_board_type(game))
    return board


@cache
def _mixed(additions: type, seat_board: type) -> type:
    return type(seat_board.__name__, (additions, seat_board), {})


def stepper_type(game: Game[Any, Any]) -> type[Stepper]:
    """The stepper that draws the game on one device."""
    return _boards(game)[1]


def review_board(table: Table, key: str | None = None) -> Stepper:
    """The finished game in its stepper, which is a copy to step through and play on from.

    Serve it one step under the table's page, to which it links back.
    """
    if not table.record.result:
        raise IllegalMove("The game opens in the stepper when it is over. Go back to the table.")
    board = stepper_type(table.game)(table.record, remember=False)
    seat = table.seat_of(key)
    board._lead_back_to("./", viewer="" if seat is None else table.players[seat].name)
    return board


def _boards(game: Game[Any, Any]) -> tuple[type[SeatBoard], type[Stepper]]:
    # A subclass may have moves and events that its parent's drawing does not know.
    return _BOARDS.get(type(game), (GameSeat, GameStepper))
