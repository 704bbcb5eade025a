"""`kwatlab odds`: the true odds of a table."""

import json
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kwatlab.cli import options
from kwatlab.core.bots import bot_names
from kwatlab.core.text import percent
from kwatlab.games.kwat.rules import Kwat

if TYPE_CHECKING:
    from kwatlab.odds.solved import Odds

app = typer.Typer(help="Solve a game for its true odds.", no_args_is_help=True)


@app.command()
@options.with_house_rules
def kwat(
    rules: options.Rules,
    bots: options.BotNames = None,
    rolls: Annotated[str, typer.Option(help="Solve from after these turns, with commas.")] = "",
    as_json: options.Json = False,
) -> None:
    """Each seat's chance to win at Kwąt, and the game's length.

    The bots are roller, passer, best and reply.
    """
    from kwatlab.cli.progress import with_progress
    from kwatlab.core.record import Record
    from kwatlab.odds.solver import solving

    game = Kwat.from_rules(rules)
    record = Record(game).play(rolls) if rolls else Record(game)
    odds = with_progress(solving(record, bots), "Solving")
    if as_json:
        print(json.dumps(_summary(game, odds)))
        return
    print(f"{odds.kind.capitalize()} odds, rounded (--json gives them in full)")
    for seat, (bot, chance) in enumerate(zip(bot_names(game, bots), odds.win, strict=True)):
        print(f"Seat {seat} ({bot}) wins: {percent(chance, 4)}")
    print(f"Turns to play: mean {float(odds.mean_turns):.4f}, median {odds.median_turns}")
    if not rolls:
        roller, anyone = game.first_turn_odds().values()
        print(f"A first roll puts out the roller with chance {roller}, and anyone with {anyone}")


def _summary(game: Kwat, odds: "Odds") -> dict[str, Any]:
    summary: dict[str, Any] = {
        "kind": odds.kind,
        "win": list(map(float, odds.win)),
        "mean_turns": float(odds.mean_turns),
        "median_turns": odds.median_turns,
        "first_turn": {event: str(chance) for event, chance in game.first_turn_odds().items()},
        "lengths": odds.lengths,
    }
    if odds.kind == "exact":
        summary["exact"] = {"win": list(map(str, odds.win)), "mean_turns": str(odds.mean_turns)}
    return summary
