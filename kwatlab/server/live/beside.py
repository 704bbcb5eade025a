"""A class or a table beside `kwatlab serve`, whose dashboards stay on loopback."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Generic

from kwatlab.classroom.folder import data_folder
from kwatlab.core.errors import BadSetting
from kwatlab.server.live.addresses import local_addresses
from kwatlab.server.live.visitors import V

if TYPE_CHECKING:
    from kwatlab.server.live.app import LiveServer, ThreadedServer
    from kwatlab.server.live.friends.parlour import Parlour
    from kwatlab.server.live.room import Room

_CLASS_PORT, _TABLE_PORT = 8900, 8950
_REHEARSAL = "127.0.0.1"


def class_at(ip: str) -> LiveServer[Room]:
    from kwatlab.server.live.app import class_server

    return class_server(data_folder(), ip=ip, port=_CLASS_PORT)


def table_at(ip: str) -> LiveServer[Parlour]:
    from kwatlab.server.live.friends.opening import table_server

    return table_server("serve", ip=ip, port=_TABLE_PORT)


class Beside(Generic[V]):
    """Opens the local network for that one server alone."""

    def __init__(self, server_at: Callable[[str], LiveServer[V]]) -> None:
        self._server_at = server_at
        self._running: ThreadedServer[V] | None = None

    @property
    def is_open(self) -> bool:
        return self._running is not None

    def addresses(self) -> list[str]:
        return local_addresses()

    def open(self, address: str, origin: str) -> None:
        from kwatlab.server.live.app import ThreadedServer

        if address not in (*local_addresses(), _REHEARSAL):
            raise BadSetting("This computer has left that network. Choose again.")
        self._running = ThreadedServer(partial(self._server_at, address))

    def enter(self, way_in: Callable[[V], str]) -> str:
        assert self._running
        return self._running.call(partial(way_in, self._running.venue))

    def close(self) -> None:
        if self._running:
            self._running.call(self._running.venue.dismiss)
        self.stop()

    def stop(self) -> None:
        """Stop serving. Open pages come back by themselves if it is started again."""
        if self._running:
            self._running.close()
            self._running = None
