"""Any game in time: playing on, stepping back and forth, and branching."""

from bisect import bisect_right
from collections.abc import Mapping, Sequence
from itertools import islice
from typing import Any, ClassVar

import traitlets

from kwatlab.core.bots import Bots, bot_names, named_bots, policies
from kwatlab.core.checks import as_int, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.game import Game
from kwatlab.core.pictures import Picture
from kwatlab.core.playing import unfold
from kwatlab.core.policy import Policy
from kwatlab.core.record import Record, Turn
from kwatlab.core.text import counted, quote
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import Reply, action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.stepper.counted_random import CountedRandom

_TURNS_IN_LOG = 5
_MOST_MOVES_AT_ONCE = 1000


class Timeline(Board):
    """A record and the turn of it that is on screen. A subclass draws one kind of game.

    Both `record` and `turn` can be observed, linked and set.
    """

    _game_type: ClassVar[type[Game[Any, Any]]]

    record = traitlets.Any()
    turn = traitlets.Int()

    def __init__(self, record: Record[Any, Any], seed: int | None, **board_options: Any) -> None:
        self._seed, self._rng = as_int(seed), CountedRandom(seed)
        self._shown: Record[Any, Any] = record
        self._stepped_on = self._inside_turn = False
        super().__init__(**board_options)
        self.record = record

    def play(self, *moves: object) -> None:
        """Make chosen moves from the turn on screen, such as `play("oyo łam, pass")`."""
        self.record = self._shown.play(*moves)

    def _draw_game(self, shown: Record[Any, Any]) -> dict[str, Any]:
        """The game's own part of the scene."""
        raise NotImplementedError

    def _log_line(self, turn: Turn[Any]) -> dict[str, Any]:
        """One of the last few turns."""
        return {"turn": turn.number, "story": turn.story}

    def _publish(self, shown: Record[Any, Any]) -> None:
        """Set the game's own read-only traits."""

    def _waits_for_a_click(self, state: Any) -> bool:
        """Whether chance stops here, in the middle of a turn, to be thrown by a click."""
        return False

    def _check(self, record: object) -> None:
        if not isinstance(record, Record) or not isinstance(record.game, self._game_type):
            given = record.game.name if isinstance(record, Record) else record
            raise BadSetting(f"This board plays {self._game_type.name}, not {quote(given)}.")
        self._bot_names(record.game, record.lineup.bots)

    def _known_bots(self, game: Game[Any, Any]) -> Mapping[str, Policy]:
        """The bots that can be seated, the default first."""
        return named_bots(game)

    def _bot_names(self, game: Game[Any, Any], bots: Bots) -> list[str | None]:
        return bot_names(game, bots)

    def _policies(self, bots: Sequence[str | None]) -> list[Policy | None]:
        game = self.record.game
        known = self._known_bots(game)
        return policies(game, [known[bot] if bot else None for bot in self._bot_names(game, bots)])

    @property
    def _last_turn(self) -> int:
        """The latest turn, which may be still under way."""
        record: Record[Any, Any] = self.record
        return record.turns + (record.turn_ends[-1] < len(record.moves))

    @property
    def _earlier_turn(self) -> int | None:
        return self.turn if self.turn < self._last_turn or self._inside_turn else None

    @traitlets.validate("record")
    def _valid_record(self, proposal: traitlets.Bunch) -> object:
        self._check(proposal.value)
        return proposal.value

    @traitlets.validate("turn")
    def _valid_turn(self, proposal: traitlets.Bunch) -> int:
        return whole_number("The turn", proposal.value, 0, self._last_turn)

    @traitlets.observe("record", "turn")
    def _follow(self, change: traitlets.Bunch) -> None:
        if change.name == "record" and change.old and not _goes_on(change.old, change.new):
            self._new_piece()
        if change.name == "record" and self.turn != self._last_turn:
            self.turn = self._last_turn
            return
        self._show_turn()

    def _seek(self, turn: int) -> None:
        """Show the end of a turn, even if the screen stands inside that very turn."""
        self.turn = turn
        if self._inside_turn:
            self._show_turn()

    def _seek_move(self, made: int) -> None:
        """Show the game inside a turn, as it stood after that many moves."""
        record = self.record
        self.turn = bisect_right(record.turn_ends, made)
        start = record.after(self.turn - 1)
        self._show(start.extend(record.moves[len(start.moves) : made]), inside_turn=True)
        self._stepped_on = False

    def _show_turn(self) -> None:
        self._show(self.record.after(self.turn) if self.turn < self._last_turn else self.record)

    def _show(self, shown: Record[Any, Any], inside_turn: bool = False) -> None:
        before, self._shown, self._inside_turn = self._shown, shown, inside_turn
        self._stepped_on = (
            len(self._shown.moves) > len(before.moves) and self._shown.turns <= before.turns + 1
        )
        self._revision += 1
        self._publish(self._shown)
        self._refresh()

    def _place(self) -> dict[str, Any]:
        """What a saved game leaves out: how far seeded dice have got, and a stop inside a turn."""
        used = 0 if self._seed is None else self._rng.used
        made = len(self._shown.moves) if self._inside_turn else None
        return {"seed": self._seed, "used": used, "made": made}

    def _return_to(self, place: dict[str, Any]) -> None:
        moves = len(self.record.moves)
        # Work that was stored with no place must still not meet its first rolls again.
        seed, used = place.get("seed", self._seed), place.get("used", moves)
        self._seed, self._rng = seed, CountedRandom(seed, used)
        if place.get("made") is not None:
            self._seek_move(whole_number("The move", place["made"], 0, moves - 1))

    def _draw(self) -> dict[str, Any]:
        shown, turn = self._shown, self.turn
        mover = shown.game.mover(shown.state)
        first = max(1, turn - _TURNS_IN_LOG + 1)
        log = [self._log_line(shown.turn(n)) for n in range(turn, first - 1, -1)]
        story = log[0]["story"] if log else shown.lineup.opening
        return {
            "rules": shown.game.rules(),
            "names": shown.lineup.names,
            "bots": shown.lineup.bots,
            "custom": shown.lineup.custom,
            "turn": turn,
            "lastTurn": self._last_turn,
            "past": self._earlier_turn is not None,
            "winners": shown.result.winners if shown.result else None,
            "botToMove": isinstance(mover, int) and shown.lineup.bots[mover] is not None,
            "animate": self._stepped_on,
            "story": story,
            "announce": f"Turn {turn}. {story}" if turn else story,
            "log": [line for line in log if line["story"]],
            **self._draw_game(shown),
        }

    def _still(self) -> Picture:
        shown = self._shown
        table = shown.game.picture(shown.state, shown.lineup.names) or str(shown.state)
        story = shown.turn(shown.turns).story if shown.turns else None
        return stills.card(f"Turn {self.turn}" if self.turn else "Ready to play", table, story)

    def _summary(self) -> str:
        return f"turn {self.turn} of {self._last_turn}, {self._shown.state}"

    def _replace(self, record: Record[Any, Any], turn: int | None = None) -> None:
        self.record = record
        self._seek(self._last_turn if turn is None else turn)
        self._stepped_on = False

    def _replace_undoably(
        self, record: Record[Any, Any], notice: str, turn: int | None = None
    ) -> Reply:
        before = self.record, self.turn
        self._replace(record, turn)
        return self._undoable(notice, lambda: self._replace(*before))

    def _play_on(self, record: Record[Any, Any], bots: Sequence[str | None]) -> Record[Any, Any]:
        """Let chance and bots move until the turn ends or someone is waited for."""
        moves = []
        # A user's game may have a turn that never ends.
        made = islice(unfold(record, self._policies(bots), self._rng), _MOST_MOVES_AT_ONCE)
        for move, step in made:
            moves.append(move)
            if step.ends_turn or self._waits_for_a_click(step.state):
                break
        return record.extend(moves)

    def _continue_with(self, record: Record[Any, Any]) -> Reply:
        """Take a record that goes on from the turn on screen, and offer any later turns back."""
        later = self._last_turn - self.turn + self._inside_turn
        before = self.record, self.turn
        self.record = record
        self._seek(self._last_turn)
        if not later:
            return {}
        notice = f"Playing on from turn {before[1]}: {counted(later, 'later turn')} set aside."
        return self._undoable(notice, lambda: self._replace(*before))

    @action("move", once=True)
    def _move(self, text: str) -> Reply:
        """A person's choice, or a forced roll."""
        record = self._shown.extend([text])
        if not record.steps[-1].ends_turn and not self._waits_for_a_click(record.state):
            record = self._play_on(record, record.lineup.bots)
        return self._continue_with(record)

    @action("advance", once=True)
    def _advance(self, for_people: bool = False) -> None:
        """Replay the next turn, or let chance and bots play it, in people's seats too if asked."""
        game = self.record.game
        if self._earlier_turn is not None:
            self._go(by=1)
        elif self.record.result:
            raise IllegalMove("The game is over. Step back, or start a new one.")
        else:
            stand_in = next(iter(named_bots(game))) if for_people else None
            bots = [bot or stand_in for bot in self.record.lineup.bots]
            self.record = self._play_on(self.record, bots)

    @action("go")
    def _go(self, turn: int | None = None, by: int = 0) -> None:
        if turn is None:
            # From inside a turn, the first step forward only finishes it.
            turn = self.turn - (self._inside_turn and by > 0)
        self._seek(max(0, min(turn + by, self._last_turn)))

    @action("branch", once=True)
    def _branch(self) -> Reply:
        return self._continue_with(self._shown)


def _goes_on(before: Record[Any, Any], after: Record[Any, Any]) -> bool:
    same_table = (before.game, before.lineup) == (after.game, after.lineup)
    return same_table and after.moves[: len(before.moves)] == before.moves
