"""Checking a game of one's own, by playing it at random and testing the contract on the way."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from kwatlab.core.checks import seeded, whole_number
from kwatlab.core.errors import KwatlabError
from kwatlab.core.game import CHANCE
from kwatlab.core.record import MOST_MOVES, Record
from kwatlab.core.text import counted
from kwatlab.games import saves
from kwatlab.games.contract import (
    AnyGame,
    BadGame,
    check_class,
    check_move,
    check_position,
    check_showing,
    explained,
)

_MOST_MOVES_TOLD = 30
_MOST_MOVES_TRIED = 40
_LARGEST_TRAP = 1000
_MOST_UNFINISHED = 3


@dataclass(frozen=True, repr=False)
class Checkup:
    """What `check_game` found. It is true if there is no `problem`.

    `moves` lead from the start to the problem, so `Record(game).extend(moves[:-1])` stops short.
    """

    name: str
    problem: str | None
    moves: tuple[Any, ...] = ()
    games: int = 0

    def __bool__(self) -> bool:
        return self.problem is None

    def __repr__(self) -> str:
        if self.problem is None:
            return f"{self.name}: no mistake found in {counted(self.games, 'random game')}."
        told = ", ".join(map(repr, self.moves[-_MOST_MOVES_TOLD:]))
        if len(self.moves) > _MOST_MOVES_TOLD:
            told = f"{len(self.moves):,} in all, ending {told}"
        return f"{self.name}: {self.problem}" + (told and f"\nThe moves that lead there: {told}")


def check_game(
    game: AnyGame, games: int = 30, seed: int | None = 0, *, most_moves: int = 5000
) -> Checkup:
    """Play random games, and tell the first mistake in plain words, with the moves that led to it.

    It is a mistake if no game ends within `most_moves`. A rare mistake may take more `games`.
    """
    games = whole_number("The number of games", games, 1, 100_000)
    most_moves = whole_number("The most moves", most_moves, 1, MOST_MOVES)
    name, rng, ended = getattr(game, "__name__", type(game).__name__), seeded(seed), 0
    for played in range(1, games + 1):
        moves: list[Any] = []
        try:
            with explained():
                record = checked_walk(game, rng, most_moves, moves)
                ended += bool(record.result)
                _check_no_trap(record, moves)
        except KwatlabError as error:
            return Checkup(name, str(error), tuple(moves), played)
        if not ended and played == min(games, _MOST_UNFINISHED):
            problem = (
                f"The game may never end: {counted(played, 'random game')} went on for "
                f"{most_moves:,} moves. Check that the goal can be reached, and that mover() then "
                "gives None. If games are meant to be longer, raise most_moves."
            )
            return Checkup(name, problem, tuple(moves), played)
    return Checkup(name, None, games=games)


def checked_walk(game: AnyGame, rng: Random, longest: int, moves: list[Any]) -> Record[Any, Any]:
    """One random game under all the checks. If one raises, `moves` holds the way there."""
    check_class(game)
    start, state, tried = Record(game), game.start(), 0
    while (legal := check_position(game, state)) and len(moves) < longest:
        is_chance = game.mover(state) is CHANCE
        move = game.chances(state).sample(rng) if is_chance else rng.choice(legal)
        # The moves not taken are tried too: all at first, and then ever more rarely.
        if rng.random() * tried < _MOST_MOVES_TRIED:
            check_showing(game, state, start.lineup.names)
            for other in _some(legal, rng):
                moves.append(other)
                check_position(game, check_move(game, state, other).state)
                moves.pop()
                tried += 1
        moves.append(move)
        state = check_move(game, state, move).state
    check_showing(game, state, start.lineup.names)
    record = start.extend(moves)
    if not all(isinstance(record.turn(n).story, str) for n in range(1, record.turns + 1)):
        raise BadGame("narrate() must return text.")
    if record.state != state or saves.loads(saves.dumps(record), game)[0] != record:
        raise BadGame(
            "The same moves do not give the same game twice. Keep all that changes in the "
            "state, and all the house rules in the class's fields."
        )
    return record


def _some(moves: Sequence[Any], rng: Random) -> Sequence[Any]:
    return moves if len(moves) <= _MOST_MOVES_TRIED else rng.sample(moves, _MOST_MOVES_TRIED)


def _check_no_trap(record: Record[Any, Any], moves: list[Any]) -> None:
    """Raise if no moves at all lead to an end, and cut `moves` to where the trap was entered."""
    game, found, seen = record.game, [record.state], {record.state}
    for state in found:
        if game.mover(state) is None or len(found) > _LARGEST_TRAP:
            return
        fresh = {game.advance(state, move).state for move in game.moves(state)} - seen
        found += fresh
        seen |= fresh
    states = [game.start(), *(step.state for step in record.steps)]
    del moves[next(made for made, state in enumerate(states) if state in seen) :]
    raise BadGame(
        f"The game can never end from the state {states[len(moves)]!r}, whatever is played. "
        "Check that advance() moves it on, and that mover() gives None at the goal."
    )
