"""Playing any game by typing moves."""

from collections.abc import Callable
from typing import Any

import typer

from kwatlab.core.bots import policies
from kwatlab.core.errors import IllegalMove
from kwatlab.core.playing import play_on
from kwatlab.core.policy import seeded
from kwatlab.core.record import Record
from kwatlab.core.text import listing, tidy

_MOST_MOVES_OFFERED = 8
# Clears the screen and what has scrolled off it.
_WIPE = "\033[2J\033[3J\033[H"


def converse(
    record: Record[Any, Any],
    describe: Callable[[Record[Any, Any]], str],
    keep: Callable[[Record[Any, Any]], None],
    seed: int | None,
    confide: Callable[[Record[Any, Any]], str] | None = None,
) -> Record[Any, Any]:
    """Ask people for their moves until the game ends or they stop. `keep` gets every position.

    A game with secrets gives `confide`: what the player to move may see alone. Where people share
    the keyboard, that waits until they ask, and the screen is cleared after each answer.
    """
    rng, seated = seeded(seed), policies(record.game, record.lineup.bots)
    earlier: list[Record[Any, Any]] = []
    told = record.turns
    shared = confide is not None and record.lineup.bots.count(None) > 1
    print("Type a move, or what your real dice show. Enter makes the first move offered.")
    print("Type undo to take your last move back, and quit to stop.")
    while True:
        record = play_on(record, seated, rng)
        keep(record)
        for number in range(told + 1, record.turns + 1):
            print(f"{number}. {record.turn(number).story}")
        print(describe(record))
        if record.result:
            return record
        if confide and (secret := confide(record)):
            if shared and not _handed_over(record):
                return record
            print(secret)
        answer = _ask(record, earlier)
        if shared:
            typer.echo(_WIPE, nl=False)
        if answer is None:
            return record
        told, record = min(record.turns, answer.turns), answer


def _mover(record: Record[Any, Any]) -> str:
    seat = record.game.mover(record.state)
    assert isinstance(seat, int), "chance has already been played"
    return record.lineup.names[seat]


def _read(prompt: str) -> str | None:
    """A typed line, or None to stop."""
    try:
        text = input(prompt)
    except (EOFError, KeyboardInterrupt):
        print()
        return None
    return None if tidy(text) == "quit" else text


def _handed_over(record: Record[Any, Any]) -> bool:
    return _read(f"{_mover(record)}, press Enter when nobody else is looking. ") is not None


def _ask(record: Record[Any, Any], earlier: list[Record[Any, Any]]) -> Record[Any, Any] | None:
    """The record after a legal answer, or None to stop."""
    game, state = record.game, record.state
    moves = [game.write_move(move) for move in game.choices(state)]
    offer = moves if len(moves) <= _MOST_MOVES_OFFERED else [*moves[:3], "the like"]
    while True:
        text = _read(f"{_mover(record)}, {listing(offer, 'or')}? ")
        if text is None:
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
