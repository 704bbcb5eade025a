"""Plays Kwąt between rollers and passers on the array kernel."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from kwatlab.bots.kwat import passer, roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.simulation.kwat_kernel import NUMBER, Tables
from kwatlab.odds.simulation.plan import Plan, Playing
from kwatlab.odds.simulation.results import Counts
from kwatlab.odds.simulation.throws import Throws

CHUNK = 1 << 17
# Dropping finished games costs more than a turn, so they are carried until this share is left.
_SWEEP_BELOW = 0.7


def can_play(plan: Plan) -> bool:
    """Whether the kernel knows the rules and the bots. A subclass of Kwat may change any rule."""
    return type(plan.game) is Kwat and all(bot in (roller, passer) for bot in plan.policies)


def play_chunk(plan: Plan, numbers: range) -> Playing:
    """Play these games a round of the table at a time."""
    game, start, counts = cast(Kwat, plan.game), plan.start, Counts()
    bits = np.random.SFC64(np.random.SeedSequence(plan.seed, spawn_key=[numbers.start]))
    acting_die, counting_die = (
        Throws(game.acting_weights, bits),
        Throws(game.counting_weights, bits),
    )
    tables = Tables(game, start, len(numbers))
    turns = np.zeros(len(tables), np.int32)
    seats = [(start.seat + place) % game.players for place in range(game.players)]
    # The start may lie within a turn, with the choice made and even one die thrown.
    must_roll, thrown = start.rolling, start.acting
    offered = 0
    while len(tables):
        turns_this_round = np.zeros(len(tables), np.uint8)
        for seat in seats:
            acting, counting = acting_die.take(len(tables)), counting_die.take(len(tables))
            if thrown:
                acting = np.full_like(acting, NUMBER[thrown])
            tries_to_pass = plan.policies[seat] is passer and not must_roll
            turns_this_round += tables.turn(seat, acting, counting, tries_to_pass)
            must_roll, thrown = False, None
            yield
        turns += turns_this_round
        offered += game.players
        running = tables.running()
        going_on = running & (turns < plan.most_turns) if offered >= plan.most_turns else running
        if np.count_nonzero(going_on) < _SWEEP_BELOW * len(tables):
            ended = np.flatnonzero(~running & (turns <= plan.most_turns))
            _count(counts, tables, turns, ended)
            kept = np.flatnonzero(going_on)
            counts.cut_off += len(tables) - len(ended) - len(kept)
            tables.keep(kept)
            turns = turns.take(kept)
    return counts


def _count(
    counts: Counts, tables: Tables, turns: NDArray[np.int32], ended: NDArray[np.intp]
) -> None:
    for seat, hands in enumerate(tables.hands.take(ended, axis=1)):
        counts.winners[seat,] += int(np.count_nonzero(hands))
    lengths = np.bincount(turns.take(ended))
    seen = np.flatnonzero(lengths)
    counts.lengths.update(dict(zip(seen.tolist(), lengths[seen].tolist(), strict=True)))
