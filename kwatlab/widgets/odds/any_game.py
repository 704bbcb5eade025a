"""What the odds boards can tell about a game that they know only through the protocol."""

import dataclasses
from collections.abc import Mapping
from typing import Any

from kwatlab.core.checks import one_of, true_or_false, whole_number
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.game import Game, rule_names
from kwatlab.core.policy import Policy
from kwatlab.core.text import counted
from kwatlab.odds.chains.size import some_states
from kwatlab.widgets.game.facts import shortened

_MOST_PLAYERS, _LARGEST_RULE = 40, 10_000
_MOVES_TRIED = 1000


def describe(game: Game[Any, Any]) -> str:
    """A game in a few words: "Pig, 2 players, goal 100"."""
    rules = [
        f"{name.replace('_', ' ')} {('off', 'on')[value] if isinstance(value, bool) else value}"
        for name, value in simple_rules(game).items()
        if name != "players"
    ]
    return shortened(", ".join([type(game).__name__, counted(game.players, "player"), *rules]))


def simple_rules(game: Any) -> dict[str, int]:
    """The house rules that a form can change: whole numbers, and those that are on or off."""
    rules = {name: getattr(game, name) for name in rule_names(type(game))}
    return {name: value for name, value in rules.items() if isinstance(value, int)}


def with_rules(game: Any, changes: Mapping[str, Any]) -> Any:
    """The game with some of its simple rules changed, if it can still be started."""
    rules = simple_rules(game)
    for name, value in changes.items():
        now, what = rules[one_of("A rule's name", name, rules)], f"The rule “{name}”"
        if isinstance(now, bool):
            true_or_false(what, value)
        elif name == "players":
            whole_number(what, value, 1, _MOST_PLAYERS)
        elif value != now:
            whole_number(what, value, -_LARGEST_RULE, _LARGEST_RULE)
    try:
        changed = dataclasses.replace(game, **changes)
        is_over = changed.mover(changed.start()) is None
        has_choices(changed)
    except KwatlabError:
        raise
    except Exception as error:
        raise BadSetting(
            f"The game's own code fails with those rules ({type(error).__name__}: "
            f"{shortened(str(error))}). Choose others."
        ) from None
    if is_over:
        raise BadSetting("With those rules the game is over before it starts. Choose others.")
    return changed


def has_choices(game: Game[Any, Any]) -> bool:
    """Whether a seat gets to move in a few random games. If none does, it is pure chance."""
    states = some_states(game, game.start(), _MOVES_TRIED)
    return any(isinstance(game.mover(state), int) for state in states)


def bot_name(bot: str | Policy | None) -> str:
    """A bot's name, or that of its function."""
    name = bot if isinstance(bot, str) else getattr(bot, "__name__", "your bot")
    return name.replace("<lambda>", "your bot")
