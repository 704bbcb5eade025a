"""The games and bots that are known by name, as saved games, links and commands name them."""

from collections.abc import Mapping
from typing import Any

from kwatlab.core.game import Game
from kwatlab.core.policy import Policy

GAMES: dict[str, type[Game[Any, Any]]] = {}
BOTS: dict[str, Mapping[str, Policy]] = {}
"""By the game's name. A game's first bot is its default."""
BOTS_FOR_ONE_OR_TWO: dict[str, Policy] = {}
"""Bots that can play an unregistered game, if it has no more than two seats."""


def register(game: type[Game[Any, Any]], **bots: Policy) -> None:
    """Make a game known by its name, with the bots that play it."""
    GAMES[game.name], BOTS[game.name] = game, bots
