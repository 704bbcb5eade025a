"""Opening a table: the one that was left in the same place, or else a new one."""

from collections.abc import Callable
from typing import Any
from urllib.parse import urlsplit

from kwatlab.classroom.folder import data_folder
from kwatlab.classroom.friends.lobby import Lobby, for_friends
from kwatlab.classroom.friends.store import LobbyFile
from kwatlab.core.checks import one_of
from kwatlab.core.game import Game
from kwatlab.core.registry import GAMES
from kwatlab.games.own_games import is_shipped
from kwatlab.server.live.app import LiveServer
from kwatlab.server.live.friends.doors import PARLOUR, table_routes
from kwatlab.server.live.friends.parlour import Parlour
from kwatlab.widgets.shared.entrance import Entrance
from kwatlab.widgets.shared.links import read_link, take_rules


def linked_game(name: str, rules: str = "") -> Game[Any, Any]:
    """One of our games, with house rules as a link's query has them. A link runs no code."""
    return for_friends(GAMES[one_of("The game", name, GAMES)], take_rules(read_link(rules)))


def open_table(
    name: str,
    entrance: Entrance,
    game: Game[Any, Any] | None = None,
    *,
    afresh: bool = False,
    on_activity: Callable[[], None] = lambda: None,
) -> Parlour:
    """The table that is kept under that name. Failing that, or `afresh`, one for the game."""
    game = game or linked_game(next(iter(GAMES)))
    file = LobbyFile(data_folder(), name)
    kept = None if afresh else file.read(None if is_shipped(game) else game)
    return Parlour(kept or Lobby(game), file, entrance, on_activity)


def table_server(
    name: str, game: Game[Any, Any] | None = None, *, ip: str, port: int, afresh: bool = False
) -> LiveServer[Parlour]:
    """A table on a port of its own. Phones come back only to the same port, so each has its own."""

    def open_at(address: str) -> Parlour:
        kept_as = f"{name}-{urlsplit(address).port}"
        return open_table(kept_as, Entrance(address), game, afresh=afresh)

    return LiveServer(open_at, PARLOUR, table_routes("/"), ip=ip, port=port)
