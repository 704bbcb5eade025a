"""The one check that comes before any shortcut which knows a game's rules by heart."""

from typing import TypeGuard, TypeVar

_Game = TypeVar("_Game")


def has_rules_of(game: object, *kinds: type[_Game]) -> TypeGuard[_Game]:
    """Whether the game is of one of these very classes, under any of their house rules.

    A subclass may have changed anything, so it is known only through the game protocol.
    """
    return type(game) in kinds
