"""One game for people on separate devices. It knows nothing of pages, sockets or storage."""

import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, TypeAlias

from kwatlab.classroom.tables.calling import check_call, roll_in
from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.thinking import BOTS_THREAD, Thought, think
from kwatlab.core.bots import bot_names
from kwatlab.core.checks import seeded, true_or_false, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.game import CHANCE, Game
from kwatlab.core.policy import Decision
from kwatlab.core.record import MOST_MOVES, Record
from kwatlab.games.kwat.state import Rolled

PACE = 1.6
"""The seconds for which a move stays on show before a bot makes the next."""
SHORTEST_CLOCK, LONGEST_CLOCK = 5, 600

Chance: TypeAlias = Callable[[Record[Any, Any]], object]
"""Gives the next throw or card, for tables that are to have the same luck."""


@dataclass(frozen=True)
class Options:
    """What a table chooses beside the game's house rules."""

    clock: int | None = None
    """The seconds that a person has for a move, before a bot stands in."""
    awatese: bool = False
    """Whether a person must call their Kwąt roll by its words."""
    counts_cards: bool = False
    """Whether each seat is shown which cards may still be drawn."""
    rematch: bool = True
    """Whether the players may start another game by themselves."""

    def __post_init__(self) -> None:
        if self.clock is not None:
            whole_number("The turn clock's seconds", self.clock, SHORTEST_CLOCK, LONGEST_CLOCK)
        for name in ("awatese", "counts_cards", "rematch"):
            true_or_false(f"The {name} option", getattr(self, name))


