"""Running the server from start to a clean stop."""

import asyncio
import logging
import shutil
from collections.abc import Callable
from pathlib import Path

from kwatlab.server.listening import StopSignal
from kwatlab.server.notebooks import require_home
from kwatlab.server.system import allow_many_sockets, correct_media_types
from kwatlab.server.voila.app import DashboardServer


def serve(
    notebooks: Path,
    *,
    port: int,
    max_kernels: int,
    idle_seconds: int,
    on_ready: Callable[[str], None],
    before_class: Callable[[], None] = lambda: None,
) -> None:
    """Serve the dashboards until told to stop. `on_ready` is given the home page's URL."""
    require_home(notebooks)
    # As the one instance, it is where Jupyter's libraries send their logs.
    server = DashboardServer.instance(
        notebooks, port=port, max_kernels=max_kernels, idle_seconds=idle_seconds
    )
    server.before_class = before_class
    logging.getLogger("tornado").setLevel(logging.ERROR)
    allow_many_sockets()
    correct_media_types()
    server.initialize([])
    asyncio.run(_run(server, on_ready))


async def _run(server: DashboardServer, on_ready: Callable[[str], None]) -> None:
    stop = StopSignal()
    try:
        server.start()
        on_ready(server.connection_url)
        await stop.wait()
        await server.close()
    finally:
        shutil.rmtree(server.connection_dir, ignore_errors=True)
