"""Taking a port, and running until told to stop."""

import asyncio
import errno
import signal
import socket

from tornado.netutil import bind_sockets

from kwatlab.core.errors import BadSetting

_PORTS_TO_TRY = 20
_ANY_FREE_PORT = 0
_BACKLOG = 1024
_STOP_SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # Each system has some of these.


def bind_near(ip: str, port: int) -> list[socket.socket]:
    """Listening sockets on that port, or else on a nearby one, or else on any."""
    for tried in (*range(port, min(port + _PORTS_TO_TRY, 2**16)), _ANY_FREE_PORT):
        try:
            return bind_sockets(tried, ip, backlog=_BACKLOG)
        except OSError as error:
            cause = error
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                break
    raise BadSetting(
        f"Could not listen on {ip}: {cause.strerror}. "
        "Check that this computer has that address, and may open a port."
    )


class StopSignal:
    """Notes Ctrl+C and its like from the moment that it is made."""

    def __init__(self) -> None:
        self._came = False
        for name in _STOP_SIGNALS:
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), self._note)

    def _note(self, *_: object) -> None:
        self._came = True

    async def wait(self) -> None:
        # Polled, because on Windows a signal does not wake a waiting event loop.
        while not self._came:
            await asyncio.sleep(0.2)
