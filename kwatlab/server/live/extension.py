"""A class, and a table for friends, inside a Jupyter server, as on Binder or JupyterHub.

Their pages ask for no Jupyter token, and answer only once the server's owner has opened them.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Any, Generic

from jupyter_server.serverapp import ServerApp
from tornado.web import RedirectHandler

from kwatlab.classroom.folder import data_folder
from kwatlab.server.live.friends.doors import PARLOUR, table_routes
from kwatlab.server.live.routes import class_routes
from kwatlab.server.live.starting import StartClass, StartTable
from kwatlab.server.live.visitors import ROOM, V

if TYPE_CHECKING:
    from kwatlab.server.live.friends.parlour import Parlour
    from kwatlab.server.live.room import Room
    from kwatlab.widgets.shared.entrance import Entrance

# Jupyter takes the latest of all settings that end like this, and idle servers are ended by it.
_ACTIVITY = "kwatlab_last_activity"


def _open_class(entrance: Entrance, on_activity: Callable[[], None]) -> Room:
    from kwatlab.server.live.room import Room

    return Room(data_folder(), entrance, on_activity)


def _open_table(entrance: Entrance, on_activity: Callable[[], None]) -> Parlour:
    from kwatlab.server.live.friends.opening import open_table

    return open_table("jupyter", entrance, on_activity=on_activity)


class Inside(Generic[V]):
    """Puts a venue among the server's settings, where its handlers look for it."""

    def __init__(
        self,
        open_venue: Callable[[Entrance, Callable[[], None]], V],
        settings: dict[str, Any],
        setting: str,
        base: str,
    ) -> None:
        self._open_venue, self._base = open_venue, base
        self._settings, self._setting = settings, setting

    @property
    def is_open(self) -> bool:
        return self._setting in self._settings

    def addresses(self) -> None:
        return None

    def open(self, address: str, origin: str) -> None:
        from kwatlab.widgets.shared.entrance import Entrance

        entrance = Entrance(origin + self._base, is_hosted=True)
        self._settings[self._setting] = self._open_venue(entrance, self._note_activity)

    def enter(self, way_in: Callable[[V], str]) -> str:
        return way_in(self._settings[self._setting])

    def close(self) -> None:
        if venue := self._settings.pop(self._setting, None):
            venue.dismiss()
            venue.close()

    def _note_activity(self) -> None:
        self._settings[_ACTIVITY] = datetime.now(UTC)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    for page, open_venue, setting, routes in (
        (StartClass, _open_class, ROOM, class_routes),
        (StartTable, _open_table, PARLOUR, table_routes),
    ):
        base = f"{server.base_url}{page.noun}/"
        opener: Inside[Any] = Inside(open_venue, server.web_app.settings, setting, base)
        own = [
            page.route(server.base_url, opener),
            (re.escape(base.rstrip("/")), RedirectHandler, {"url": base, "permanent": False}),
        ]
        server.web_app.add_handlers(".*$", [*own, *routes(base)])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
