"""Reading what a caller wants solved."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from kwatlab.core.bots import Bots, policies
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.game import Game
from kwatlab.core.guard import has_rules_of
from kwatlab.core.policy import Policy
from kwatlab.core.record import Record, checked_game
from kwatlab.core.registry import GAMES
from kwatlab.odds.chains.soundness import check_sense


class Setup(NamedTuple):
    """A game, the position to go on from, and a bot in every seat."""

    game: Game[Any, Any]
    position: Any
    seated: list[Policy]


def read_setup(game: Game[Any, Any] | Record[Any, Any], bots: Bots, position: Any = None) -> Setup:
    """A game stands for its start, and a record for its latest position."""
    if isinstance(game, Record):
        position = game.state if position is None else position
        game = game.game
    checked_game(game)
    seated = [policy for policy in policies(game, bots) if policy]
    if len(seated) < game.players:
        raise BadSetting("Odds need a bot in every seat. Name the bot that plays most like you.")
    start = game.start() if position is None else position
    if not has_rules_of(game, *GAMES.values()):
        check_sense(game, start)
    return Setup(game, start, seated)


@contextmanager
def advising() -> Iterator[None]:
    """Add advice to a crash, which most likely comes from the caller's own game or bot."""
    try:
        yield
    except Exception as error:
        if not isinstance(error, KwatlabError):
            error.add_note(
                "If the game is your own, check_game(game) looks for the mistake and explains it. "
                "A bot of your own is given a Decision, and finds the state in decision.view."
            )
        raise
