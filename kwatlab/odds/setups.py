"""Reading what a caller wants solved."""

from typing import Any, NamedTuple

from kwatlab.core.bots import Bots, policies
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.policy import Policy
from kwatlab.core.record import Record
from kwatlab.core.text import quote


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
    if not isinstance(game, Game):
        raise BadSetting(f"Give a game, such as Kwat(), or a record of one, not {quote(game)}.")
    seated = [policy for policy in policies(game, bots) if policy]
    if len(seated) < game.players:
        raise BadSetting("Odds need a bot in every seat. Name the bot that plays most like you.")
    return Setup(game, game.start() if position is None else position, seated)
