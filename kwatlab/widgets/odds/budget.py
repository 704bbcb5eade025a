"""How much work a pupil's kernel takes on."""

from collections.abc import Sequence

from kwatlab.core.policy import Policy
from kwatlab.games.kwat.bots import passer, roller

MOST_POSITIONS = 25_000
"""A few seconds' work, and about 15 MiB."""

MOST_DRAWN = 21
"""Live states in the Markov explorer's graph."""

TURN_CAP = 2000
_SLOW_BOTS_SHARE = 100


def affordable_games(games: int, seated: Sequence[Policy | None]) -> int:
    """So many games on the array kernel, and fewer for bots that must be asked at every turn."""
    if all(bot in (roller, passer) for bot in seated):
        return games
    return min(games, max(500, games // _SLOW_BOTS_SHARE))
