import itertools
import json
import statistics
from collections import Counter
from dataclasses import replace
from fractions import Fraction

import pytest

from kwatlab import DiceRoller, KwatlabError
from kwatlab.experiments.classics import CLASSICS
from kwatlab.experiments.conditions import Clause, Condition
from kwatlab.experiments.devices import Device
from kwatlab.experiments.samplers import result_is, sampler_for
from kwatlab.experiments.sampling import Sampling
from kwatlab.experiments.setups import Setup

DIE = Device("die", "Die", (1, 2, 3, 4, 5, 6), (1,) * 6)


@pytest.mark.parametrize(("steps", "chance"), [(5, 0.31976), (10, 0.41468)])
def test_seven_wins_the_horse_race(steps, chance):
    race = sampler_for(replace(CLASSICS["horse-race"], steps=steps))
    assert float(race.chance) == pytest.approx(chance, abs=5e-6)


def test_a_six_within_four_tries():
    event = Condition((Clause("result", "at most", 4),))
    setup = Setup((DIE,), trial="tries", until=result_is(6), event=event)
    assert sampler_for(setup).chance == Fraction(671, 1296)


@pytest.mark.parametrize("put_back", [True, False])
@pytest.mark.parametrize("subject", ["1", "any"])
def test_a_bag_agrees_with_brute_force(put_back, subject):
    bag, counters = Device("bag", "Bag", (1, 2, 5), (3, 2, 1), 3, put_back), [1, 1, 1, 2, 2, 5]
    event = Condition((Clause("result", "even"), Clause("same")), "or")
    setup = Setup((bag,), "total", event=event, given=Condition((Clause(subject, "is", 2, True),)))
    ways = (
        itertools.product(counters, repeat=3) if put_back else itertools.permutations(counters, 3)
    )
    given = [way for way in ways if 2 not in (way if subject == "any" else way[:1])]
    hits = sum(sum(way) % 2 == 0 or len(set(way)) == 1 for way in given)
    assert sampler_for(setup).chance == Fraction(hits, len(given))


def shares(results):
    counts = Counter(results)
    return {result: Fraction(count, counts.total()) for result, count in counts.items()}


@pytest.mark.parametrize(("measure", "pick"), [("highest", max), ("lowest", min)])
def test_the_highest_and_lowest_agree_with_brute_force(measure, pick):
    bag = Device("bag", "Bag", (-1, 2, 7), (3, 2, 1), 2, replace=False)
    ways = itertools.product(itertools.permutations([-1, -1, -1, 2, 2, 7], 2), DIE.faces)
    sampler = sampler_for(Setup((bag, DIE), measure, event=result_is(2)))
    assert sampler.chances == shares(pick(*drawn, face) for drawn, face in ways)


@pytest.mark.parametrize(("reds", "blues"), [(1, 4), (2, 4), (3, 2), (2, 130)])
def test_tries_without_replacement_agree_with_brute_force(reds, blues):
    bag = Device("bag", "Bag", ("red", "blue"), (reds, blues), replace=False)
    even = Condition((Clause("result", "even"),))
    sampling = Sampling(Setup((bag,), trial="tries", until=result_is("red"), event=even), seed=1)
    places = itertools.combinations(range(1, reds + blues + 1), reds)
    waits = [Fraction(min(red)) for red in places]
    sampler = sampling.sampler
    assert sampler.chance == shares(wait % 2 for wait in waits)[0]
    assert sampler.moments == (statistics.mean(waits), statistics.pvariance(waits))
    sampling.run(3000)
    for wait, chance in shares(waits).items():
        assert sampler.chance_of_more(int(wait) - 1) - sampler.chance_of_more(int(wait)) == chance
        assert sampling.seen[wait] / 3000 == pytest.approx(float(chance), abs=0.03)


def test_draws_from_a_bag_are_not_named_as_bags():
    [bag] = CLASSICS["bag"].devices
    assert sampler_for(CLASSICS["bag"]).columns == ["Draw 1", "Draw 2"]
    mixed = Setup((bag, replace(DIE, draws=2)), "count", "red", event=result_is(1))
    assert sampler_for(mixed).columns == ["Bag draw 1", "Bag draw 2", "Die 1", "Die 2"]


@pytest.mark.parametrize("key", CLASSICS)
def test_trials_near_the_exact_chance_are_stored_whole(key):
    sampling = Sampling(CLASSICS[key], seed=1)
    sampling.run(2000)
    assert sampling.hits[-1] / 2000 == pytest.approx(float(sampling.sampler.chance), abs=0.04)
    resumed = Sampling.resumed(sampling.heading() | {"batches": sampling.batches})
    assert resumed.to_csv() == sampling.to_csv()


def test_too_many_cases_are_refused():
    with pytest.raises(KwatlabError, match="25,000 cases"):
        sampler_for(Setup((replace(DIE, draws=24),), "total", event=result_is(24)))


def test_setting_the_dice_changes_the_experiment():
    roller = DiceRoller()
    roller.dice = "non-transitive"
    assert (roller.dice, roller.chance) == ("non-transitive", Fraction(2, 3))
    roller.dice = "2d6"
    assert (roller.dice, roller.chance) == ("2d6", Fraction(11, 36))


def test_hidden_contents_are_in_neither_scene_nor_kit():
    bag = Device("bag", "Bag", ("red", "mauve"), (700, 311))
    code = Setup((bag,), event=result_is("red"), cover="locked").code
    roller = DiceRoller(f"?setup={code}")
    shown = json.dumps([roller.scene, roller.kit])
    assert roller.chance is None
    assert "mauve" not in shown
    assert code not in shown
