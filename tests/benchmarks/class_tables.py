"""python -m tests.benchmarks.class_tables: a class at tables of four, beside one in lesson 2.

Both are scripted crowds on loopback, with the projector's socket open and no browser.
"""

import asyncio
import tempfile
import time
from collections import defaultdict
from contextlib import asynccontextmanager
from enum import StrEnum
from statistics import median
from typing import Annotated

import typer

from kwatlab.classroom.results import MOST_RESULTS
from kwatlab.widgets.qwinto.sheets import cell_numbered
from tests.benchmarks.class_lesson import LESSON, Lesson, cpu_seconds
from tests.benchmarks.classroom import LONGEST_SECONDS
from tests.benchmarks.crowd import Member, join_all, mebibytes, milliseconds, p95, think
from tests.benchmarks.table import MACHINE, report
from tests.support.classes import start_class

SEATS = 4
HEADINGS = ("Median", "p95", "Memory", "Clicks a second", "Share of one core")
FORMATS = ("{:.1f} ms", "{:.1f} ms", "{:.0f} MiB", "{:.0f}", "{:.0%}")
TARGETS = (None, 2, 1.25, None, None)


class Game(StrEnum):
    KWAT = "kwat"
    QWINTO = "qwinto"


@asynccontextmanager
async def a_class():
    with tempfile.TemporaryDirectory() as data, start_class(data) as server:
        yield server, await Member().join(server.teacher_url)


async def figures(server, teacher, plays, times):
    """Runs the plays, which fill `times`, while the projector is sent its scenes."""
    projector = asyncio.create_task(listen(teacher))
    start, cpu = time.monotonic(), cpu_seconds(server)
    await asyncio.gather(*plays)
    seconds, cpu = time.monotonic() - start, cpu_seconds(server) - cpu
    projector.cancel()
    return median(times), p95(times), mebibytes(server), len(times) / seconds, cpu / seconds


async def listen(member):
    while True:
        await member.hear()


async def measure_lesson(pupils, pace):
    async with a_class() as (server, teacher):
        crowd, lesson = await join_all(server.pupils_url, pupils), Lesson(pace)
        await teacher.send("reveal", on=True)
        return await figures(server, teacher, map(lesson.by_script, crowd), lesson.clicks)


async def measure_tables(game, pupils, pace):
    async with a_class() as (server, first):
        rules = {"game": game, "players": str(SEATS), "clock": "none"}
        await first.send("new round", lesson="tables", rules=rules)
        crowd = await join_all(server.pupils_url, pupils)
        teacher = await Member().join(server.teacher_url)
        await teacher.send("deal")
        tables, times = defaultdict(list), []
        for pupil in crowd:
            await pupil.until(lambda scene: scene["tableNumber"])
            tables[pupil.scene["tableNumber"]].append(pupil)
        plays = (play(sorted(one, key=seat_of), pace, times) for one in tables.values())
        return await figures(server, teacher, plays, times)


def seat_of(pupil):
    return pupil.scene["seat"]


async def play(table, pace, times):
    """One table, for as long as the lesson lasts. A move is timed until every seat has it."""
    for _ in LESSON:
        await think(pace)
        if table[0].scene["winners"]:
            for pupil in table:
                await reach_all(table, pupil, "play again")
            table.sort(key=seat_of)
        mover = table[table[0].scene["waiting"][0]]
        times.append(await milliseconds(reach_all(table, mover, "move", text=a_move(mover.scene))))


async def reach_all(table, mover, action, **arguments):
    await mover.tell(action, **arguments)
    for pupil in table:
        await pupil.hear_a_scene()


def a_move(scene):
    if "phase" not in scene:
        return "roll"
    if entry := scene["entry"]:
        return str(cell_numbered(entry["cells"][0])) if entry["cells"] else entry["decline"]
    return "roll red yellow"


def main(
    games: Annotated[list[Game] | None, typer.Argument(help="Both, if none is named.")] = None,
    pupils: Annotated[int, typer.Option(min=SEATS, max=MOST_RESULTS)] = 300,
    pace: Annotated[float, typer.Option(min=0.05, help="Mean seconds before a click.")] = 1.2,
):
    if pupils % SEATS:
        raise typer.BadParameter(f"Give a multiple of {SEATS} pupils, so that no bot plays.")
    print(f"{pupils} pupils, {pupils // SEATS} tables, {pace} s before a click; {MACHINE}\n")

    def run(job):
        return asyncio.run(asyncio.wait_for(job, LONGEST_SECONDS))

    found = {"Lesson 2: a click’s round trip": run(measure_lesson(pupils, pace))}
    for game in games or Game:
        found[f"{game}: a move to the last seat"] = run(measure_tables(game, pupils, pace))
    raise typer.Exit(int(report(HEADINGS, FORMATS, TARGETS, found)))


if __name__ == "__main__":
    typer.run(main)
