"""The odds in the Kwąt stepper: who is likely to win, and whether to roll or pass."""

from contextlib import suppress
from fractions import Fraction
from functools import partial
from typing import Any, TypeAlias, cast

from kwatlab.core.bots import policies
from kwatlab.core.errors import KwatlabError
from kwatlab.core.guard import has_rules_of
from kwatlab.core.record import Record
from kwatlab.core.work import Job, Work, part
from kwatlab.games.kwat.rules import Kwat, KwatMove
from kwatlab.games.kwat.state import Choice, Position
from kwatlab.odds.kwat.strategy import is_duel, should_pass
from kwatlab.odds.simulation.running import simulating
from kwatlab.odds.tables import OddsTable, optimising, table_size, tabulating
from kwatlab.widgets.odds.budget import MOST_POSITIONS, TURN_CAP, affordable_games
from kwatlab.widgets.odds.figures import Figure, figure

KwatRecord: TypeAlias = Record[Position, KwatMove]

_GAMES = 10_000
_GAMES_OF_A_SUBCLASS = 200
_MOST_POINTS = 40
_MOST_PLAYERS_CHARTED = 8
_MOST_REMEMBERED = 2000


class Forecast:
    """Works out the odds of one table and its bots, a slice at a time. People count as rollers.

    Solved tables are kept under the seat that plays its best in them, or under None.
    """

    def __init__(self, record: KwatRecord) -> None:
        self._setup = record.game, record.lineup.bots
        self._game = cast(Kwat, record.game)
        self._bots = [bot or "roller" for bot in record.lineup.bots]
        self._games = affordable_games(_GAMES, policies(self._game, self._bots))
        if not has_rules_of(self._game, Kwat):
            self._games = _GAMES_OF_A_SUBCLASS
        self._tables: dict[int | None, OddsTable] = {}
        self._solving: dict[int | None, Job[OddsTable]] = {}
        self._unsolvable: set[int | None] = set()
        self._estimates: dict[Position, list[Figure]] = {}
        self._asked: tuple[KwatRecord, KwatRecord] | None = None
        self._job: Job[None] | None = None
        self._report: dict[str, Any] = {}

    def is_for(self, record: KwatRecord) -> bool:
        """Whether the record has the same table and bots."""
        return self._setup == (record.game, record.lineup.bots)

    def advance(self, record: KwatRecord, shown: KwatRecord) -> dict[str, Any]:
        """Work for a moment on the turn that is shown, and report all that is known of it."""
        if self._job is None or self._asked != (record, shown):
            self._asked, self._job = (record, shown), Job(partial(self._work_out, record, shown))
            self._report = {"win": [], "worth": None, "history": None}
        try:
            self._job.work_for()
        except KwatlabError as error:
            return {**self._report, "problem": str(error), "done": True}
        return {**self._report, "progress": self._job.progress, "done": self._job.done}

    def _work_out(self, record: KwatRecord, shown: KwatRecord) -> Work[None]:
        yield from part(self._solve(shown, None), 0, 0.5)
        self._report["win"] = yield from part(self._win(shown), 0.5, 0.6)
        choosing, seat = not shown.result and not shown.state.rolling, shown.state.seat
        if choosing:
            self._report["worth"] = yield from part(self._worth(shown), 0.6, 0.7)
        if self._game.players <= _MOST_PLAYERS_CHARTED:
            self._report["history"] = yield from part(self._history(record), 0.7, 1)
        # Best play takes the longest to find, so it comes last and refines the advice.
        if choosing and shown.lineup.bots[seat] is None and self._game.pass_limit != 0:
            yield from self._solve(shown, seat)
            self._report["worth"] = yield from self._worth(shown)
            if is_duel(self._game) and has_rules_of(self._game, Kwat):
                yield 1
                passes = should_pass(self._game, shown.state)
                self._report["worth"]["safest"] = {True: "pass", False: "roll", None: None}[passes]

    def _history(self, record: KwatRecord) -> Work[dict[str, Any]]:
        # A stride that doubles keeps most of the turns already worked out.
        stride = 1 << (record.turns // _MOST_POINTS).bit_length()
        turns = sorted({*range(0, record.turns, stride), record.turns})
        wins = []
        for place, turn in enumerate(turns):
            span = place / len(turns), (place + 1) / len(turns)
            wins.append((yield from part(self._win(record.after(turn)), *span)))
            yield span[1]
        return {"turns": turns, "win": wins}

    def _win(self, record: KwatRecord) -> Work[list[Figure]]:
        position = record.state
        if result := record.result:
            return [figure(Fraction(seat in result.winners)) for seat in range(self._game.players)]
        if table := self._table_with(position, None):
            return [figure(chance) for chance in table.win(position)]
        if position not in self._estimates:
            if len(self._estimates) >= _MOST_REMEMBERED:
                self._estimates.clear()
            played = yield from simulating(
                record, self._bots, self._games, most_turns=TURN_CAP, first_chunk=self._games
            )
            cut_off = {"cutOff": played.cut_off}
            self._estimates[position] = [figure(win) | cut_off for win in played.win]
        return self._estimates[position]

    def _worth(self, shown: KwatRecord) -> Work[dict[str, Any]]:
        position, seat = shown.state, shown.state.seat
        choices = self._game.choices(position)
        best = self._table_with(position, seat)
        if table := best or self._table_with(position, None):
            worth = {choice: figure(chance) for choice, chance in table.worth(position).items()}
            return {"choices": worth, "hint": table.hint(position), "bestPlay": bool(best)}
        worth = {}
        for choice in choices:
            worth[str(choice)] = (yield from self._win(shown.extend([choice])))[seat]
        return {"choices": worth, "hint": _clear_leader(worth), "bestPlay": False}

    def _table_with(self, position: Position, best_for: int | None) -> OddsTable | None:
        if table := self._tables.get(best_for):
            with suppress(KwatlabError):
                table.win(position)
                return table
        return None

    def _solve(self, shown: KwatRecord, best_for: int | None) -> Work[None]:
        """Solve the whole table if it is small, or else what is left of it once that is."""
        if shown.result or best_for in self._unsolvable or self._table_with(shown.state, best_for):
            return
        if not has_rules_of(self._game, Kwat):
            return
        if best_for not in self._solving:
            starts = (shown.after(0), shown.after(shown.turns))
            small = (s for s in starts if table_size(s, self._bots, best_for) <= MOST_POSITIONS)
            if (start := next(small, None)) is None:
                return
            self._solving[best_for] = Job(
                partial(tabulating, start, self._bots)
                if best_for is None
                else partial(optimising, start, self._bots, best_for)
            )
        # A job of its own, so that the solving goes on after a move is made.
        job = self._solving[best_for]
        try:
            while job.answer is None:
                job.work_for(0)
                yield job.progress
            self._tables[best_for] = job.answer
        except KwatlabError:
            self._unsolvable.add(best_for)
        del self._solving[best_for]


def _clear_leader(worth: dict[str, Figure]) -> str | None:
    """The choice that is estimated to be worth more, unless the intervals overlap."""
    roll, passing = worth[Choice.ROLL], worth.get(Choice.PASS)
    if passing is None or roll["low"] > passing["high"]:
        return Choice.ROLL
    return Choice.PASS if passing["low"] > roll["high"] else None
