"""make bench: prints a Markdown table, and exits non-zero if a target is missed."""

import math
import os
import platform
from typing import Annotated

import typer

from tests.benchmarks.dashboards import TARGET_RATIOS, measure
from tests.benchmarks.hints import PAGES, measure_hints
from tests.benchmarks.table import report
from tests.support.dashboards import WIDGET_DASHBOARDS

FORMATS = ("{:.2f} s", "{:.1f} MiB", "{:.0f} ms")
MOST_KWAT_MOVES = 2


def main(
    dashboards: Annotated[list[str] | None, typer.Argument(help="All, if none is named.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Visits to each page.")] = 5,
):
    if unknown := set(dashboards or ()) - set(WIDGET_DASHBOARDS):
        raise typer.BadParameter(f"{min(unknown)} is not one of {', '.join(WIDGET_DASHBOARDS)}")
    machine = f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}"
    print(f"Medians of {rounds} visits; {machine}\n", flush=True)
    results = measure(dashboards or WIDGET_DASHBOARDS, rounds)
    headings = ("First click", "Kernel memory", "Click to paint")
    # A Qwinto move is held to a Kwąt move, below, if that was measured.
    but_paint = TARGET_RATIOS._replace(click_to_paint_milliseconds=math.inf)
    own_targets = dict.fromkeys(PAGES, but_paint) if "kwat" in results else {}
    missed = report(headings, FORMATS, TARGET_RATIOS, results, own_targets)
    for name in PAGES:
        if {name, "kwat"} <= set(results):
            ours, kwat = (results[page].click_to_paint_milliseconds for page in (name, "kwat"))
            over = ours / kwat > MOST_KWAT_MOVES
            verdict = f"target ≤ {MOST_KWAT_MOVES}×{', MISSED' if over else ''}"
            print(f"\nA {name} move with its odds: {ours / kwat:.2f}× a Kwąt move ({verdict})")
            missed |= over
    for name, cost in measure_hints([name for name in PAGES if name in results]).items():
        print(f"\nA {name} hint: {cost}")
        missed |= cost.missed
    raise typer.Exit(int(missed))


typer.run(main)
