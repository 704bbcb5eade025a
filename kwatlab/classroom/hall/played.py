"""A finished game, as the facts that a class pools."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kwatlab.classroom.tables.table import Table
from kwatlab.core.checks import whole_number
from kwatlab.core.record import MOST_MOVES
from kwatlab.games.kwat.state import Passed, Rolled

GAME = "game "
"""What the keys of finished games start with, among a round's kept values."""

_MOST_POINTS = 1000


@dataclass(frozen=True)
class Seated:
    """How a game went for one seat. `pupil` is an id, or None for a bot."""

    pupil: int | None
    won: bool
    score: int | None
    rolls: int
    passes: int
    bot_moves: int
    """The moves that a bot made before the pupil came, or while they were away."""


@dataclass(frozen=True)
class PlayedGame:
    """The `number`th game at a table, since the `deal`th time that the class was dealt."""

    deal: int
    table: int
    number: int
    length: int
    """In turns, not counting passes."""
    seats: tuple[Seated, ...]

    @property
    def key(self) -> str:
        """Its name in the store."""
        return f"{GAME}{self.deal} {self.table} {self.number}"

    @classmethod
    def at(cls, table: Table, deal: int, table_number: int) -> "PlayedGame":
        """The game that has just ended at a table."""
        record, result = table.record, table.record.result
        assert result
        events = [event for step in record.steps for event in step.events]
        rolls = Counter(event.seat for event in events if isinstance(event, Rolled))
        passes = Counter(event.seat for event in events if isinstance(event, Passed))
        seats = tuple(
            Seated(
                int(player.key) if player.key else None,
                seat in result.winners,
                result.scores[seat] if result.scores else None,
                *(rolls[seat], passes[seat], player.stand_in_moves),
            )
            for seat, player in enumerate(table.players)
        )
        return cls(deal, table_number, table.games, record.turns - passes.total(), seats)


def read_games(kept: Mapping[str, Any], players: int) -> list[PlayedGame]:
    """The finished games among a round's kept values, which may come from anyone's file."""
    games = [_read(facts, players) for key, facts in kept.items() if key.startswith(GAME)]
    return sorted(games, key=lambda game: (game.deal, game.table, game.number))


def _read(facts: dict[str, Any], players: int) -> PlayedGame:
    seats = tuple(Seated(**seat) for seat in facts["seats"])
    game = PlayedGame(facts["deal"], facts["table"], facts["number"], facts["length"], seats)
    whole_number("A game's seats", len(seats), players, players)
    whole_number("A game's winners", sum(seat.won for seat in seats), 0, players)
    counts = [game.deal, game.table, game.number, game.length]
    for seat in seats:
        counts += [seat.pupil or 0, seat.rolls, seat.passes, seat.bot_moves]
        whole_number("A score", seat.score or 0, -_MOST_POINTS, _MOST_POINTS)
    for count in counts:
        whole_number("A game's count", count, 0, MOST_MOVES)
    return game
