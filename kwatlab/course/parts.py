"""What a step of a lesson is made of. Questions and activities are all parts."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from kwatlab.core.checks import take_ints
from kwatlab.core.errors import IllegalMove
from kwatlab.course.tallies import Tally

State = TypeVar("State")


@dataclass(frozen=True, eq=False)
class Part(ABC, Generic[State]):
    """Something for a pupil to do. Like a game, it is frozen, and moves lead from state to state.

    A move is a small JSON value from a page or a file, so `act` trusts nothing about it.
    """

    key: str
    """Its name among a pupil's answers."""

    prompt: str

    keeps_last_move_only: ClassVar[bool] = False
    """Whether each move gives the whole state, so that earlier ones need not be stored."""

    is_slow: ClassVar[bool] = False
    """Whether a move may take so long that a class's other clicks should not wait for it."""

    def __post_init__(self) -> None:
        take_ints(self)

    @abstractmethod
    def start(self, rng: Random) -> State:
        """The state before the pupil has done anything."""

    def act(self, state: State, move: Any, rng: Random) -> State:
        """The state after a move. One that cannot be made raises IllegalMove."""
        raise self.refusal()

    def is_done(self, state: State) -> bool:
        """Whether the pupil has done all that is asked."""
        return True

    def value(self, state: State) -> dict[str, Any]:
        """The pupil's answer or result, in values that JSON can hold."""
        return {}

    def tally(self) -> Tally | None:
        """How a class adds up its pupils' values, if they are counts."""
        return None

    def noted(self, state: State) -> dict[str, Any]:
        """What a class's picture needs of each pupil that the value or its tally leaves out."""
        return {}

    def summary(self, state: State) -> str:
        """The pupil's result in a few words, to stand beside the prediction."""
        return ""

    @property
    def solution(self) -> str:
        """What an answer key prints. It is empty where pupils' results differ."""
        return ""

    def refusal(self) -> IllegalMove:
        """The error for a move that our own page would not offer now."""
        return IllegalMove("That cannot be done now. Carry on from what the page shows.")
