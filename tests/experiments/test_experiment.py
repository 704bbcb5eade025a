import pytest
from hypothesis import given
from hypothesis import strategies as st

from kwatlab import KwatlabError
from kwatlab.experiments.dice_sets import KWAT_DICE, named_dice
from kwatlab.experiments.experiment import MOST_ROLLS, Experiment
from kwatlab.experiments.tallies import tallies_for
from tests.support.real_rolls import add_real


def thrown(times, seed=None, dice=KWAT_DICE):
    experiment = Experiment(dice, seed)
    experiment.roll(times)
    return experiment


@given(st.lists(st.integers(1, 30), max_size=6), st.integers(0, 999))
def test_a_seed_gives_the_same_rolls_however_they_are_thrown(sizes, seed):
    experiment = Experiment(KWAT_DICE, seed)
    experiment.roll_die(1)
    experiment.roll_die(0)
    for size in sizes:
        experiment.roll(size)
    assert experiment.codes == thrown(1 + sum(sizes), seed).codes
    assert len(experiment.batches) == 1


def test_without_a_seed_even_two_copies_part_ways():
    first = thrown(30)
    assert first.codes != thrown(30).codes
    copy = Experiment.replayed(KWAT_DICE, None, first.batches)
    assert copy.codes == first.codes
    first.roll(30)
    copy.roll(30)
    assert copy.codes != first.codes


def test_a_die_thrown_alone_keeps_its_face_and_counts_with_the_rest():
    experiment = Experiment(KWAT_DICE)
    experiment.roll_die(0)
    acting, counting = experiment.showing
    assert (len(experiment), counting) == (0, None)
    with pytest.raises(KwatlabError, match="has landed"):
        experiment.roll_die(0)
    with pytest.raises(KwatlabError, match="half done"):
        add_real(experiment, [("zerą",)])
    experiment.roll()
    assert (len(experiment), experiment.showing[0]) == (1, acting)


def test_weights_steer_the_throws():
    dice = named_dice("1d6").weighted([[0, 1, 0, 0, 0, 3]])
    counts = tallies_for(dice)[0].count(thrown(10_000, 1, dice).counts)
    assert counts[2] + counts[6] == 10_000
    assert counts[6] == pytest.approx(7500, abs=150)


@pytest.mark.parametrize("times", [0, -1, 2.5, True, "9", MOST_ROLLS, 10**30])
def test_a_bad_or_too_large_throw_adds_nothing(times):
    experiment = thrown(1)
    with pytest.raises(KwatlabError, match="1,000,000"):
        experiment.roll(times)
    assert len(experiment) == 1
