"""The websocket host: a relay holds one person's board, and shows it on each of their pages."""

import asyncio
import json
import time
from collections.abc import Callable
from concurrent.futures import Executor
from typing import Any, Protocol, TypeVar

from kwatlab.server.live.limits import MESSAGES_A_SECOND, MESSAGES_AT_ONCE, RateLimiter
from kwatlab.widgets.hosts import as_text
from kwatlab.widgets.shared.board import Board

T = TypeVar("T")

_CATCH_UP = json.dumps({"action": "catch up"})


class Page(Protocol):
    """An open page. Its messages are those that `socket.js` takes."""

    def post(self, text: str) -> None: ...

    def send_away(self, reason: str = "") -> None:
        """Close for good. The page shows the reason, or with none asks the door for one."""


class Relay:
    """Does one thing at a time, so that two tabs cannot interleave their moves."""

    def __init__(
        self, make_board: Callable[[], Board], lane_for: Callable[[str | None], Executor | None]
    ) -> None:
        """`lane_for` names the thread that is to answer a message, or None for the event loop.

        It is also asked, with None, where to make the board.
        """
        self._make_board, self._lane_for = make_board, lane_for
        self._board: Board | None = None
        self._turn = asyncio.Lock()
        self._posted: dict[str, dict[str, Any]] = {}
        self.pages: list[Page] = []
        self.messages = RateLimiter(MESSAGES_A_SECOND, MESSAGES_AT_ONCE)
        self.has_left = False
        self._seen = time.monotonic()
        self._is_behind = False

    @property
    def away_for(self) -> float:
        """The seconds for which it has had no page."""
        return 0 if self.pages else time.monotonic() - self._seen

    @property
    def scene(self) -> dict[str, Any]:
        """What its pages were last sent."""
        return self._posted.get("_scene", {})

    async def add(self, page: Page, tabs: int) -> None:
        """Show the board on one more page, and on no more than `tabs` in all."""
        self.pages.append(page)
        self.has_left = False
        # The oldest goes, since a phone that slept leaves its last socket half open.
        for oldest in self.pages[:-tabs]:
            self.remove(oldest, for_good=False)
            oldest.send_away("This page is open in another tab. Reload to use this one instead.")
        await self.answer(_CATCH_UP, None, whole=True)

    def remove(self, page: Page, *, for_good: bool) -> None:
        """Forget a page, which was either closed `for_good` or only cut off."""
        if page in self.pages:
            self.pages.remove(page)
            self._seen, self.has_left = time.monotonic(), for_good and not self.pages

    async def change_board(self) -> None:
        """Drop the board. Each page reloads, since the next one may need other JavaScript."""
        async with self._turn:
            self._board = None
            for page in list(self.pages):
                self.remove(page, for_good=False)
                page.send_away()

    async def catch_up(self) -> None:
        """Push what has changed in the class. Calls that wait together are answered as one."""
        if self.pages and not self._is_behind:
            self._is_behind = True
            await self.answer(_CATCH_UP, None)

    async def answer(self, text: str, asker: Page | None, *, whole: bool = False) -> None:
        """Give the board a message. Every page gets the new scene, and the asker the reply."""
        async with self._turn:
            self._is_behind = False
            board = self._board = self._board or await self._run(self._make_board, None)
            reply = await self._run(lambda: board.receive(text), text)
            now = {"_kit": board.kit, "_scene": board.scene}
            state = {
                name: as_text(value)
                for name, value in now.items()
                if whole or value != self._posted.get(name)
            }
            self._posted = now
            for page in self.pages:
                if page is asker:
                    page.post(as_text({"state": state, "reply": as_text(reply)}))
                elif state:
                    page.post(as_text({"state": state}))

    async def _run(self, job: Callable[[], T], text: str | None) -> T:
        if lane := self._lane_for(text):
            return await asyncio.get_running_loop().run_in_executor(lane, job)
        return job()
