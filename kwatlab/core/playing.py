"""Letting bots and chance play."""

from collections.abc import Iterator, Sequence
from random import Random

from kwatlab.core.bots import Bots, policies, seat_bots
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game, Move, State, Step
from kwatlab.core.policy import Policy, next_moves, seeded
from kwatlab.core.record import MOST_MOVES, Record


def play(
    game: Game[State, Move] | Record[State, Move], bots: Bots = None, *, seed: int | None = None
) -> Record[State, Move]:
    """Let bots play a game, or the rest of a record, until it ends or a "human" seat must choose.

    The same seed gives the same game.
    """
    if isinstance(game, Game):
        named = [bot if isinstance(bot, str) else None for bot in seat_bots(game, bots)]
        record = Record(game, bots=named)
    else:
        record = game if isinstance(game, Record) else Record(game)
    return play_on(record, policies(record.game, bots), seeded(seed))


def play_on(
    record: Record[State, Move], seated: Sequence[Policy | None], rng: Random
) -> Record[State, Move]:
    """The record after all the moves that bots and chance have to make."""
    moves: list[Move] = []
    for move, _ in unfold(record, seated, rng):
        moves.append(move)
        if len(record.moves) + len(moves) > MOST_MOVES:
            raise BadSetting(
                f"The game had not ended after {MOST_MOVES:,} moves, and with these rules and bots "
                "it may never end. Limit passing, use fairer dice, or seat fewer players."
            )
    return record.extend(moves)


def unfold(
    record: Record[State, Move], seated: Sequence[Policy | None], rng: Random
) -> Iterator[tuple[Move, Step[State]]]:
    """The moves that bots and chance make after a record, one at a time, while they have any."""
    state = record.state
    while (moves := next_moves(record.game, state, seated)) is not None:
        # A certain move draws no random number, so a seed gives people and bots the same dice.
        move = moves.sample(rng) if len(moves) > 1 else next(iter(moves))
        step = record.game.apply(state, move)
        state = step.state
        yield move, step
