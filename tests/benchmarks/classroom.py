"""python -m tests.benchmarks.classroom: a class on loopback, beside stock Voilà's bare widget."""

import asyncio
from enum import StrEnum
from typing import Annotated

import typer
from playwright.async_api import async_playwright

from kwatlab.classroom.results import MOST_RESULTS
from tests.benchmarks.class_lesson import BROWSERS, measure_class, measure_stock
from tests.benchmarks.class_mishaps import measure_mishaps
from tests.benchmarks.class_slow_work import measure_slow_work
from tests.benchmarks.table import MACHINE, print_row
from tests.support.chromium import launch_chromium

LONGEST_SECONDS = 600


class Part(StrEnum):
    LESSON = "lesson"
    SLOW_WORK = "slow-work"
    MISHAPS = "mishaps"


# Each row's label and format; then its target in words, and as a test of our figures and stock's.
ROWS = {
    "memory": ("Memory in all", "{:.0f} MiB", "≤ 1/6×", lambda x, _, stock: 6 * x <= stock),
    "ready": ("From the command until ready", "{:.1f} s", "≤ 1×", lambda x, _, stock: x <= stock),
    "joined": ("Last pupil joined", "{:.1f} s"),
    "page": ("A pupil’s first page", "{:.0f} kB", "≤ 150 kB", lambda x, *_: x <= 150),
    "median": ("Click round trip, median", "{:.1f} ms"),
    "p95": ("Click round trip, p95", "{:.1f} ms", "≤ 2×", lambda x, _, stock: x <= 2 * stock),
    "rate": ("Clicks a second", "{:.0f}"),
    "busy": ("The server’s share of one core", "{:.0%}"),
    "last delay": (
        "Teacher’s total, after the last roll",
        "{:.2f} s",
        "≤ 1 s",
        lambda x, *_: x <= 1,
    ),
    "worst delay": ("Teacher’s total, worst delay", "{:.2f} s", "≤ 1 s", lambda x, *_: x <= 1),
    "alone": ("Lesson 8: CPU for one pupil", "{:.1f} s"),
    "clicks": ("Lesson 8: CPU for the class’s clicks", "{:.1f} s"),
    "class": (
        "Lesson 8: CPU for the class",
        "{:.1f} s",
        "≤ 1.5× one pupil’s + clicks",
        lambda x, ours, _: x <= 1.5 * ours["alone"] + ours["clicks"],
    ),
    "quick count": ("Lesson 8: quick clicks before the answer is ready", "{:,}"),
    "quick p95": ("Lesson 8: those clicks, p95", "{:.1f} ms"),
    "match p95": ("Lesson 8: clicks that play games, p95", "{:.0f} ms"),
    "peak": ("Lesson 8: peak memory", "{:.0f} MiB"),
    "acknowledged": ("Mishaps: rolls acknowledged", "{:,}"),
    "total": (
        "Mishaps: teacher’s total",
        "{:,}",
        "the same",
        lambda x, ours, _: x == ours["acknowledged"],
    ),
    "wrong": ("Mishaps: rolls lost or doubled", "{}", "0", lambda x, *_: x == 0),
}


async def measure(part, pupils, stock_clients, pace):
    """Our figures, and those of stock Voilà where it has any."""
    if part is Part.SLOW_WORK:
        return await measure_slow_work(pupils, pace), {}
    if part is Part.MISHAPS:
        return await measure_mishaps(pupils, pace), {}
    async with async_playwright() as playwright, await launch_chromium(playwright) as browser:
        ours = await measure_class(browser, pupils, pace)
        return ours, await measure_stock(browser, stock_clients, pace)


def print_figures(ours, stock):
    """Returns whether a target was missed."""
    missed = False
    for key in filter(ours.__contains__, ROWS):
        label, form, *goal = ROWS[key]
        cells = [label, form.format(ours[key]), "", "", ""]
        if key in stock:
            cells[2:4] = form.format(stock[key]), f"{ours[key] / stock[key]:.2f}×"
        if goal:
            met = goal[1](ours[key], ours, stock.get(key))
            cells[4], missed = goal[0] + ("" if met else " MISSED"), missed or not met
        print_row(*cells)
    return missed


def main(
    parts: Annotated[list[Part] | None, typer.Argument(help="All, if none is named.")] = None,
    pupils: Annotated[int, typer.Option(min=BROWSERS + 1, max=MOST_RESULTS)] = 300,
    stock_clients: Annotated[int, typer.Option(min=BROWSERS + 1, max=100)] = 30,
    pace: Annotated[float, typer.Option(min=0.05, help="Mean seconds between clicks.")] = 1.2,
):
    print(f"{pupils} pupils, {stock_clients} stock clients, a click every {pace} s; {MACHINE}\n")
    print_row("Figure", "kwatlab class", "Stock Voilà", "Ratio", "Target")
    print_row(*["---"] * 5)
    missed = False
    for part in parts or Part:
        job = asyncio.wait_for(measure(part, pupils, stock_clients, pace), LONGEST_SECONDS)
        missed |= print_figures(*asyncio.run(job))
    raise typer.Exit(int(missed))


if __name__ == "__main__":
    typer.run(main)
