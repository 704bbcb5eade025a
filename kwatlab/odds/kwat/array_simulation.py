"""Simulates Kwąt between rollers and passers on the array kernel."""

from typing import cast

import numpy as np
from numpy.typing import NDArray

from kwatlab.core.game import Result
from kwatlab.core.guard import has_rules_of
from kwatlab.core.work import Work
from kwatlab.games.kwat.bots import passer, roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.kwat.kernel import NUMBER, Tables
from kwatlab.odds.kwat.throws import two_dice
from kwatlab.odds.simulation.matchup import Matchup
from kwatlab.odds.simulation.results import Counts
from kwatlab.odds.simulation.rows import Row

# Enough games to outweigh the cost of calling numpy, and few enough to stay in the cache.
_TABLES = 200_000
# Dropping finished games costs more than a turn, so they are carried until there are this many.
_SHARE_TO_DROP = 0.3
# Games grow longer with the players, so past a usual table a chunk holds so many seats.
_SEATS_IN_A_CHUNK, _USUAL_PLAYERS = 4_000_000, 4

_Places = NDArray[np.intp]


def can_play(matchup: Matchup) -> bool:
    """Whether the kernel knows the rules and the bots."""
    simple = all(bot in (roller, passer) for bot in matchup.policies)
    return simple and has_rules_of(matchup.game, Kwat)


def chunk_size(matchup: Matchup) -> int:
    """Large, because a chunk's last few games are slow to finish; smaller where games are long."""
    # Games that start within a turn must all start together.
    if matchup.start.rolling:
        return _TABLES
    return max(_TABLES, _SEATS_IN_A_CHUNK // max(_USUAL_PLAYERS, matchup.game.players))


def play_chunk(matchup: Matchup, numbers: range) -> Work[Counts]:
    """Play these games a round at a time. After each round, free tables start new games."""
    game, start, counts = cast(Kwat, matchup.game), matchup.start, Counts()
    bits = np.random.SFC64(np.random.SeedSequence(matchup.seed, spawn_key=[numbers.start]))
    throw = two_dice(game.acting_weights, game.counting_weights, bits)
    tables = Tables(game, start, min(len(numbers), _TABLES))
    turns = np.zeros(len(tables), np.int32)
    lengths = np.zeros(1, np.intp)
    unstarted = len(numbers) - len(tables)
    seats = [(start.seat + place) % game.players for place in range(game.players)]
    must_roll, thrown = start.rolling, start.acting
    log = _Log(matchup, numbers, len(tables)) if matchup.keeps_rows else None
    while len(tables):
        turns_this_round = np.zeros(len(tables), np.uint8)
        for seat in seats:
            acting, counting = throw(len(tables))
            if thrown:
                acting = np.full_like(acting, NUMBER[thrown])
            tries_to_pass = matchup.policies[seat] is passer and not must_roll
            turns_this_round += tables.turn(seat, acting, counting, tries_to_pass)
            must_roll, thrown = False, None
            yield 1 - (unstarted + len(tables)) / len(numbers)
        turns += turns_this_round
        running = tables.running()
        is_free = ~running | (turns >= matchup.most_turns)
        if not unstarted and np.count_nonzero(is_free) < _SHARE_TO_DROP * len(tables):
            continue
        free = np.flatnonzero(is_free)
        ended = free[~running.take(free) & (turns.take(free) <= matchup.most_turns)]
        for seat, hands in enumerate(tables.hands):
            counts.winners[seat,] += int(np.count_nonzero(hands.take(ended)))
        lengths = _tallied(lengths, turns.take(ended))
        counts.cut_off += len(free) - len(ended)
        reused = free[:unstarted]
        if log:
            log.note(tables, turns, free, ended, reused)
        tables.restart(reused)
        turns[reused] = 0
        unstarted -= len(reused)
        if len(reused) < len(free):
            is_free[reused] = False
            kept = np.flatnonzero(~is_free)
            tables.keep(kept)
            turns = turns.take(kept)
    seen = np.flatnonzero(lengths)
    counts.lengths.update(dict(zip(seen.tolist(), lengths[seen].tolist(), strict=True)))
    if log:
        counts.rows = (log.rows,)
    return counts


class _Log:
    """Follows which game is at each table, to write a row as it ends."""

    def __init__(self, matchup: Matchup, numbers: range, tables: int) -> None:
        self.rows: list[Row] = []
        self._most_turns = matchup.most_turns
        self._playing = np.array(numbers[:tables])
        self._unstarted = numbers[tables:]
        # The last is for a game that is cut off.
        self._results = [*(Result(winners=(seat,)) for seat in range(matchup.game.players)), None]

    def note(
        self,
        tables: Tables,
        turns: NDArray[np.int32],
        free: _Places,
        ended: _Places,
        reused: _Places,
    ) -> None:
        """Write the free tables' rows. Those reused start the next games, and the rest go."""
        winners = np.full(len(tables), -1)
        for seat, hands in enumerate(tables.hands):
            winners[ended[hands.take(ended) > 0]] = seat
        lengths = np.minimum(turns[free], self._most_turns).tolist()
        results = map(self._results.__getitem__, winners[free].tolist())
        self.rows += map(Row, self._playing[free].tolist(), lengths, results)
        self._playing[reused] = self._unstarted[: len(reused)]
        self._unstarted = self._unstarted[len(reused) :]
        self._playing = np.delete(self._playing, free[len(reused) :])


def _tallied(tally: NDArray[np.intp], values: NDArray[np.int32]) -> NDArray[np.intp]:
    """The tally of each whole number, with these values added."""
    added = np.bincount(values, minlength=len(tally))
    added[: len(tally)] += tally
    return added
