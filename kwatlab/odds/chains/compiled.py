"""A stage's two products as compiled loops, for the atlas. Dashboards use the plain `Stage`."""

import numpy as np

from kwatlab.core.libraries import library
from kwatlab.odds.chains.stages import Floats, Integers, Stage


class CompiledStage(Stage):
    """Several times as quick as a plain stage. All of its rows must have the same chances."""

    def expect(self, values: Floats) -> Floats:
        means = np.empty((self.size, values.shape[1]))
        _compiled_expect(self.targets, self.chances[0].copy(), values, means)
        return means

    def spread(self, before: Floats, after: Floats) -> None:
        _compiled_spread(self.targets, self.chances[0].copy(), before[self.states], after)


# Unsigned indices spare the compiled loops a test for counting from the end.
def _expect(targets: Integers, chances: Floats, values: Floats, means: Floats) -> None:
    for state in range(len(targets)):
        for column in range(values.shape[1]):
            mean = 0.0
            for roll in range(len(chances)):
                mean += chances[roll] * values[np.uint32(targets[state, roll]), column]
            means[state, column] = mean


def _spread(targets: Integers, chances: Floats, before: Floats, after: Floats) -> None:
    for state in range(len(targets)):
        here = before[state]
        if here > 0:
            for roll in range(len(chances)):
                after[np.uint32(targets[state, roll])] += chances[roll] * here


_compiled_expect, _compiled_spread = map(library("numba").njit, (_expect, _spread))
