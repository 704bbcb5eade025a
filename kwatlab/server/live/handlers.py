"""Every address that the class server answers, apart from Voilà's scripts."""

import asyncio
import math
import re
import secrets
import time
import unicodedata
from http import HTTPStatus
from typing import Any

from tornado.web import RequestHandler

from kwatlab.core.errors import KwatlabError
from kwatlab.server.live.room import Room
from kwatlab.server.live.seats import ClassFull, Seat, Seats

TEACHER = "teacher"
_PUPIL_COOKIE, _TEACHER_COOKIE = "kwatlab-pupil", "kwatlab-teacher"
_TOKEN = re.compile("[0-9a-f]{32}")
_COOKIE_DAYS = 180
_HOLD_SECONDS, _LOOK_SECONDS = 5, 0.25


class Visitor(RequestHandler):
    """Knows a visitor by cookies, which scripts cannot read and the projector does not show."""

    @property
    def room(self) -> Room:
        room: Room = self.settings["room"]
        return room

    @property
    def pupil_token(self) -> str:
        token = self.get_cookie(_PUPIL_COOKIE) or ""
        return token if _TOKEN.fullmatch(token) else ""

    @property
    def is_teacher(self) -> bool:
        return self.room.is_secret(self.get_cookie(_TEACHER_COOKIE) or "")

    def own_seat(self, kernel_id: str) -> Seat | None:
        """The seat with that kernel, if it is this visitor's."""
        seats = [self.room.pupils.taken.get(self.pupil_token)]
        if self.is_teacher:
            seats.append(self.room.teacher.taken.get(TEACHER))
        return next((seat for seat in seats if seat and seat.kernel_id == kernel_id), None)


class _Door(Visitor):
    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Frame-Options", "DENY")

    def remember(self, name: str, value: str) -> None:
        self.set_cookie(name, value, expires_days=_COOKIE_DAYS, httponly=True, samesite="Lax")

    def say(self, status: int, heading: str, advice: str, **extras: Any) -> None:
        self.set_status(status)
        template = self.settings["voila_jinja2_env"].get_template("class-door.html")
        self.finish(template.render(heading=heading, advice=advice, **extras))

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        error = kwargs.get("exc_info", [None, None])[1]
        advice = "Tell your teacher, whose computer may be short of memory or disk space."
        if isinstance(error, KwatlabError):
            advice = str(error)
        self.say(status_code, "Something went wrong", advice, again=True)

    def must_wait(self) -> bool:
        """Turn away a device that has been guessing, even if it has now guessed right."""
        guesses = self.room.wrong_codes.get(str(self.request.remote_ip))
        if wait := math.ceil(guesses.wait if guesses else 0):
            self.set_header("Retry-After", wait)
            advice = f"Check the code on the board, and try again in {wait} s."
            self.say(HTTPStatus.TOO_MANY_REQUESTS, "Too many wrong codes", advice, form=True)
        return bool(wait)

    def count_wrong_code(self) -> None:
        self.room.wrong_codes[str(self.request.remote_ip)].spend()

    async def seat(self, seats: Seats, token: str) -> None:
        try:
            self.finish((await seats.take(token)).html)
        except ClassFull:
            advice = "Sorry, every seat is taken. Share with a neighbour, or try again in a minute."
            self.say(HTTPStatus.SERVICE_UNAVAILABLE, "The class is full", advice, again=True)


class FrontDoor(_Door):
    def get(self) -> None:
        typed = unicodedata.normalize("NFKC", self.get_argument("code", ""))
        if typed:
            self.redirect("/" + (re.sub("[^0-9]", "", typed)[:20] or "0"))
        else:
            self.say(HTTPStatus.OK, "Join your class", "Type the code on the board.", form=True)


class PupilDoor(_Door):
    async def get(self, code: str) -> None:
        room = self.room
        await room.follow_teacher()
        if self.pupil_token not in room.pupils.taken and self.must_wait():
            return
        if code != room.store.rounds()[-1].code:
            self.count_wrong_code()
            advice = "Check the code on the board. If your class has ended, your work is saved."
            self.say(HTTPStatus.NOT_FOUND, "No open class has that code", advice, form=True)
            return
        token = self.pupil_token or secrets.token_hex(16)
        self.remember(_PUPIL_COOKIE, token)
        await self.seat(room.pupils, token)


class TeacherDoor(_Door):
    async def get(self, secret: str | None) -> None:
        # The secret is far too long to guess, so pupils' wrong codes need not lock the teacher out.
        if secret and self.room.is_secret(secret):
            self.remember(_TEACHER_COOKIE, secret)
            self.redirect(f"/{TEACHER}")
        elif self.is_teacher and not secret:
            await self.seat(self.room.teacher, TEACHER)
        else:
            advice = "Teachers open the link that “kwatlab class” printed. Pupils type the code."
            self.say(HTTPStatus.FORBIDDEN, "This page is for the teacher", advice, form=True)


class News(_Door):
    """Tells a page whether it has a kernel, and when to ask it for more. No kernel is woken."""

    async def get(self, kernel_id: str) -> None:
        """A page that says what it has `seen` waits a while for something newer."""
        seen, deadline = self.get_argument("seen", ""), time.monotonic() + _HOLD_SECONDS
        while self._news(kernel_id).get("edition") == seen and time.monotonic() < deadline:
            # All who wait look at the same moments, so the server wakes once for the whole class.
            await asyncio.sleep(_LOOK_SECONDS - time.monotonic() % _LOOK_SECONDS)
        self.write(self._news(kernel_id))

    def _news(self, kernel_id: str) -> dict[str, object]:
        room, seat = self.room, self.own_seat(kernel_id)
        if not seat:
            return {"seated": False}
        if seat is room.teacher.taken.get(TEACHER):
            seats = {"warm": room.pupils.warm, "expected": room.pupils.expected}
            trouble = room.store.trouble
            edition = f"{room.store.edition} {room.pupils.warm} {bool(trouble)}"
            return {"seated": True, "edition": edition, "trouble": trouble, **seats}
        now = room.store.rounds()[-1]
        edition = f"{now.id} {now.calls} {now.paused} {now.revealed}"
        return {"seated": True, "edition": edition, "token": self.pupil_token}


class Leaving(_Door):
    def post(self, kernel_id: str) -> None:
        if seat := self.own_seat(kernel_id):
            seat.note(has_left=True)
        self.set_status(HTTPStatus.NO_CONTENT)


class KernelModel(_Door):
    """Voilà's page asks after its kernel before it connects."""

    def get(self, kernel_id: str) -> None:
        kernels = self.settings["kernel_manager"]
        if self.own_seat(kernel_id) and kernel_id in kernels:
            self.write(kernels.kernel_model(kernel_id))
        else:
            self.set_status(HTTPStatus.NOT_FOUND)


class NoSuchPage(_Door):
    def get(self) -> None:
        advice = "To join your class, type the code on the board."
        self.say(HTTPStatus.NOT_FOUND, "There is no such page", advice, form=True)
