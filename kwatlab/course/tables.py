"""What lessons ask about a table's first turn, and how they speak of the table."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Step
from kwatlab.core.lineup import Lineup
from kwatlab.core.outcomes import of_roll
from kwatlab.core.text import counted
from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position

KwatEvent: TypeAlias = Callable[..., object]
"""A function of the acting and the counting face, or of the pair."""

USUAL_TABLE = Kwat()
SQUARES = [(acting, counting) for acting in Acting for counting in Counting]
"""The 6×6 grid, row by row."""

EFFECTS = {
    Acting.OYO: "take from the pot",
    Acting.RAHI: "put in the pot",
    Acting.RAHA: "give to your right",
    Acting.PORYA: "get from your right",
    Acting.XAHAX: "all piles move right",
    Acting.ZERA: "nothing happens",
    Counting.MWI: "one",
    Counting.RA: "two",
    Counting.LI: "three",
    Counting.LAM: "half, rounded down",
    Counting.NANARA: "all",
    Counting.PELINAT: "none",
}
"""What each face does, for a pupil who has never played."""


def first_turn(table: Kwat, acting: Acting, counting: Counting) -> Step[Position]:
    """What a roll does as the first of a game."""
    return table.outcome(table.start(), Roll.of(acting, counting))


def player_names(table: Kwat) -> list[str]:
    """What lessons call the players: the same as at a game where nobody gave a name."""
    return list(Lineup.of(table.players, None, None, "").names)


def story(table: Kwat, acting: Acting, counting: Counting) -> str:
    """That first turn in words."""
    return table.narrate(first_turn(table, acting, counting).events, player_names(table))


def someone_out(table: Kwat) -> KwatEvent:
    """The event that the first turn leaves a player with no tokens."""
    return lambda acting, counting: 0 in first_turn(table, acting, counting).state.hands


def square_ways(table: Kwat) -> list[int]:
    """Each square's weight, in lowest terms: 1 for each if the dice are fair."""
    weights = [
        first * second for first in table.acting_weights for second in table.counting_weights
    ]
    common = math.gcd(*weights)
    return [weight // common for weight in weights]


def ways(table: Kwat, event: KwatEvent = lambda acting, counting: True) -> int:
    """The weight of the squares in an event, or of all of them."""
    weighted = zip(SQUARES, square_ways(table), strict=True)
    holds = of_roll(event)
    return sum(weight for square, weight in weighted if holds(square))


def chance_of(table: Kwat, event: KwatEvent) -> Fraction:
    """An event's exact chance."""
    return Fraction(ways(table, event), ways(table))


def is_fair(table: Kwat) -> bool:
    """Whether all 36 squares are equally likely."""
    return len(set(square_ways(table))) == 1


def grid_note(table: Kwat) -> str:
    """How to count chances on the grid."""
    if is_fair(table):
        return (
            "Each square is one way for the two dice to land. "
            f"All {len(SQUARES)} ways are equally likely."
        )
    return (
        "These dice are weighted, so some squares are likelier than others. The number on a "
        f"square is how many ways it counts for. All together there are {ways(table):,} ways."
    )


def setting(table: Kwat) -> str:
    """The table in a sentence or two."""
    return (
        f"{table.players} players have {counted(table.tokens, 'token')} each, and the pot has "
        f"{table.pot:,}.{'' if is_fair(table) else ' The dice are weighted.'}"
    )


def require(condition: object, title: str, cause: str, fix: str) -> None:
    """Refuse a table on which a lesson makes no sense. The `cause` and `fix` are sentences."""
    if not condition:
        raise BadSetting(f"“{title}” does not work at this table. {cause} {fix}")
