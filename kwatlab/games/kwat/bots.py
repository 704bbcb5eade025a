"""Kwąt's simple bots."""

from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision
from kwatlab.games.kwat.state import Choice


def roller(decision: Decision) -> Distribution[Choice]:
    """Never passes."""
    return Distribution([Choice.ROLL])


def passer(decision: Decision) -> Distribution[Choice]:
    """Passes whenever the rules allow."""
    return Distribution([Choice.PASS if Choice.PASS in decision.choices else Choice.ROLL])
