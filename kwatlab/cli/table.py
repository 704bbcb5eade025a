"""kwatlab table"""

import re
import sys
from functools import partial
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from kwatlab.cli.classroom import Address, Port, other_addresses, reach_of
from kwatlab.cli.serve import open_in_browser
from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.core.game import Game
from kwatlab.core.registry import GAMES
from kwatlab.core.text import fold, listing, quote


def _named_game(name: str) -> type[Game[Any, Any]]:
    if fold(name) in GAMES:
        return GAMES[fold(name)]
    file, _, class_name = name.rpartition(":")
    if not file.endswith(".py"):
        raise BadSetting(
            f"There is no game {quote(name)}. Choose {listing(GAMES, 'or')}, "
            "or name a game of your own as FILE.py:Class."
        )
    kind = getattr(_run(Path(file)), class_name, None)
    if not (isinstance(kind, type) and issubclass(kind, Game)):
        raise BadSetting(
            f"{file} has no game {quote(class_name)}. Name a subclass of Game after the colon."
        )
    return kind


def _run(path: Path) -> object:
    """A user's file as a module, which can import its neighbours."""
    spec = spec_from_file_location("kwatlab_own_game", path)
    if not (path.is_file() and spec and spec.loader):
        raise BadFile(f"There is no file {path}. Check its name, and which folder you are in.")
    # Dataclasses look their module up by name.
    module = sys.modules[spec.name] = module_from_spec(spec)
    sys.path.append(str(path.resolve().parent))
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise BadFile(f"{path} raised {error!r}. Run “python {path}” to see where.") from None
    return module


def _set_up(name: str, players: int | None) -> Game[Any, Any]:
    from kwatlab.classroom.friends.lobby import MOST_SEATS, for_friends, with_seats

    try:
        game = for_friends(_named_game(name), {})
    except TypeError as error:
        raise BadSetting(
            f"{quote(name)} cannot be set up: {error}. "
            "Give it every method of a game, and a default for every house rule."
        ) from None
    if players is not None:
        game = with_seats(game, players)
    if game.players > MOST_SEATS:
        raise BadSetting(f"A table has at most {MOST_SEATS} seats. Give fewer with --players.")
    return game


def table(
    game: Annotated[
        str,
        Argument(metavar="GAME", help="kwat, qwinto, qwinto-cards, or your own as FILE.py:Class."),
    ],
    players: Annotated[
        int | None, Option(min=1, metavar="N", help="How many seats. Bots fill the empty ones.")
    ] = None,
    ip: Address = None,
    port: Port = 8950,
    new: Annotated[
        bool, Option("--new", help="Do not carry on with the table that this command last left.")
    ] = False,
    browser: Annotated[bool, Option(help="Open the host's page in a browser.")] = True,
) -> None:
    """Open a table, at which friends play on their own phones."""
    from kwatlab.server.live.addresses import choose_address
    from kwatlab.server.live.app import serve
    from kwatlab.server.live.friends.opening import table_server
    from kwatlab.server.live.friends.parlour import Parlour

    wanted, address = _set_up(game, players), choose_address(ip)

    def announce(parlour: Parlour) -> None:
        lines = [
            f"Join: {parlour.friends_link}",
            f"Host: {parlour.hosts_link}\n",
            f"The table is open {reach_of(address)}.",
            "The host's link sets the game up and starts it, so keep it to yourself.",
            *other_addresses(ip, "friends"),
        ]
        if names := [one.name for one in parlour.lobby.people]:
            lines.append(f"Carrying on with {listing(names)}. For an empty table, add --new.")
        print(*lines, "Press Ctrl+C to stop.", sep="\n", flush=True)
        if browser:
            open_in_browser(parlour.hosts_link)

    name = re.sub(r"\W", "-", f"{type(wanted).__name__}-{wanted.name[:40]}-{wanted.players}")
    serve(partial(table_server, name, wanted, ip=address, port=port, afresh=new), announce)
