"""The games' rules. Uses the standard library alone."""

from typing import Any

from kwatlab.core.game import Game
from kwatlab.games.kwat.rules import Kwat

GAMES: dict[str, type[Game[Any, Any]]] = {game.name: game for game in (Kwat,)}
