"""The protocol that every game follows, so that records, bots and widgets work on all of them."""

from __future__ import annotations

import dataclasses
from abc import ABC, abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Any, ClassVar, Final, Generic, Self, TypeVar, cast

from kwatlab.core.checks import one_of
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import IllegalMove
from kwatlab.core.pictures import Picture
from kwatlab.core.text import fold, listing, quote

State = TypeVar("State", bound=Hashable)
Move = TypeVar("Move", bound=Hashable)

_MOST_MOVES_SUGGESTED = 8


class Chance(Enum):
    """The mover when dice or cards decide."""

    CHANCE = "chance"


CHANCE: Final = Chance.CHANCE


@dataclass(frozen=True, slots=True, init=False)
class Step(Generic[State]):
    """What a move leads to. Events are plain data, which narration and animation both read."""

    state: State
    events: tuple[object, ...] = ()
    ends_turn: bool = False

    def __init__(self, state: State, events: tuple[object, ...] = (), ends_turn: bool = False):
        # Solving makes millions of steps, and a frozen dataclass's own way is half as slow again.
        _set_state(self, state)
        _set_events(self, events)
        _set_ends_turn(self, ends_turn)


_set_state, _set_events, _set_ends_turn = (
    vars(Step)[field.name].__set__ for field in dataclasses.fields(Step)
)


@dataclass(frozen=True, slots=True)
class Result:
    """How a game ended: the winning seats, and each seat's score in a game that keeps one."""

    winners: tuple[int, ...]
    scores: tuple[int, ...] | None = None


class _ClassName:
    def __get__(self, game: object, kind: type) -> str:
        return kind.__name__


class Game(ABC, Generic[State, Move]):
    """A game's rules. Subclass it as a frozen dataclass whose fields are the house rules.

    States are frozen and hashable, and hold no history, names or random generator.
    """

    name: ClassVar[str] = cast(str, _ClassName())
    """The game's name in commands and saved files. By default it is the name of the class."""

    players: int

    @abstractmethod
    def start(self) -> State:
        """The state before the first move."""

    @abstractmethod
    def mover(self, state: State) -> int | Chance | None:
        """The seat that moves, CHANCE, or None when the game is over."""

    @abstractmethod
    def choices(self, state: State) -> Sequence[Move]:
        """The legal moves, in a state where a seat moves."""

    @abstractmethod
    def chances(self, state: State) -> Distribution[Move]:
        """The outcomes and their exact weights, in a state where chance moves."""

    @abstractmethod
    def advance(self, state: State, move: Move) -> Step[State]:
        """What a move leads to, trusting that it is legal. `apply` checks first."""

    @abstractmethod
    def result(self, state: State) -> Result | None:
        """How the game ended, or None while it goes on."""

    def view(self, state: State, seat: int) -> Hashable:
        """What one seat may see: everything, unless the game hides something."""
        return state

    def choosers(self, state: State) -> Mapping[int, State]:
        """Each seat that can choose now, in order, with a state in which it is the mover.

        That is the mover alone, unless the game has seats choose in secret at the same time.
        """
        mover = self.mover(state)
        return {mover: state} if isinstance(mover, int) else {}

    @property
    def hides(self) -> bool:
        """Whether the game has a `view` of its own, and so may hold secrets."""
        return type(self).view is not Game.view

    def write_move(self, move: Move) -> str:
        """The move as text without commas, for typing and saving."""
        if type(move) is tuple and move:
            text = " ".join(map(str, cast("tuple[object, ...]", move)))
        elif isinstance(move, frozenset) and move:
            text = " ".join(sorted(map(str, move)))
        else:
            text = str(move)
        if isinstance(move, Enum):
            text = text.removeprefix(f"{type(move).__name__}.")
        return text.replace(", ", " ").replace(",", " ")

    def read_moves(self, state: State, text: str) -> Sequence[Move]:
        """The move that the text names. A game may also read shorthand for several moves."""
        moves = self.moves(state)
        # Exact spellings come first, since "a" and "A" may be different moves.
        for tidied in (str, fold):
            for write in (self.write_move, str):
                for move in moves:
                    if tidied(write(move)) == tidied(text):
                        return [move]
        raise IllegalMove(f"{quote(text)} is not a move here. {self._suggestion(state)}")

    def objection(self, state: State, move: Move) -> str:
        """Why an illegal move cannot be made in a running game, and what to do instead."""
        return f"{quote(move)} is not allowed now. {self._suggestion(state)}"

    def narrate(self, events: Sequence[object], names: Sequence[str]) -> str:
        """A turn's events in plain English."""
        return " ".join(map(str, events))

    def picture(self, state: State, names: Sequence[str]) -> Picture | None:
        """The state as a drawing, if the game has one."""
        return None

    def measures(self, state: State) -> Mapping[str, float]:
        """The state as named numbers, for the columns of a record's `to_pandas`."""
        return {}

    def moves(self, state: State) -> Sequence[Move]:
        """Every move that can be made now, by a seat or by chance."""
        mover = self.mover(state)
        if mover is None:
            return ()
        return tuple(self.chances(state)) if mover is CHANCE else self.choices(state)

    def apply(self, state: State, move: Move) -> Step[State]:
        """What a move leads to. An illegal one raises IllegalMove."""
        if self.mover(state) is None:
            raise IllegalMove(self._suggestion(state))
        if move not in self.moves(state):
            raise IllegalMove(self.objection(state, move))
        return self.advance(state, move)

    def rules(self) -> dict[str, Any]:
        """The house rules by name, as values that JSON can hold."""
        return {name: getattr(self, name) for name in rule_names(type(self))}

    @classmethod
    def from_rules(cls, rules: Mapping[str, Any]) -> Self:
        """The game with house rules from a file or a link, refusing any that it does not have."""
        for name in rules:
            one_of("A rule's name", name, rule_names(cls))
        return cls(**rules)

    def _suggestion(self, state: State) -> str:
        moves = [self.write_move(move) for move in self.moves(state)]
        if not moves:
            return "The game is over. Step back, or start a new one."
        if len(moves) > _MOST_MOVES_SUGGESTED:
            return f"Try a move such as {listing(moves[:3], 'or')}."
        return f"Try {listing(moves, 'or')}."


def rule_names(kind: type) -> list[str]:
    """The names of a game's house rules, which are the fields that its class is given."""
    fields = dataclasses.fields(kind) if dataclasses.is_dataclass(kind) else ()
    return [field.name for field in fields if field.init]
