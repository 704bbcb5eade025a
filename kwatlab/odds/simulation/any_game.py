"""Plays any game with any bots by its readable rules, a chunk's games side by side."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from kwatlab.core.distribution import Distribution
from kwatlab.core.game import CHANCE
from kwatlab.core.policy import Decision, ask_many
from kwatlab.core.record import MOST_MOVES
from kwatlab.core.work import Work
from kwatlab.odds.simulation.matchup import Matchup
from kwatlab.odds.simulation.results import Counts
from kwatlab.odds.simulation.rows import Row

CHUNK = 250


@dataclass(slots=True)
class _Table:
    """One game under way. It has a generator of its own, so the others cannot affect it."""

    number: int
    state: Any
    rng: Random
    turns: int = 0
    moves_this_turn: int = 0


def play_chunk(matchup: Matchup, numbers: range) -> Work[Counts]:
    """Play these games a move at a time, asking each bot about all its positions at once."""
    game, counts = matchup.game, Counts()
    tables = [_Table(n, matchup.start, Random(matchup.seed << 64 | n)) for n in numbers]
    rows: list[Row] = []
    # A bot that has several seats is asked once for them all.
    first_seats = list(map(matchup.policies.index, matchup.policies))
    while tables:
        running: list[_Table] = []
        waiting: dict[int, list[tuple[_Table, Decision]]] = {}
        for table in tables:
            mover = game.mover(table.state)
            if mover is None and (result := game.result(table.state)):
                counts.count(result, table.turns)
                rows.append(Row(table.number, table.turns, result))
            elif mover is None or _is_at_the_cap(matchup, table):
                counts.cut_off += 1
                rows.append(Row(table.number, table.turns, None))
            else:
                running.append(table)
                if mover is CHANCE:
                    _move(matchup, table, game.chances(table.state))
                else:
                    view, choices = game.view(table.state, mover), game.choices(table.state)
                    asked = table, Decision(game, mover, view, choices)
                    waiting.setdefault(first_seats[mover], []).append(asked)
        for seat, asking in waiting.items():
            answers = ask_many(matchup.policies[seat], [decision for _, decision in asking])
            for (table, decision), moves in zip(asking, answers, strict=True):
                _move(matchup, table, moves, decision.choices)
        tables = running
        yield 1 - len(tables) / len(numbers)
    if matchup.keeps_rows:
        counts.rows = (rows,)
    return counts


def _is_at_the_cap(matchup: Matchup, table: _Table) -> bool:
    return table.turns >= matchup.most_turns or table.moves_this_turn >= MOST_MOVES


def _move(
    matchup: Matchup, table: _Table, moves: Distribution[Any], legal: Sequence[Any] | None = None
) -> None:
    move = moves.sample(table.rng) if len(moves) > 1 else next(iter(moves))
    # Only a move that looks wrong pays for `apply`, which explains what is wrong with it.
    make = matchup.game.advance if legal is None or move in legal else matchup.game.apply
    step = make(table.state, move)
    table.state = step.state
    table.turns += step.ends_turn
    table.moves_this_turn = 0 if step.ends_turn else table.moves_this_turn + 1
