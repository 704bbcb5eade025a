"""python -m tests.benchmarks.solver: exact and floating-point solving, beside the usual ways."""

import sys
import time
from collections import Counter

import numpy as np
from scipy import sparse

from kwatlab import Kwat, solve
from kwatlab.core.work import finish
from kwatlab.odds.solver import solving
from tests.support.second_opinion import icepool_first_seat_wins, turn

ROUNDS = 3
THROWS = [(acting, counting, 1 / 36) for acting in range(4) for counting in range(6)]
THROWS += [(4, 0, 1 / 6), (5, 0, 1 / 6)]


def list_and_iterate(players, tokens):
    """The starter's chance: states from the roller's seat listed in Python, then a sparse matrix.

    Each state is listed once, and has a row for each of its players.
    """
    states = [((tokens,) * players, 5)]
    first_rows, size = {states[0]: 0}, players
    rows, columns, chances, wins = [], [], [], Counter()
    for hands, pot in states:
        row = first_rows[hands, pot]
        for acting, counting, chance in THROWS:
            after, new_pot = turn(hands, pot, acting, counting)
            places = [place for place in (*range(1, len(hands)), 0) if after[place]]
            if len(places) == 1:
                wins[row + places[0]] += chance
                continue
            state = (tuple(after[place] for place in places), new_pot)
            if state not in first_rows:
                first_rows[state], size = size, size + len(places)
                states.append(state)
            rows += [row + place for place in places]
            columns += range(first_rows[state], first_rows[state] + len(places))
            chances += [chance] * len(places)
    step = sparse.csr_array((chances, (rows, columns)), shape=(size, size))
    at_once = np.zeros(size)
    at_once[list(wins)] = list(wins.values())
    before, values = np.ones(size), np.zeros(size)
    while np.abs(values - before).max() > 1e-11:
        before, values = values, at_once + step @ values
    return values[0]


def without_atlas(players, tokens):
    return finish(solving(Kwat(players, tokens), atlas=False)).win[0]


def timed(job):
    began = time.process_time()
    answer = job()
    return time.process_time() - began, answer


JOBS = [
    ("Exact, 2×5", lambda: icepool_first_seat_wins(5, 5), lambda: solve(Kwat(2, 5)).win[0], 20),
    ("Solve 3×15", lambda: list_and_iterate(3, 15), lambda: without_atlas(3, 15), 10),
    ("Solve 4×10", lambda: list_and_iterate(4, 10), lambda: without_atlas(4, 10), 10),
]


def main():
    print("| Work | Baseline | kwatlab | Faster by | Target |\n|---|---|---|---|---|")
    missed = False
    for name, baseline, ours, target in JOBS:
        slow, expected = timed(baseline)
        fast, answer = min(timed(ours) for _ in range(ROUNDS))
        assert answer == expected if "Exact" in name else abs(answer - expected) < 1e-9
        verdict = f"≥ {target}×{' MISSED' * (slow / fast < target)}"
        print(
            f"| {name} | {slow:.1f} s | {fast:.2f} s | {slow / fast:.1f}× | {verdict} |", flush=True
        )
        missed |= slow / fast < target
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
