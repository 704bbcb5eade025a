import itertools
import json
import statistics
from fractions import Fraction
from pathlib import Path

import pytest

from kwatlab import DiceRoller
from kwatlab.experiments.setups import SETUP, read_setup

SAMPLES = Path(__file__).parents[1] / "samples"
# The first draw is 2 or 5. The die shows 0, or else a 5 is drawn.
SAMPLE_CHANCE = Fraction(1, 3) + Fraction(2, 3) * (Fraction(1, 3) + Fraction(2, 3) / 5)


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8").strip()


def test_a_version_1_set_up_opens(page):
    setup = read_setup(SETUP.read(sample("setup-v1.json")))
    roller = page(DiceRoller(dashboard=True), link=sample("setup-link-v1.txt")).widget
    assert roller.dice == f"?setup={setup.code}"
    assert (roller.chance, roller.show_as) == (SAMPLE_CHANCE, "fraction")


def test_version_1_trials_open(page):
    browser = page(DiceRoller(), stored=sample("trials-v1.json"))
    roller = browser.widget
    assert (roller.rolls, roller.chance) == (12, SAMPLE_CHANCE)
    assert roller.counts["result"] == {2: 1, 4: 7, 5: 4}
    assert browser.scene["sampler"]["samples"]["taken"] == 4
    assert json.loads(browser.stored)["batches"] == json.loads(sample("trials-v1.json"))["batches"]


@pytest.mark.parametrize("statistic", ["mean", "share"])
def test_repeated_samples_agree_with_brute_force(page, statistic):
    differences = [abs(one - other) for one, other in itertools.product(range(6), repeat=2)]
    values = differences if statistic == "mean" else [int(one == 1) for one in differences]
    means = [sum(pair) / 2 for pair in itertools.product(values, repeat=2)]
    exact = [statistics.fmean(means), statistics.pstdev(means)]
    browser = page(DiceRoller("difference", seed=1))
    browser.send("choose samples", statistic=statistic, size=2)
    browser.send("take samples", times=1000)
    samples = browser.scene["sampler"]["samples"]
    assert samples["exact"] == pytest.approx(exact)
    assert samples["seen"] == pytest.approx(exact, rel=0.1)
    drawn = [one["from"] for one in samples["bins"] for _ in range(one["seen"])]
    assert samples["seen"] == pytest.approx([statistics.fmean(drawn), statistics.pstdev(drawn)])


@pytest.mark.parametrize(
    ("dice", "title"),
    [
        ("horse-race", "10 races: Horse race"),
        ("bag", "10 throws: Bag"),
        ("kwat", "10 rolls: Kwąt dice"),
        ("1d6", "10 rolls: 1 ordinary die"),
        ("2d6", "10 rolls: 2 ordinary dice"),
        ("red,purple", "10 rolls: red, purple dice"),
    ],
)
def test_earlier_work_names_the_experiment(page, dice, title):
    browser = page(DiceRoller(dice))
    browser.send("roll", times=10)
    assert browser.scene["journal"]["label"]["title"] == title


def test_a_summary_spares_the_reader_a_fraction_of_fifty_digits():
    assert repr(DiceRoller("horse-race")).endswith("exact chance 32%>")
