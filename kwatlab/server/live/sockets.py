"""A page's websocket, which ties it to its owner's relay."""

import asyncio
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

from tornado.websocket import WebSocketClosedError, WebSocketHandler

from kwatlab.core.errors import KwatlabError
from kwatlab.server.live.limits import LARGEST_MESSAGE, TABS
from kwatlab.server.live.relay import Relay
from kwatlab.server.live.visitors import ROOM, ClassVisitor, Refusal, Venue, Visitor

SENT_AWAY = 4000
"""The close code after which `socket.js` does not come back by itself."""

_CLOSED_ON_PURPOSE = (1000, 1001)
_PING_SECONDS = 30
_NEEDS_COOKIES = "This page knows you by a cookie. Allow cookies here, then reload."


class RelaySocket(WebSocketHandler, Visitor):
    _venue: Venue | None = None
    _relay: Relay | None = None
    _posting: asyncio.Future[None] | None = None

    def find_relay(self, *path: str) -> tuple[Relay, int]:
        """The visitor's relay and how many pages it may have, or else a Refusal."""
        raise NotImplementedError

    def require_cookie(self, token: str) -> None:
        if not token:
            raise Refusal(HTTPStatus.FORBIDDEN, "No cookie", _NEEDS_COOKIES)

    @property
    def ping_interval(self) -> float:
        return _PING_SECONDS

    @property
    def ping_timeout(self) -> float:
        return _PING_SECONDS

    def check_origin(self, origin: str) -> bool:
        # A proxy may have changed the Host header.
        venue = self.venue
        is_ours = venue and urlsplit(origin)[:2] == urlsplit(venue.entrance.address)[:2]
        return is_ours or super().check_origin(origin)

    async def open(self, *path: str, **_: str) -> None:
        self.set_nodelay(True)
        self._venue = self.venue
        if not self._venue:
            self.find_no_venue()
            return
        # A browser is never told why a handshake was refused, so the socket is opened first.
        try:
            try:
                self._relay, tabs = self.find_relay(*path)
            finally:
                self._venue.connections += 1
            self._venue.on_activity()
            await self._relay.add(self, tabs)
        except Refusal as refusal:
            # The door would let this one in again, and so reload the page for ever.
            self.send_away(refusal.advice if refusal.advice == _NEEDS_COOKIES else "")
        except KwatlabError:
            self.send_away("Your saved work could not be opened. Tell your teacher, then reload.")

    def find_no_venue(self) -> None:
        """A page from before the server restarted keeps trying, until its venue is open."""
        self.close()

    async def on_message(self, message: str | bytes) -> None:
        # Tornado reads no more until this returns, so a flood is slowed and nothing is dropped.
        if not (self._relay and self._venue is self.venue and self in self._relay.pages):
            return
        if wait := self._relay.messages.spend():
            await asyncio.sleep(wait)
        if self._venue:
            self._venue.on_activity()
        await self._relay.answer(message if isinstance(message, str) else "", self)
        if self._posting and not self._posting.done():
            await asyncio.wait([self._posting])

    def on_close(self) -> None:
        if self._venue:
            self._venue.connections -= 1
        if self._relay:
            self._relay.remove(self, for_good=self.close_code in _CLOSED_ON_PURPOSE)

    def post(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            self._posting = self.write_message(text)
            # A page that has gone is noticed by `on_close`.
            self._posting.add_done_callback(lambda sent: sent.cancelled() or sent.exception())

    def send_away(self, reason: str = "") -> None:
        self.close(SENT_AWAY, reason or None)


class PupilSocket(RelaySocket, ClassVisitor):
    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE

    def find_relay(self, *path: str) -> tuple[Relay, int]:
        self.require_cookie(self.pupil_token)
        self.admit_pupil(path[0], self.pupil_token)
        if self.lacks_name(self.pupil_token):
            raise Refusal(HTTPStatus.FORBIDDEN, "No name", "The door asks for it.")
        return self.room.relay_for(self.pupil_token)


class TeacherSocket(RelaySocket, ClassVisitor):
    def find_relay(self, *path: str) -> tuple[Relay, int]:
        self.admit_teacher()
        return self.room.teacher, TABS

    def find_no_venue(self) -> None:
        self.send_away()

    async def on_message(self, message: str | bytes) -> None:
        await super().on_message(message)
        if self._relay and (room := self.settings.get(ROOM)):
            room.spread_news()
