"""A table as stored facts. They hold hidden cards and entries, so no page is ever sent them."""

import json
from dataclasses import asdict
from typing import Any

from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Options, Table
from kwatlab.core.formats import Format
from kwatlab.core.game import Game
from kwatlab.core.record import Record
from kwatlab.core.registry import GAMES

STORED_TABLE = Format("kwatlab-table", version=1, noun="stored table", most_bytes=4 * 10**6)


def dumps(table: Table) -> str:
    """All that a restarted server needs to carry on."""
    game, write = table.game, table.game.write_move
    facts = STORED_TABLE.stamp(
        game=game.name,
        rules=game.rules(),
        options=asdict(table.options),
        players=[{k: v for k, v in vars(one).items() if k != "here"} for one in table.players],
        custom=table.record.lineup.custom,
        games=table.games,
        moves=list(map(write, table.record.moves)),
        entries={seat: write(entry) for seat, entry in table.entries.items()},
        uncalled=None if table.uncalled is None else write(table.uncalled),
    )
    return json.dumps(facts, ensure_ascii=False)


def loads(text: str, kind: type[Game[Any, Any]] | None = None, **running: Any) -> Table:
    """The table as it was, with everyone away and the turn clock wound up.

    `kind` is the class of a game that is not registered, and `running` goes to `Table`.
    """
    facts = STORED_TABLE.read(text)
    try:
        game = (kind or GAMES[facts["game"]]).from_rules(facts["rules"])
        players = [Player(**one) for one in facts["players"]]
        table = Table(game, players, Options(**facts["options"]), **running)
        lineup = table.record.lineup
        record = Record(game, lineup.names, bots=lineup.bots, custom=facts["custom"])
        record = record.extend(facts["moves"])
        choosers = game.choosers(record.state)
        entries = {int(n): _read(game, choosers[int(n)], e) for n, e in facts["entries"].items()}
        table.resume(record, entries)
        table.games = int(facts["games"])
        table.uncalled = facts["uncalled"] and _read(game, record.state, facts["uncalled"])
    except (AttributeError, KeyError, TypeError, ValueError) as error:
        raise STORED_TABLE.damaged(f"a part is missing or wrong ({error}).") from None
    return table


def _read(game: Game[Any, Any], state: Any, text: str) -> Any:
    [move] = game.read_moves(state, text)
    game.apply(state, move)
    return move
