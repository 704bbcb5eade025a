"""Each state's chance of each ending, in floating point.

GMRES is written out here because a dashboard has no scipy, and must be able to pause it.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from kwatlab.core.work import Work, part
from kwatlab.odds.chains.limits import MOST_TURNS, too_long
from kwatlab.odds.chains.stages import Floats, Stage

# An answer's error is at most the residual times the turns left to play.
_RESIDUAL = 1e-13
_FIRST_DEPTH = 16
_MOST_DEPTH = 256
_MOST_STORED = 20_000_000


def shares(stages: Sequence[Stage]) -> list[tuple[float, float]]:
    """Where each stage begins and ends on a progress bar."""
    total = stages[-1].states.stop
    return [(stage.start / total, stage.states.stop / total) for stage in stages]


def absorb(stages: Sequence[Stage], endings: Floats) -> Work[Floats]:
    """For every state, the mean of the rows of `endings`. A game that never ends adds nothing."""
    values = np.zeros((stages[-1].states.stop, endings.shape[1]))
    values[: len(endings)] = endings
    for stage, share in zip(stages, shares(stages), strict=True):
        values[stage.states] = yield from part(settle(stage, stage.expect(values)), *share)
    return values


def settle(stage: Stage, on_leaving: Floats, shift: int = 0) -> Work[Floats]:
    """A stage's values, given what each state gains from turns that leave the stage.

    `shift` moves the columns round at each turn, for seats that are counted from the mover.
    """
    inside = np.zeros((stage.states.stop, on_leaving.shape[1]))

    def on_staying(flat: Floats) -> Floats:
        inside[stage.states] = np.roll(flat.reshape(on_leaving.shape), shift, axis=1)
        return stage.expect(inside).ravel()

    flat = yield from _fixed_point(on_staying, on_leaving.ravel())
    return flat.reshape(on_leaving.shape).clip(0, 1)


def _fixed_point(step: Callable[[Floats], Floats], constant: Floats) -> Work[Floats]:
    """The x with x = constant + step(x). Starting from 0 keeps states that cannot end at 0."""
    x, depth, steps, before = np.zeros_like(constant), _FIRST_DEPTH, 0, math.inf
    while steps < MOST_TURNS:
        residual = constant + step(x) - x
        worst, length = float(np.abs(residual).max()), float(np.linalg.norm(residual))
        if worst <= _RESIDUAL:
            return x
        if length > before / 10 and depth < _MOST_DEPTH and depth * len(x) < _MOST_STORED:
            depth *= 2
        if length > before * 0.999:
            break
        done = math.log(worst) / math.log(_RESIDUAL)
        x += yield from part(_correction(step, residual, depth), done, done)
        steps, before = steps + depth, length
    raise too_long()


def _correction(step: Callable[[Floats], Floats], residual: Floats, depth: int) -> Work[Floats]:
    """The mix of up to `depth` steps from the residual that leaves the least of it."""
    basis = np.empty((depth + 1, len(residual)))
    mixing, goal = np.zeros((depth + 1, depth)), np.zeros(depth + 1)
    goal[0] = np.linalg.norm(residual)
    basis[0] = residual / goal[0]
    for used in range(1, depth + 1):
        fresh = step(basis[used - 1])
        overlap = mixing[:used, used - 1] = basis[:used] @ fresh
        fresh -= overlap @ basis[:used]
        length = mixing[used, used - 1] = np.linalg.norm(fresh)
        yield 0
        if length < 1e-10:
            break
        basis[used] = fresh / length
    system = np.eye(used + 1, used) - mixing[: used + 1, :used]
    correction: Floats = np.linalg.lstsq(system, goal[: used + 1], rcond=None)[0] @ basis[:used]
    return correction
