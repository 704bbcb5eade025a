"""Who is asking, and whether they may come in. The doors and the websockets share these checks."""

from __future__ import annotations

import math
import re
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from http import HTTPStatus
from typing import TYPE_CHECKING, ClassVar, Protocol, TypeVar

from tornado.web import RequestHandler

if TYPE_CHECKING:
    from kwatlab.server.live.limits import WrongCodes
    from kwatlab.server.live.room import Room
    from kwatlab.widgets.shared.entrance import Entrance

ROOM = "kwatlab_room"
"""The application's setting that holds the running class, if there is one."""

PUPIL_COOKIE, TEACHER_COOKIE = "kwatlab-pupil", "kwatlab-teacher"
_TOKEN = re.compile("[0-9a-f]{32}")


@dataclass
class Refusal(Exception):
    """Why a visitor is turned away. It offers the code's `form`, or else to try again."""

    status: HTTPStatus
    heading: str
    advice: str
    form: bool = True
    retry_after: int = 0
    waits: bool = False
    """Whether the page is to keep asking by itself, until it is let in."""


def _wait(status: HTTPStatus, heading: str, advice: str) -> Refusal:
    return Refusal(status, heading, advice, form=False, waits=True)


class Venue(Protocol):
    """What visitors come to: a class, or a table for friends."""

    entrance: Entrance
    wrong_codes: WrongCodes
    connections: int
    on_activity: Callable[[], None]

    def dismiss(self) -> None: ...

    def close(self) -> None: ...


V = TypeVar("V", bound=Venue)


class Visitor(RequestHandler):
    """Knows a visitor by cookies, which scripts cannot read and the projector does not show."""

    setting: ClassVar[str]
    """The application's setting that holds the venue."""
    noun: ClassVar[str]
    """What messages call the venue."""

    def initialize(self, base: str) -> None:
        self.base = base

    @property
    def venue(self) -> Venue | None:
        return self.settings.get(self.setting)

    def token_in(self, cookie: str) -> str:
        token = self.get_cookie(cookie) or ""
        return token if _TOKEN.fullmatch(token) else ""

    def has_key(self, key: str) -> bool:
        """Whether the visitor's link carries that key."""
        given = self.get_argument("key", "").encode(errors="replace")
        return secrets.compare_digest(given, key.encode())

    def limit_guesses(self, wrong_codes: WrongCodes, token: str, *, is_right: bool) -> None:
        """Count a stranger's wrong code, and refuse one who has tried too many, right or not."""
        who = str(self.request.remote_ip), token
        if wait := math.ceil(wrong_codes.wait(*who)):
            advice = f"Check the code, and try again in {wait} s."
            status = HTTPStatus.TOO_MANY_REQUESTS
            raise Refusal(status, "Too many wrong codes", advice, retry_after=wait)
        if not is_right:
            wrong_codes.count(*who)


class ClassVisitor(Visitor):
    setting, noun = ROOM, "class"

    @property
    def room(self) -> Room:
        room: Room | None = self.settings.get(ROOM)
        if room is None:
            advice = "Your teacher has not started it yet, or it has ended."
            raise _wait(HTTPStatus.NOT_FOUND, "No class is open here", advice)
        return room

    @property
    def pupil_token(self) -> str:
        return self.token_in(PUPIL_COOKIE)

    @property
    def is_teacher(self) -> bool:
        return self.room.is_secret(self.get_cookie(TEACHER_COOKIE) or "")

    def admit_teacher(self) -> None:
        """Refuse anyone but the teacher."""
        if not self.is_teacher:
            raise self.not_the_teacher()

    def not_the_teacher(self) -> Refusal:
        way_in = "the link that “kwatlab class” printed, or Start a class on the home page"
        advice = f"Teachers open {way_in}. Pupils type the code."
        return Refusal(HTTPStatus.FORBIDDEN, "This page is for the teacher", advice)

    def admit_pupil(self, code: str, token: str) -> None:
        """Refuse a wrong code, a guesser even with the right one, and whoever may not come in."""
        room = self.room
        now, pupil = room.store.playing(), room.store.pupil(token)
        is_known = self.has_key(room.store.invitation(code)) or room.store.has_pupil(code, token)
        if not is_known:
            self.limit_guesses(room.wrong_codes, token, is_right=code == now.code)
        if code != now.code:
            advice = "Check the code on the board. If your class has ended, your work is saved."
            heading = "No open class has that code"
            raise Refusal(HTTPStatus.NOT_FOUND, heading, advice, waits=is_known)
        if pupil and pupil.removed:
            advice = "If that is a mistake, ask your teacher to give it back."
            raise _wait(HTTPStatus.FORBIDDEN, "Your teacher has removed this seat", advice)
        if not (pupil or now.door_open):
            advice = "Ask your teacher to open it. If you joined before, use that same browser."
            raise _wait(HTTPStatus.FORBIDDEN, "The door is closed", advice)
        if not room.has_room_for(token, is_new=not pupil):
            advice = "Sorry, every seat is taken. Tell your teacher, or share with a neighbour."
            raise _wait(HTTPStatus.SERVICE_UNAVAILABLE, "The class is full", advice)

    def lacks_name(self, token: str) -> bool:
        """Whether the teacher has asked for names, and this pupil has yet to give one."""
        pupil = self.room.store.pupil(token)
        return bool(self.room.store.playing().asks_names) and not (pupil and pupil.name)
