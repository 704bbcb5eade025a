import json
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path

import pytest

from kwatlab import (
    CHANCE,
    D6,
    Distribution,
    Game,
    Kwat,
    KwatlabError,
    Record,
    Result,
    Step,
    simulate,
)
from kwatlab.core.bots import at_random
from kwatlab.core.registry import GAMES
from kwatlab.core.work import finish
from kwatlab.games.kwat.bots import passer, roller
from kwatlab.odds.simulation.estimates import estimate_chance, estimate_mean
from kwatlab.odds.simulation.running import simulating

REFERENCE = json.loads((Path(__file__).parents[2] / "samples/kwat-odds.json").read_text())["tables"]
ONLY_ZERA = (0, 0, 0, 0, 0, 1)


@dataclass(frozen=True)
class HighRoll(Game):
    """Each of two players rolls once, and scores the roll."""

    name = "high-roll"
    players: int = 2

    def start(self):
        return ()

    def mover(self, state):
        return CHANCE if len(state) < 2 else None

    def choices(self, state):
        return ()

    def chances(self, state):
        return D6

    def advance(self, state, face):
        return Step((*state, face), ends_turn=True)

    def result(self, state):
        return Result(tuple(seat for seat in (0, 1) if state[seat] == max(state)), state)


def readable(bots):
    """The same bots in disguise, so that the kernel does not know them."""
    return [lambda decision, bot=bot: bot(decision) for bot in bots]


def agree(*estimates, true=None):
    """Whether values lie within about four standard errors of each other."""
    values = [estimate.value for estimate in estimates] + ([] if true is None else [true])
    return max(values) - min(values) <= sum(each.high - each.low for each in estimates)


@pytest.mark.parametrize("table", REFERENCE, ids=lambda t: f"{t['tokens']}-{'-'.join(t['bots'])}")
def test_the_kernel_agrees_with_the_reference_odds(table):
    game = Kwat(table["players"], table["tokens"], table["pot"], revive=table["revive"])
    result = simulate(game, table["bots"], 200_000, seed=1)
    assert (result.games, result.cut_off, result.mean_score) == (200_000, 0, None)
    assert all(agree(win, true=true) for win, true in zip(result.win, table["win"], strict=True))
    assert agree(result.mean_turns, true=table["mean_turns"])
    assert abs(result.median_turns - table["median_turns"]) <= 1


@pytest.mark.parametrize(
    ("start", "cap"),
    [
        (
            Kwat(
                3, 2, 1, 1, acting_weights=(9, 0, 5, 1, 2, 3), counting_weights=(0, 1, 2, 3, 4, 0)
            ),
            99,
        ),
        (Record(Kwat(3, 2, 1)).play("pass, oyo pełinat, roll"), 4),
        (Record(Kwat(3, 2, 1, together=False)).play("rahi"), 99),
    ],
    ids=["weighted dice", "in play, with a cap", "one die thrown"],
)
def test_the_kernel_agrees_with_the_readable_rules(start, cap):
    bots = [passer, roller, passer]
    quick = simulate(start, bots, 50_000, seed=2, most_turns=cap)
    slow = simulate(start, readable(bots), 1500, seed=2, most_turns=cap)
    assert all(map(agree, quick.win, slow.win))
    assert agree(quick.mean_turns, slow.mean_turns)
    assert agree(*(estimate_chance(each.cut_off, each.games) for each in (quick, slow)))
    assert max(quick.lengths) <= cap


@pytest.mark.parametrize("name", GAMES)
def test_every_game_can_be_simulated(name):
    result = simulate(GAMES[name](), at_random, 4, seed=1)
    assert result.games == 4
    assert sum(map(float, result.win)) == pytest.approx(1)


def test_ties_are_shared_and_scores_kept():
    result = simulate(HighRoll(), games=3000, seed=3)
    assert sum(map(float, result.win)) == pytest.approx(1)
    assert agree(result.win[0], true=0.5)
    assert all(agree(score, true=3.5) for score in result.mean_score)
    assert result.lengths == Distribution([2])
    assert "Seat 1 scores" in repr(result)


def test_intervals_match_textbook_values_and_cover_the_truth():
    assert f"{estimate_chance(81, 263):.4f}" == "0.3080 (0.2553 to 0.3662)"
    assert f"{estimate_chance(0, 20):.4f}" == "0.0000 (0.0000 to 0.1611)"
    assert f"{estimate_mean({1: 50, 3: 50}):.3f}" == "2.000 (1.803 to 2.197)"
    assert 1e9 in estimate_mean({7: 1})
    runs = [simulate(Kwat(2), games=400, seed=seed) for seed in range(100)]
    assert 88 <= sum(REFERENCE[0]["win"][0] in run.win[0] for run in runs) <= 99
    assert 88 <= sum(REFERENCE[0]["mean_turns"] in run.mean_turns for run in runs) <= 99


