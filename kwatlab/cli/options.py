"""Options that several commands share."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any, TypeAlias

from typer import Option

from kwatlab.core.checks import read_setting
from kwatlab.core.text import listing
from kwatlab.games.kwat.design import EFFECTS
from kwatlab.games.kwat.rules import Kwat

Seed = Annotated[int | None, Option(help="Makes the dice repeat.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
BotNames = Annotated[
    str | None, Option("--bots", help="One bot for all seats, or one per seat with commas.")
]

Rules: TypeAlias = dict[str, object]
"""The house rules that were given, by name. The others keep their usual values."""


def _kwat_rule(about: str, metavar: str = "N") -> Any:
    option = Option(help=about, metavar=metavar, rich_help_panel=_KWAT_PANEL)
    return Annotated[str | None, option]


_KWAT_PANEL = "Kwąt's house rules"
_RULE_OPTIONS = {
    "players": Annotated[str | None, Option(help="How many play.", metavar="N")],
    "tokens": _kwat_rule(f"Each player's tokens at the start. Usually {Kwat.tokens}."),
    "pot": _kwat_rule(f"The pot at the start. Usually {Kwat.pot}."),
    "pass_limit": _kwat_rule(
        f"Most passes in a row, or none for no limit. Usually {Kwat.pass_limit}."
    ),
    "revive": Annotated[
        bool | None,
        Option(
            "--revive", help="Let řąha and xahąx bring a player back.", rich_help_panel=_KWAT_PANEL
        ),
    ],
    "acting_weights": _kwat_rule("A weight for each face.", "N,N,N,N,N,N"),
    "counting_weights": _kwat_rule("A weight for each face.", "N,N,N,N,N,N"),
    "acting_effects": _kwat_rule(f"What each face does: {listing(EFFECTS, 'or')}.", "A,B,C,D,E,F"),
    "counting_amounts": _kwat_rule("Each face's amount: 0 to 10, half or all.", "N,N,N,N,N,N"),
    "seat_tokens": _kwat_rule("Unequal tokens: a number for each seat.", "N,N,..."),
}


def with_house_rules(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command an option for each house rule. Its first parameter gets them as `Rules`."""

    def run(**given: Any) -> None:
        typed = {rule: given.pop(rule) for rule in _RULE_OPTIONS}
        rules = {rule: read_setting(str(text)) for rule, text in typed.items() if text is not None}
        command(rules, **given)

    _, *own = inspect.signature(command, eval_str=True).parameters.values()
    parameters = own + [
        inspect.Parameter(rule, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=option)
        for rule, option in _RULE_OPTIONS.items()
    ]
    # These are what typer reads.
    run.__name__, run.__doc__ = command.__name__, command.__doc__
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    vars(run)["__signature__"] = inspect.Signature(parameters)
    return run
