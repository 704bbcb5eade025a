"""Spotting rules and bots with which no game can end."""

from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.policy import next_moves
from kwatlab.odds.simulation.matchup import Matchup

_MOST_MOVES_TRIED = 1000


def refuse_if_endless(matchup: Matchup) -> None:
    """Raise if play is trapped among a few states. The turn cap deals with larger traps."""
    seen = {matchup.start}
    untried: list[tuple[Any, Any]] = []
    state = matchup.start
    for _ in range(_MOST_MOVES_TRIED):
        moves = next_moves(matchup.game, state, matchup.policies)
        if moves is None:
            return
        untried += [(state, move) for move in moves]
        while state in seen:
            if not untried:
                raise BadSetting(
                    "With these rules and bots the game can never end. Limit passing, seat a bot "
                    "that plays on, or give weight to faces that change the game."
                )
            state = matchup.game.apply(*untried.pop()).state
        seen.add(state)
