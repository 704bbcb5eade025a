"""Every address that a class answers. Importing this loads no lesson."""

import re
from typing import Any

from kwatlab.server.live import desk, doors, sockets

_HANDLERS = {
    "": doors.FrontDoor,
    "([0-9]+)/?": doors.PupilDoor,
    "([0-9]+)/socket": sockets.PupilSocket,
    f"{desk.DESK}/?": desk.DeskDoor,
    f"{desk.DESK}/socket": desk.DeskSocket,
    f"{desk.DESK}/phone": desk.PhoneDoor,
    f"{doors.TEACHER}/socket": sockets.TeacherSocket,
    f"{doors.TEACHER}(?:/(.*))?": doors.TeacherDoor,
    ".*": doors.NoSuchPage,
}


def class_routes(base: str) -> list[Any]:
    """Tornado's routes, under a path that ends in a slash."""
    return [(re.escape(base) + path, kind, {"base": base}) for path, kind in _HANDLERS.items()]
