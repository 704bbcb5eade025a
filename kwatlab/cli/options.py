"""Options that several commands share."""

from typing import Annotated

from typer import Option

from kwatlab.core.checks import read_setting
from kwatlab.games.kwat.rules import Kwat

Players = Annotated[int, Option(help="How many play.")]
Seed = Annotated[int | None, Option(help="Makes the dice repeat.")]
Json = Annotated[bool, Option("--json", help="Print one JSON object.")]
BotNames = Annotated[
    str | None, Option("--bots", help="One bot for all seats, or one per seat with commas.")
]

Tokens = Annotated[int, Option(help="Each player's tokens at the start.")]
Pot = Annotated[int, Option(help="The pot at the start.")]
PassLimit = Annotated[str, Option(help="Most passes in a row: 0 forbids, none is no limit.")]
Revive = Annotated[bool, Option("--revive", help="Let řąha and xahąx bring a player back.")]
Weights = Annotated[str, Option(help="One weight for each face, with commas.")]

FAIR = "1,1,1,1,1,1"


def kwat_table(**rules: object) -> Kwat:
    """The game that Kwąt's options describe, those given as text included."""
    typed = {name: read_setting(text) for name, text in rules.items() if isinstance(text, str)}
    return Kwat.from_rules({**rules, **typed})
