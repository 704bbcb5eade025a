"""Reading a million rolls, beside version 0.1's way: python -m tests.benchmarks.reading"""

import csv
import io
import sys
import time
import tracemalloc
from functools import cache
from itertools import groupby
from operator import itemgetter
from random import Random

from kwatlab.experiments.dice_sets import named_dice
from kwatlab.experiments.experiment import MOST_ROLLS, Experiment
from kwatlab.experiments.reading import read_dice
from kwatlab.experiments.spreadsheet import write_csv
from tests.benchmarks.table import MACHINE, print_row

MOST_RATIO = 1.5
ROUNDS = 3


def filled_rows(text):
    for number, record in enumerate(csv.reader(io.StringIO(text), skipinitialspace=True), 1):
        if "".join(record).strip():
            yield number, record


def read_by_known_headings(data, dice):
    """The work that version 0.1 does for each row, which needs the dice's own headings.

    It leaves out that version's search for the headings and some checks, so it is no slower.
    """
    rows = filled_rows(data.decode("utf-8-sig").replace("\r\n", "\n"))
    _, headings = next(rows)
    columns = [headings.index(name) for name in dice.columns]
    source = headings.index("source") if "source" in headings else None
    codes = {tuple(map(str, roll)): code for roll, code in dice.codes.items()}
    code_of, plain = cache(codes.__getitem__), cache(str.lower)
    body = ((n, cells) for n, cells in rows if plain(cells[columns[0]]) != headings[columns[0]])
    listed = []
    for _, cells in body:
        kind = "" if source is None else plain(cells[source])
        listed.append((kind != "simulated", code_of(tuple(map(cells.__getitem__, columns)))))
    return [tuple(code for _, code in run) for _, run in groupby(listed, itemgetter(0))]


def files():
    """Each file's name, bytes and dice."""
    for key in ("kwat", "2d6"):
        experiment = Experiment(named_dice(key), seed=1)
        experiment.roll(MOST_ROLLS)
        yield f"a download, {key}", write_csv(experiment).encode(), experiment.dice
    faces = Random(1).choices("123456", k=MOST_ROLLS)
    yield "one column, 1d6", "\n".join(["die", *faces]).encode(), named_dice("1d6")


def seconds(read, data, dice):
    start = time.process_time()
    read(data, dice)
    return time.process_time() - start


def mebibytes(read, data, dice):
    tracemalloc.start()
    read(data, dice)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 2**20


def main():
    print(f"CPU time, the best of {ROUNDS}, and peak memory allocated; {MACHINE}\n")
    print_row("File", "Time", "Memory")
    print_row(*["---"] * 3)
    missed = False
    readers = (read_dice, read_by_known_headings)
    for name, data, dice in files():
        rounds = [[seconds(read, data, dice) for read in readers] for _ in range(ROUNDS)]
        ours, theirs = map(min, zip(*rounds, strict=True))
        held, baseline = (mebibytes(read, data, dice) for read in readers)
        times, memory = ours / theirs, held / baseline
        print_row(name, f"{ours:.2f} s ({times:.2f}×)", f"{held:.0f} MiB ({memory:.2f}×)")
        missed |= max(times, memory) > MOST_RATIO
    print_row("target", *[f"≤ {MOST_RATIO}×"] * 2)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
