"""Playing any game by typing moves."""

from collections.abc import Callable
from typing import Any

from kwatlab.bots import policies
from kwatlab.bots.playing import play_on
from kwatlab.core.errors import IllegalMove
from kwatlab.core.policy import seeded
from kwatlab.core.record import Record
from kwatlab.core.text import listing, tidy

_MOST_MOVES_OFFERED = 12


def converse(
    record: Record[Any, Any],
    describe: Callable[[Record[Any, Any]], str],
    keep: Callable[[Record[Any, Any]], None],
    seed: int | None,
) -> Record[Any, Any]:
    """Ask people for their moves until the game ends or they stop. `keep` gets every position."""
    rng, seated = seeded(seed), policies(record.game, record.lineup.bots)
    earlier: list[Record[Any, Any]] = []
    told = record.turns
    print("Type a move, or what your real dice show. Enter makes the first move offered.")
    print("Type undo to take your last move back, and quit to stop.")
    while True:
        record = play_on(record, seated, rng)
        keep(record)
        for number in range(told + 1, record.turns + 1):
            print(f"{number}. {record.turn(number).story}")
        print(describe(record))
        answer = None if record.result else _ask(record, earlier)
        if answer is None:
            return record
        told, record = min(record.turns, answer.turns), answer


def _ask(record: Record[Any, Any], earlier: list[Record[Any, Any]]) -> Record[Any, Any] | None:
    """The record after a legal answer, or None to stop."""
    game, state = record.game, record.state
    seat = game.mover(state)
    assert isinstance(seat, int), "chance has already been played"
    moves = [game.write_move(move) for move in game.choices(state)]
    offer = moves if len(moves) <= _MOST_MOVES_OFFERED else [*moves[:3], "the like"]
    while True:
        try:
            text = input(f"{record.lineup.names[seat]}, {listing(offer, 'or')}? ")
        except (EOFError, KeyboardInterrupt):
            print()
            return None
        if tidy(text) == "quit":
            return None
        if tidy(text) == "undo":
            if earlier:
                return earlier.pop()
            print("There is no move to take back.")
            continue
        try:
            answer = record.play(text.strip() or moves[0])
        except IllegalMove as error:
            print(error)
        else:
            earlier.append(record)
            return answer
