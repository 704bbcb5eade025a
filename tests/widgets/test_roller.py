import gzip
import json
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import pytest

from kwatlab import D6, DiceRoller, Die, KwatlabError

SAMPLES = Path(__file__).parents[1] / "samples"
STORED = (SAMPLES / "rolls-v1.json").read_text(encoding="utf-8")
LINK = (SAMPLES / "roller-link-v1.txt").read_text(encoding="utf-8").strip()


def test_counts_are_traits_that_change_together():
    roller, seen = DiceRoller("2d6"), []
    roller.observe(lambda _: seen.append((roller.rolls, roller.counts["total"][7])), "rolls")
    roller.add_rolls("3 4, 6 1, 2 2")
    assert seen == [(3, 2)]
    assert (roller.real_rolls, roller.hits, roller.frequency) == (3, 1, 1 / 3)
    assert repr(roller) == (
        "<DiceRoller: 2d6 dice, 3 rolls; At least one six: 1 of 3, exact chance 11/36>"
    )


def test_a_new_event_is_counted_over_all_rolls_so_far(page):
    roller = DiceRoller()
    roller.roll(500)
    browser = page(roller)
    browser.send("watch", event="porya")
    assert roller.hits == browser.scene["event"]["hits"][-1] == roller.counts["acting"]["poryą"]
    roller.event = lambda acting, counting: counting == "łam"
    assert (roller.hits, roller.chance) == (roller.counts["counting"]["łam"], Fraction(1, 6))
    with pytest.raises(KwatlabError, match="must take 2 arguments"):
        roller.event = lambda a, b, c: True
    assert roller.chance == Fraction(1, 6)


def test_own_dice_and_event_are_found_again_after_other_dice(page):
    def heads_and_six(coin, die):
        return (coin, die) == ("heads", 6)

    roller = DiceRoller([Die("coin", ["heads", "tails"], [3, 1]), D6], event=heads_and_six)
    browser = page(roller)
    browser.send("choose dice", key="kwat")
    assert roller.event == "out"
    browser.send("choose dice", key="own")
    browser.send("watch", event="own")
    assert (roller.event, roller.chance) == (heads_and_six, Fraction(1, 8))
    assert browser.scene["event"]["name"] == "heads and six"


def test_a_seed_repeats_after_a_reset_and_is_not_resumed_in_a_notebook(page):
    roller = DiceRoller(seed=3)
    roller.roll(50)
    first = roller.to_csv()
    roller.reset()
    roller.roll(50)
    assert roller.to_csv() == first
    assert page(roller).stored is None


def test_taps_made_before_the_first_is_answered_all_throw(page):
    browser = page(DiceRoller())
    for _ in range(2):
        browser.send("roll", 0, times=10)
    assert browser.widget.rolls == 20


@pytest.mark.parametrize(
    ("action", "arguments"),
    [
        ("reset", {}),
        ("choose dice", {"key": "3d6"}),
        ("weigh", {"weights": [["2"] + ["1"] * 5] * 2}),
        ("add rolls", {"text": "zera"}),
    ],
)
def test_can_be_undone(page, action, arguments):
    roller = DiceRoller(event="blank")
    browser = page(roller)
    browser.send("roll", times=100)
    before = roller.to_csv(), roller.hits, browser.stored
    assert browser.send(action, **arguments)["undo"]
    assert roller.rolls != 100
    browser.send("show as", style="fraction")
    browser.send("show as", style="percent")
    browser.send("undo")
    assert (roller.to_csv(), roller.hits, browser.stored) == before


@pytest.mark.parametrize(
    ("action", "arguments", "message"),
    [
        ("roll", {"times": 10**6}, "at most 1,000,000"),
        ("roll die", {"place": 2}, "from 0 to 1"),
        ("add rolls", {"text": "oyo mwi, ojo mwi"}, "roll 2"),
        ("watch", {"event": "own"}, "no event called"),
        ("show as", {"style": "odds"}, "fraction, decimal or percent"),
        ("choose dice", {"key": "9d6"}, "no dice called"),
        ("weigh", {"weights": [["0"] * 6] * 2}, "cannot land"),
        ("weigh", {"weights": [["1.5"] * 6] * 2}, "weight of oyo"),
        ("weigh", {"weights": []}, "2 lists of weights"),
    ],
)
def test_bad_input_is_named_and_changes_nothing(page, action, arguments, message):
    browser = page(DiceRoller())
    browser.send("roll", times=10)
    before = browser.stored, browser.scene["tallies"]
    assert message in browser.send(action, **arguments)["error"]
    assert (browser.stored, browser.scene["tallies"]) == before


