"""A class inside a Jupyter server, as on Binder or JupyterHub.

Its pages ask for no Jupyter token, and answer only once the server's owner has started a class.
"""

import re
from datetime import UTC, datetime
from typing import Any

from jupyter_server.serverapp import ServerApp
from tornado.web import RedirectHandler

from kwatlab.classroom.folder import data_folder
from kwatlab.server.live.routes import class_routes
from kwatlab.server.live.starting import START, StartPage
from kwatlab.server.live.visitors import ROOM

# Jupyter takes the latest of all settings that end like this, and idle servers are ended by it.
_ACTIVITY = "kwatlab_last_activity"


class ClassInside:
    """Puts the room among the server's settings, where the class's handlers look for it."""

    def __init__(self, settings: dict[str, Any], base: str) -> None:
        self._settings, self._base = settings, base

    @property
    def teachers_link(self) -> str | None:
        room = self._settings.get(ROOM)
        return room.links.teacher if room else None

    def addresses(self) -> None:
        return None

    def open(self, address: str, origin: str) -> None:
        from kwatlab.server.live.room import Room
        from kwatlab.widgets.shared.entrance import Entrance

        entrance = Entrance(origin + self._base, is_hosted=True)
        self._settings[ROOM] = Room(data_folder(), entrance, self._note_activity)

    def close(self) -> None:
        if room := self._settings.pop(ROOM, None):
            room.dismiss()
            room.close()

    def _note_activity(self) -> None:
        self._settings[_ACTIVITY] = datetime.now(UTC)


def _load_jupyter_server_extension(server: ServerApp) -> None:
    application, base = server.web_app, f"{server.base_url}class/"
    opener = ClassInside(application.settings, base)
    own = [
        (re.escape(server.base_url + START), StartPage, {"opener": opener}),
        (re.escape(base.rstrip("/")), RedirectHandler, {"url": base, "permanent": False}),
    ]
    application.add_handlers(".*$", [*own, *class_routes(base)])


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
