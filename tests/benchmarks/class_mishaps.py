"""Rolling through two tabs, dropped sockets and a killed server, and counting what is kept."""

import asyncio
import tempfile
from contextlib import suppress
from urllib.parse import urlsplit

from tornado.websocket import WebSocketClosedError

from tests.benchmarks.class_lesson import piles
from tests.benchmarks.crowd import ROLL, Member, think
from tests.support.class_client import total_rolls
from tests.support.classes import start_class

TRIES = 20


class Roller:
    """A pupil who counts the rolls that were acknowledged, by a reply or on coming back."""

    def __init__(self, url, pace):
        self.url, self.pace = url, pace
        self.rolls = self.lost = self.doubled = 0

    async def roll(self, tab):
        await tab.play(ROLL)
        self.rolls += 1

    async def come_back(self):
        """One roll went unanswered, and may or may not have counted. No other may differ."""
        self.tab = await Member(self.tab.cookie).join(self.url)
        shown = sum(len(pile["real"]) for pile in piles(self.tab.scene))
        self.lost += max(0, self.rolls - shown)
        self.doubled += max(0, shown - self.rolls - 1)
        self.rolls += shown > self.rolls

    async def use_two_tabs_and_drop_out(self):
        self.tab = await Member().join(self.url)
        for move in (("prediction", [1, "a hunch"]), 2):
            await self.tab.play(move)
        second = await Member(self.tab.cookie).join(self.url)
        for _ in range(3):
            await think(self.pace)
            await asyncio.gather(self.roll(self.tab), self.roll(second))
        await self.tab.tell("do", key=ROLL[0], move=ROLL[1])
        for tab in (self.tab, second):
            tab.drop()
        await think(self.pace)
        await self.come_back()

    async def roll_until_cut_off(self, has_rolled):
        with suppress(ConnectionError, WebSocketClosedError):
            while self.rolls < TRIES - 2:
                await self.roll(self.tab)
                has_rolled.release()


async def measure_mishaps(pupils, pace):
    with tempfile.TemporaryDirectory() as data:
        with start_class(data) as server:
            rollers = [Roller(server.pupils_url, pace) for _ in range(pupils)]
            await asyncio.gather(*(one.use_two_tabs_and_drop_out() for one in rollers))
            # With no pause for thought, so that the server dies with moves in hand.
            has_rolled = asyncio.Semaphore(0)
            rolling = asyncio.gather(*(one.roll_until_cut_off(has_rolled) for one in rollers))
            for _ in range(2 * pupils):
                await has_rolled.acquire()
            server.process.kill()
            await rolling
        with start_class(data, port=urlsplit(server.url).port) as server:
            await asyncio.gather(*(one.come_back() for one in rollers))
            await asyncio.gather(*(one.roll(one.tab) for one in rollers))
            teacher = await Member().join(server.teacher_url)
    return {
        "total": total_rolls(teacher.scene),
        "acknowledged": sum(one.rolls for one in rollers),
        "wrong": sum(one.lost + one.doubled for one in rollers),
    }
