"""The live server on a port of its own. It serves a class or a table, and no notebook or file."""

import asyncio
import gc
import logging
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any, Generic, TypeVar

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.web import Application

from kwatlab.core.errors import KwatlabError
from kwatlab.server.listening import StopSignal, bind_near
from kwatlab.server.live import limits
from kwatlab.server.live.room import Links, Room
from kwatlab.server.live.routes import class_routes
from kwatlab.server.live.visitors import ROOM, V, Venue
from kwatlab.server.system import allow_many_sockets
from kwatlab.widgets.shared.entrance import Entrance

_IDLE_SECONDS = 5
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

T = TypeVar("T")


class _QueueingServer(HTTPServer):
    """Leaves a connection unread, and so out of select(), until there is a place for it."""

    def initialize(self, application: Application, venue: Venue, **options: Any) -> None:  # type: ignore[override]
        super().initialize(application, **options)
        self._venue = venue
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
        while self._queue and self._requests + self._venue.connections < self._most:
            self._requests += 1
            super().handle_stream(*self._queue.popleft())


class LiveServer(Generic[V]):
    """Listens from the moment that it is made, on the running event loop."""

    def __init__(
        self, open_at: Callable[[str], V], setting: str, routes: list[Any], *, ip: str, port: int
    ) -> None:
        """`open_at` is given the server's address. The routes find the venue in `setting`."""
        listening = bind_near(ip, port)
        try:
            self.venue = open_at(f"http://{ip}:{listening[0].getsockname()[1]}/")
        except KwatlabError:
            listening[0].close()
            raise
        application = Application(routes, log_function=lambda _: None)
        application.settings[setting] = self.venue
        self._server = _QueueingServer(
            application,
            venue=self.venue,
            max_body_size=limits.LARGEST_MESSAGE,
            idle_connection_timeout=_IDLE_SECONDS,
        )
        self._server.add_sockets(listening)

    def close(self) -> None:
        """Stop listening, and let go of the results."""
        self._server.stop()
        self.venue.close()


def class_server(
    data: Path, *, ip: str, port: int, expected: int | None = None
) -> LiveServer[Room]:
    """The server of the class that is kept in `data`."""

    def open_at(address: str) -> Room:
        return Room(data, Entrance(address, expected))

    return LiveServer(open_at, ROOM, class_routes("/"), ip=ip, port=port)


class ThreadedServer(Generic[V]):
    """A live server with an event loop, and so a select() and its limit, to itself."""

    def __init__(self, make_server: Callable[[], LiveServer[V]]) -> None:
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        try:
            server = self.call(make_server)
        except KwatlabError:
            self._stop_loop()
            raise
        self.venue, self._close_server = server.venue, server.close

    def call(self, function: Callable[[], T]) -> T:
        """Run a function on the server's event loop, and wait for its result."""

        async def on_the_loop() -> T:
            return function()

        return asyncio.run_coroutine_threadsafe(on_the_loop(), self._loop).result()

    def close(self) -> None:
        """Stop the server and its thread."""
        self.call(self._close_server)
        self._stop_loop()

    def _stop_loop(self) -> None:
        asyncio.run_coroutine_threadsafe(_cancel_other_tasks(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


async def _cancel_other_tasks() -> None:
    others = asyncio.all_tasks() - {asyncio.current_task()}
    for task in others:
        task.cancel()
    await asyncio.gather(*others, return_exceptions=True)


def serve_class(
    data: Path, *, ip: str, port: int, expected: int | None, on_ready: Callable[[Links], None]
) -> None:
    """Run a class until told to stop."""
    make_server = partial(class_server, data, ip=ip, port=port, expected=expected)
    serve(make_server, lambda room: on_ready(room.links))


def serve(make_server: Callable[[], LiveServer[V]], on_ready: Callable[[V], None]) -> None:
    """Run a live server until told to stop."""

    async def run() -> None:
        stop, server = StopSignal(), make_server()
        on_ready(server.venue)
        await stop.wait()
        # Messages that are still being answered are about to fail, as they should.
        logging.disable(logging.CRITICAL)
        server.close()

    allow_many_sockets()
    # A full collection stops every click for 0.1 s, and a class makes few cycles to collect.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    logging.getLogger("tornado").setLevel(logging.ERROR)
    asyncio.run(run())
