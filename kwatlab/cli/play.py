"""`kwatlab play`: a game in the terminal."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

import typer

from kwatlab.cli import options, qwinto_text
from kwatlab.cli.terminal import converse
from kwatlab.core.bots import HUMAN, bot_names, named_bots
from kwatlab.core.errors import BadFile
from kwatlab.core.game import Game
from kwatlab.core.playing import play
from kwatlab.core.record import Record
from kwatlab.games import saves
from kwatlab.games.kwat.rules import Kwat, KwatMove
from kwatlab.games.kwat.state import Position
from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import Qwinto

app = typer.Typer(help="Play a game in the terminal.", no_args_is_help=True)

Names = Annotated[str | None, typer.Option(help="The players' names, with commas.")]
Script = Annotated[str | None, typer.Option(help="Play just these turns, given with commas.")]
Load = Annotated[Path | None, typer.Option(help="Go on with a saved game, under its own rules.")]
Save = Annotated[Path | None, typer.Option(help="Keep the game in this file.")]
Moves = Annotated[
    str | None, typer.Option("--moves", "--rolls", help="Play just these moves, given with commas.")
]
MustWrite = Annotated[bool, typer.Option("--must-write", help="Forbid a miss by choice.")]


@app.command()
@options.with_house_rules
def kwat(
    rules: options.Rules,
    together: Annotated[
        bool, typer.Option("--together/--one-at-a-time", help="How the two dice are rolled.")
    ] = True,
    bots: options.BotNames = None,
    names: Names = None,
    rolls: Script = None,
    seed: options.Seed = None,
    load: Load = None,
    save: Save = None,
    as_json: options.Json = False,
) -> None:
    """Play Kwąt: you against bots, or the turns in --rolls, such as "oyo łam, xahąx, pass".

    The bots are roller, passer, best and reply. A seat called human is played by typing.
    """
    game = Kwat.from_rules({**rules, "together": together})
    record = _opening(game, names, bots, load, with_person=not as_json)
    record = _run(record, rolls, seed, save, _kwat_table, quiet=as_json)
    if as_json:
        print(json.dumps(_kwat_summary(record)))


def _add_qwinto(game_type: type[Qwinto | QwintoCards], about: str) -> None:
    @app.command(game_type.name, help=f"{about}\n\nA seat whose bot is human is played by typing.")
    def command(
        players: Annotated[int, typer.Option(help="How many play.")] = 1,
        must_write: MustWrite = False,
        bots: options.BotNames = None,
        names: Names = None,
        moves: Moves = None,
        seed: options.Seed = None,
        load: Load = None,
        save: Save = None,
        as_json: options.Json = False,
    ) -> None:
        game = game_type(players, must_write)
        record = _opening(game, names, bots, load, with_person=not as_json)
        record = _run(record, moves, seed, save, qwinto_text.table, as_json, qwinto_text.hand)
        if as_json:
            print(json.dumps(qwinto_text.summary(record)))


_add_qwinto(Qwinto, 'Play Qwinto with dice. Moves look like "roll red purple, keep, red cell 4".')
_add_qwinto(QwintoCards, 'Play Qwinto with cards. Moves look like "grey 3 on A, red cell 4".')


def _opening(
    game: Game[Any, Any], names: str | None, bots: str | None, load: Path | None, with_person: bool
) -> Record[Any, Any]:
    if load:
        saved = saves.load(load)
        if saved.game.name != game.name:
            raise BadFile(f"{load} is a save of {saved.game.name}. Play that game to load it.")
        lineup = saved.lineup
        seated = bot_names(saved.game, bots or lineup.bots)
        called = names.split(",") if names else lineup.names
        return Record(saved.game, called, bots=seated, custom=lineup.custom).extend(saved.moves)
    if bots is None and with_person:
        bots = ",".join([HUMAN] + [next(iter(named_bots(game)))] * (game.players - 1))
    return Record(game, names.split(",") if names else None, bots=bot_names(game, bots))


def _run(
    record: Record[Any, Any],
    script: str | None,
    seed: int | None,
    path: Path | None,
    describe: Callable[[Record[Any, Any]], str],
    quiet: bool,
    confide: Callable[[Record[Any, Any]], str] | None = None,
) -> Record[Any, Any]:
    def keep(latest: Record[Any, Any]) -> None:
        if path:
            saves.save(latest, path)

    if script is None and not quiet and None in record.lineup.bots:
        return converse(record, describe, keep, seed, confide)
    record = play(record, record.lineup.bots, seed=seed) if script is None else record.play(script)
    keep(record)
    if not quiet:
        print(f"{record.story()}\n{describe(record)}".lstrip("\n"))
    return record


def _kwat_table(record: Record[Position, KwatMove]) -> str:
    state = record.state
    hands = zip(record.lineup.names, state.hands, strict=True)
    piles = [*(f"{name}: {hand or 'out'}" for name, hand in hands), f"Pot: {state.pot}"]
    return "   " + " | ".join(piles)


def _kwat_summary(record: Record[Position, KwatMove]) -> dict[str, Any]:
    state, result = record.state, record.result
    return {
        "hands": state.hands,
        "pot": state.pot,
        "to_move": None if result else state.seat,
        "winner": result.winners[0] if result else None,
        "turns": record.turns,
    }
