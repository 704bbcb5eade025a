"""Who has which kernel. Kernels are warmed for the class, kept through a reload, and then freed."""

import asyncio
import logging
import os
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from kwatlab.server.live.limits import MESSAGES_A_SECOND, MESSAGES_AT_ONCE, Allowance
from kwatlab.server.live.pages import Page

# A closing page may be reloading. A silent one may be loading, or on a sleeping phone.
RELOAD_SECONDS = 15
LOADING_SECONDS = 60
SLEEP_SECONDS = 20 * 60


class ClassFull(Exception):
    pass


@dataclass
class Seat:
    coming: asyncio.Future[Page]
    sockets: list[Any] = field(default_factory=list)
    seen: float = field(default_factory=time.monotonic)
    has_left: bool = False
    messages: Allowance = field(
        default_factory=lambda: Allowance(MESSAGES_A_SECOND, MESSAGES_AT_ONCE)
    )

    @property
    def kernel_id(self) -> str | None:
        return self.coming.result().kernel_id if _is_made(self.coming) else None

    @property
    def away_for(self) -> float:
        return 0 if self.sockets or not self.coming.done() else time.monotonic() - self.seen

    def note(self, *, has_left: bool) -> None:
        self.seen, self.has_left = time.monotonic(), has_left


class Seats:
    """Up to `most` seats, each under its owner's token. The first `expected` are made ahead."""

    def __init__(
        self, kernels: Any, make_page: Callable[[], Awaitable[Page]], expected: int, most: int
    ) -> None:
        self._kernels, self._make_page = kernels, make_page
        self.expected, self._most = expected, most
        self.taken: dict[str, Seat] = {}
        self._spare: deque[asyncio.Future[Page]] = deque()
        self._come: set[str] = set()
        # Starting more kernels than there are cores would only make the first ones late.
        self._cores = asyncio.Semaphore(os.cpu_count() or 1)

    @property
    def warm(self) -> int:
        """How many of the expected have come, or have a page waiting."""
        return min(self.expected, len(self._come) + sum(map(_is_made, self._spare)))

    def warm_up(self) -> None:
        """Make a page for each who is still expected. One who comes and goes is not replaced."""
        while len(self._spare) + len(self._come) < self.expected:
            self._spare.append(asyncio.ensure_future(self._make()))

    async def _make(self) -> Page:
        async with self._cores:
            try:
                return await self._make_page()
            except Exception as error:
                logging.getLogger("kwatlab").error("Could not start a kernel: %s", error)
                raise

    async def take(self, token: str) -> Page:
        """The page that this visitor had, if its kernel lives, or else a new one."""
        if token in self.taken and await self._is_dead(self.taken[token].coming):
            await self._free(token)
        if token not in self.taken and len(self.taken) >= self._most:
            longest_away = max(self.taken, key=lambda other: self.taken[other].away_for)
            if self.taken[longest_away].away_for < LOADING_SECONDS:
                raise ClassFull
            await self._free(longest_away)
            return await self.take(token)
        if token not in self.taken:
            coming = self._spare.popleft() if self._spare else asyncio.ensure_future(self._make())
            self.taken[token] = Seat(coming)
            if len(self._come) < self.expected:
                self._come.add(token)
        seat = self.taken[token]
        page = await seat.coming
        seat.note(has_left=False)
        return page

    async def sweep(self) -> None:
        """Free the seats of those who have gone, and forget kernels that have died."""
        for token, seat in list(self.taken.items()):
            patience = RELOAD_SECONDS if seat.has_left else SLEEP_SECONDS
            if await self._is_dead(seat.coming) or seat.away_for > patience:
                await self._free(token)
        for spare in list(self._spare):
            if await self._is_dead(spare) and spare in self._spare:
                self._spare.remove(spare)
                if _is_made(spare):
                    await self._kernels.release(spare.result().kernel_id)
                    self.warm_up()

    async def clear(self) -> None:
        """Send everyone away, and get ready for another class."""
        self._come.clear()
        await asyncio.gather(*map(self._free, list(self.taken)), return_exceptions=True)
        self.warm_up()

    async def _is_dead(self, coming: asyncio.Future[Page]) -> bool:
        if not _is_made(coming):
            return coming.done()
        kernel_id = coming.result().kernel_id
        kernels = self._kernels
        return not (kernel_id in kernels and await kernels.get_kernel(kernel_id).is_alive())

    async def _free(self, token: str) -> None:
        if seat := self.taken.pop(token, None):
            for socket in list(seat.sockets):
                socket.close()
            await asyncio.wait([seat.coming])
            if seat.kernel_id:
                await self._kernels.release(seat.kernel_id)


def _is_made(coming: asyncio.Future[Page]) -> bool:
    return coming.done() and not coming.cancelled() and not coming.exception()
