"""The live server's pages: a form for the code, the pupil's page and the teacher's."""

import re
import secrets
import unicodedata
from http import HTTPStatus
from types import TracebackType
from typing import Any, ClassVar
from urllib.parse import urlsplit

from kwatlab.classroom.nicknames import LONGEST_NAME, tidy_name
from kwatlab.core.errors import KwatlabError
from kwatlab.server.live.pages import board_page, render
from kwatlab.server.live.visitors import (
    PUPIL_COOKIE,
    ROOM,
    TEACHER_COOKIE,
    ClassVisitor,
    Refusal,
    Visitor,
)

TEACHER = "teacher"
_COOKIE_DAYS = 180


def digits_in(typed: str) -> str:
    """A code as it was meant, whatever its spacing and its keyboard."""
    return re.sub("[^0-9]", "", unicodedata.normalize("NFKC", typed))[:20]


class Door(Visitor):
    """A page, or a plain message if its visitor is refused."""

    owner: ClassVar[str]
    """Whom to tell of a fault."""

    def set_default_headers(self) -> None:
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Frame-Options", "DENY")
        self.set_header("Referrer-Policy", "same-origin")
        # A page needs no second request, and an idle connection would take up a pupil's place.
        self.set_header("Connection", "close")

    def remember(self, name: str, value: str, path: str) -> None:
        is_https = self.venue and self.venue.entrance.address.startswith("https:")
        only_https = {"secure": True} if is_https else {}
        flags: dict[str, Any] = {"httponly": True, "samesite": "Lax", **only_https}
        self.set_cookie(name, value, path=path, expires_days=_COOKIE_DAYS, **flags)

    def recognise(self, cookie: str, path: str) -> str:
        """The token by which this browser is known, which it is given now if it has none."""
        token = self.token_in(cookie) or secrets.token_hex(16)
        self.remember(cookie, token, path)
        return token

    def show_board(self, title: str, entry: str) -> None:
        plain, packed = board_page(title, entry)
        self.set_header("Vary", "Accept-Encoding")
        if takes_gzip := "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
        self.finish(packed if takes_gzip else plain)

    def say(self, heading: str, advice: str, **offers: bool) -> None:
        words = {"heading": heading, "advice": advice, "noun": self.noun}
        self.finish(render("class-door.html", home=self.base, **words, **offers))

    def ask_for_code(self, heading: str, advice: str) -> None:
        """Show the code's form, or go where the code that was typed in it leads."""
        if typed := self.get_argument("code", ""):
            self.redirect(self.base + (digits_in(typed) or "0"))
        else:
            self.say(heading, advice, form=True)

    def turn_away(self, refusal: Refusal) -> None:
        self.set_status(refusal.status)
        if refusal.retry_after:
            self.set_header("Retry-After", refusal.retry_after)
        words = refusal.heading, refusal.advice
        self.say(*words, form=refusal.form, again=not refusal.form, waits=refusal.waits)

    def write_error(self, status_code: int, **details: Any) -> None:
        error = details.get("exc_info", [None, None])[1]
        if not isinstance(error, Refusal):
            advice = f"Tell {self.owner}, whose computer may be short of memory or disk space."
            advice = str(error) if isinstance(error, KwatlabError) else advice
            error = Refusal(HTTPStatus(status_code), "Something went wrong", advice, form=False)
        self.turn_away(error)

    def log_exception(
        self,
        typ: type[BaseException] | None,
        value: BaseException | None,
        tb: TracebackType | None,
    ) -> None:
        if not isinstance(value, Refusal | KwatlabError):
            super().log_exception(typ, value, tb)


class ClassDoor(Door, ClassVisitor):
    owner = "your teacher"

    def check_xsrf_cookie(self) -> None:
        """Refuse a form from another site. Its origin tells, so Jupyter's token is not needed."""
        ours = self.request.host, urlsplit(self.room.entrance.address).netloc
        if urlsplit(self.request.headers.get("Origin", "")).netloc not in ours:
            advice = "Open the class’s own page, and fill it in there."
            raise Refusal(HTTPStatus.FORBIDDEN, "That form came from elsewhere", advice)


class FrontDoor(ClassDoor):
    def get(self) -> None:
        self.room  # noqa: B018 - refuses if no class is open.
        self.ask_for_code("Join your class", "Type the code on the board.")


class PupilDoor(ClassDoor):
    def get(self, code: str) -> None:
        # For the whole host, so that a class restored in a new Binder launch knows its pupils.
        token = self.recognise(PUPIL_COOKIE, "/")
        try:
            self.admit_pupil(code, token)
        except Refusal as refusal:
            # Raised any further, it would lose the cookie that tells this browser from others.
            self.turn_away(refusal)
            return
        store = self.room.store
        if self.lacks_name(token) or (
            self.get_argument("rename", "") and store.playing().asks_names
        ):
            pupil = store.pupil(token)
            self._ask_name(pupil.name if pupil else "")
        else:
            self.show_board("Class", self.room.live.pupil_entry)

    def post(self, code: str) -> None:
        self.check_xsrf_cookie()
        room, token, name = self.room, self.pupil_token, tidy_name(self.get_argument("name", ""))
        if not token:
            self._ask_name(name, "This page knows you by a cookie. Allow cookies, then reload.")
        elif not 0 < len(name) <= LONGEST_NAME:
            self._ask_name(name, f"Type a name of up to {LONGEST_NAME} letters.")
        else:
            self.admit_pupil(code, token)
            room.relay_for(token)
            if room.store.playing().asks_names:
                room.store.rename(room.store.enrol(token).id, name)
            self.redirect(self.request.path, status=HTTPStatus.SEE_OTHER)

    def _ask_name(self, typed: str, error: str = "") -> None:
        words = {"heading": "What is your name?", "typed": typed, "error": error}
        self.finish(render("class-name.html", home=self.base, longest=LONGEST_NAME, **words))


class TeacherDoor(ClassDoor):
    def get(self, secret: str | None) -> None:
        # The secret is far too long to guess, so pupils' wrong codes need not lock the teacher out.
        if ROOM not in self.settings:
            self.redirect(f"{self.base}start")
        elif not secret:
            self.admit_teacher()
            self.show_board("Teacher", self.room.live.teacher_entry)
        elif self.room.is_secret(secret):
            self.remember(TEACHER_COOKIE, secret, self.base)
            self.redirect(self.base + TEACHER)
        else:
            raise self.not_the_teacher()


class NoSuchPage(ClassDoor):
    def get(self) -> None:
        self.room  # noqa: B018 - refuses if no class is open.
        advice = "To join your class, type the code on the board."
        raise Refusal(HTTPStatus.NOT_FOUND, "There is no such page", advice)