def test_neither_scene_nor_storage_grows_with_the_rolls(page):
    browser, sizes = page(DiceRoller()), []
    for times in (10, 200_000):
        browser.send("roll", times=times)
        sizes.append((len(json.dumps(browser.scene)), len(browser.stored)))
    (few_scene, few_stored), (many_scene, many_stored) = sizes
    assert many_scene < 1.25 * few_scene < 6000
    assert many_stored - few_stored == len("200010") - len("10")


def test_work_resumes_even_in_the_middle_of_a_roll(page):
    first = page(DiceRoller())
    first.send("roll", times=100)
    first.send("add rolls", text="rahi nanara, zera")
    first.send("roll die", place=1)
    first.send("watch", event="lam")
    second = page(DiceRoller(), stored=first.stored)
    assert second.widget.to_csv() == first.widget.to_csv()
    assert all(second.scene[part] == first.scene[part] for part in ("dice", "event"))


def test_the_stored_sample_gives_the_same_rolls_as_ever(page):
    browser = page(DiceRoller(), stored=STORED)
    assert json.loads(browser.stored) == json.loads(STORED)
    assert list(browser.widget.counts["acting"].values()) == [17, 14, 17, 20, 25, 21]
    assert browser.widget.hits == Fraction(249, 8)


@pytest.mark.parametrize(
    "stored",
    [
        STORED[:200],
        "[]",
        STORED.replace('"version": 1', '"version": 2'),
        STORED.replace("3T", "3z"),
        STORED.replace("0, 2]", "2]"),
        STORED.replace("110", "1000000"),
        STORED.replace("[0]", "0"),
        STORED.replace('{ "seed": 77, "count": 0 }', "7"),
    ],
    ids=["cut", "foreign", "newer", "bad roll", "bad tally", "too many", "wrong kind", "bad batch"],
)
def test_unreadable_work_is_not_resumed(page, stored):
    browser = page(DiceRoller(), stored=stored)
    assert "could not be resumed" in browser.opened["error"]
    assert browser.widget.rolls == 0


def test_the_sample_link_opens_and_is_written_alike(page):
    browser = page(DiceRoller(dashboard=True), link=LINK)
    assert browser.send("link")["query"] == LINK
    browser.send("roll", times=50)
    twin = DiceRoller("red,purple", weights=[[1, 1, 1, 1, 1, 3], [1] * 6], seed=7)
    twin.roll(50)
    assert browser.widget.counts == twin.counts


@pytest.mark.parametrize(
    "flaw", ["event=oyo", "show=odds", "seed=-1", "weights=1,2", "colour=red", "v=2", "dice=1d6"]
)
def test_none_of_a_broken_link_is_used(page, flaw):
    browser = page(DiceRoller(dashboard=True), link=f"dice=2d6&{flaw}")
    assert "link is broken" in browser.opened["error"]
    assert browser.scene["dice"]["key"] == "kwat"


def test_needs_no_numpy():
    code = "import kwatlab, sys; kwatlab.DiceRoller().roll(100); sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def test_a_tally_fills_the_bars_and_invents_no_pairs(page, tmp_path):
    browser = page(DiceRoller())
    tally = b"face,count\nrahi,40\nall,30"
    assert browser.upload("add file", gzip.compress(tally))["notice"] == "40 rolls added."
    assert "error" in browser.upload("add file", gzip.compress(tally)[:-9])
    roller = page(DiceRoller(), stored=browser.stored).widget
    (tmp_path / "tally.csv").write_bytes(tally)
    with pytest.warns(UserWarning, match="counted twice"):
        roller.add_file(tmp_path / "tally.csv")
    assert (roller.rolls, roller.real_rolls, roller.counts["counting"]["nanarą"]) == (80, 80, 60)
    assert (roller.hits, roller.frequency) == (0, None)
