"""The one check that comes before any shortcut which knows a game's rules by heart."""

from functools import lru_cache
from inspect import getattr_static
from typing import TypeGuard, TypeVar

from kwatlab.core.game import rule_names

_Game = TypeVar("_Game")

_NOT_RULES = ("name", "narrate", "picture", "measures", "_abc_impl")


def has_rules_of(game: object, *kinds: type[_Game]) -> TypeGuard[_Game]:
    """Whether the game plays as one of these classes does, under any of their house rules.

    A subclass that overrides a rule is known only through the game protocol.
    """
    cls: type = type(game)
    known: tuple[type, ...] = kinds
    return cls in known or any(overrides_no_rule(cls, kind) for kind in known)


@lru_cache
def overrides_no_rule(cls: type, kind: type) -> bool:
    """Whether `cls` is `kind`, or a subclass that only adds to it or changes how it is shown."""
    return issubclass(cls, kind) and all(
        getattr_static(cls, name) is getattr_static(kind, name) for name in _rule_members(kind)
    )


def _rule_members(kind: type) -> list[str]:
    """A class's methods and constants. Its fields are house rules, which shortcuts do read."""
    others = (*_NOT_RULES, *rule_names(kind))
    return [name for name in dir(kind) if not name.startswith("__") and name not in others]
