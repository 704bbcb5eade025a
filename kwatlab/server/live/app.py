"""The live server on a port of its own. It serves a class's pages, and no notebook or file."""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application

from kwatlab.classroom.store import Store
from kwatlab.server.listening import StopSignal, bind_near
from kwatlab.server.live import doors, limits, sockets
from kwatlab.server.live.room import Room
from kwatlab.server.live.visitors import ROOM
from kwatlab.widgets.classroom.teacher import Entrance

STORE_NAME = "classes.sqlite"
_IDLE_SECONDS = 5


class Links(NamedTuple):
    pupils: str
    teacher: str


def routes(base: str) -> list[Any]:
    """Every address that a class answers, under a path that ends in a slash."""
    handlers = {
        "": doors.FrontDoor,
        "([0-9]+)/?": doors.PupilDoor,
        "([0-9]+)/socket": sockets.PupilSocket,
        f"{doors.TEACHER}/socket": sockets.TeacherSocket,
        f"{doors.TEACHER}(?:/(.*))?": doors.TeacherDoor,
        ".*": doors.NoSuchPage,
    }
    return [(re.escape(base) + path, kind, {"base": base}) for path, kind in handlers.items()]


class _QueueingServer(HTTPServer):
    """Leaves a connection unread, and so out of select(), until there is a place for it."""

    def initialize(self, application: Application, **options: Any) -> None:  # type: ignore[override]
        super().initialize(application, **options)
        self._room: Room = application.settings[ROOM]
        self._most, self._requests = limits.most_sockets(), 0
        self._queue: deque[tuple[IOStream, Any]] = deque()

    def handle_stream(self, stream: IOStream, address: Any) -> None:
        self._queue.append((stream, address))
        self._let_in()

    def on_close(self, server_conn: object) -> None:
        """Called when a connection closes, and also when it becomes a websocket."""
        super().on_close(server_conn)
        self._requests -= 1
        self._let_in()

    def _let_in(self) -> None:
        while self._queue and self._requests + self._room.connections < self._most:
            self._requests += 1
            super().handle_stream(*self._queue.popleft())


class ClassServer:
    """Listens from the moment that it is made, on the running event loop."""

    def __init__(self, data: Path, *, ip: str, port: int, expected: int | None = None) -> None:
        store = Store(data.resolve() / STORE_NAME)
        listening = bind_near(ip, port)
        address = f"http://{ip}:{listening[0].getsockname()[1]}/"
        self.room = Room(store, Entrance(address, expected))
        application = Application(routes("/"), log_function=lambda _: None, **{ROOM: self.room})
        self._server = _QueueingServer(
            application, max_body_size=limits.LARGEST_MESSAGE, idle_connection_timeout=_IDLE_SECONDS
        )
        self._server.add_sockets(listening)

    @property
    def links(self) -> Links:
        """Where the open class's pupils go, and where its teacher does."""
        store, address = self.room.store, self.room.entrance.address
        return Links(address + store.rounds()[-1].code, f"{address}{doors.TEACHER}/{store.secret}")

    def close(self) -> None:
        """Stop listening, and let go of the results."""
        self._server.stop()
        self.room.close()


def serve_class(
    data: Path, *, ip: str, port: int, expected: int | None, on_ready: Callable[[Links], None]
) -> None:
    """Run a class until told to stop."""

    async def run() -> None:
        stop, server = StopSignal(), ClassServer(data, ip=ip, port=port, expected=expected)
        on_ready(server.links)
        await stop.wait()
        # Messages that are still being answered are about to fail, as they should.
        logging.disable(logging.CRITICAL)
        server.close()

    logging.getLogger("tornado").setLevel(logging.ERROR)
    asyncio.run(run())
