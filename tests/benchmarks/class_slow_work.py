"""Lesson 8 at four players, whose answer takes seconds to work out: one pupil, then a class."""

import asyncio
import tempfile
from contextlib import asynccontextmanager

from kwatlab.course.activities.games import PLANS
from tests.benchmarks.class_lesson import cpu_seconds
from tests.benchmarks.crowd import ROLL, Member, join_all, mebibytes, milliseconds, p95, think
from tests.support.classes import start_class

ANSWER_STEP = 4
PREDICTION = ("prediction", ["same", "a hunch"])
MATCHES = [("many", plan) for plan in PLANS] * 2
MOVES = [PREDICTION, 1, *[ROLL] * 10, 2, *MATCHES, 3, ANSWER_STEP]


class Round:
    """One pupil goes straight to the answer and waits there, while any others work towards it."""

    def __init__(self, server, teacher, pupils, pace):
        self.server, self.teacher, self.pupils, self.pace = server, teacher, pupils, pace
        self.quick, self.matches, self.memory = [], [], []
        self.is_solved = False

    async def play(self):
        """Gives the server's CPU seconds, from the start of the round until all see the answer."""
        before, watching = cpu_seconds(self.server), asyncio.create_task(self._watch_memory())
        await self.teacher.send("new round", lesson="roll-or-pass", rules={"players": "4"})
        await self.teacher.send("reveal", on=True)
        first, *others = self.pupils
        await asyncio.gather(self._hurry(first), *map(self._work, others))
        watching.cancel()
        return cpu_seconds(self.server) - before

    async def _hurry(self, pupil):
        await pupil.send("catch up")
        await pupil.play(PREDICTION)
        await pupil.play(ANSWER_STEP)
        await pupil.until(shows_answer)
        self.is_solved = True

    async def _work(self, pupil):
        await think(self.pace)
        await pupil.send("catch up")
        for move in MOVES:
            await think(self.pace)
            was_solved, taken = self.is_solved, await milliseconds(pupil.play(move))
            if move in MATCHES:
                self.matches.append(taken)
            elif not was_solved:
                self.quick.append(taken)
        await pupil.until(shows_answer)

    async def _watch_memory(self):
        while True:
            self.memory.append(await asyncio.to_thread(mebibytes, self.server))
            await asyncio.sleep(0.25)


def shows_answer(scene):
    return any(part.get("key") == "exact" for part in scene["body"])


@asynccontextmanager
async def open_class(count):
    with tempfile.TemporaryDirectory() as data, start_class(data) as server:
        teacher = await Member().join(server.teacher_url)
        yield server, teacher, await join_all(server.pupils_url, count)


async def measure_slow_work(pupils, pace):
    async with open_class(1) as room:
        alone = await Round(*room, pace).play()
    async with open_class(pupils) as room:
        together = Round(*room, pace)
        cpu = await together.play()
        # The server keeps the answer, so the same round again costs only the clicks.
        clicks = await Round(*room, pace).play()
    figures = {"alone": alone, "clicks": clicks, "class": cpu, "peak": max(together.memory)}
    if len(together.quick) > 1:
        figures |= {"quick p95": p95(together.quick)}
    return figures | {"quick count": len(together.quick), "match p95": p95(together.matches)}
