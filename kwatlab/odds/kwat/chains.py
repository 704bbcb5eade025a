"""Choosing the smallest chain that suits a Kwąt table and its bots."""

import math
from collections.abc import Sequence
from typing import TypeAlias

from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.policy import Policy
from kwatlab.core.text import quote
from kwatlab.games.kwat.bots import passer, roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.odds.chains.limits import MOST_RANKED, TooLarge
from kwatlab.odds.chains.listing import one_turn
from kwatlab.odds.kwat.layouts import MOST_PLAYERS, circle
from kwatlab.odds.kwat.rollers import RollersChain
from kwatlab.odds.kwat.seated import SeatedChain
from kwatlab.odds.kwat.seatings import Habit

KwatChain: TypeAlias = RollersChain | SeatedChain


def nobody_passes(game: Kwat, seated: Sequence[Policy]) -> bool:
    """Whether it is certain that every turn is a roll."""
    return game.pass_limit == 0 or all(bot is roller for bot in seated)


def chain_for(game: Kwat, start: Position, seated: Sequence[Policy], any_play: bool) -> KwatChain:
    """The chain, not yet built."""
    if nobody_passes(game, seated) and not game.revive:
        return RollersChain(game, start)
    return seated_chain(game, start, seated, any_play)


def seated_chain(
    game: Kwat, start: Position, seated: Sequence[Policy | None], any_play: bool
) -> SeatedChain:
    """The chain that tells seats apart, not yet built."""
    habits = [
        Habit.ROLLS if bot is roller else Habit.PASSES if bot is passer else Habit.VARIES
        for bot in seated
    ]
    # Counting only the bots' own seatings means listing them, which a crowd makes slow.
    crowded = len(circle(game, start)) > MOST_PLAYERS
    return SeatedChain(game, start, habits, seated, any_play or crowded)


def check_size(chain: KwatChain, start: Position) -> None:
    """Refuse a chain that is past the limits."""
    size, players = chain.size, len(circle(chain.game, start))
    if size > MOST_RANKED or players > MOST_PLAYERS:
        raise TooLarge(
            f"This table has {big_number(size)} positions for {players} players. The solver's "
            f"limits are {MOST_RANKED:,} positions and {MOST_PLAYERS} players."
        )


def big_number(number: int) -> str:
    """A count of positions, which may have hundreds of digits."""
    return f"{number:,}" if number < 10**15 else f"about 10^{math.log10(number):.0f}"


def once_rolled(game: Kwat, position: Position) -> Distribution[Position]:
    """The position once any dice in the air have landed."""
    return Distribution(one_turn(game, position, []) if position.rolling else [position])


def check_position(game: Kwat, position: object) -> Position:
    """The position, if it can belong to this table."""
    if isinstance(position, Position):
        hands, limit = position.hands, game.pass_limit or 0
        if (
            len(hands) == len(position.passes) == game.players
            and min(hands) >= 0 < position.pot
            and sum(hands) + position.pot == sum(game.start().hands) + game.pot
            and position.seat in range(game.players)
            and hands[position.seat]
            and all(0 <= made <= limit for made in position.passes)
        ):
            return position
    raise BadSetting(
        f"{quote(position)} is not a position at this table. Give the state of one of its records."
    )
