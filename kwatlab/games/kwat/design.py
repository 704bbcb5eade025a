"""Redesigning Kwąt: the menu of what a face can do, and the checks on a choice from it."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from kwatlab.core.checks import as_int, one_of, read_setting, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import listing, quote
from kwatlab.games.kwat.dice import Acting, Counting

Amount: TypeAlias = int | str
"""So many tokens, "half" or "all"."""


class Effect(NamedTuple):
    """What an acting face can do. It `counts` if the counting die says how many tokens move."""

    meaning: str
    counts: bool


EFFECTS = {
    "take": Effect("take from the pot", True),
    "put": Effect("put in the pot", True),
    "give-right": Effect("give to your right", True),
    "get-right": Effect("get from your right", True),
    "piles-right": Effect("all piles move right", False),
    "nothing": Effect("nothing happens", False),
    "give-left": Effect("give to your left", True),
    "get-left": Effect("get from your left", True),
    "collect": Effect("get from everyone", True),
    "swap": Effect("swap with your right", False),
    "put-all": Effect("put all in the pot", False),
}
AMOUNTS: dict[Amount, str] = {
    **dict(enumerate(("none", "one", "two", "three", "four", "five"))),
    **dict(enumerate(("six", "seven", "eight", "nine", "ten"), 6)),
    "half": "half, rounded down",
    "all": "all",
}
USUAL_EFFECTS = dict(zip(Acting, EFFECTS, strict=False))
USUAL_AMOUNTS = dict[Counting, Amount](zip(Counting, (1, 2, 3, "half", "all", 0), strict=True))


def share_of(pile: int, amount: Amount) -> int:
    """How many tokens leave a pile of that size. A pile that is too small gives what it has."""
    if isinstance(amount, int):
        return min(pile, amount)
    return pile if amount == "all" else pile // 2


def checked_effects(given: object) -> tuple[str, ...] | None:
    """An effect for each acting face, or None for the usual ones."""
    if given is None:
        return None
    items = _items("The acting die's effects", given, len(Acting), listing(Acting))
    effects = tuple(
        one_of(f"The effect of {side}", item, EFFECTS)
        for side, item in zip(Acting, items, strict=True)
    )
    return None if effects == tuple(USUAL_EFFECTS.values()) else effects


def checked_amounts(given: object) -> tuple[Amount, ...] | None:
    """An amount for each counting face, or None for the usual ones."""
    if given is None:
        return None
    items = _items("The counting die's amounts", given, len(Counting), listing(Counting))
    amounts = tuple(map(_amount, Counting, items))
    return None if amounts == tuple(USUAL_AMOUNTS.values()) else amounts


def checked_tokens(given: object, players: int, most: int) -> tuple[int, ...]:
    """The tokens that each seat starts with."""
    items = _items("The seats' own tokens", given, players, f"the {players} players")
    return tuple(whole_number("Each seat's tokens", item, 1, most) for item in items)


def _amount(side: Counting, item: object) -> Amount:
    if isinstance(item, int | str) and not isinstance(item, bool) and item in AMOUNTS:
        return item
    raise BadSetting(
        f"The amount of {side} must be half, all or a whole number from 0 to 10, not {quote(item)}."
    )


def _items(what: str, given: object, count: int, owners: str) -> list[object]:
    """The items of a list, or of text with commas."""
    if isinstance(given, str):
        given = [read_setting(item.strip()) for item in given.split(",", count)]
    elif hasattr(given, "tolist"):
        given = given.tolist()
    if not isinstance(given, Sequence) or len(given) != count:
        raise BadSetting(f"{what} must be a list, one for each of {owners}, not {quote(given)}.")
    return [item.strip() if isinstance(item, str) else as_int(item) for item in given]
