"""Stand-alone Voilà for one class. It serves two pages, and no notebook or file."""

import asyncio
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.store import Store
from kwatlab.server.live import handlers
from kwatlab.server.live.limits import LARGEST_MESSAGE
from kwatlab.server.live.room import Room
from kwatlab.server.live.seat_socket import SeatSocket
from kwatlab.server.voila.app import DashboardServer
from kwatlab.server.voila.launch import run

# The teacher's, and a few that are on their way out.
_EXTRA_KERNELS = 5


class Links(NamedTuple):
    pupils: str
    teacher: str


class ClassServer(DashboardServer):
    largest_request = LARGEST_MESSAGE

    def __init__(self, store: Store, *, ip: str, port: int, expected: int, most: int) -> None:
        # Kernels are freed by seat, so Jupyter's own culling is off.
        folder = Path(tempfile.gettempdir())
        super().__init__(
            folder, ip=ip, port=port, max_kernels=most + _EXTRA_KERNELS, idle_seconds=0
        )
        self._store, self._sizes = store, (expected, most)

    def init_handlers(self) -> list[tuple[Any, ...]]:
        return [
            ("/", handlers.FrontDoor),
            ("/([0-9]+)/?", handlers.PupilDoor),
            (f"/{handlers.TEACHER}(?:/(.*))?", handlers.TeacherDoor),
            ("/news/(.*)", handlers.News),
            ("/voila/api/shutdown/(.*)", handlers.Leaving),
            ("/api/kernels/([^/]+)", handlers.KernelModel),
            ("/api/kernels/(?P<kernel_id>[^/]+)/channels", SeatSocket),
            *self.script_routes(),
            (".*", handlers.NoSuchPage),
        ]

    def start(self) -> None:
        super().start()
        self.root_dir = self.kernel_manager.root_dir = self.connection_dir
        room = self.app.settings["room"] = Room(self, self._store, *self._sizes)
        self._keeping = asyncio.create_task(room.keep())

    async def close(self) -> None:
        self._keeping.cancel()
        await super().close()


def serve_class(
    data: Path, *, ip: str, port: int, expected: int, most: int, on_ready: Callable[[Links], None]
) -> None:
    """Carry on with the class that was open, or start the first, until told to stop."""
    store = Store(data.resolve() / "classes.sqlite")
    store.check_writable()
    if not store.rounds():
        store.start_class(make_plan())

    def announce(url: str) -> None:
        on_ready(Links(url + store.rounds()[-1].code, f"{url}{handlers.TEACHER}/{store.secret}"))

    run(ClassServer.instance(store, ip=ip, port=port, expected=expected, most=most), announce)
    store.close()
