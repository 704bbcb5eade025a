"""What the two searches share. Each makes millions of moves, so these are written for speed."""

import gc
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from kwatlab.core.bots import at_random
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.policy import Policy, next_moves
from kwatlab.core.text import quote


def bots_weights(
    game: Game[Any, Any], state: Hashable, seated: Sequence[Policy | None], seat: int
) -> Mapping[Any, int]:
    """The moves that the seat's bot may make, with their weights, checked to be legal."""
    if not (legal := game.choices(state)):
        raise no_move(state, seat)
    if seated[seat] is at_random and len(evenly := dict.fromkeys(legal, 1)) == len(legal):
        return evenly
    chosen = next_moves(game, state, seated)
    assert chosen is not None
    for move in chosen:
        if move not in legal:
            game.apply(state, move)  # Says what is wrong with it.
    return chosen.weights


def no_move(state: Hashable, seat: int) -> BadSetting:
    """The error for a seat that must move and cannot."""
    return BadSetting(
        f"Seat {seat} is to move in the state {quote(state)}, but choices() gives no "
        "move. Give it one, or have mover() return None there."
    )


@contextmanager
def no_collecting() -> Iterator[None]:
    """Python would otherwise search millions of live states for garbage, again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
