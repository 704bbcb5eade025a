"""python -m tests.benchmarks.solver: exact and floating-point solving, beside the usual ways."""

import time
from collections import Counter
from functools import partial
from typing import Annotated

import numpy as np
import typer
from scipy import sparse

from kwatlab import Kwat, solve
from kwatlab.core.work import finish
from kwatlab.odds.solver import solving
from tests.support.second_opinion import icepool_first_seat_wins, turn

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


def jobs(exact_tokens, tables):
    """Each job's name, baseline, solver and target."""
    yield (
        f"Exact, 2×{exact_tokens}",
        partial(icepool_first_seat_wins, exact_tokens, 5),
        lambda: solve(Kwat(2, exact_tokens)).win[0],
        20,
    )
    for size in tables:
        name = "Solve {}×{}".format(*size)
        yield name, partial(list_and_iterate, *size), partial(without_atlas, *size), 10


def main(
    rounds: Annotated[int, typer.Option(min=1, help="Runs of each side.")] = 3,
    small: Annotated[bool, typer.Option(help="Tiny tables, to check that it runs.")] = False,
):
    print("| Work | Baseline | kwatlab | Faster by | Target |\n|---|---|---|---|---|")
    missed = False
    for name, baseline, ours, target in jobs(2, [(3, 4)]) if small else jobs(5, [(3, 15), (4, 10)]):
        # The two take turns, so that a busy spell slows both alike, and each keeps its best time.
        runs = [(timed(baseline), timed(ours)) for _ in range(rounds)]
        (slow, expected), (fast, answer) = map(min, zip(*runs, strict=True))
        assert answer == expected if "Exact" in name else abs(answer - expected) < 1e-9
        verdict = f"≥ {target}×{' MISSED' * (slow / fast < target)}"
        print(
            f"| {name} | {slow:.1f} s | {fast:.2f} s | {slow / fast:.1f}× | {verdict} |", flush=True
        )
        missed |= slow / fast < target
    raise typer.Exit(int(missed and not small))


if __name__ == "__main__":
    typer.run(main)
