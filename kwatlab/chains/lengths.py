"""How long a game lasts, found by following its probability forward turn by turn."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from kwatlab.chains.limits import MOST_TURNS, too_long
from kwatlab.chains.stages import Floats, Stage
from kwatlab.chains.work import Work

_NEGLIGIBLE = 1e-12
_SETTLED = 1e-10
_TURNS_BETWEEN_CHECKS = 4
_TURNS_BEFORE_FORECAST = 1000


class Course(NamedTuple):
    """By turn: the chance that the game ends on it, and the mean payout in the last stage."""

    lengths: list[float]
    paid: list[Floats]


class _Fading(NamedTuple):
    """A stage whose probability has stopped changing shape, and only shrinks at a fixed rate."""

    rate: float
    held: float
    outflow: Floats

    def after_a_turn(self, states: int) -> "_Fading":
        return _Fading(self.rate, self.held * self.rate, self.outflow[:states] * self.rate)


def follow(stages: Sequence[Stage], state: int, payout: Floats | None = None) -> Work[Course]:
    """The course of games from a state of the last stage, whose states may each have a payout."""
    live, top, endings = list(stages), stages[-1], stages[0].start
    mass = np.zeros(top.states.stop)
    mass[state] = 1
    course, left = Course([0.0], []), 1.0
    fading = _Fading(0, 0, np.zeros(top.start))
    while left > _NEGLIGIBLE:
        turn, after = len(course.lengths), np.zeros(len(mass))
        on_top = bool(live) and live[-1] is top
        if payout is not None:
            paid = mass[top.states] @ payout if on_top else course.paid[-1] * fading.rate
            course.paid.append(paid)
        if on_top:
            top.spread(mass, after)
            if turn % _TURNS_BETWEEN_CHECKS == 0 and (found := _fading(top, mass, after)):
                fading, after = found, after[: live.pop().start].copy()
        else:
            fading = fading.after_a_turn(len(after))
            after += fading.outflow
        for stage in live:
            if stage is not top:
                stage.spread(mass, after)
        while live and fading.held + after[live[-1].states].sum() < _NEGLIGIBLE:
            after = after[: live.pop().start]
        course.lengths.append(float(after[:endings].sum()))
        mass, left = after, fading.held + float(after[endings:].sum())
        done = math.log(max(left, _NEGLIGIBLE)) / math.log(_NEGLIGIBLE)
        if turn >= _TURNS_BEFORE_FORECAST and turn > done * MOST_TURNS:
            raise too_long()
        yield done
    return course


def _fading(stage: Stage, before: Floats, after: Floats) -> _Fading | None:
    """Spares most turns of the largest stage. All later error is at most misfit / (1 - rate)."""
    held = float(after[stage.states].sum())
    rate = held / float(before[stage.states].sum())
    misfit = before[stage.states] * rate
    misfit -= after[stage.states]
    if np.abs(misfit, out=misfit).sum() >= _SETTLED * (1 - rate):
        return None
    return _Fading(rate, held, after[: stage.start].copy())
