"""Each state's chance of each ending, by solving x = b + Qx with restarted GMRES.

Q holds the turns that stay within a stage, and b what is gained from those that leave it.
GMRES is written out here because a dashboard has no scipy, and must be able to pause it.
"""

import math
from collections.abc import Callable, Sequence

import numpy as np

from kwatlab.core.work import Work, part
from kwatlab.odds.chains.limits import MOST_TURNS, too_long
from kwatlab.odds.chains.stages import Floats, Stage

# An answer's error is at most the residual times the turns left to play.
_TOLERANCE = 1e-13
# The Krylov dimension starts small, which is quickest for most tables. It doubles, while memory
# allows, after each cycle that leaves more than the slow share of the residual.
_FIRST_DIMENSION, _MOST_DIMENSION, _MOST_BASIS_FLOATS = 16, 256, 20_000_000
_SLOW_SHARE, _STAGNANT_SHARE = 0.1, 0.999
# A new basis vector this short is rounding error: the subspace already holds the answer.
_BREAKDOWN = 1e-10


def progress_spans(stages: Sequence[Stage]) -> list[tuple[float, float]]:
    """Where each stage begins and ends on a progress bar."""
    total = stages[-1].states.stop
    return [(stage.start / total, stage.states.stop / total) for stage in stages]


def absorption_values(stages: Sequence[Stage], endings: Floats) -> Work[Floats]:
    """For every state, the mean of the rows of `endings`. A game that never ends adds nothing."""
    values = np.zeros((stages[-1].states.stop, endings.shape[1]))
    values[: len(endings)] = endings
    for stage, span in zip(stages, progress_spans(stages), strict=True):
        values[stage.states] = yield from part(solve_stage(stage, stage.expect(values)), *span)
    return values


def ending_chances(stage: Stage, turns: int) -> Work[list[float]]:
    """The chance of each ending within so many turns of the stage's first state.

    Following the chances forward, turn by turn, keeps even the smallest of them accurate.
    """
    mass = np.zeros(stage.states.stop)
    mass[stage.start] = 1
    for turn in range(turns):
        before, mass[stage.states] = mass.copy(), 0
        stage.spread(before, mass)
        yield turn / turns
    return list(mass[: stage.start].tolist())


def solve_stage(stage: Stage, on_leaving: Floats, shift: int = 0) -> Work[Floats]:
    """A stage's values, given what each state gains from turns that leave the stage.

    `shift` moves the columns round at each turn, for seats that are counted from the mover.
    """
    inside = np.zeros((stage.states.stop, on_leaving.shape[1]))

    def on_staying(flat: Floats) -> Floats:
        inside[stage.states] = np.roll(flat.reshape(on_leaving.shape), shift, axis=1)
        return stage.expect(inside).ravel()

    flat = yield from _gmres(on_staying, on_leaving.ravel())
    return flat.reshape(on_leaving.shape).clip(0, 1)


def _gmres(times_q: Callable[[Floats], Floats], b: Floats) -> Work[Floats]:
    """The x with x = b + Qx. Starting from 0 keeps states that cannot end at 0."""
    x, dimension, products, last_norm = np.zeros_like(b), _FIRST_DIMENSION, 0, math.inf
    while products < MOST_TURNS:
        residual = b + times_q(x) - x
        worst, norm = float(np.abs(residual).max()), float(np.linalg.norm(residual))
        if worst <= _TOLERANCE:
            return x
        if norm > last_norm * _STAGNANT_SHARE:
            break
        has_room = dimension < _MOST_DIMENSION and dimension * len(x) < _MOST_BASIS_FLOATS
        if has_room and norm > last_norm * _SLOW_SHARE:
            dimension *= 2
        done = math.log(worst) / math.log(_TOLERANCE)
        x += yield from part(_cycle(times_q, residual, dimension), done, done)
        products, last_norm = products + dimension, norm
    raise too_long()


def _cycle(times_q: Callable[[Floats], Floats], residual: Floats, dimension: int) -> Work[Floats]:
    """The correction, within the residual's Krylov subspace, that leaves the least residual.

    Arnoldi's iteration builds the subspace's basis, by classical Gram-Schmidt.
    """
    basis = np.empty((dimension + 1, len(residual)))
    hessenberg, goal = np.zeros((dimension + 1, dimension)), np.zeros(dimension + 1)
    goal[0] = np.linalg.norm(residual)
    basis[0] = residual / goal[0]
    for used in range(1, dimension + 1):
        fresh = times_q(basis[used - 1])
        overlap = hessenberg[:used, used - 1] = basis[:used] @ fresh
        fresh -= overlap @ basis[:used]
        norm = hessenberg[used, used - 1] = np.linalg.norm(fresh)
        yield 0
        if norm < _BREAKDOWN:
            break
        basis[used] = fresh / norm
    system = np.eye(used + 1, used) - hessenberg[: used + 1, :used]
    correction: Floats = np.linalg.lstsq(system, goal[: used + 1], rcond=None)[0] @ basis[:used]
    return correction
