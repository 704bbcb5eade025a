"""A table as stored facts. They hold hidden cards and entries, so no page is ever sent them."""

import json
from dataclasses import asdict
from typing import Any

from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Options, Table
from kwatlab.core.formats import Format
from kwatlab.core.game import Game
from kwatlab.games import saves
from kwatlab.games.own_games import GameOrClass

STORED_TABLE = Format("kwatlab-table", version=1, noun="stored table", most_bytes=4 * 10**6)


def stored_facts(table: Table) -> dict[str, Any]:
    """All that a restarted server needs to carry on."""
    write = table.game.write_move
    return STORED_TABLE.stamp(
        saved={**saves.heading(table.record), "moves": list(map(write, table.record.moves))},
        options=asdict(table.options),
        players=[{k: v for k, v in vars(one).items() if k != "here"} for one in table.players],
        games=table.games,
        entries={seat: write(entry) for seat, entry in table.entries.items()},
        uncalled=None if table.uncalled is None else write(table.uncalled),
    )


def loads(text: str, kind: GameOrClass | None = None, **running: Any) -> Table:
    """The table whose `stored_facts` are in this JSON, with everyone away and the clock wound up.

    `kind` is a game that does not come with kwatlab, or its class, and `running` goes to `Table`.
    """
    facts = STORED_TABLE.read(text)
    try:
        record, _ = saves.loads(json.dumps(facts["saved"]), kind)
        game, players = record.game, [Player(**one) for one in facts["players"]]
        table = Table(game, players, Options(**facts["options"]), **running)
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
