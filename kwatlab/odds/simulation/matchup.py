"""What to simulate, and how the work is cut into chunks."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from kwatlab.core.game import Game
from kwatlab.core.policy import Policy


@dataclass(frozen=True)
class Matchup:
    """All that a worker needs in order to play any chunk."""

    game: Game[Any, Any]
    policies: tuple[Policy, ...]
    start: Any
    seed: int
    most_turns: int
    keeps_rows: bool = False


def chunks(games: int, first: int, largest: int) -> Iterator[range]:
    """The games' numbers, in chunks that start at `first` and double the total up to `largest`."""
    done = 0
    while done < games:
        size = min(max(first, done), largest, games - done)
        yield range(done, done + size)
        done += size
