"""python -m tests.benchmarks.pig: optimal play of Pig, beside programs written for Pig alone."""

import resource
import time
from typing import Annotated

import typer

from kwatlab import best_strategy
from tests.support.small_games import Pig

TOLERANCE = 1e-10
MOST_MEGABYTES = 1500


def update(win, goal, mine, theirs):
    """One pass over a pair of scores, from the most points in the turn down. Gives the change."""
    row, before = win[mine][theirs], win[mine][theirs][0]
    handed_over = win[theirs]
    lost = 1 - handed_over[mine][0]
    a = b = c = d = e = f = 1.0
    for points in range(goal - mine - 1, -1, -1):
        roll = (lost + b + c + d + e + f) / 6
        hold = 1 - handed_over[mine + points][0]
        row[points] = best = roll if roll > hold else hold
        a, b, c, d, e, f = best, a, b, c, d, e
    return abs(row[0] - before)


def unknown(goal):
    """The mover's chance, by their score, the other's, and the turn's points."""
    return [[[0.5] * (goal - mine) for _ in range(goal)] for mine in range(goal)]


def value_iteration(goal):
    """Sweeps of every state, in place and from the end of the game back, until none changes."""
    win, scores = unknown(goal), range(goal - 1, -1, -1)
    while max(update(win, goal, i, j) for i in scores for j in scores) > TOLERANCE:
        pass
    return win[0][0][0]


def pair_by_pair(goal):
    """Uses a fact about Pig: scores never fall, so each pair can be settled once and for all."""
    win = unknown(goal)
    for i in range(goal - 1, -1, -1):
        for j in range(i, -1, -1):
            while update(win, goal, i, j) + update(win, goal, j, i) > TOLERANCE:
                pass
    return win[0][0][0]


def rules_alone(goal):
    """Asks the game about every move once, as any solver that knows only the protocol must."""
    game = Pig(goal=goal)
    banked = [0, *range(2, goal)]
    for scores in ((i, j) for i in banked for j in banked):
        for seat in (0, 1):
            for points in banked[: max(1, goal - scores[seat] - 1)]:
                for rolling, moves in ((False, ("roll", "hold")), (True, range(1, 7))):
                    state = scores, seat, points, rolling
                    game.mover(state)
                    for move in moves:
                        game.advance(state, move)


def timed(job, goal):
    began = time.process_time()
    answer = job(goal)
    return time.process_time() - began, answer


def main(goal: Annotated[int, typer.Option(min=3, help="The score that wins.")] = 100):
    ours, answer = timed(lambda goal: best_strategy(Pig(goal=goal), "best").win()[0], goal)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"best_strategy: {answer:.9f} in {ours:.1f} s and {megabytes:.0f} MB\n")
    print("| Beside | Its time | best_strategy takes |\n|---|---|---|")
    seconds = {}
    for job in (value_iteration, pair_by_pair, rules_alone):
        seconds[job], expected = timed(job, goal)
        assert expected is None or abs(answer - expected) < 1e-8
        print(f"| {job.__name__} | {seconds[job]:.1f} s | {ours / seconds[job]:.2f}× |", flush=True)
    missed = ours > seconds[value_iteration] or megabytes > MOST_MEGABYTES
    print(f"\nTarget: 1× value_iteration and {MOST_MEGABYTES} MB.{' MISSED' * missed}")
    raise typer.Exit(int(missed))


if __name__ == "__main__":
    typer.run(main)
