"""Running the server from start to a clean stop."""

import asyncio
import logging
import shutil
import signal
from collections.abc import Callable
from pathlib import Path

from kwatlab.server.notebooks import require_home
from kwatlab.server.system import allow_many_sockets, correct_media_types
from kwatlab.server.voila.app import DashboardServer

_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # Each system has some of these.


def serve(
    notebooks: Path,
    *,
    port: int,
    max_kernels: int,
    idle_seconds: int,
    on_ready: Callable[[str], None],
) -> None:
    """Serve the dashboards until told to stop. `on_ready` is given the home page's URL."""
    require_home(notebooks)
    # As the one instance, it is where Jupyter's libraries send their logs.
    server = DashboardServer.instance(
        notebooks, port=port, max_kernels=max_kernels, idle_seconds=idle_seconds
    )
    run(server, on_ready)


def run(server: DashboardServer, on_ready: Callable[[str], None]) -> None:
    """Run a server until a signal stops it. `on_ready` is given its URL."""
    logging.getLogger("tornado").setLevel(logging.ERROR)
    allow_many_sockets()
    correct_media_types()
    server.initialize([])
    asyncio.run(_run(server, on_ready))


async def _run(server: DashboardServer, on_ready: Callable[[str], None]) -> None:
    stop = asyncio.Event()
    for name in _STOP_SIGNALS:
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: stop.set())
    try:
        server.start()
        on_ready(server.connection_url)
        # Polled, because on Windows a signal does not wake a waiting event loop.
        while not stop.is_set():
            await asyncio.sleep(0.2)
        await server.close()
    finally:
        shutil.rmtree(server.connection_dir, ignore_errors=True)
