"""python -m tests.benchmarks.simulator: Kwąt at 4×10, beside a plain loop and a compiled one."""

import random
import time
import tracemalloc
from typing import Annotated

import numba
import numpy as np
import typer

from kwatlab import Kwat, simulate

GAME = Kwat(players=4, tokens=10)


def loop(games, hands, wins, bits):
    """Kwąt between rollers as one would first write it. Returns the turns played.

    Each language gets its quickest generator: `random` in Python, and when compiled, an inline
    xorshift whose state is `bits`.
    """
    players, turns = len(hands), 0
    for _ in range(games):
        for seat in range(players):
            hands[seat] = 10
        pot, seat, left = 5, 0, players
        while left > 1:
            turns += 1
            if bits:
                bits ^= bits << np.uint64(13)
                bits ^= bits >> np.uint64(7)
                bits ^= bits << np.uint64(17)
                throw = np.int64(bits >> np.uint64(32)) * 36 >> 32
            else:
                throw = int(random.random() * 36)
            acting, counting = throw // 6, throw % 6
            right = (seat - 1) % players
            while hands[right] == 0:
                right = (right - 1) % players
            if acting < 4:
                pile = pot if acting == 0 else hands[right] if acting == 3 else hands[seat]
                if counting < 3:
                    amount = min(pile, counting + 1)
                else:
                    amount = pile // 2 if counting == 3 else pile if counting == 4 else 0
                if acting == 0 or acting == 3:
                    amount = -amount
                hands[seat] -= amount
                if acting < 2:
                    pot += amount
                else:
                    hands[right] += amount
            elif acting == 4:
                for away in range(1, players):
                    other = (seat - away) % players
                    if hands[other]:
                        hands[seat], hands[other] = hands[other], hands[seat]
            refill, left = pot == 0, 0
            for other in range(players):
                if refill and hands[other]:
                    hands[other] -= 1
                    pot += 1
                left += hands[other] > 0
            seat = (seat + 1) % players
            while hands[seat] == 0:
                seat = (seat + 1) % players
        wins[seat] += 1
    return turns


compiled_loop = numba.njit(loop)


def in_python(games):
    return loop(games, [0] * 4, [0] * 4, 0) / games


def in_numba(games):
    hands, wins = np.zeros((2, 4), np.int64)
    return compiled_loop(games, hands, wins, np.uint64(random.getrandbits(64) | 1)) / games


def in_kwatlab(games):
    return simulate(GAME, games=games).mean_turns.value


def best_seconds(jobs, rounds):
    """Each job's least CPU time. They take turns, so that a busy spell slows them all alike."""
    seconds = [[] for _ in jobs]
    for _ in range(rounds):
        for times, (play, games) in zip(seconds, jobs, strict=True):
            began = time.process_time()
            mean_turns = play(games)
            times.append(time.process_time() - began)
            assert abs(mean_turns - in_numba(50_000)) < 1, f"{play.__name__} plays another game"
    return [min(times) for times in seconds]


def peak_mebibytes(games):
    tracemalloc.start()
    in_kwatlab(games)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak / 2**20


def main(
    games: Annotated[int, typer.Option(min=10_000, help="Games in a timed run.")] = 1_000_000,
    rounds: Annotated[int, typer.Option(min=1, help="Runs of each side.")] = 3,
):
    in_numba(1)
    jobs = [(in_python, 10_000), (in_numba, games), (in_kwatlab, games), (in_kwatlab, 10 * games)]
    seconds = best_seconds(jobs, rounds)
    python, compiled, ours, _ = (played / s for (_, played), s in zip(jobs, seconds, strict=True))
    rows = [
        ("Games a second, beside plain Python", python, ours, "≥", 100),
        ("Games a second, beside numba", compiled, ours, "≥", 0.75),
        ("Seconds, for ten times the games", *seconds[2:], "≤", 11),
        ("Peak MiB, for ten times the games", *map(peak_mebibytes, (games, 10 * games)), "≤", 1.2),
    ]
    print("| Figure | Baseline | kwatlab | Ratio | Target |\n|---|---|---|---|---|")
    missed = False
    for name, baseline, measured, side, target in rows:
        ratio = measured / baseline
        met = ratio >= target if side == "≥" else ratio <= target
        figures = (f"{n:,.{0 if n > 100 else 2}f}" for n in (baseline, measured))
        verdict = f"{side} {target}×{'' if met else ' MISSED'}"
        print("|", " | ".join([name, *figures, f"{ratio:.2f}×", verdict]), "|")
        missed |= not met
    raise typer.Exit(int(missed))


if __name__ == "__main__":
    typer.run(main)
