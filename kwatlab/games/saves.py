"""Saved games: the rules, who is playing, and the list of moves."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadFile, BadSetting, KwatlabError
from kwatlab.core.files import read_file, write_file
from kwatlab.core.formats import Format
from kwatlab.core.record import MOST_MOVES, Record
from kwatlab.core.registry import GAMES
from kwatlab.core.text import quote
from kwatlab.games.own_games import (
    GameOrClass,
    class_of,
    digest,
    is_shipped,
    saved_name,
    saved_rules,
    with_rules,
)

SAVED_GAME = Format("kwatlab-game", version=1, noun="saved game", most_bytes=4 * 10**6)

_PARTS = {"game": str, "rules": dict, "names": list, "bots": list, "custom": str, "moves": list}


def save(record: Record[Any, Any], path: str | PathLike[str]) -> None:
    """Write a record to a file that `load` and the game widgets open."""
    if not isinstance(record, Record):
        raise BadSetting(
            f'Give a record first, as in save(Record(Kwat()), "game.json"), not {quote(record)}.'
        )
    try:
        write_file(_file(path), dumps(record))
    except OSError as error:
        raise BadFile(f"Cannot write {path}: {error.strerror}. Choose another place.") from None


def load(path: str | PathLike[str], game: GameOrClass | None = None) -> Record[Any, Any]:
    """Read a saved game, checking every move against the rules.

    A file holds no code, so a game of your own needs its class: `load(path, game=MyGame)`.
    """
    return loads(read_file(_file(path), SAVED_GAME.most_bytes), game)[0]


def _file(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise BadSetting(f'Give a file\'s name, such as "game.json", not {quote(path)}.')
    return Path(path)


def heading(record: Record[Any, Any], shown: int | None = None) -> dict[str, Any]:
    """All of a save but its moves. `shown` is the turn on screen, if it is an earlier one."""
    game, lineup = record.game, record.lineup
    # A user's class may be edited later. Where the moves led will show whether that matters.
    own = {} if is_shipped(game) else {"reached": digest(record.state)}
    return SAVED_GAME.stamp(
        game=saved_name(game),
        rules=saved_rules(game) if own else game.rules(),
        names=lineup.names,
        bots=lineup.bots,
        custom=lineup.custom,
        shown=shown,
        **own,
    )


def dumps(record: Record[Any, Any], shown: int | None = None) -> str:
    """The text of a saved game."""
    moves = [record.game.write_move(move) for move in record.moves]
    return json.dumps({**heading(record, shown), "moves": moves}, ensure_ascii=False) + "\n"


def loads(
    data: str | bytes, game: GameOrClass | None = None
) -> tuple[Record[Any, Any], int | None]:
    """The record in a saved game, and the earlier turn that was on screen, if any."""
    content = SAVED_GAME.read(data)
    for part, kind in _PARTS.items():
        if not isinstance(content.get(part), kind):
            raise SAVED_GAME.damaged(f"its {quote(part)} part is missing or wrong.")
    game = _game_for(content["game"], game)
    moves, shown = content["moves"], content.get("shown")
    if len(moves) > MOST_MOVES or not all(isinstance(move, str) for move in moves):
        raise SAVED_GAME.damaged(f"its moves must be text, and at most {MOST_MOVES:,}.")
    try:
        rules = content["rules"]
        table = class_of(game).from_rules(rules) if is_shipped(game) else with_rules(game, rules)
        record = Record(table, content["names"], bots=content["bots"], custom=content["custom"])
        record = record.extend(moves)
        if shown is not None:
            whole_number("The turn on screen", shown, 0, record.turns)
    except KwatlabError as error:
        if is_shipped(game):
            raise SAVED_GAME.damaged(str(error)) from None
        raise BadFile(
            f"This save does not fit {class_of(game).__name__} as it is now. {error}"
        ) from None
    if "reached" in content and content["reached"] != digest(record.state):
        raise BadFile(
            f"The rules of {class_of(game).__name__} have changed since this game was saved, and "
            "its moves now lead to another position. Put the rules back, or delete the "
            "“reached” part of the file to replay the moves under the new ones."
        )
    return record, shown


def _game_for(name: str, game: GameOrClass | None) -> GameOrClass:
    if game is None and name not in GAMES:
        raise BadFile(
            f"This is a save of {quote(name)}, a game that does not come with kwatlab. Run the "
            "code that defines it, then give its class, as in load(path, game=MyGame)."
        )
    if game is not None and saved_name(game) != name:
        raise BadFile(
            f"This is a save of {quote(name)}, not of {quote(saved_name(game))}. "
            "Open it with the game that it was played in."
        )
    return GAMES[name] if game is None else game
