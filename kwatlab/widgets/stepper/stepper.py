"""The stepper for any game: a timeline that can be set up, saved, resumed and shared."""

from collections.abc import Mapping, Sequence
from typing import Any

from kwatlab.core.bots import HUMAN, Bots
from kwatlab.core.checks import read_setting, read_settings, whole_number
from kwatlab.core.errors import BadFile
from kwatlab.core.game import Game
from kwatlab.core.lineup import BY_LOT, require_distinct
from kwatlab.core.record import Record
from kwatlab.games import saves
from kwatlab.games.own_games import is_shipped, saved_name
from kwatlab.widgets.shared.actions import Reply, action, download, uploaded
from kwatlab.widgets.shared.journal import ShelfWork
from kwatlab.widgets.shared.links import Query, take, take_rules
from kwatlab.widgets.stepper.counted_random import CountedRandom
from kwatlab.widgets.stepper.timeline import Timeline


class Stepper(Timeline):
    """What every game's widget subclasses."""

    def __init__(
        self,
        game: Game[Any, Any] | Record[Any, Any] | None = None,
        names: Sequence[str] | None = None,
        *,
        bots: Bots = HUMAN,
        seed: int | None = None,
        remember: bool = True,
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        """Start a game, or show a record with the names and bots that it has.

        With `remember`, the game is kept in the browser, and resumed by a stepper made alike.
        """
        if isinstance(game, Record):
            record = game
        else:
            game = self._game_type() if game is None else game
            self._check(Record(game))
            record = Record(game, names, bots=self._bot_names(game, bots))
        self._check(record)
        kit = {
            "bots": {
                name: {"label": f"Bot: {name}", "does": bot.__doc__}
                for name, bot in self._known_bots(record.game).items()
            },
            "shippedAs": record.game.name if is_shipped(record.game) else None,
            "live": False,
            "mostBytes": saves.SAVED_GAME.most_bytes,
            **self._game_kit(),
        }
        super().__init__(record, seed, dashboard=dashboard, kit=kit, **widget_options)
        self._begin(remember_as=self._shelf_name() if remember else None)

    def _shelf_name(self) -> str:
        return saved_name(self.record.game)

    def _game_with(self, rules: Mapping[str, Any]) -> Game[Any, Any]:
        """The game under other house rules. A subclass of a game stays one."""
        game: Game[Any, Any] = self.record.game
        return game.from_rules(rules)

    def _lead_back_to(self, table_page: str, viewer: str) -> None:
        """Show a game that was played at a table on the live server, to the player so named."""
        self._kit = {**self._kit, "live": True, "tablePage": table_page, "viewer": viewer}
        self._say_table_waits(False)

    def _say_table_waits(self, is_waiting: bool) -> None:
        """Say whether that table has started another game."""
        self._kit = {**self._kit, "tableWaits": is_waiting}

    def _game_kit(self) -> dict[str, Any]:
        """What the game's drawing needs once."""
        return {}

    @action("set up")
    def _set_up(
        self, rules: dict[str, str], names: list[str], bots: list[str], custom: str, starter: int
    ) -> Reply:
        """A new game. Players are listed clockwise, and are turned so that the starter is first."""
        game = self._game_with(read_settings(rules))
        table = Record(game, names, bots=self._bot_names(game, bots), custom=custom)
        require_distinct(table.lineup.names)
        whole_number("The starter", starter, 0, game.players - 1)
        had_moves = bool(self.record.moves)
        reply = self._start(table, starter)
        return reply if had_moves else {}

    @action("restart", once=True)
    def _restart(self) -> Reply:
        return self._start(self.record)

    def _start(self, table: Record[Any, Any], starter: int = 0) -> Reply:
        """A new game at the same table. Where the custom is a lot, each game has its own."""
        game, lineup = table.game, table.lineup
        first = self._rng.randrange(game.players) if lineup.custom == BY_LOT else starter
        seats = [(first + place) % game.players for place in range(game.players)]
        record = Record(
            game,
            [lineup.names[seat] for seat in seats],
            bots=[lineup.bots[seat] for seat in seats],
            custom=lineup.custom,
        )
        return self._replace_undoably(record, "A new game has started.")

    @action("save")
    def _save(self) -> Reply:
        name = f"{self.record.game.name}-turn-{self._last_turn}.json"
        return download(name, "application/json", saves.dumps(self.record, self._earlier_turn))

    @action("load")
    def _load(self, file: str) -> Reply:
        record, turn = self._read_save(uploaded(file))
        return self._replace_undoably(record, "The saved game is open.", turn)

    def _read_save(self, data: str | bytes) -> tuple[Record[Any, Any], int | None]:
        game = self.record.game
        record, turn = saves.loads(data, None if is_shipped(game) else game)
        if type(record.game) is not type(game):
            raise BadFile(f"This is a save of {record.game.name}. Load it on that game's page.")
        self._check(record)
        return record, turn

    def _work(self) -> ShelfWork:
        record = self.record
        heading = saves.heading(record, self._earlier_turn)
        stage = "Finished" if record.result else f"Turn {self._last_turn}"
        return ShelfWork(
            heading,
            "moves",
            record.moves,
            record.game.write_move,
            title=f"{stage}: {', '.join(record.lineup.names)}",
            expendable=True,
            place=self._place(),
        )

    def _resume(self, stored: str) -> Reply:
        self._replace(*self._read_save(stored))
        return {"notice": "Your game is as you left it."} if self.record.moves else {}

    def _link_settings(self) -> dict[str, object]:
        lineup = self.record.lineup
        custom = _linked(lineup.custom) if self._dashboard else lineup.custom
        extras = {"custom": custom or None, "seed": self._seed}
        return {
            **self.record.game.rules(),
            "name": list(lineup.names),
            "bots": tuple(bot or HUMAN for bot in lineup.bots),
            **{name: value for name, value in extras.items() if value is not None},
        }

    def _follow_link(self, query: Query) -> None:
        names, bots = query.pop("name", None), take(query, "bots", HUMAN)
        custom, seed = _linked(take(query, "custom")), read_setting(take(query, "seed", "none"))
        rng = CountedRandom(seed)
        game = self._game_with(take_rules(query))
        self._replace(Record(game, names, bots=self._bot_names(game, bots), custom=custom))
        self._seed, self._rng = seed, rng


def _linked(custom: str) -> str:
    """A link fixes the order of play, so whoever opens it has drawn no lot."""
    return "" if custom == BY_LOT else custom
