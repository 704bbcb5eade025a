"""What a class or a table does in the background, on the event loop."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any

from kwatlab.core.errors import KwatlabError

HEARTBEAT_SECONDS = 5
"""How often each page must hear something, or else `socket.js` takes the server for lost."""

_log = logging.getLogger("kwatlab")


class Chores:
    """Holds on to its tasks, which the event loop does not."""

    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, job: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(job)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def every(self, seconds: float, chore: Callable[[], None]) -> None:
        self.start(_repeat(seconds, chore))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()


async def _repeat(seconds: float, chore: Callable[[], None]) -> None:
    while True:
        try:
            # A store in trouble is reported by each page that tries to use it.
            with suppress(KwatlabError):
                chore()
        except Exception:
            _log.exception("A chore of the live server failed")
        await asyncio.sleep(seconds)
