"""The games' rules. Uses the standard library alone."""

from typing import Any

from kwatlab.core.game import Game
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import Qwinto

GAMES: dict[str, type[Game[Any, Any]]] = {game.name: game for game in (Kwat, Qwinto, QwintoCards)}
