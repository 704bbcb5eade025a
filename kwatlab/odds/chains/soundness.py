"""The mistakes in a game of one's own that would give wrong odds in silence, and not a crash."""

from collections.abc import Hashable
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.game import CHANCE, Game
from kwatlab.games.contract import NO_DICE, check_position
from kwatlab.odds.chains.size import some_states

_STATES_CHECKED = 300


def check_sense(game: Game[Any, Any], start: Hashable) -> None:
    """Refuse a game that, in a little random play, has a bad result or letters for moves."""
    seats = set(range(game.players))
    for state in some_states(game, start, _STATES_CHECKED):
        if (mover := game.mover(state)) is None:
            result = game.result(state)
            is_sound = result is not None and seats.issuperset(result.winners)
        else:
            is_sound = mover is CHANCE or not isinstance(game.choices(state), str)
        if not is_sound:
            check_position(game, state)  # Says what is wrong with it.


def check_listable(game: Game[Any, Any], start: Hashable) -> None:
    """Refuse rules that throw dice of their own, or give a result while play goes on.

    A simulation is not misled by either, but a list of the states would be.
    """
    first, again = (list(some_states(game, start, _STATES_CHECKED)) for _ in range(2))
    if first != again:
        raise BadSetting(f"The same moves do not give the same game twice. {NO_DICE}")
    for state in first:
        if game.mover(state) is not None and game.result(state):
            check_position(game, state)
