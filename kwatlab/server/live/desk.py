"""The way to the teacher's private view, from the laptop or from a phone."""

from http import HTTPStatus

from kwatlab.server.live.doors import ClassDoor, digits_in
from kwatlab.server.live.limits import LARGEST_MESSAGE, TABS
from kwatlab.server.live.pages import render
from kwatlab.server.live.relay import Relay
from kwatlab.server.live.sockets import TeacherSocket
from kwatlab.server.live.visitors import ClassVisitor, Refusal

DESK = "desk"
_PHONE_COOKIE = "kwatlab-phone"


def _may_see_desk(visitor: ClassVisitor) -> bool:
    return visitor.token_in(_PHONE_COOKIE) in visitor.room.phones.admitted or visitor.is_teacher


class DeskDoor(ClassDoor):
    def get(self) -> None:
        if _may_see_desk(self):
            self.show_board("Who needs help", "classroom/desk.js")
            return
        token = self.recognise(_PHONE_COOKIE, self.base)
        number = self.room.phones.number_for(token)
        heading = f"This phone is {number[:3]} {number[3:]}"
        advice = "If you are the teacher, type this number on your laptop, under “On your phone”."
        self.turn_away(Refusal(HTTPStatus.FORBIDDEN, heading, advice, form=False, waits=True))


class PhoneDoor(ClassDoor):
    """Where the teacher lets a phone in. It may be on the projector."""

    def get(self) -> None:
        self.admit_teacher()
        self._show()

    def post(self) -> None:
        self.admit_teacher()
        self.check_xsrf_cookie()
        room, typed = self.room, self.get_argument("number", "")
        if self.get_argument("forget", ""):
            room.phones.admitted.clear()
            for page in list(room.desk.pages):
                room.desk.remove(page, for_good=True)
                page.send_away()
        elif not room.phones.admit(digits_in(typed)):
            self._show(typed=typed, error="No phone shows that number. Check it, and try again.")
            return
        self.redirect(self.request.path, status=HTTPStatus.SEE_OTHER)

    def _show(self, **news: str) -> None:
        way_in, phones = self.room.entrance.way_to(DESK), len(self.room.phones.admitted)
        self.finish(render("class-phone.html", home=self.base, phones=phones, **way_in, **news))


class DeskSocket(TeacherSocket):
    @property
    def max_message_size(self) -> int:
        return LARGEST_MESSAGE

    def find_relay(self, *path: str) -> tuple[Relay, int]:
        if not _may_see_desk(self):
            raise self.not_the_teacher()
        return self.room.desk, TABS
