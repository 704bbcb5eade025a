"""make bench: prints a Markdown table, and exits non-zero if a target is missed."""

from typing import Annotated

import typer

from tests.benchmarks.dashboards import TARGET_RATIOS, measure
from tests.benchmarks.hints import PAGES, measure_hints
from tests.benchmarks.table import MACHINE, report
from tests.support.dashboards import WIDGET_DASHBOARDS

FORMATS = ("{:.2f} s", "{:.1f} MiB", "{:.0f} ms", "{:.0f} ms")


def main(
    dashboards: Annotated[list[str] | None, typer.Argument(help="All, if none is named.")] = None,
    rounds: Annotated[int, typer.Option(min=1, help="Visits to each page.")] = 1,
):
    if unknown := set(dashboards or ()) - set(WIDGET_DASHBOARDS):
        raise typer.BadParameter(f"{min(unknown)} is not one of {', '.join(WIDGET_DASHBOARDS)}")
    print(f"Medians of {rounds} visits; {MACHINE}\n", flush=True)
    results = measure(dashboards or WIDGET_DASHBOARDS, rounds)
    headings = ("First click", "Kernel memory", "Whole answer", "Until still")
    missed = report(headings, FORMATS, TARGET_RATIOS, results)
    for name, cost in measure_hints([name for name in PAGES if name in results]).items():
        print(f"\nA {name} hint: {cost}")
        missed |= cost.missed
    raise typer.Exit(int(missed))


typer.run(main)
