"""What lessons ask about a table's first turn, and how they speak of the table."""

import math
from collections.abc import Callable
from fractions import Fraction
from typing import TypeAlias

from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Step
from kwatlab.core.guard import has_rules_of
from kwatlab.core.lineup import Lineup
from kwatlab.core.outcomes import of_roll
from kwatlab.games.kwat import design
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Choice, Position

KwatEvent: TypeAlias = Callable[..., object]
"""A function of the acting and the counting face, or of the pair."""

USUAL_TABLE = Kwat()
SQUARES = [(acting, counting) for acting in Acting for counting in Counting]
"""The 6×6 grid, row by row."""


def own_rules(table: Kwat | None) -> str | None:
    """The name of the table's class, if that is a subclass, whose rules no file can hold."""
    return None if table is None or has_rules_of(table, Kwat) else type(table).__name__


def meanings(table: Kwat) -> dict[str, str]:
    """What each face does, for a pupil who has never played. Nothing is known of a subclass's."""
    known: dict[str, str] = {
        **{side: design.EFFECTS[effect].meaning for side, effect in table.effects.items()},
        **{side: design.AMOUNTS[amount] for side, amount in table.amounts.items()},
    }
    return known if has_rules_of(table, Kwat) else dict.fromkeys(known, "")


def uneven_dice(table: Kwat) -> dict[str, str]:
    """The name of each weighted die, with its faces and their weights in words."""
    return {
        die.name: ", ".join(
            f"{side} {ways}" for side, ways in zip(die.faces, die.face_weights, strict=True)
        )
        for die in (table.acting_die, table.counting_die)
        if len(set(die.face_weights)) > 1
    }


def changed_faces(table: Kwat) -> list[Acting | Counting]:
    """The faces that may do something other than usual."""
    here, usual = meanings(table), meanings(USUAL_TABLE)
    return [side for side in (*Acting, *Counting) if here[side] != usual[side]]


def first_turn(table: Kwat, acting: Acting, counting: Counting) -> Step[Position]:
    """What a roll does as the first of a game."""
    return table.turn(table.start(), table.roll(acting, counting))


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
    if not has_rules_of(table, Kwat):
        rolling = table.advance(table.start(), Choice.ROLL).state
        if table.chances(rolling) != Kwat.chances(table, rolling):
            raise BadSetting(
                f"{type(table).__name__} throws dice of its own, and lessons count on Kwąt's two. "
                "Change the chances with acting_weights and counting_weights instead."
            )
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
        f"{table.players} players have {table.starting_tokens()}, and the pot has "
        f"{table.start().pot:,}.{'' if is_fair(table) else ' The dice are weighted.'}"
    )


def require(condition: object, title: str, cause: str, fix: str) -> None:
    """Refuse a table on which a lesson makes no sense. The `cause` and `fix` are sentences."""
    if not condition:
        raise BadSetting(f"“{title}” does not work at this table. {cause} {fix}")


def require_known_rules(table: Kwat, title: str) -> None:
    """Refuse a subclass, for a lesson that has to know what its rules are."""
    require(
        has_rules_of(table, Kwat),
        title,
        f"{type(table).__name__} changes the rules in Python, and this lesson cannot follow that.",
        "Use Kwat with house rules, or take this table to lesson 2.",
    )


def require_usual_design(table: Kwat, title: str) -> None:
    """Refuse any redesign, for a lesson whose explanations rest on the usual game."""
    require_known_rules(table, title)
    require(
        not table.changes_faces and not table.seat_tokens,
        title,
        "It explains the usual faces, with equal tokens for everyone.",
        "Undo the redesign, or take it to lesson 2 or 10.",
    )