def test_a_bot_asked_in_batches_plays_the_same_games():
    class Batched:
        sizes = ()

        def __call__(self, decision):
            return at_random(decision)

        def decide_many(self, decisions):
            self.sizes += (len(decisions),)
            return [at_random(decision) for decision in decisions]

    bot = Batched()
    assert simulate(Kwat(2), bot, 60, seed=4) == simulate(Kwat(2), at_random, 60, seed=4)
    assert bot.sizes[0] == 60
    bot.decide_many = lambda decisions: []
    with pytest.raises(KwatlabError, match="gave 0 answers to 60"):
        simulate(Kwat(2), bot, 60)


def test_slices_grow_and_end_on_the_whole_result():
    results, shares = [], []
    work = simulating(HighRoll(), games=700, seed=5, progress=results.append)
    assert finish(work, shares.append) == results[-1] == simulate(HighRoll(), games=700, seed=5)
    assert [result.games for result in results] == [25, 50, 100, 200, 400, 650, 700]
    assert len(shares) > 2 * len(results)
    assert (shares, shares[-1]) == (sorted(shares), pytest.approx(1))


def test_a_fresh_seed_is_reported_so_that_a_run_can_be_repeated():
    first, second = simulate(Kwat(), games=500), simulate(Kwat(), games=500)
    assert first.seed != second.seed
    assert simulate(Kwat(), games=500, seed=first.seed) == first


def assert_same_on(executor):
    for bots, games in [("passer,roller", 2_000_009), (at_random, 600)]:
        alone = simulate(Kwat(2, 2), bots, games, seed=6)
        assert simulate(Kwat(2, 2), bots, games, seed=6, executor=executor) == alone


def test_a_process_pool_gives_the_same_result():
    with ProcessPoolExecutor(2, get_context("spawn")) as pool:
        assert_same_on(pool)
        with pytest.raises(KwatlabError, match="top level of a module"):
            simulate(Kwat(), readable([roller]), executor=pool)


def test_a_dask_cluster_gives_the_same_result():
    from distributed import Client, LocalCluster

    # Unless told otherwise, the scheduler's status pages listen on every interface.
    loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **loopback) as cluster,
        Client(cluster) as client,
    ):
        assert_same_on(client.get_executor())


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        (Kwat(pass_limit=None), "passer"),
        (Kwat(acting_weights=ONLY_ZERA), "roller"),
        (Kwat(acting_weights=ONLY_ZERA), "passer"),
        (Kwat(acting_weights=(0, 0, 0, 0, 1, 1)), "roller"),
        (Kwat(40, counting_weights=ONLY_ZERA), "roller"),
        (Kwat(2, acting_weights=(0, 1, 0, 0, 0, 0), counting_weights=(0, 0, 0, 1, 0, 0)), "roller"),
    ],
)
def test_rules_that_never_end_are_reported(game, bots):
    with pytest.raises(KwatlabError, match="can never end"):
        simulate(game, bots)


def test_games_that_get_stuck_are_cut_off_and_counted():
    result = simulate(Kwat(pass_limit=None), "passer,passer,roller", 1000, 7, most_turns=200)
    assert 0 < result.cut_off < 1000
    assert sum(map(float, result.win)) == pytest.approx(1 - result.cut_off / 1000)
    assert "Cut off" in repr(result)
    none_ended = simulate(Kwat(5), games=10, most_turns=1)
    assert (none_ended.cut_off, none_ended.mean_turns, none_ended.median_turns) == (10, None, None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"games": 0}, "number of games"),
        ({"games": 10**11}, "number of games"),
        ({"seed": -1}, "seed"),
        ({"most_turns": 0}, "turn cap"),
        ({"bots": "human"}, "a bot in every seat"),
        ({"bots": lambda decision: "roll"}, "must return a Distribution"),
        ({"bots": lambda decision: Distribution(["pass"])}, "not allowed now"),
        ({"executor": 4}, "Give an executor"),
    ],
)
def test_mistakes_are_explained(arguments, message):
    with pytest.raises(KwatlabError, match=message):
        simulate(Kwat(), **arguments)
