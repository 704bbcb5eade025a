"""Saved games: the rules, who is playing, and the list of moves."""

import json
from os import PathLike
from pathlib import Path
from typing import Any

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadFile, BadSetting, KwatlabError
from kwatlab.core.files import write_file
from kwatlab.core.formats import Format
from kwatlab.core.record import MOST_MOVES, Record
from kwatlab.core.registry import GAMES
from kwatlab.core.text import quote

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


def load(path: str | PathLike[str]) -> Record[Any, Any]:
    """Read a saved game, checking every move against the rules."""
    try:
        with _file(path).open("rb") as file:
            data = file.read(SAVED_GAME.most_bytes + 1)
    except OSError as error:
        raise BadFile(f"Cannot read {path}: {error.strerror}. Check the file's name.") from None
    return loads(data)[0]


def _file(path: object) -> Path:
    if not isinstance(path, str | PathLike):
        raise BadSetting(f'Give a file\'s name, such as "game.json", not {quote(path)}.')
    return Path(path)


def heading(record: Record[Any, Any], shown: int | None = None) -> dict[str, Any]:
    """All of a save but its moves. `shown` is the turn on screen, if it is an earlier one."""
    lineup = record.lineup
    return SAVED_GAME.stamp(
        game=record.game.name,
        rules=record.game.rules(),
        names=lineup.names,
        bots=lineup.bots,
        custom=lineup.custom,
        shown=shown,
    )


def dumps(record: Record[Any, Any], shown: int | None = None) -> str:
    """The text of a saved game."""
    moves = [record.game.write_move(move) for move in record.moves]
    return json.dumps({**heading(record, shown), "moves": moves}, ensure_ascii=False) + "\n"


def loads(data: str | bytes) -> tuple[Record[Any, Any], int | None]:
    """The record in a saved game, and the earlier turn that was on screen, if any."""
    content = SAVED_GAME.read(data)
    for part, kind in _PARTS.items():
        if not isinstance(content.get(part), kind):
            raise SAVED_GAME.damaged(f"its {quote(part)} part is missing or wrong.")
    if content["game"] not in GAMES:
        raise BadFile(
            f"This is a save of {quote(content['game'])}, a game that this kwatlab does not have. "
            "Update kwatlab to open it."
        )
    moves, shown = content["moves"], content.get("shown")
    if len(moves) > MOST_MOVES or not all(isinstance(move, str) for move in moves):
        raise SAVED_GAME.damaged(f"its moves must be text, and at most {MOST_MOVES:,}.")
    try:
        game = GAMES[content["game"]].from_rules(content["rules"])
        record = Record(game, content["names"], bots=content["bots"], custom=content["custom"])
        record = record.extend(moves)
        if shown is not None:
            whole_number("The turn on screen", shown, 0, record.turns)
    except KwatlabError as error:
        raise SAVED_GAME.damaged(str(error)) from None
    return record, shown
