"""Each numerical method beside brute force, on chains that come from no game."""

import itertools
from fractions import Fraction

import numpy as np
import pytest

from kwatlab import Result
from kwatlab.core.work import finish
from kwatlab.odds.chains import lengths, values
from kwatlab.odds.chains.exact import exact_odds
from kwatlab.odds.chains.listing import Listing
from kwatlab.odds.chains.stages import Stage
from kwatlab.odds.kwat.strategy import _iterate_values

ENDINGS = 2


def random_stage(size, chance_to_end, start=ENDINGS, seed=0):
    """Each state leads to three others and, by its first column, out of the stage."""
    rng = np.random.default_rng(seed)
    targets = rng.integers(start, start + size, (size, 4))
    targets[:, 0] = rng.integers(start, size=size)
    onward = rng.dirichlet([1, 1, 1], size) * (1 - chance_to_end)
    return Stage(start, targets, np.column_stack([np.full(size, chance_to_end), onward]))


def random_walk(size):
    """A fair walk between the two endings. It mixes slowly, so short restarts stall on it."""
    line = np.array([0, *range(ENDINGS, ENDINGS + size), 1])
    return Stage(ENDINGS, np.column_stack([line[:-2], line[2:]]), np.full((size, 2), 0.5))


def dense(stages):
    matrix = np.zeros((stages[-1].states.stop,) * 2)
    for stage in stages:
        rows = np.arange(stage.start, stage.states.stop)[:, None]
        np.add.at(matrix, (rows, stage.targets), stage.chances)
    return matrix


def eliminated(matrix):
    live = matrix[ENDINGS:]
    return np.linalg.solve(np.eye(len(live)) - live[:, ENDINGS:], live[:, :ENDINGS])


CHAINS = {
    "one state": [random_stage(1, 0.5)],
    "quick": [random_stage(300, 0.2)],
    "slow": [random_stage(300, 0.005)],
    "two stages": [random_stage(50, 0.1), random_stage(250, 0.05, start=ENDINGS + 50)],
    "walk": [random_walk(40)],
}


@pytest.mark.parametrize("stages", [*CHAINS.values(), [random_walk(200)]], ids=[*CHAINS, "long"])
def test_gmres_agrees_with_dense_elimination(stages):
    found = finish(values.absorption_values(stages, np.eye(ENDINGS)))
    assert found[ENDINGS:] == pytest.approx(eliminated(dense(stages)), abs=1e-9)


@pytest.mark.parametrize("name", CHAINS)
def test_the_recurrence_agrees_with_following_every_turn(name):
    matrix, pauses = dense(CHAINS[name]), []
    start = len(matrix) - 1
    found = finish(lengths.absorption_times(CHAINS[name], {start: 1.0}), pauses.append).lengths
    mass, expected = np.eye(len(matrix))[start], []
    for _ in found:
        expected.append(mass[:ENDINGS].sum())
        mass = mass @ matrix
    assert found == pytest.approx(expected, abs=1e-10)
    assert mass.sum() < 1e-10
    assert len(pauses) < len(found) - 1, "the recurrence was never used"


@pytest.mark.parametrize("seed", range(4))
def test_refined_fractions_agree_with_elimination_in_fractions(seed):
    rng, size = np.random.default_rng(seed), 12
    places = [*range(size), ~0, ~1, ~2]
    rows = [
        {to: int(rng.integers(1, 1000 if to >= 0 else 9)) for to in places} for _ in range(size)
    ]
    system = np.array(
        [
            [Fraction((to == at) * sum(row.values()) - row[to]) for to in range(size)]
            + [row[~0] + Fraction(row[~2], 2), Fraction(sum(row.values()))]
            for at, row in enumerate(rows)
        ]
    )
    for at in range(size):
        pivot = system[at] / system[at, at]
        system -= np.outer(system[:, at], pivot)
        system[at] = pivot
    win, turns = system[0, size:]
    listing = Listing(list(range(size)), list(map(Result, [(0,), (1,), (0, 1)])), rows)
    assert finish(exact_odds(listing, 2))[:2] == ((win, 1 - win), turns)


@pytest.mark.parametrize("seed", range(4))
def test_value_iteration_agrees_with_trying_every_pair_of_strategies(seed):
    size, rolling = 6, random_stage(6, 0.3, seed=seed)
    # A pass leads to the state before, so that passing cannot go on for ever.
    targets = np.column_stack([rolling.targets, np.arange(size) + ENDINGS - 1])
    chances = np.column_stack([rolling.chances, np.zeros(size)])

    def wins(passes):
        mixed = np.where(np.array(passes)[:, None], [0, 0, 0, 0, 1], chances)
        return eliminated(dense([Stage(ENDINGS, targets, mixed)]))[:, 0]

    halves = list(itertools.product([0, 1], repeat=size // 2))
    best = np.array([[wins(mine + theirs) for theirs in halves] for mine in halves]).min(1).max(0)
    found, passing = np.eye(ENDINGS + size, 1), np.zeros(size)
    aims = np.repeat([1.0, -1.0], size // 2)
    finish(_iterate_values(Stage(ENDINGS, targets, chances), found, aims, passing))
    assert found[ENDINGS:, 0] == pytest.approx(best)
    assert wins(passing) == pytest.approx(best)
