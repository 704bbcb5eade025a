from fractions import Fraction

import pytest

from kwatlab.experiments.dice_sets import KWAT_DICE
from kwatlab.experiments.events import events_for, own_event
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.running import RunningFrequency
from kwatlab.experiments.tallies import tallies_for
from tests.support.real_rolls import add_real

CARVED = KWAT_DICE.weighted([[1, 2, 1, 1, 3, 2], [2, 1, 0, 1, 3, 2]])


def perfect_sample(dice):
    """Each roll as often as its weight, with no counting face where the rules need none."""
    rolls = [dice.rolls[code] for code, ways in dice.chances.weights.items() for _ in range(ways)]
    experiment = Experiment(dice)
    add_real(experiment, [roll if roll[0].needs_amount else roll[:1] for roll in rolls])
    return experiment


@pytest.mark.parametrize(
    ("key", "ways"), [("out", 3), ("roller-out", 2), ("blank", 11), ("nanara", 6)]
)
def test_exact_chances_come_from_the_rules(key, ways):
    assert RunningFrequency(KWAT_DICE, events_for(KWAT_DICE)[key]).chance == Fraction(ways, 36)


@pytest.mark.parametrize("dice", [KWAT_DICE, CARVED])
def test_missing_counting_faces_bias_no_event_and_no_bar(dice):
    experiment = perfect_sample(dice)
    mixed = own_event(lambda acting, counting: len(acting) > len(counting), dice)
    for event in [mixed, *events_for(dice).values()]:
        running = RunningFrequency(dice, event)
        running.catch_up(experiment.codes)
        assert running.hits / running.trials == running.chance, event.name
    for tally in tallies_for(dice):
        counts = tally.count(experiment.counts)
        assert {
            side: Fraction(n, sum(counts.values())) for side, n in counts.items()
        } == tally.chances


def test_an_event_about_the_counting_die_agrees_with_its_bar():
    running = RunningFrequency(KWAT_DICE, events_for(KWAT_DICE)["nanara"])
    running.catch_up(perfect_sample(KWAT_DICE).codes)
    assert (running.hits, running.trials) == (4, 24)


def test_follows_the_rolls_as_they_come():
    experiment = Experiment(KWAT_DICE, seed=4)
    running = RunningFrequency(KWAT_DICE, events_for(KWAT_DICE)["oyo"])
    for times in (1, 10, 100):
        experiment.roll(times)
        running.catch_up(experiment.codes)
    acting = [KWAT_DICE.rolls[code][0] for code in experiment.codes]
    assert all(running.hits_after(n) == acting[:n].count("oyo") for n in range(112))
