"""What a class's games are compared with: the same game, played by the bot that fills its seats."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kwatlab.core.errors import BadFile
from kwatlab.core.game import Game
from kwatlab.core.work import Work
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.simulation.running import simulating
from kwatlab.odds.solver import solving, solving_size

EXPECTED = "expected"
"""Its key among a round's kept values."""

# A larger chain would take more of the server's memory than the whole class does.
_MOST_POSITIONS = 50_000
_KWAT_GAMES, _QWINTO_GAMES = 100_000, 500


@dataclass(frozen=True)
class Expected:
    """Each seat's chance to win or share the win, and the chance of each length from 0 turns.

    They are estimated from `games`, or solved if that is 0.
    """

    win: list[float]
    lengths: list[float]
    games: int = 0

    @property
    def mean_length(self) -> float:
        """In turns."""
        return math.fsum(turns * chance for turns, chance in enumerate(self.lengths))


def expecting(game: Game[Any, Any]) -> Work[Expected]:
    """Solves the game if it is small enough, and otherwise simulates it."""
    size = solving_size(game)
    if size is not None and size <= _MOST_POSITIONS:
        odds = yield from solving(game, exact=False)
        return Expected(list(map(float, odds.win)), list(odds.lengths))
    games = _KWAT_GAMES if isinstance(game, Kwat) else _QWINTO_GAMES
    played = yield from simulating(game, games=games, seed=1)
    winners, lengths = played.winners.items(), played.lengths
    assert lengths, "A class plays only games that end."
    return Expected(
        [sum(n for seats, n in winners if seat in seats) / games for seat in range(game.players)],
        [float(lengths[turns]) for turns in range(max(lengths) + 1)],
        games,
    )


def read_expected(kept: Mapping[str, Any], players: int) -> Expected | None:
    """What was worked out earlier for a round, if anything was."""
    if EXPECTED not in kept:
        return None
    found = Expected(**kept[EXPECTED])
    chances = [*found.win, *found.lengths]
    if len(found.win) != players or found.games < 0 or not all(-1e-9 < p < 1.001 for p in chances):
        raise BadFile("A round's odds are damaged.")
    return found
