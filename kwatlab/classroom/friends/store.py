"""A lobby and its game in one file, so that a restarted server carries on. No page is sent it."""

import json
import logging
import time
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any

from kwatlab.classroom.friends.lobby import Lobby
from kwatlab.classroom.tables import stored
from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Options
from kwatlab.core.bots import bot_names
from kwatlab.core.errors import KwatlabError
from kwatlab.core.files import write_file
from kwatlab.core.formats import Format
from kwatlab.core.game import Game
from kwatlab.core.registry import GAMES
from kwatlab.games.own_games import saved_rules, with_rules

STORED_LOBBY = Format("kwatlab-lobby", version=1, noun="stored table", most_bytes=5 * 10**6)
KEPT_SECONDS = 24 * 60 * 60
MOST_KEPT = 20

_log = logging.getLogger("kwatlab")


def dumps(lobby: Lobby) -> str:
    facts = STORED_LOBBY.stamp(
        code=lobby.code,
        invitation=lobby.invitation,
        secret=lobby.secret,
        hosts=lobby.hosts,
        game=lobby.game.name,
        rules=saved_rules(lobby.game),
        options=asdict(lobby.options),
        seats=[[one.name, one.key, one.bot] for one in lobby.seats],
        starter=lobby.starter and lobby.seats.index(lobby.starter),
        table=lobby.table and stored.stored_facts(lobby.table),
    )
    return json.dumps(facts, ensure_ascii=False)


def loads(text: str | bytes, own: Game[Any, Any] | None = None) -> Lobby:
    """The lobby as it was, with everyone away. `own` is a user's own game."""
    facts = STORED_LOBBY.read(text)
    try:
        lobby = Lobby(with_rules(own or GAMES[facts["game"]], facts["rules"]))
        lobby.code, lobby.invitation, lobby.secret = (
            str(facts[name]) for name in ("code", "invitation", "secret")
        )
        lobby.hosts = list(facts["hosts"])
        seats = zip(facts["seats"], lobby.seats, strict=True)
        lobby.seats = [Player(str(name), str(key), bot) for (name, key, bot), _ in seats]
        bot_names(lobby.game, [one.bot for one in lobby.seats])
        lobby.set_starter(facts["starter"])
        lobby.set_options(Options(**facts["options"]))
        if facts["table"]:
            lobby.play_at(stored.loads(json.dumps(facts["table"]), lobby.game))
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise STORED_LOBBY.damaged(f"a part is missing or wrong ({error}).") from None
    return lobby


class LobbyFile:
    """Where one table is kept, until a day after it was last used."""

    def __init__(self, data: Path, name: str) -> None:
        self._path = data / "tables" / f"{name}.json"

    def read(self, own: Game[Any, Any] | None = None) -> Lobby | None:
        """The table that was left here, if it can be carried on."""
        self._clear_out()
        try:
            return loads(self._path.read_bytes(), own) if self._path.is_file() else None
        except (KwatlabError, OSError) as error:
            _log.warning("A new table takes the place of %s. %s", self._path, error)
            with suppress(OSError):
                self._path.replace(self._path.with_suffix(".unread.json"))
            return None

    def write(self, lobby: Lobby) -> None:
        """Keep the lobby whole, or raise OSError and leave what was kept before."""
        # The file holds the host's secret and everyone's cards.
        self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_file(self._path, dumps(lobby))

    def delete(self) -> None:
        with suppress(OSError):
            self._path.unlink()

    def _clear_out(self) -> None:
        with suppress(OSError):
            files = self._path.parent.glob("*.json")
            aged = sorted((time.time() - path.stat().st_mtime, path) for path in files)
            for place, (age, path) in enumerate(aged):
                if age > KEPT_SECONDS or place >= MOST_KEPT:
                    path.unlink()
