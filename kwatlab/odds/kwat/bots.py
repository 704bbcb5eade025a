"""The Kwąt bots that ask the solver. Where a table is too large to solve, they pass if they may."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.guard import has_rules_of
from kwatlab.core.policy import Decision, Policy
from kwatlab.core.text import quote
from kwatlab.games.kwat.bots import passer, roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Choice


def strategist(decision: Decision) -> Distribution[Choice]:
    """For two, the safest play: it assumes a perfect rival. With more, it assumes that all roll."""
    from kwatlab.odds.kwat.strategy import should_pass

    if Choice.PASS not in decision.choices:
        return roller(decision)
    advice = should_pass(_table(decision), decision.view)
    return roller(decision) if advice is False else passer(decision)


@dataclass(frozen=True)
class Replier:
    """The best reply to the other seats’ bots. It assumes that people always roll."""

    seated: tuple[Policy, ...] = ()

    def facing(self, seated: Sequence[Policy | None]) -> "Replier":
        """The bot for a table. Two cannot each reply to the other, so each expects `best`."""
        for bot in seated:
            if not isinstance(bot, Hashable):
                raise BadSetting(f"The reply bot cannot study {quote(bot)}. Make that a function.")
        return Replier(tuple(strategist if isinstance(b, Replier) else b or roller for b in seated))

    def __call__(self, decision: Decision) -> Distribution[Choice]:
        from kwatlab.odds.kwat.strategy import should_pass_against

        if Choice.PASS not in decision.choices:
            return roller(decision)
        game = _table(decision)
        advice = should_pass_against(game, decision.view, self.seated or (roller,) * game.players)
        return roller(decision) if advice is False else passer(decision)


def _table(decision: Decision) -> Kwat:
    if not has_rules_of(decision.game, Kwat):
        raise BadSetting(
            f"This bot knows only Kwąt's own rules, which {type(decision.game).__name__} may have "
            "changed. Seat roller or passer, or make a bot with best_strategy(game)."
        )
    return decision.game