class Table:
    """A record, its random generator and its seats. Use it from one thread, and `tick` it often.

    `players` run by seat, and seat 0 starts. `on_change` is called after every change.
    """

    def __init__(
        self,
        game: Game[Any, Any],
        players: Sequence[Player],
        options: Options | None = None,
        *,
        custom: str = "",
        seed: int | None = None,
        thread: Executor | None = BOTS_THREAD,
        now: Callable[[], float] = time.monotonic,
        chance: Chance | None = None,
    ) -> None:
        self.game, self.options = game, options or Options()
        self.on_change: Callable[[], None] = lambda: None
        self.revision = 0
        """Counts the changes."""
        self.games = 1
        self._rng, self._thread, self._now = seeded(seed), thread, now
        self._chance = chance or self._draw
        self._deal(players, custom)

    def _deal(self, players: Sequence[Player], custom: str) -> None:
        names, bots = [one.name for one in players], [one.bot for one in players]
        record = Record(self.game, names, bots=bots, custom=custom)
        bot_names(self.game, bots)
        self.players = tuple(players)
        self.uncalled: Any = None
        """The throw that lies on the table until its roller has called it."""
        self.resume(record, {})
        self._let_chance_move()

    def resume(self, record: Record[Any, Any], entries: Mapping[int, Any]) -> None:
        """Stand at the end of a record, with the hidden entries that have been made since."""
        self.record, self.entries = record, dict(entries)
        self._thoughts: dict[int, Thought] = {}
        self._moved_at = self._now()
        self._back_at: dict[int, float] = {}

    def seat_of(self, key: str | None) -> int | None:
        """Where a person sits in this game."""
        return next((seat for seat, one in enumerate(self.players) if key and one.key == key), None)

    @property
    def moment(self) -> int:
        """Rises with each position. Hidden entries leave it, so those made at once all count."""
        moves = (self.games - 1) * (MOST_MOVES + 1) + len(self.record.moves)
        return 2 * moves + (self.uncalled is not None)

    @property
    def roll_to_call(self) -> Rolled | None:
        """What the uncalled throw shows."""
        if self.uncalled is None:
            return None
        return roll_in(self.game.advance(self.record.state, self.uncalled).events)

    @property
    def waiting_for(self) -> list[int]:
        """The seats that have something to do now."""
        if rolled := self.roll_to_call:
            return [rolled.seat]
        return [seat for seat in self.game.choosers(self.record.state) if seat not in self.entries]

    def choices(self, seat: int) -> Sequence[Any]:
        """A seat's legal moves."""
        choosers = self.game.choosers(self.record.state)
        return self.game.choices(choosers[seat]) if seat in choosers else ()

    def seconds_left(self, seat: int) -> float | None:
        """What a person who is waited for has on the turn clock, if there is one."""
        if self.options.clock is None:
            return None
        return self._back_at.get(seat, self._moved_at) + self.options.clock - self._now()

    def move(self, seat: int, text: str) -> None:
        """Make a person's own move, or raise IllegalMove and change nothing."""
        choosers = self.game.choosers(self.record.state)
        if seat not in choosers:
            raise IllegalMove(self._not_now(seat))
        moves = self.game.read_moves(choosers[seat], text)
        # Shorthand can name several moves, and among them a throw or another seat's move.
        state = self.record.state
        for move in moves:
            if seat not in (choosers := self.game.choosers(state)):
                raise IllegalMove("The table rolls and deals. Make only your own choice.")
            state = self.game.apply(choosers[seat], move).state
        self.players[seat].stood_in_for = False
        for move in moves:
            self._choose(seat, move)
        self._changed()

    def take_back(self, seat: int) -> None:
        """Withdraw a hidden entry, which is possible until the last one is in."""
        if seat not in self.entries:
            raise IllegalMove("You have no hidden choice to change.")
        del self.entries[seat]
        self._end_stand_in(seat)
        self._changed()

    def call(self, seat: int, words: str) -> None:
        """Call one's roll by its words, so that the tokens move, or raise IllegalMove."""
        rolled = self.roll_to_call
        if not rolled or rolled.seat != seat:
            raise IllegalMove("You have no roll to call now.")
        check_call(rolled, words)
        self.players[seat].stood_in_for = False
        self._play(self.uncalled)
        self._changed()

    def set_here(self, key: str, here: bool) -> None:
        """Note that a person's first page has opened, or their last has gone."""
        seat = self.seat_of(key)
        if seat is None or self.players[seat].here == here:
            return
        self.players[seat].here = here
        if here:
            self._end_stand_in(seat)
        self._changed()

    def stand_in(self, seat: int) -> None:
        """Let a bot play for a person, until they come back, move or `take_over`."""
        if self.players[whole_number("The seat", seat, 0, len(self.players) - 1)].bot:
            raise BadSetting("A bot already has that seat.")
        self.players[seat].stood_in_for = True
        self._changed()

    def take_over(self, seat: int) -> None:
        """Give a seat back to its person."""
        self._end_stand_in(seat)
        self._changed()

    def _end_stand_in(self, seat: int) -> None:
        if self.players[seat].stood_in_for:
            self.players[seat].stood_in_for = False
            self._back_at[seat] = self._now()

    def hand_over(self, seat: int, player: Player) -> None:
        """Put someone else in a seat for good, with the game as it stands."""
        self.players = (*self.players[:seat], player, *self.players[seat + 1 :])
        names, bots = [one.name for one in self.players], [one.bot for one in self.players]
        record = Record(self.game, names, bots=bots, custom=self.record.lineup.custom)
        self.resume(record.extend(self.record.moves), self.entries)
        self._changed()

    def ask_again(self, seat: int) -> None:
        """Ask for another game, which starts when everyone who is here has asked."""
        if not self.record.result or not self.options.rematch:
            raise IllegalMove("Another game cannot be started now.")
        self.players[seat].wants_again = True
        if all(one.wants_again for one in self.players if one.here and not one.is_automatic):
            self.play_again()
        else:
            self._changed()

    def play_again(self) -> None:
        """Start another game with the same players, in which the next of them starts."""
        for player in self.players:
            player.wants_again, player.stand_in_moves = False, 0
        self.games += 1
        self._deal([*self.players[1:], self.players[0]], custom="")
        self._changed()

    def tick(self) -> None:
        """Let bots, chance and the clock do what is due. This never waits for a bot."""
        is_due = self._now() - self._moved_at >= PACE
        waiting, before = self.waiting_for, self.moment
        for seat in waiting:
            left = self.seconds_left(seat)
            if not self.players[seat].is_automatic and left is not None and left <= 0:
                self.stand_in(seat)
            if self.players[seat].is_automatic and self.moment == before:
                self._let_bot_move(seat, is_due)
        if is_due and not waiting and self.game.mover(self.record.state) is CHANCE:
            self._let_chance_move()
            self._changed()

    def _let_bot_move(self, seat: int, is_due: bool) -> None:
        player = self.players[seat]
        if self.uncalled is not None:
            self._play(self.uncalled)
            self._changed()
            return
        choosers = self.game.choosers(self.record.state)
        if seat not in self._thoughts:
            view = self.game.view(choosers[seat], seat)
            decision = Decision(self.game, seat, view, self.choices(seat))
            self._thoughts[seat] = think(self.record.lineup.bots, decision, self._thread)
        # A hidden entry shows nothing, so it need only wait if it would reveal them all.
        unseen = len(self.waiting_for) > 1
        people_are_done = any(not self.players[one].is_automatic for one in self.entries)
        if self._thoughts[seat].done() and (is_due or unseen or people_are_done):
            player.stand_in_moves += player.stood_in_for
            self._choose(seat, self._thoughts[seat].result().sample(self._rng))
            self._changed()

    def _choose(self, seat: int, move: Any) -> None:
        self.entries[seat] = move
        choosers = self.game.choosers(self.record.state)
        if len(self.entries) == len(choosers):
            self._play(*(self.entries[one] for one in choosers))
            if not self.record.steps[-1].ends_turn:
                self._let_chance_move()

    def _let_chance_move(self) -> None:
        """Roll and deal, as far as the next thing that people should have time to see."""
        while self.game.mover(state := self.record.state) is CHANCE:
            move = self._chance(self.record)
            step = self.game.advance(state, move)
            rolled = self.options.awatese and roll_in(step.events)
            if rolled and not self.players[rolled.seat].is_automatic:
                self.uncalled, self._moved_at = move, self._now()
                return
            self._play(move)
            if step.events or step.ends_turn:
                return

    def _draw(self, record: Record[Any, Any]) -> object:
        return self.game.chances(record.state).sample(self._rng)

    def _play(self, *moves: Any) -> None:
        self.uncalled = None
        self.resume(self.record.extend(moves), {})

    def _not_now(self, seat: int) -> str:
        if seat in self.waiting_for:
            return "Call your roll by its words first."
        if self.record.result:
            return "The game is over."
        return "It is not your turn. Wait until the table says that it is."

    def _changed(self) -> None:
        self.revision += 1
        self.on_change()
