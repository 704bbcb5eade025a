"""What every game's seat shares. It draws only what the seat may see, and moves only for it."""

from collections.abc import Sequence
from typing import Any, ClassVar
from weakref import WeakKeyDictionary

from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Table
from kwatlab.core.errors import IllegalMove
from kwatlab.core.record import Record
from kwatlab.games import saves
from kwatlab.widgets.shared.actions import Reply, action, download
from kwatlab.widgets.shared.live import LiveBoard

_TURNS_IN_LOG = 3

# What all may see of a record is drawn once for a table, and shared by its seats' scenes.
_drawn: WeakKeyDictionary[Table, tuple[Record[Any, Any], dict[str, Any]]] = WeakKeyDictionary()


class SeatBoard(LiveBoard):
    """A table for the person with that key, or with None for a shared screen.

    The table's owner sends "catch up" when the table changes. `review` is the address of a page
    that shows the finished game in the stepper.
    """

    _entry = "table/main.js"
    _view: ClassVar[str]
    """The name under which `main.js` knows the game's drawing."""

    def __init__(self, table: Table, key: str | None, review: str | None = None) -> None:
        self._table, self._key = table, key
        kit = {"view": self._view, "review": review, **self._game_kit()}
        super().__init__(dashboard=False, kit=kit)
        self._begin()

    def _game_kit(self) -> dict[str, Any]:
        """What the game's drawing needs once."""
        raise NotImplementedError

    def _draw_record(self, turn: int, events: Sequence[object]) -> dict[str, Any]:
        """What everyone may see of the record, given its latest turn."""
        return {}

    def _draw_seat(self, seat: int | None, public: dict[str, Any]) -> dict[str, Any]:
        """What to add to that for one seat. It must not change `public`."""
        raise NotImplementedError

    def _log_line(self, seat: int | None, turn: int) -> dict[str, Any]:
        """One of the last few turns."""
        return {"turn": turn, "story": self._table.record.turn(turn).story}

    @property
    def _may_save(self) -> bool:
        """A save holds every card drawn, so it waits for the end."""
        return self._table.record.result is not None

    @property
    def _turn(self) -> int:
        """The latest turn, which may be still under way."""
        record = self._table.record
        return record.turns + (record.turn_ends[-1] < len(record.moves))

    @property
    def _events(self) -> Sequence[object]:
        return self._table.record.turn(self._turn).events if self._turn else ()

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
        may_ask_again = result and table.options.rematch
        public = self._public()
        scene = {
            **public,
            "seat": seat,
            "presence": list(map(_presence, table.players)),
            "waiting": waiting,
            "clock": self._clock([seat] if seat in waiting else waiting),
            "winners": list(map(int, result.winners)) if result else None,
            "again": [one.wants_again for one in table.players] if may_ask_again else None,
            "maySave": self._may_save,
            **self._draw_seat(seat, public),
        }
        return {"announce": scene["story"] + " Your turn." * (seat in waiting), **scene}

    def _public(self) -> dict[str, Any]:
        record = self._table.record
        drawn_from, public = _drawn.get(self._table, (None, {}))
        if drawn_from is not record:
            public = {
                "names": record.lineup.names,
                "bots": record.lineup.bots,
                **self._told(None),
                **self._draw_record(self._turn, self._events),
            }
            _drawn[self._table] = record, public
        return public

    def _told(self, seat: int | None) -> dict[str, Any]:
        turns = range(self._turn, 0, -1)[:_TURNS_IN_LOG]
        log = [line for turn in turns if (line := self._log_line(seat, turn))["story"]]
        return {"story": log[0]["story"] if log else self._table.record.lineup.opening, "log": log}

    def _clock(self, seats: list[int]) -> dict[str, Any] | None:
        table = self._table
        people = [seat for seat in seats if not table.players[seat].is_automatic]
        left = table.seconds_left(people[0]) if people else None
        if left is None:
            return None
        return {"seconds": table.options.clock, "left": max(0, round(left))}

    def _summary(self) -> str:
        return f"seat {self._table.seat_of(self._key)} after {self._table.record.turns} turns"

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
        notice = f"To step through the game, open {name} with Load, on the game’s own page."
        return {**download(name, "application/json", saves.dumps(record)), "notice": notice}


def _presence(player: Player) -> str:
    if player.bot:
        return "bot"
    return "stand-in" if player.stood_in_for else "here" if player.here else "away"
