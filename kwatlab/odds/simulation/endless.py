"""Spotting rules and bots with which no game can end."""

from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.policy import next_moves
from kwatlab.odds.simulation.plan import Plan

_MOST_MOVES_TRIED = 1000


def refuse_if_endless(plan: Plan) -> None:
    """Raise if play is trapped among a few states. The turn cap deals with larger traps."""
    seen = {plan.start}
    untried: list[tuple[Any, Any]] = []
    state = plan.start
    for _ in range(_MOST_MOVES_TRIED):
        moves = next_moves(plan.game, state, plan.policies)
        if moves is None:
            return
        untried += [(state, move) for move in moves]
        while state in seen:
            if not untried:
                raise BadSetting(
                    "With these rules and bots the game can never end. Limit passing, seat a bot "
                    "that plays on, or give weight to faces that change the game."
                )
            state = plan.game.apply(*untried.pop()).state
        seen.add(state)
