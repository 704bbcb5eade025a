"""python -m tests.benchmarks.distributions: exact dice beside icepool, in CPU time."""

import statistics
import time
from typing import Annotated

import icepool
import typer

from kwatlab import Die
from tests.benchmarks.table import MACHINE

TARGET_RATIO = 1.0
FACES = [1, 2, 3, 4, 5, 6]
CASES = {
    "100 @ D6": lambda die: 100 @ die,
    "D6.highest(20, keep=3)": lambda die: die.highest(20, keep=3),
}


def timed(case, die):
    began = time.process_time()
    answer = case(die)
    return time.process_time() - began, answer


def main(rounds: Annotated[int, typer.Option(min=1, help="Timings of each.")] = 9):
    print(f"Medians of {rounds} first calls, in CPU time; {MACHINE}\n")
    print("| Case | kwatlab | icepool | Ratio | Target |\n|---|---|---|---|---|")
    missed = False
    for name, case in CASES.items():
        ours, theirs = [], []
        for shift in range(rounds):
            # icepool remembers its answers, so each round has a die that it has not seen.
            faces = [face + shift for face in FACES]
            our_time, answer = timed(case, Die("die", faces))
            their_time, expected = timed(case, icepool.Die(faces))
            assert dict(answer.weights) == dict(expected.items())
            ours.append(1000 * our_time)
            theirs.append(1000 * their_time)
        our_ms, their_ms = statistics.median(ours), statistics.median(theirs)
        ratio = our_ms / their_ms
        print(f"| `{name}` | {our_ms:.2f} ms | {their_ms:.2f} ms | {ratio:.2f} | {TARGET_RATIO} |")
        missed |= ratio > TARGET_RATIO
    raise typer.Exit(int(missed))


typer.run(main)
