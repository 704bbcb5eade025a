"""A kernel's websocket, for the owner of its seat alone and for widget messages alone."""

import asyncio
import json
import re
from http import HTTPStatus
from typing import Any

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from tornado.web import HTTPError

from kwatlab.server.live.handlers import TEACHER, Visitor
from kwatlab.server.live.limits import LARGEST_MESSAGE, TABS
from kwatlab.server.live.seats import Seat
from kwatlab.server.voila.kernel_socket import KernelSocket

_ALLOWED = ("comm_msg", "comm_close", "comm_info_request", "kernel_info_request")
_BUSY = re.compile(rb'{"execution_state": ?"busy"}')


class _Quieter(ZMQChannelsWebsocketConnection):
    """Leaves out the "busy" that comes before every answer, since no page of a class shows it."""

    def handle_outgoing_message(self, stream: str, outgoing_msg: list[Any]) -> None:
        if not _BUSY.fullmatch(outgoing_msg[-1]):
            super().handle_outgoing_message(stream, outgoing_msg)


class SeatSocket(KernelSocket, Visitor):
    kernel_websocket_connection_class = _Quieter
    _seat: Seat

    async def pre_get(self) -> None:
        if not (seat := self.own_seat(self.kernel_id)):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        self._seat = seat
        await super().pre_get()

    def write_error(self, status_code: int, **details: Any) -> None:
        """A refused socket needs no page."""

    @property
    def max_message_size(self) -> int:
        # The teacher's page uploads files.
        is_teachers = self._seat is self.room.teacher.taken.get(TEACHER)
        return int(super().max_message_size) if is_teachers else LARGEST_MESSAGE

    async def open(self, kernel_id: str) -> None:
        # The oldest goes, since a phone that slept leaves its last socket half open.
        self._seat.sockets.append(self)
        for oldest in self._seat.sockets[:-TABS]:
            oldest.close()
        await super().open(kernel_id)

    def on_close(self) -> None:
        if self in self._seat.sockets:
            self._seat.sockets.remove(self)
        self._seat.note(has_left=self._seat.has_left and not self._seat.sockets)
        super().on_close()

    async def on_message(self, message: str | bytes) -> None:  # type: ignore[override]
        # Tornado reads no more until this returns, so a flood is slowed and nothing is dropped.
        if wait := self._seat.messages.spend():
            await asyncio.sleep(wait)
        if self.connection and self._is_for_the_widget(message):
            super().on_message(message)

    def _is_for_the_widget(self, message: str | bytes) -> bool:
        try:
            if isinstance(message, str):
                whole = json.loads(message)
                header, content = whole["header"], whole["content"]
            elif self.selected_subprotocol and self._has_room_for_its_parts(message):
                parts = deserialize_msg_from_ws_v1(message)[1]
                header, content = json.loads(parts[0]), json.loads(parts[3])
            else:
                return False
            # A page opens one comm, to ask for the widgets. Any other would make a new widget.
            if header["msg_type"] == "comm_open":
                return bool(content["target_name"] == "jupyter.widget.control")
            return header["msg_type"] in _ALLOWED
        except (ValueError, LookupError, TypeError, RecursionError):
            return False
