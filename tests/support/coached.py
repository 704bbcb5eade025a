"""Seeded Qwinto games, for tests that need many real positions."""

from functools import cache
from random import Random

from kwatlab import Qwinto, QwintoCards, Record, play
from kwatlab.coach.advice import decision_at
from kwatlab.coach.player.bots import Searcher
from kwatlab.core.bots import policies
from kwatlab.core.policy import ask_many

AS_ADVISED = Searcher()
"""Always takes the coach's advice, as `best` does except when it plays a card at a table."""


@cache
def played(game, seed=1):
    """A game between unlike bots, so that it has tidy sheets and spoilt ones."""
    bots = [AS_ADVISED, "good", "simple", "best", "random", "good"]
    return play(game, bots[: game.players], seed=seed)


def sample_games():
    games = (Qwinto(1), Qwinto(3), Qwinto(6), QwintoCards(1), QwintoCards(3))
    return [played(game, seed) for game in games for seed in (1, 2)]


def decisions_in(game, seed=1):
    states = [game.start(), *(step.state for step in played(game, seed).steps)]
    return [decision for state in states if (decision := decision_at(game, state))]


def many_records(game, bots, games, seed):
    """Whole games between bots, played side by side for speed."""
    return played_out([Record(game)] * games, bots, seed)


def played_out(records, bots, seed):
    """Each record played on to its end. Their games may differ in their challenge."""
    rng, seated = Random(seed), policies(records[0].game, bots)
    games, states = [one.game for one in records], [one.state for one in records]
    moves = [[] for _ in records]
    while running := [n for n, game in enumerate(games) if game.mover(states[n]) is not None]:
        decisions, answers = {n: decision_at(games[n], states[n]) for n in running}, {}
        for policy in set(seated):
            asked = {n: one for n, one in decisions.items() if one and seated[one.seat] is policy}
            answers.update(zip(asked, ask_many(policy, list(asked.values())), strict=True))
        for n in running:
            moves[n].append((answers.get(n) or games[n].chances(states[n])).sample(rng))
            states[n] = games[n].advance(states[n], moves[n][-1]).state
    return [record.extend(made) for record, made in zip(records, moves, strict=True)]
