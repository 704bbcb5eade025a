"""One of a class's tables, with a clock of its own and the bots that cover for absent pupils."""

from collections.abc import Callable
from typing import Any

from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import PACE, Table
from kwatlab.games.kwat.state import Position

AWAY_SECONDS = 20
"""Long enough for a reload, after which a bot stands in."""
REMATCH_SECONDS = 15
"""How long those who want another game wait for the others."""

_HURRIED_STEPS = 20


class Place:
    """Its time passes only in `run`, so it stands still in a pause, or when everyone has gone."""

    def __init__(self, number: int, make_table: Callable[..., Table]) -> None:
        self.number, self._seconds = number, 0.0
        # A class's bots are the quick ones, which answer sooner than a thread could be woken.
        self.table = make_table(thread=None, now=lambda: self._seconds)
        self._away: dict[str, float] = {}
        self._asked_for = 0.0

    @property
    def pupils(self) -> list[int]:
        """The ids of those who sit here."""
        return [int(player.key) for player in self.table.players if player.key]

    @property
    def is_over(self) -> bool:
        """Whether its game has ended."""
        return self.table.record.result is not None

    def run(self, seconds: float) -> None:
        """Let that much time pass."""
        table = self.table
        if not any(player.here for player in table.players):
            return
        self._seconds += seconds
        if self.is_over:
            self._wait_for_rematch(seconds)
            return
        self._asked_for = 0
        for seat, player in enumerate(table.players):
            is_missed = not (player.here or player.is_automatic)
            away = self._away[player.key] = (self._away.get(player.key, 0) + seconds) * is_missed
            if away > AWAY_SECONDS:
                table.stand_in(seat)
        table.tick()

    def _wait_for_rematch(self, seconds: float) -> None:
        if any(player.wants_again for player in self.table.players):
            self._asked_for += seconds
            if self._asked_for > REMATCH_SECONDS:
                self.table.play_again()

    def hurry(self) -> None:
        """Let bots make everyone's next few moves, as one change."""
        table = self.table
        on_change, table.on_change = table.on_change, lambda: None
        for player in table.players:
            player.stood_in_for = not player.bot
        for _ in range(_HURRIED_STEPS):
            self._seconds += 2 * PACE
            table.tick()
        table.on_change = on_change
        on_change()

    def bots_seat(self) -> int | None:
        """The seat of a bot that is still in the game."""
        state: Any = self.table.record.state
        for seat, player in enumerate(() if self.is_over else self.table.players):
            if player.bot and not (isinstance(state, Position) and state.hands[seat] == 0):
                return seat
        return None

    def give_seat(self, seat: int, player: Player) -> None:
        """Put a latecomer in a bot's seat, noting how much of their game was not their own."""
        game, record = self.table.game, self.table.record
        states = [game.start(), *(step.state for step in record.steps)][:-1]
        player.stand_in_moves = sum(game.mover(state) == seat for state in states)
        self.table.hand_over(seat, player)
