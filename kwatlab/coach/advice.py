"""The coach's advice on one choice."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from kwatlab.coach.player.search import Worths, appraise
from kwatlab.coach.reasons import reasons
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.policy import Decision
from kwatlab.core.record import Record
from kwatlab.core.text import quote
from kwatlab.games.qwinto.card_game import QwintoCards


@dataclass(frozen=True)
class Advice:
    """One choice: its expected final score, what it costs beside the best, and a reason.

    The score is `exact` if every way that the game can go on was worked out, and else estimated.
    With cards, only `cost` tracks what happens. An estimated score is then no `forecast`.
    """

    move: Any
    expected: float
    cost: float
    exact: bool
    reason: str
    forecast: bool = True

    def __str__(self) -> str:
        kind = "exact" if self.exact else "estimated"
        behind = f"{self.cost:.1f} behind the best" if self.cost else "the best"
        worth = f"{self.expected:.1f}" if self.forecast else behind
        return f"{self.move}: {worth} ({kind}). {self.reason}"


def advise(position: Record[Any, Any] | Decision) -> list[Advice]:
    """Every choice of the seat that must choose next in a Qwinto game, the best first.

    The coach sees only what that seat sees. A bot can pass on the decision that it was given.
    """
    if isinstance(position, Record):
        decision = decision_at(position.game, position.state)
        if decision is None:
            why = "The game is over" if position.result else "A roll or a draw comes next"
            raise BadSetting(f"{why}, so there is no choice to advise on.")
    elif isinstance(position, Decision):
        decision = position
    else:
        raise BadSetting(f"Give a record, such as Record(Qwinto()), not {quote(position)}.")
    advice = advice_on(decision, appraise([decision])[0], decision.choices)
    return sorted(advice, key=lambda one: one.cost)


def decision_at(game: Game[Any, Any], state: Any) -> Decision | None:
    """What the seat that moves is told, if a seat moves."""
    seat = game.mover(state)
    if not isinstance(seat, int):
        return None
    return Decision(game, seat, game.view(state, seat), game.choices(state))


def has_forecasts(game: Game[Any, Any]) -> bool:
    """Whether estimated scores track the final ones. See docs/contributing/best-bot.md."""
    return not isinstance(game, QwintoCards)


def advice_on(decision: Decision, worths: Worths, moves: Sequence[Any]) -> list[Advice]:
    """The advice on some of a decision's choices."""
    most, places = max(worths.points), map(list(decision.choices).index, moves)
    points, exact, trusted = *worths, has_forecasts(decision.game)
    return [
        Advice(move, points[at], most - points[at], exact[at], reason, trusted or exact[at])
        for move, at, reason in zip(moves, places, reasons(decision, moves), strict=True)
    ]
