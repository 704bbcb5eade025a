"""The running class as the server sees it: who may come in, and where they sit."""

import asyncio
import logging
import secrets
from collections import defaultdict
from functools import partial

from kwatlab.classroom.store import Store
from kwatlab.core.errors import KwatlabError
from kwatlab.server.live.limits import WRONG_CODES_A_SECOND, WRONG_CODES_AT_ONCE, Allowance
from kwatlab.server.live.pages import Page, make_page
from kwatlab.server.live.seats import Seats
from kwatlab.server.voila.app import DashboardServer

_SWEEP_SECONDS = 0.5


class Room:
    def __init__(self, server: DashboardServer, store: Store, expected: int, most: int) -> None:
        self._server, self.store = server, store
        self._secret = store.secret
        self._class_id = store.rounds()[-1].class_id
        self.pupils = Seats(server.kernel_manager, self._pupil_page, expected, most)
        self.teacher = Seats(server.kernel_manager, self._teacher_page, 1, 1)
        self.wrong_codes: defaultdict[str, Allowance] = defaultdict(
            partial(Allowance, WRONG_CODES_A_SECOND, WRONG_CODES_AT_ONCE)
        )

    def is_secret(self, text: str) -> bool:
        return secrets.compare_digest(text.encode(errors="replace"), self._secret.encode())

    async def _pupil_page(self) -> Page:
        code = "from kwatlab.widgets.classroom.pupil import PupilPage\n"
        return await make_page(self._server, "Class", f"{code}PupilPage({str(self.store.path)!r})")

    async def _teacher_page(self) -> Page:
        code = "from kwatlab.widgets.classroom.teacher import TeacherPage\n"
        code += f"TeacherPage({str(self.store.path)!r}, {self._server.connection_url!r})"
        return await make_page(self._server, "Teacher", code)

    async def follow_teacher(self) -> None:
        """Clear the seats if another class has been opened."""
        before, self._class_id = self._class_id, self.store.rounds()[-1].class_id
        if before != self._class_id:
            await self.pupils.clear()

    async def keep(self) -> None:
        """Look after the seats until cancelled."""
        self.teacher.warm_up()
        self.pupils.warm_up()
        while True:
            await asyncio.sleep(_SWEEP_SECONDS)
            try:
                await self.pupils.sweep()
                await self.teacher.sweep()
                await self.follow_teacher()
            except KwatlabError:
                pass  # The store is in trouble, which every page reports for itself.
            except Exception:
                logging.getLogger("kwatlab").exception("Could not tidy the seats")
