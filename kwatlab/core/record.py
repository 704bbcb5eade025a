"""The record of a game: its rules and its moves, chance moves included."""

from __future__ import annotations

import copy
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import pairwise
from typing import Any, Generic, Self

from kwatlab.core.checks import as_int, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.game import CHANCE, Game, Move, Result, State, Step
from kwatlab.core.libraries import library
from kwatlab.core.lineup import Lineup
from kwatlab.core.text import counted, quote

MOST_MOVES = 100_000


@dataclass(frozen=True)
class Turn(Generic[State]):
    """One turn of a record, counted from 1, with the state that it left."""

    number: int
    state: State
    events: tuple[object, ...]
    story: str


class Record(Generic[State, Move]):
    """A game so far. It never changes: playing on or stepping back gives a new record.

    `bots` names the bot in each seat, or None for a person. `custom` is why seat 0 starts.
    """

    def __init__(
        self,
        game: Game[State, Move],
        names: Sequence[str] | None = None,
        *,
        bots: Sequence[str | None] | None = None,
        custom: str = "",
    ) -> None:
        self.game = checked_game(game)
        self.lineup = Lineup.of(game.players, names, bots, custom)
        self.moves: tuple[Move, ...] = ()
        self.steps: tuple[Step[State], ...] = ()

    @property
    def state(self) -> State:
        """The state after the last move."""
        return self.steps[-1].state if self.steps else self.game.start()

    @property
    def result(self) -> Result | None:
        """How the game ended, or None while it goes on."""
        return self.game.result(self.state)

    @cached_property
    def turn_ends(self) -> tuple[int, ...]:
        """The number of moves made after 0 whole turns, after 1, and so on."""
        return (0, *(made for made, step in enumerate(self.steps, 1) if step.ends_turn))

    @property
    def turns(self) -> int:
        """The number of whole turns played."""
        return len(self.turn_ends) - 1

    def turn(self, number: int) -> Turn[State]:
        """A turn by its number. The one after the last whole turn is the turn under way."""
        number = whole_number("The turn", number, 1, self.turns + 1)
        end = self.turn_ends[number] if number <= self.turns else len(self.steps)
        steps = self.steps[self.turn_ends[number - 1] : end]
        events = tuple(event for step in steps for event in step.events)
        state = steps[-1].state if steps else self.state
        return Turn(number, state, events, self.game.narrate(events, self.lineup.names))

    def story(self) -> str:
        """Every whole turn in plain English, one to a line. One with no events lists its moves."""
        return "\n".join(
            f"{n}. {self.turn(n).story or ', '.join(map(self.game.write_move, self.moves[a:b]))}"
            for n, (a, b) in enumerate(pairwise(self.turn_ends), 1)
        )

    def to_pandas(self) -> Any:
        """A data frame with a row for each move: its turn, its seat, its text and its chance.

        A move of chance has no seat, and a player's has no probability. The game's `measures` of
        the state that the move left come after those.
        """
        game, state, turn, rows = self.game, self.game.start(), 1, []
        for move, step in zip(self.moves, self.steps, strict=True):
            mover = game.mover(state)
            chance = float(game.chances(state)[move]) if mover is CHANCE else None
            seat = None if mover is CHANCE else mover
            rows.append([turn, seat, str(move), chance, *game.measures(step.state).values()])
            state, turn = step.state, turn + step.ends_turn
        types = {"turn": "int64", "seat": "Int64", "move": "str", "probability": "float64"}
        columns = [*types, *game.measures(state)]
        return library("pandas").DataFrame(rows, columns=columns).astype(types)

    def play(self, *moves: Move | str) -> Self:
        """The record with more moves, given as objects or as text: `play("oyo łam, pass")`."""
        return self.extend(_split(moves))

    def extend(self, moves: Iterable[Move | str]) -> Self:
        """The record with more moves, each an object or the text of one."""
        state, made, steps = self.state, list(self.moves), list(self.steps)
        for given in moves:
            try:
                for move in self._read(state, given):
                    steps.append(self.game.apply(state, move))
                    made.append(move)
                    state = steps[-1].state
            except IllegalMove as error:
                turn = sum(step.ends_turn for step in steps) + 1
                raise IllegalMove(f"Turn {turn}: {error}") from None
            if len(made) > MOST_MOVES:
                raise IllegalMove(f"A game can have {MOST_MOVES:,} moves. Start a new one.")
        return self._with(made, steps)

    def after(self, turns: int) -> Self:
        """The record as it stood after that many turns. Play on from it to branch."""
        end = self.turn_ends[whole_number("The turn", turns, 0, self.turns)]
        return self._with(self.moves[:end], self.steps[:end])

    def _read(self, state: State, given: Move | str) -> Sequence[Move]:
        return self.game.read_moves(state, given) if isinstance(given, str) else [given]

    def _with(self, moves: Sequence[Move], steps: Sequence[Step[State]]) -> Self:
        record = copy.copy(self)
        record.moves, record.steps = tuple(moves), tuple(steps)
        vars(record).pop("turn_ends", None)
        return record

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Record) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def _identity(self) -> tuple[object, ...]:
        return self.game, self.lineup, self.moves

    def __repr__(self) -> str:
        return f"<Record of {self.game.name} after {counted(self.turns, 'turn')}: {self.state}>"

    def _repr_html_(self) -> str:
        picture = self.game.picture(self.state, self.lineup.names)
        drawing = picture.image if picture else f"<pre>{escape(str(self.state))}</pre>"
        latest = f"Turn {self.turns}: {self.turn(self.turns).story}" if self.turns else ""
        # The classes keep MathJax away from names with dollar signs.
        return f'<div class="tex2jax_ignore mathjax_ignore">{drawing}<p>{escape(latest)}</p></div>'


def checked_game(game: Game[State, Move]) -> Game[State, Move]:
    """The game, if it is one and says how many play it."""
    given: object = game
    if isinstance(given, type) and issubclass(given, Game):
        name = given.__name__
        raise BadSetting(f"Give a game and not its class: write {name}() in place of {name}.")
    if not isinstance(given, Game):
        if hasattr(given, "advance"):
            name = (given if isinstance(given, type) else type(given)).__name__
            raise BadSetting(f"{name} must be built on Game: begin it with class {name}(Game):")
        raise BadSetting(f"Give a game, such as Kwat(players=3), not {quote(given)}.")
    players = as_int(getattr(game, "players", None))
    if type(players) is not int or players < 1:
        raise BadSetting(
            f"{type(game).__name__} must say how many play, with a line such as players: int = 2."
        )
    return game


def _split(moves: Iterable[Move | str]) -> Iterator[Move | str]:
    for move in moves:
        if isinstance(move, str):
            yield from (part for part in re.split(r"\s*[,;\r\n]\s*", move.strip()) if part)
        elif isinstance(move, list):
            yield from _split(move)
        else:
            yield move
