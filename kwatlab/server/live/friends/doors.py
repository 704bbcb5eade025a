"""Every address that a table answers, and who may come in. Importing this loads no game."""

from __future__ import annotations

import re
import secrets
from http import HTTPStatus
from typing import TYPE_CHECKING, Any

from kwatlab.server.live.doors import Door
from kwatlab.server.live.limits import LARGEST_MESSAGE, TABS
from kwatlab.server.live.relay import Relay
from kwatlab.server.live.sockets import RelaySocket
from kwatlab.server.live.visitors import Refusal, Visitor

if TYPE_CHECKING:
    from kwatlab.server.live.friends.parlour import Parlour, Review

PARLOUR = "kwatlab_table"
"""The application's setting that holds the running table, if there is one."""

HOST = "host"
_COOKIE = "kwatlab-friend"
_WHERE_THE_CODE_IS = "Type the code on your host’s screen."


class _Friend(Visitor):
    setting, noun = PARLOUR, "table"

    @property
    def parlour(self) -> Parlour:
        parlour: Parlour | None = self.settings.get(PARLOUR)
        if parlour is None:
            advice = "Your host has not opened it yet, or has closed it."
            raise Refusal(HTTPStatus.NOT_FOUND, "No table is open here", advice, form=False)
        return parlour

    def admit(self, code: str, key: str) -> None:
        """Refuse a wrong code, a guesser even with the right one, and an onlooker too many."""
        parlour, lobby = self.parlour, self.parlour.lobby
        is_right = code == lobby.code
        if not (lobby.knows(key) or self.has_key(lobby.invitation)):
            self.limit_guesses(parlour.wrong_codes, key, is_right=is_right)
        if not is_right:
            raise Refusal(HTTPStatus.NOT_FOUND, "No open table has that code", _WHERE_THE_CODE_IS)
        if not parlour.has_room_for(key):
            advice = "There is no room even to watch. Try again in a minute."
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, "The table is full", advice, form=False)

    def review(self, key: str) -> Review:
        if review := self.parlour.review_for(key):
            return review
        advice = "It can be stepped through once it is over. Go back to the table until then."
        raise Refusal(HTTPStatus.NOT_FOUND, "The game is not over", advice, form=False)


class _Door(Door, _Friend):
    owner = "your host"


class _FrontDoor(_Door):
    def get(self) -> None:
        lobby = self.parlour.lobby
        if lobby.knows(self.token_in(_COOKIE)):
            self.redirect(self.base + lobby.code)
        else:
            self.ask_for_code("Join the table", _WHERE_THE_CODE_IS)


class _TableDoor(_Door):
    def get(self, code: str, review: str | None) -> None:
        key = self.recognise(_COOKIE, self.base)
        try:
            self.admit(code, key)
            entry = self.review(key).entry if review else self.parlour.entry
        except Refusal as refusal:
            # Raised any further, it would lose the cookie that tells this browser from others.
            self.turn_away(refusal)
        else:
            self.show_board("Review" if review else "Table", entry)


class _HostDoor(_Door):
    def get(self, secret: str) -> None:
        lobby = self.parlour.lobby
        if not secrets.compare_digest(secret.encode(errors="replace"), lobby.secret.encode()):
            advice = "Hosts open the link that “kwatlab table” printed. Friends type the code."
            raise Refusal(HTTPStatus.FORBIDDEN, "This is not the host’s link", advice)
        lobby.add_host(self.recognise(_COOKIE, self.base))
        self.redirect(self.base + lobby.code)


class _NoSuchPage(_Door):
    def get(self) -> None:
        self.parlour  # noqa: B018 - refuses if no table is open.
        raise Refusal(HTTPStatus.NOT_FOUND, "There is no such page", _WHERE_THE_CODE_IS)


class _TableSocket(RelaySocket, _Friend):
    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE

    def find_relay(self, *path: str) -> tuple[Relay, int]:
        (code, review), key = path, self.token_in(_COOKIE)
        self.require_cookie(key)
        self.admit(code, key)
        return self.review(key).relay if review else self.parlour.relay_for(key), TABS


_HANDLERS = {
    "": _FrontDoor,
    "([0-9]+)(/review)?/?": _TableDoor,
    "([0-9]+)(/review)?/socket": _TableSocket,
    f"{HOST}/(.*)": _HostDoor,
    ".*": _NoSuchPage,
}


def table_routes(base: str) -> list[Any]:
    """Tornado's routes, under a path that ends in a slash."""
    return [(re.escape(base) + path, kind, {"base": base}) for path, kind in _HANDLERS.items()]
