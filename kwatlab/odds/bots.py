"""The bot that solves any game for one or two."""

from typing import Any

from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision
from kwatlab.core.work import finish


def optimal(decision: Decision) -> Distribution[Any]:
    """Plays as well as can be. It solves the game before its first move."""
    from kwatlab.odds.strategy import optimal_play

    return finish(optimal_play(decision.game, decision.game.start()))(decision)
