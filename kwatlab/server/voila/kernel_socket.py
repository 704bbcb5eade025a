"""The websocket between a page and its kernel, made safe from endless loops.

A binary message starts with a count of its parts. Voilà and Jupyter both loop that many times
without checking it, which stalls the server for everyone.
"""

from asyncio import Future
from typing import Any

from jupyter_server.services.kernels.websocket import KernelWebsocketHandler
from voila.tornado.kernel_websocket_handler import VoilaKernelWebsocketHandler

_INVALID_DATA = 1007


class KernelSocket(VoilaKernelWebsocketHandler):
    def write_message(self, message: Any, binary: bool = False) -> Future[None] | None:
        # Voilà reads every binary message as the v1 protocol, even for a client of the older one.
        handler = (
            VoilaKernelWebsocketHandler if self.selected_subprotocol else KernelWebsocketHandler
        )
        sent: Future[None] | None = handler.write_message(self, message, binary)
        return sent

    def on_message(self, message: str | bytes) -> None:
        if isinstance(message, bytes) and not self._has_room_for_its_parts(message):
            self.close(_INVALID_DATA, "The message is shorter than its count of parts says.")
        else:
            super().on_message(message)

    def _has_room_for_its_parts(self, message: bytes) -> bool:
        if self.selected_subprotocol:
            return 8 * int.from_bytes(message[:8], "little") < len(message)
        return 4 * int.from_bytes(message[:4], "big") < len(message)
