"""What every game's seat shares. It draws only what the seat may see, and moves only for it."""

from typing import Any, ClassVar

from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Table
from kwatlab.core.errors import IllegalMove
from kwatlab.games import saves
from kwatlab.widgets.shared.actions import Reply, action, download
from kwatlab.widgets.shared.board import Board

_TURNS_IN_LOG = 3


class SeatBoard(Board):
    """A table for the person with that key, or with None for a shared screen.

    The table's owner sends "catch up" when the table changes. `review` is the address of a page
    that shows the finished game in the stepper.
    """

    _entry = "table/main.js"
    _view: ClassVar[str]
    """The name under which `main.js` knows the game's drawing."""

    def __init__(self, table: Table, key: str | None, review: str | None = None) -> None:
        self._table, self._key = table, key
        kit = {"live": True, "view": self._view, "review": review, **self._game_kit()}
        super().__init__(dashboard=False, kit=kit)
        self._begin()

    def _game_kit(self) -> dict[str, Any]:
        """What the game's drawing needs once."""
        raise NotImplementedError

    def _draw_game(self, seat: int | None, turn: int) -> dict[str, Any]:
        """The game's own part of the scene, in the latest turn."""
        raise NotImplementedError

    def _log_line(self, seat: int | None, turn: int) -> dict[str, Any]:
        """One of the last few turns."""
        return {"turn": turn, "story": self._table.record.turn(turn).story}

    @property
    def _may_save(self) -> bool:
        """A save holds every card drawn, so it waits for the end."""
        return self._table.record.result is not None

    @property
    def _own_seat(self) -> int:
        seat = self._table.seat_of(self._key)
        if seat is None:
            raise IllegalMove("This screen only shows the table. Play on your own phone.")
        return seat

    def receive(self, message: object) -> Reply:
        # A move is meant for the position that was on screen, which the table may have left.
        self._revision = self._table.moment
        return super().receive(message)

    def _draw(self) -> dict[str, Any]:
        table, record = self._table, self._table.record
        seat, waiting, result = table.seat_of(self._key), table.waiting_for, record.result
        self._revision = table.moment
        turn = record.turns + (record.turn_ends[-1] < len(record.moves))
        lines = (self._log_line(seat, n) for n in range(turn, max(0, turn - _TURNS_IN_LOG), -1))
        log = [line for line in lines if line["story"]]
        story = log[0]["story"] if log else record.lineup.opening
        may_ask_again = result and table.options.rematch
        return {
            "seat": seat,
            "names": record.lineup.names,
            "bots": record.lineup.bots,
            "presence": list(map(_presence, table.players)),
            "waiting": waiting,
            "clock": self._clock([seat] if seat in waiting else waiting),
            "winners": list(map(int, result.winners)) if result else None,
            "again": [one.wants_again for one in table.players] if may_ask_again else None,
            "maySave": self._may_save,
            "story": story,
            "log": log,
            "announce": f"{story} Your turn." if seat in waiting else story,
            **self._draw_game(seat, turn),
        }

    def _clock(self, seats: list[int]) -> dict[str, Any] | None:
        table = self._table
        people = [seat for seat in seats if not table.players[seat].is_automatic]
        left = table.seconds_left(people[0]) if people else None
        if left is None:
            return None
        return {"seconds": table.options.clock, "left": max(0, round(left))}

    def _summary(self) -> str:
        return f"seat {self._table.seat_of(self._key)} after {self._table.record.turns} turns"

    @action("catch up")
    def _catch_up(self) -> None:
        """Every action ends by drawing the table as it now is."""

    @action("move", once=True)
    def _move(self, text: str) -> None:
        self._table.move(self._own_seat, text)

    @action("take over")
    def _take_over(self) -> None:
        self._table.take_over(self._own_seat)

    @action("play again", once=True)
    def _play_again(self) -> None:
        self._table.ask_again(self._own_seat)

    @action("save")
    def _save(self) -> Reply:
        if not self._may_save:
            raise IllegalMove("This game cannot be saved while others may still be playing it.")
        record = self._table.record
        name = f"{record.game.name}-turn-{record.turns}.json"
        return download(name, "application/json", saves.dumps(record))


def _presence(player: Player) -> str:
    if player.bot:
        return "bot"
    return "stand-in" if player.stood_in_for else "here" if player.here else "away"
