"""An experiment as CSV."""

import csv
import io
from collections.abc import Iterable

from kwatlab.experiments.experiment import Experiment, Real

# Without this mark, Excel reads UTF-8 as the local code page and garbles the accents.
_BYTE_ORDER_MARK = "\ufeff"
_FORMULA_STARTS = ("=", "+", "-", "@")


def write_csv(experiment: Experiment) -> str:
    """A row for each roll: its number, whether it was real, each face, and any total."""
    dice = experiment.dice
    columns = [*dice.columns, *["total"] * dice.has_total]
    faces = [
        _line([*roll, sum(roll)] if dice.has_total else [*roll, *[""] * (len(columns) - len(roll))])
        for roll in dice.rolls
    ]
    sheet = io.StringIO(newline="")
    sheet.write(_BYTE_ORDER_MARK + _line(["roll", "source", *columns]))
    done = 0
    for batch in experiment.batches:
        source = "real" if isinstance(batch, Real) else "simulated"
        numbered = enumerate(experiment.codes[done : done + batch.count], done + 1)
        sheet.writelines(f"{number},{source},{faces[code]}" for number, code in numbered)
        done += batch.count
    return sheet.getvalue()


def _line(cells: Iterable[object]) -> str:
    line = io.StringIO(newline="")
    csv.writer(line).writerow(map(_inert, cells))
    return line.getvalue()


def _inert(cell: object) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe, which keeps it text."""
    text = str(cell)
    is_formula = not isinstance(cell, int | float) and text.lstrip().startswith(_FORMULA_STARTS)
    return f"'{text}" if is_formula else text
