"""How long a game lasts, found by following its probability forward turn by turn.

A chain soon forgets all but a few slow patterns, and from then on each turn's probabilities are a
fixed mix of the last few turns'. Once such a recurrence fits, it gives the other turns for free.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kwatlab.core.work import Work
from kwatlab.odds.chains.limits import MOST_TURNS, too_long
from kwatlab.odds.chains.stages import Floats, Stage

_NEGLIGIBLE = 1e-12
_TOLERANCE = 1e-10
_TURNS_BETWEEN_FITS = 4
_LONGEST_RECURRENCE = 48
_TURNS_BEFORE_FORECAST = 1000
_FOLDS = 251


class Course(NamedTuple):
    """By turn: the chance that the game ends on it, and the mean payout after it."""

    lengths: list[float]
    paid: Floats


def follow(
    stages: Sequence[Stage], start: Mapping[int, float], payout: Floats | None = None
) -> Work[Course]:
    """The course of games that start in these states. The last stage's may each have a payout."""
    endings, size = stages[0].start, stages[-1].states.stop
    mass = np.zeros(size + -size % _FOLDS)
    mass[list(start)] = list(start.values())
    # The fit uses a few sums of the states. Uneven weights keep unlike turns from summing alike.
    uneven = 1 + np.cos(np.arange(len(mass) // _FOLDS) ** 2.0) / 2
    readings: list[Floats] = []
    folded: list[Floats] = []
    while True:
        turn, ended = len(readings), mass[:endings].sum()
        folded = [*folded[-_LONGEST_RECURRENCE:], uneven @ mass.reshape(-1, _FOLDS)]
        left = mass[endings:].sum()
        paid = np.empty(0) if payout is None else mass[stages[-1].states] @ payout
        readings.append(np.array([left, ended, *paid]))
        if left < _NEGLIGIBLE:
            break
        done = math.log(left) / math.log(_NEGLIGIBLE)
        if turn >= _TURNS_BEFORE_FORECAST and turn > done * MOST_TURNS:
            raise too_long()
        if turn and turn % _TURNS_BETWEEN_FITS == 0:
            mix = _recurrence(np.array(folded))
            if mix is not None:
                _run_on(readings, mix)
                break
        before, mass = mass, np.zeros(len(mass))
        for stage in stages:
            stage.spread(before, mass)
        yield done
    table = np.array(readings)
    return Course(table[:, 1].clip(0).tolist(), table[:, 2:])


def _recurrence(turns: Floats) -> Floats | None:
    """The mix of the earlier turns that gives the last, if its error will stay within tolerance."""
    # Tried on a turn that it was not fitted to, since it could fit any one turn by luck.
    mix: Floats = np.linalg.lstsq(turns[:-2].T, turns[-2], rcond=1e-15)[0]
    misfit = np.abs(mix @ turns[1:-1] - turns[-1]).sum()
    if misfit > _TOLERANCE:
        return None
    # A misfit is made again at every turn, and grows by as much as the recurrence amplifies.
    polynomial = np.array([1, *-mix[::-1]])
    if np.abs(np.roots(polynomial)).max() >= 1:
        return None
    return mix if misfit <= _TOLERANCE * np.abs(np.fft.rfft(polynomial, 1024)).min() else None


def _run_on(readings: list[Floats], mix: Floats) -> None:
    recent = np.array(readings[-len(mix) :])
    while recent[-1, 0] >= _NEGLIGIBLE:
        readings.append(mix @ recent)
        recent[:-1], recent[-1] = recent[1:], readings[-1]
        if len(readings) > MOST_TURNS:
            raise too_long()
