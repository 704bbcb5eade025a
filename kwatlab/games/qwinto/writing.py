"""The writing phase, the ending and the scoring, which the dice game and the card game share."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self, TypeVar

from kwatlab.core.checks import take_ints, true_or_false, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.game import CHANCE, Chance, Game, Move, Result
from kwatlab.core.pictures import Picture
from kwatlab.core.text import fold, listing, quote
from kwatlab.games.qwinto.challenge import MOST_CHALLENGES
from kwatlab.games.qwinto.layout import ALL_CELLS, CELLS, Cell
from kwatlab.games.qwinto.narration import narrate
from kwatlab.games.qwinto.picture import sheets_picture
from kwatlab.games.qwinto.sheet import MOST_MISSES, Obstacle, Sheet
from kwatlab.games.qwinto.state import Call, Decline, Ended, Entered, Entry, Phase

COLOUR_WORDS = {
    **dict.fromkeys(("red", "r", "orange", "o"), "red"),
    **dict.fromkeys(("yellow", "y"), "yellow"),
    **dict.fromkeys(("purple", "p"), "purple"),
}


class Table(Protocol):
    """What the states of both games have."""

    @property
    def sheets(self) -> tuple[Sheet, ...]:
        """Each seat's sheet. It changes only once everyone has chosen."""

    @property
    def active(self) -> int:
        """The seat whose turn it is."""

    @property
    def phase(self) -> Phase:
        """What the turn is waiting for."""

    @property
    def call(self) -> Call | None:
        """The total and colours on the table."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        """The secret choices so far, clockwise from the active player's."""

    def _replace(self, *, entries: tuple[Entry, ...]) -> Self: ...

    def __hash__(self) -> int: ...


State = TypeVar("State", bound=Table)


@dataclass(frozen=True)
class SheetGame(Game[State, Move]):
    """A game played on Qwinto sheets.

    Players choose their entries at the same time. Here they are asked one by one, from the active
    player on, and the choices stay secret until the last is made.
    """

    most_players: ClassVar[int]

    players: int = 1
    must_write: bool = False
    challenge: int | None = None

    def __post_init__(self) -> None:
        take_ints(self)
        whole_number("The number of players", self.players, 1, self.most_players)
        true_or_false("The must_write rule", self.must_write)
        if self.challenge is not None:
            whole_number("The challenge", self.challenge, 1, MOST_CHALLENGES)
            if self.players > 1:
                raise BadSetting("A challenge is played alone. Seat one player, or leave it out.")

    def rules(self) -> dict[str, Any]:
        return {rule: value for rule, value in super().rules().items() if value is not None}

    def mover(self, state: State) -> int | Chance | None:
        if state.phase is Phase.CHANCE:
            return CHANCE
        return None if state.phase is Phase.OVER else self._writer(state)

    def choosers(self, state: State) -> Mapping[int, State]:
        if state.phase is not Phase.WRITE:
            return super().choosers(state)
        # No entry depends on an earlier one, so any will do in the place of those not yet made.
        entries = (*state.entries, *(Decline.PASS,) * self.players)
        later = range(len(state.entries), self.players)
        states = [state._replace(entries=entries[:place]) for place in later]
        return {self._writer(one): one for one in states}

    def result(self, state: State) -> Result | None:
        return _result(state.sheets) if state.phase is Phase.OVER else None

    def narrate(self, events: Sequence[object], names: Sequence[str]) -> str:
        return narrate(events, names)

    def measures(self, state: State) -> dict[str, int]:
        return {f"score_{seat}": sheet.score for seat, sheet in enumerate(state.sheets)}

    def picture(self, state: State, names: Sequence[str]) -> Picture:
        named = zip(names, state.sheets, strict=True)
        return sheets_picture([(f"{name}: {s.score}", s.rows, s.misses) for name, s in named])

    def entries_for(self, sheet: Sheet, call: Call, active: bool) -> list[Entry]:
        """What a player may do with a call: each legal cell, then the miss or the pass."""
        cells: list[Entry] = [*sheet.places(call.total, call.colours)]
        if not active:
            return [*cells, Decline.PASS]
        return cells if cells and self.must_write else [*cells, Decline.MISS]

    def _writer(self, state: State) -> int:
        return (state.active + len(state.entries)) % self.players

    def _entry_choices(self, state: State) -> list[Entry]:
        assert state.call, "writing follows a call"
        return self.entries_for(state.sheets[self._writer(state)], state.call, not state.entries)

    def _reveal(
        self, state: State, call: Call, entries: Sequence[Entry]
    ) -> tuple[tuple[Sheet, ...], tuple[object, ...]]:
        """The sheets once the entries are made, and the events that tell of them."""
        sheets, events = list(state.sheets), []
        for place, entry in enumerate(entries):
            seat = (state.active + place) % self.players
            if isinstance(entry, Cell):
                sheets[seat] = sheets[seat].put(entry, call.total)
            elif entry == Decline.MISS:
                sheets[seat] = sheets[seat].miss()
            events.append(Entered(seat, entry, call.total))
        return tuple(sheets), tuple(events)

    def _read_entry(self, state: State, text: str) -> Entry:
        if fold(text) in tuple(Decline):
            return Decline(fold(text))
        named = re.fullmatch(r"([a-z]+?) ?(?:cell ?)?([1-9])", fold(text))
        if not named or named[1] not in COLOUR_WORDS:
            raise IllegalMove(
                f"{quote(text)} is not a cell. Name a row and a cell from 1 to 9, such as "
                f"“red cell 3”, or {Decline.PASS if state.entries else Decline.MISS}."
            )
        return CELLS[COLOUR_WORDS[named[1]]][int(named[2]) - 1]

    def _entry_objection(self, state: State, move: object) -> str | None:
        if state.phase is not Phase.WRITE or state.call is None:
            return None
        if isinstance(move, Cell) and move in ALL_CELLS:
            obstacle = obstacle_to(state.sheets[self._writer(state)], move, state.call)
            return obstacle.reason if obstacle else None
        if move == Decline.MISS and state.entries:
            return "Only the active player marks a miss. Pass instead, which costs nothing."
        if move in tuple(Decline):
            if Decline.MISS in self._entry_choices(state):
                return "The active player cannot pass. Write the total, or mark a miss."
            return "At this table the active player must write when a cell allows it."
        return None


def obstacle_to(sheet: Sheet, cell: Cell, call: Call) -> Obstacle | None:
    """The rule that keeps a call out of a cell, or None if it may go there."""
    if cell.row not in call.colours:
        rows = listing(call.colours, "or")
        return Obstacle(f"{call.total} cannot go in {cell}: this turn's total is for {rows} only.")
    return sheet.obstacle(cell, call.total)


def ending(sheets: Sequence[Sheet]) -> Ended:
    """The event that closes a game."""
    return Ended(
        _result(sheets),
        by_rows=tuple(seat for seat, sheet in enumerate(sheets) if sheet.full_rows >= 2),
        by_misses=tuple(seat for seat, sheet in enumerate(sheets) if sheet.misses == MOST_MISSES),
    )


def _result(sheets: Sequence[Sheet]) -> Result:
    scores = tuple(sheet.score for sheet in sheets)
    return Result(tuple(seat for seat, score in enumerate(scores) if score == max(scores)), scores)
