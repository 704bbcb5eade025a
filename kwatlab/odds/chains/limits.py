"""What the solver takes on, and what it says of the rest."""

from kwatlab.core.errors import BadSetting

MOST_EXACT = 500
"""Positions solved in fractions."""

MOST_LISTED = 500_000
"""Positions found by following a game's readable rules."""

MOST_STATES = 3_000_000
"""States of a game that is solved for every move, counting those within a turn."""

MOST_RANKED = 2_000_000
"""Positions of a Kwąt table."""

MOST_FOR_THE_BOT = 50_000
"""Positions that the best bot solves before it moves."""

MOST_TURNS = 50_000
"""Turns through which a game's length is followed."""

_TURNS_TO_JUDGE_PACE = 1000
_ROUNDING = 1e-9


class TooLarge(BadSetting):
    """Too many positions or turns to solve. Simulation still works."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"{cause} Estimate the odds instead, with kwatlab.simulate(game) in Python "
            "or the command kwatlab simulate."
        )


class Endless(BadSetting):
    """Rules and bots under which a game can go on for ever."""

    def __init__(self, chance: float) -> None:
        share = (
            "never ends" if chance > 1 - _ROUNDING else f"has a chance of {chance:.3g} never to end"
        )
        super().__init__(
            f"With these rules and bots the game {share}, so it has no odds. "
            "Change the rules or the bots so that it must end. In Kwąt, limit passing, or use "
            "dice that can put a player out."
        )


def check_it_ends(chance_to_end: float) -> None:
    """Refuse a game that is not sure to end."""
    if chance_to_end < 1 - _ROUNDING:
        raise Endless(1 - chance_to_end)


def check_pace(turns: int, done: float) -> None:
    """Refuse an iteration that, at its pace so far, would not be done within the limit."""
    if turns >= _TURNS_TO_JUDGE_PACE and turns > done * MOST_TURNS:
        raise too_long()


def too_long() -> TooLarge:
    """The error for games that end, but too slowly to follow."""
    return TooLarge(f"These games can last over {MOST_TURNS:,} turns, which is too long to solve.")
