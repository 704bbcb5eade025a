"""How much work a pupil's kernel takes on, and doing it a moment at a time."""

import time
from collections.abc import Iterator, Sequence

from kwatlab.core.policy import Policy
from kwatlab.games.kwat.bots import passer, roller

MOST_POSITIONS = 25_000
"""A few seconds' work, and about 15 MiB."""

TURN_CAP = 2000
_SLOW_BOTS_SHARE = 100


def work_for(seconds: float, steps: Iterator[object]) -> bool:
    """Take at least one step, and more until the time is up. True if there were no more."""
    deadline = time.perf_counter() + seconds
    return all(time.perf_counter() < deadline for _ in steps)


def affordable_games(games: int, seated: Sequence[Policy | None]) -> int:
    """So many games on the array kernel, and fewer for bots that must be asked at every turn."""
    if all(bot in (roller, passer) for bot in seated):
        return games
    return min(games, max(500, games // _SLOW_BOTS_SHARE))
