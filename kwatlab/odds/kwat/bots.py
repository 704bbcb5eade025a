"""The Kwąt bot that asks the solver."""

from typing import cast

from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision
from kwatlab.games.kwat.bots import passer, roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Choice


def strategist(decision: Decision) -> Distribution[Choice]:
    """Passes when solving says so, or whenever it may while the table is too large to solve."""
    from kwatlab.odds.kwat.strategy import should_pass

    if Choice.PASS not in decision.choices:
        return roller(decision)
    advice = should_pass(cast(Kwat, decision.game), decision.view)
    return roller(decision) if advice is False else passer(decision)
