"""How long a game lasts, by power iteration, cut short by linear prediction (Prony's method).

The states' probabilities are followed turn by turn. Soon only a few slow eigenvectors are left in
them, and then each turn's are a fixed mix of the last few turns'. Once such a recurrence fits, it
gives the other turns for free.
"""

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from kwatlab.core.work import Work
from kwatlab.odds.chains.limits import MOST_TURNS, check_pace, too_long
from kwatlab.odds.chains.stages import Floats, Stage

# Turns are listed until the chance that the game is still going is this small.
_NEGLIGIBLE = 1e-12
# The most error, in a probability, that a recurrence may bring.
_TOLERANCE = 1e-10
# These two change only the speed: a fit costs as much as several turns of a small chain.
_TURNS_BETWEEN_FITS, _LONGEST_RECURRENCE = 4, 48
# The fit sees a sketch of each turn: so many weighted sums of its states. They must far outnumber
# the recurrence's terms, and a prime is unlikely to be in step with the states' numbering.
_SKETCH_SIZE = 251
# Late turns are nearly parallel, so least squares must keep all but rounding error.
_SINGULAR_CUTOFF = 1e-15
# The points of the unit circle at which a recurrence's gain is measured.
_FREQUENCIES = 1024


class Absorption(NamedTuple):
    """By turn: the chance that the game ends on it, and the mean payout after it."""

    lengths: list[float]
    paid: Floats


def absorption_times(
    stages: Sequence[Stage], start: Mapping[int, float], payout: Floats | None = None
) -> Work[Absorption]:
    """When games from these states end. The last stage's states may each have a payout."""
    endings, size = stages[0].start, stages[-1].states.stop
    mass = np.zeros(size + -size % _SKETCH_SIZE)
    mass[list(start)] = list(start.values())
    # Weights that never repeat (a chirp) keep unlike turns from having like sketches.
    uneven = 1 + np.cos(np.arange(len(mass) // _SKETCH_SIZE) ** 2.0) / 2
    readings: list[Floats] = []
    sketches: list[Floats] = []
    while True:
        turn, ended = len(readings), mass[:endings].sum()
        sketches = [*sketches[-_LONGEST_RECURRENCE:], uneven @ mass.reshape(-1, _SKETCH_SIZE)]
        left = mass[endings:].sum()
        paid = np.empty(0) if payout is None else mass[stages[-1].states] @ payout
        readings.append(np.array([left, ended, *paid]))
        if left < _NEGLIGIBLE:
            break
        done = math.log(left) / math.log(_NEGLIGIBLE)
        check_pace(turn, done)
        if turn and turn % _TURNS_BETWEEN_FITS == 0:
            mix = _recurrence(np.array(sketches))
            if mix is not None:
                _extrapolate(readings, mix)
                break
        before, mass = mass, np.zeros(len(mass))
        for stage in stages:
            stage.spread(before, mass)
        yield done
    table = np.array(readings)
    return Absorption(table[:, 1].clip(0).tolist(), table[:, 2:])


def _recurrence(turns: Floats) -> Floats | None:
    """The mix of the earlier turns that gives the last, if its error will stay within tolerance."""
    # Tried on a turn that it was not fitted to, since it could fit any one turn by luck.
    mix: Floats = np.linalg.lstsq(turns[:-2].T, turns[-2], rcond=_SINGULAR_CUTOFF)[0]
    misfit = np.abs(mix @ turns[1:-1] - turns[-1]).sum()
    if misfit > _TOLERANCE:
        return None
    # A misfit is made again at every turn, so the recurrence must be stable, with its roots inside
    # the unit circle. It then amplifies the misfit by about its peak gain.
    characteristic = np.array([1, *-mix[::-1]])
    if np.abs(np.roots(characteristic)).max() >= 1:
        return None
    inverse_gain = np.abs(np.fft.rfft(characteristic, _FREQUENCIES)).min()
    return mix if misfit <= _TOLERANCE * inverse_gain else None


def _extrapolate(readings: list[Floats], mix: Floats) -> None:
    recent = np.array(readings[-len(mix) :])
    while recent[-1, 0] >= _NEGLIGIBLE:
        readings.append(mix @ recent)
        recent[:-1], recent[-1] = recent[1:], readings[-1]
        if len(readings) > MOST_TURNS:
            raise too_long()
