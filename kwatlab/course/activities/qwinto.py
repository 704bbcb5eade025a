"""Qwinto's dice: counting the orders of a total, and choosing how many dice to roll."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations_with_replacement, permutations
from random import Random
from typing import Any, NamedTuple

from kwatlab.core.checks import take_ints, whole_number
from kwatlab.core.dice import D6
from kwatlab.course.outcomes import Chance, ChancePart, list_of, whole_numbers
from kwatlab.course.parts import Part
from kwatlab.course.tallies import Tally, pairs_tally
from kwatlab.games.qwinto.odds import totals

DICE = (1, 2, 3)
MOST_ORDERS = 6
RACE_TURNS = 2000

Guesses = tuple[tuple[int, int], ...]


def dice_name(dice: int) -> str:
    """A number of dice, in words."""
    return ("One die", "Two dice", "Three dice")[dice - 1]


@dataclass(frozen=True, eq=False)
class Orders(Part[Guesses]):
    """Say in how many orders three dice can show each set of numbers that makes a `total`."""

    total: int

    def __post_init__(self) -> None:
        take_ints(self)
        whole_number("The total", self.total, min(totals(3)), max(totals(3)))

    @cached_property
    def sets(self) -> list[list[tuple[int, ...]]]:
        """The orders of each set."""
        sets = (one for one in combinations_with_replacement(D6, 3) if sum(one) == self.total)
        return [sorted(set(permutations(one))) for one in sets]

    def is_solved(self, state: Guesses, row: int) -> bool:
        """Whether a set's orders have been counted."""
        return (row, len(self.sets[row])) in state

    def feedback(self, state: Guesses) -> str:
        """What to say about the last guess, if it was wrong."""
        if not state or self.is_solved(state, state[-1][0]):
            return ""
        return {
            1: "All three dice show the same number. Does swapping them change anything?",
            2: "One number is different. How many dice could be the one that shows it?",
            3: "Pick a number for the red die. How many are left for yellow? And for purple?",
        }[len(set(self.sets[state[-1][0]][0]))]

    def start(self, rng: Random) -> Guesses:
        return ()

    def act(self, state: Guesses, move: Any, rng: Random) -> Guesses:
        match move:
            case [row, count] if (row, count) not in state:
                whole_number("The row", row, 0, len(self.sets) - 1)
                if not self.is_solved(state, row):
                    return (*state, (row, whole_number("The count", count, 1, MOST_ORDERS)))
        raise self.refusal()

    def is_done(self, state: Guesses) -> bool:
        return all(self.is_solved(state, row) for row in range(len(self.sets)))

    def value(self, state: Guesses) -> dict[str, Any]:
        return {"guesses": len(state), "right": self.is_done(state)}

    @property
    def solution(self) -> str:
        return " ".join(f"{'+'.join(map(str, one[0]))}: {len(one)}." for one in self.sets)


class Turn(NamedTuple):
    """A throw, and the re-roll if there was one."""

    throws: tuple[tuple[int, ...], ...]
    hit: bool

    @property
    def dice(self) -> int:
        """How many dice were chosen."""
        return len(self.throws[0])


def _throws(dice: int, wanted: Sequence[int], rng: Random) -> list[list[int]]:
    first, second = ([D6.sample(rng) for _ in range(dice)] for _ in range(2))
    return [first] if sum(first) in wanted else [first, second]


def _turn(dice: int, wanted: Sequence[int], outcome: Any) -> Turn:
    throws = tuple(
        tuple(whole_number("A face", face, 1, len(D6)) for face in list_of("A throw", one, dice))
        for one in outcome
    )
    list_of("The throws", outcome, 1 if throws and sum(throws[0]) in wanted else 2)
    return Turn(throws, sum(throws[-1]) in wanted)


def _scores(turns: Sequence[Turn]) -> dict[str, Any]:
    made = {dice_name(dice): [turn.hit for turn in turns if turn.dice == dice] for dice in DICE}
    return {name: {"hits": sum(hits), "turns": len(hits)} for name, hits in made.items()}


def _tally(key: str, turns: int) -> Tally:
    names = list(map(dice_name, DICE))
    return pairs_tally(key, names, turns, lambda v: [(v[n]["hits"], v[n]["turns"]) for n in names])


@dataclass(frozen=True, eq=False)
class PickDice(ChancePart[tuple[Turn, ...]]):
    """Pick one, two or three dice to roll for a `wanted` total. A miss is rolled once more."""

    wanted: Sequence[int]
    turns: int = 12

    def __post_init__(self) -> None:
        take_ints(self)
        whole_number("The number of turns", self.turns, 1, 100)

    def start(self, rng: Random) -> tuple[Turn, ...]:
        return ()

    def play(self, state: tuple[Turn, ...], move: Any, chance: Chance) -> tuple[Turn, ...]:
        if self.is_done(state):
            raise self.refusal()
        dice = whole_number("The dice", move, 1, len(DICE))
        throws = chance(lambda rng: _throws(dice, self.wanted, rng))
        return (*state, _turn(dice, self.wanted, throws))

    def is_done(self, state: tuple[Turn, ...]) -> bool:
        return len(state) == self.turns

    def value(self, state: tuple[Turn, ...]) -> dict[str, Any]:
        return _scores(state)

    def tally(self) -> Tally:
        return _tally(self.key, self.turns)

    def summary(self, state: tuple[Turn, ...]) -> str:
        tried = ((name, score) for name, score in _scores(state).items() if score["turns"])
        return " ".join(f"{name}: {one['hits']} of {one['turns']}." for name, one in tried)


@dataclass(frozen=True, eq=False)
class DiceRace(ChancePart[dict[str, Any]]):
    """Many such turns with each number of dice."""

    is_slow = True

    wanted: Sequence[int]

    def start(self, rng: Random) -> dict[str, Any]:
        return _scores([])

    def play(self, state: dict[str, Any], move: Any, chance: Chance) -> dict[str, Any]:
        if move != "roll" or self.is_done(state):
            raise self.refusal()
        outcome = chance(lambda rng: [self._hits(dice, rng) for dice in DICE])
        hits = whole_numbers("The hits", outcome, len(DICE), RACE_TURNS)
        return {
            dice_name(dice): {"hits": count, "turns": RACE_TURNS}
            for dice, count in zip(DICE, hits, strict=True)
        }

    def _hits(self, dice: int, rng: Random) -> int:
        last_throws = (_throws(dice, self.wanted, rng)[-1] for _ in range(RACE_TURNS))
        return sum(sum(throw) in self.wanted for throw in last_throws)

    def is_done(self, state: dict[str, Any]) -> bool:
        return any(score["turns"] for score in state.values())

    def value(self, state: dict[str, Any]) -> dict[str, Any]:
        return state

    def tally(self) -> Tally:
        return _tally(self.key, len(DICE) * RACE_TURNS)
