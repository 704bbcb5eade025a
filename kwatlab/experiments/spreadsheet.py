"""An experiment as CSV."""

import csv
import io
from collections.abc import Iterable

from kwatlab.experiments.experiment import Experiment, Listed, Tallied

# Without this mark, Excel reads UTF-8 as the local code page and garbles the accents.
BYTE_ORDER_MARK = "\ufeff"
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(experiment: Experiment) -> str:
    """A row for each roll: its number, whether it was real, each face, and any total.

    A tally has no pairs, so each face that it counted gets a row to itself, at the end.
    """
    dice = experiment.dice
    columns = [*dice.columns, *["total"] * dice.has_total]
    faces = [
        csv_line(
            [*roll, sum(roll)] if dice.has_total else [*roll, *[""] * (len(columns) - len(roll))]
        )
        for roll in dice.rolls
    ]
    sheet = io.StringIO(newline="")
    sheet.write(BYTE_ORDER_MARK + csv_line(["roll", "source", *columns]))
    done = 0
    for batch in experiment.batches:
        if isinstance(batch, Tallied):
            continue
        source = "real" if isinstance(batch, Listed) and batch.real else "simulated"
        numbered = enumerate(experiment.codes[done : done + batch.count], done + 1)
        sheet.writelines(f"{number},{source},{faces[code]}" for number, code in numbered)
        done += batch.count
    for place, (die, counts) in enumerate(zip(dice.dice, experiment.tallied.counts, strict=True)):
        for side, count in zip(die.faces, counts, strict=True):
            alone = (side if column == place else "" for column in range(len(columns)))
            sheet.write(csv_line(["", "tally", *alone]) * count)
    for total, count in experiment.tallied.totals:
        sheet.write(csv_line(["", "tally", *[""] * len(dice.dice), total]) * count)
    return sheet.getvalue()


def csv_line(cells: Iterable[object]) -> str:
    """One row, in which text stays text."""
    line = io.StringIO(newline="")
    csv.writer(line).writerow(map(_inert, cells))
    return line.getvalue()


def _inert(cell: object) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which keeps it text."""
    text = str(cell)
    is_formula = not isinstance(cell, int | float) and text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if is_formula else text
