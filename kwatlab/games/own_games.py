"""Telling a user's own game from any other, since its rules are code that no file can hold."""

import dataclasses
import hashlib
import math
from collections.abc import Mapping
from enum import Enum
from numbers import Number
from typing import Any, TypeAlias

from kwatlab.core.checks import as_int
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game, rule_names
from kwatlab.core.guard import overrides_no_rule
from kwatlab.core.registry import GAMES
from kwatlab.core.text import quote

GameOrClass: TypeAlias = Game[Any, Any] | type[Game[Any, Any]]


def class_of(game: GameOrClass) -> type[Game[Any, Any]]:
    """The class of a game, or the class itself."""
    kind = game if isinstance(game, type) else type(game)
    if not issubclass(kind, Game):
        raise BadSetting(f"Give a game's class, as in game=MyGame, not {quote(game)}.")
    return kind


def is_shipped(game: GameOrClass) -> bool:
    """Whether the rules are kwatlab's own. A subclass may have changed them."""
    return class_of(game) in GAMES.values()


def saved_name(game: GameOrClass) -> str:
    """The game's name in a save, followed by its class if the name is also another game's."""
    kind, name = class_of(game), str(game.name)
    if parent := GAMES.get(name):
        shared = not overrides_no_rule(kind, parent) or rule_names(kind) != rule_names(parent)
    else:
        shared = "name" not in vars(kind) and name != kind.__name__
    return f"{name} ({kind.__name__})" if shared else name


def saved_rules(game: Game[Any, Any]) -> dict[str, Any]:
    """The house rules for JSON. One that it cannot hold, such as a die, leaves only a digest."""
    return {
        name: as_int(value) if is_plain(as_int(value)) else {"digest": digest(value)}
        for name, value in game.rules().items()
    }


def with_rules(game: GameOrClass, rules: Mapping[str, Any]) -> Game[Any, Any]:
    """The game under `saved_rules`. Those that left only a digest must be the game's already."""
    kind = class_of(game)
    if isinstance(game, Game) and digest(saved_rules(game)) == digest(rules):
        return game
    values = {name: _frozen(value) for name, value in rules.items()}
    for name, value in rules.items():
        if isinstance(value, dict) and set(value) == {"digest"}:
            values[name] = getattr(game, name, None)
            if digest(values[name]) != value["digest"]:
                raise BadSetting(
                    f"Its rule {quote(name)} is one that a file cannot hold. Give the game "
                    f"as it was played, as in game={kind.__name__}({name}=...)."
                )
    try:
        return kind.from_rules(values)
    except TypeError as error:
        raise BadSetting(f"{kind.__name__} does not take these rules: {error}.") from None


def is_plain(value: object) -> bool:
    """Whether JSON can hold the value."""
    if isinstance(value, list | tuple):
        return type(value) in (list, tuple) and all(map(is_plain, value))
    if type(value) is float:
        return math.isfinite(value)
    return value is None or type(value) in (bool, int, str)


def digest(value: object) -> str:
    """A short text that is the same for equal values in every run of Python."""
    return hashlib.sha256(ascii(_canonical(value)).encode()).hexdigest()[:12]


def _canonical(value: object) -> object:
    """A repr will not do: a set's order changes from run to run, and so does an address."""
    if isinstance(value, Distribution | Mapping):
        return sorted(repr(_canonical(pair)) for pair in value.items())
    if isinstance(value, set | frozenset):
        return sorted(repr(_canonical(part)) for part in value)
    if isinstance(value, list | tuple):
        return [_canonical(part) for part in value]
    if dataclasses.is_dataclass(value):
        return [_canonical(getattr(value, field.name)) for field in dataclasses.fields(value)]
    if value is None or isinstance(value, str | bytes | range | Number | Enum):
        return str(value)
    return getattr(value, "__name__", type(value).__name__)


def _frozen(value: object) -> object:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
