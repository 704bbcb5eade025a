"""Bots, by game and by name."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any, TypeAlias

from kwatlab.core.checks import one_of
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.policy import Decision, Policy
from kwatlab.core.registry import BOTS, BOTS_FOR_ONE_OR_TWO
from kwatlab.core.text import quote

Bots: TypeAlias = str | Policy | Sequence[str | Policy | None] | None
"""One bot for all seats or one for each, by name or as a function. Text may have commas."""

HUMAN = "human"


def at_random(decision: Decision) -> Distribution[Any]:
    """Makes any legal move, each as likely as the next."""
    return Distribution(decision.choices)


def named_bots(game: Game[Any, Any]) -> Mapping[str, Policy]:
    """The bots that play a game, the default first."""
    solvers = BOTS_FOR_ONE_OR_TWO if game.players <= 2 else {}
    return BOTS.get(game.name) or {"random": at_random, **solvers}


def seat_bots(
    game: Game[Any, Any], bots: Bots, known: Collection[str] = ()
) -> list[str | Policy | None]:
    """Each seat's bot as a function, None for a person, or a name: the game's, or one `known`."""
    if bots is None:
        bots = next(iter(named_bots(game)))
    given = bots.split(",") if isinstance(bots, str) else [bots] if callable(bots) else bots
    if not isinstance(given, Sequence) or len(given) not in (1, game.players):
        raise BadSetting(
            f"Give one bot for all seats, or one for each of the {game.players}, not {quote(bots)}."
        )
    known = known or named_bots(game)
    for name in BOTS_FOR_ONE_OR_TWO:
        if name in given and game.name not in BOTS and game.players > 2:
            raise BadSetting(
                f"The bot “{name}” plays this game only with one or two players, and there are "
                f"{game.players}. Choose another bot, such as “{next(iter(known))}”."
            )
    return [_checked(known, bot) for bot in given] * (game.players // len(given))


def bot_names(game: Game[Any, Any], bots: Bots) -> list[str | None]:
    """Each seat's bot by name, as a saved game holds it."""
    seated = seat_bots(game, bots)
    if any(map(callable, seated)):
        raise BadSetting("Only a named bot can be saved with a game. Try yours with kwatlab.play.")
    return [bot if isinstance(bot, str) else None for bot in seated]


def policies(game: Game[Any, Any], bots: Bots) -> list[Policy | None]:
    """Each seat's policy, or None for a person."""
    seated = [
        named_bots(game)[bot] if isinstance(bot, str) else bot for bot in seat_bots(game, bots)
    ]
    # A bot whose play depends on its rivals is told who they are.
    return [bot.facing(seated) if bot and hasattr(bot, "facing") else bot for bot in seated]


def _checked(known: Collection[str], bot: str | Policy | None) -> str | Policy | None:
    if bot is None or callable(bot):
        return bot
    name = one_of("A bot", str(bot).strip().lower(), [*known, HUMAN])
    return None if name == HUMAN else name
