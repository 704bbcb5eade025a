"""A Kwąt table in Awatese, where the roller calls a roll by its words before the tokens move."""

from collections.abc import Iterable

from kwatlab.core.errors import IllegalMove
from kwatlab.games.kwat.dice import read_faces
from kwatlab.games.kwat.state import Rolled


def roll_in(events: Iterable[object]) -> Rolled | None:
    """The roll that these events would have someone call."""
    return next((event for event in events if isinstance(event, Rolled)), None)


def check_call(rolled: Rolled, words: str) -> None:
    """Refuse a wrong call, and say which face its word belongs to."""
    acting, counting = read_faces(words)
    dice = ("acting", acting, rolled.acting), ("counting", counting, rolled.counting)
    for die, called, shown in dice:
        if shown is None or called is shown:
            continue
        if called is None:
            raise IllegalMove(f"Call the {die} die too.")
        raise IllegalMove(f"{called} is another face ({called.mark}). Look at the {die} die again.")
