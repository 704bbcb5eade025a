"""Waiting for a face: invented against real streaks, and dice against cards."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import groupby
from random import Random
from typing import Any

from kwatlab.core.checks import one_of, whole_number
from kwatlab.core.dice import Die
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.text import counted, listing, quote
from kwatlab.course.activities.trials import LONG_RUN
from kwatlab.course.outcomes import (
    Chance,
    ChancePart,
    check_total,
    list_of,
    pack_hits,
    unpack_hits,
    whole_numbers,
)
from kwatlab.course.parts import State
from kwatlab.course.sources import one_die
from kwatlab.course.tallies import Tally, pairs_tally

STRIP = 36
REAL_STRIPS = 100
LONGEST_WAIT = 5

Strip = tuple[bool, ...]


def longest_gap(strip: Strip) -> tuple[int, int]:
    """The length and start of the longest run of misses."""
    runs = (list(run) for hit, run in groupby(range(len(strip)), strip.__getitem__) if not hit)
    longest = max(runs, key=len, default=[])
    return len(longest), longest[0] if longest else 0


# A class notes these again after each of a pupil's later clicks.
@lru_cache(maxsize=512)
def _longest_gaps(strips: tuple[Strip, ...]) -> tuple[int, ...]:
    return tuple(longest_gap(strip)[0] for strip in strips)


@dataclass(frozen=True, eq=False)
class _Waiting(ChancePart[State]):
    die: Die[Any]
    face: Any

    def __post_init__(self) -> None:
        if not isinstance(self.die, Die):
            object.__setattr__(self, "die", one_die(self.die))
        if not 0 < self.die[self.face] < 1:
            raise BadSetting(
                f"Wait for a face that can come up, and can fail to, not {quote(self.face)}. "
                f"The {self.die.name} has {listing(self.die)}."
            )

    def _strip(self, length: int, rng: Random) -> Strip:
        return tuple(self.die.sample(rng) == self.face for _ in range(length))


@dataclass(frozen=True, eq=False)
class Streaks(_Waiting[tuple[Strip, ...]]):
    """Invent where a `face` of a `die` falls in 36 rolls, then compare with rolled strips.

    The state is the invented strip and then the rolled ones.
    """

    def start(self, rng: Random) -> tuple[Strip, ...]:
        return ()

    def play(self, state: tuple[Strip, ...], move: Any, chance: Chance) -> tuple[Strip, ...]:
        if state or not isinstance(move, list) or len(move) > STRIP:
            raise self.refusal()
        hits = {whole_number("A roll's place", place, 0, STRIP - 1) for place in move}
        if not hits:
            raise IllegalMove(f"First tap the rolls where you think {self.face} comes up.")
        invented = tuple(place in hits for place in range(STRIP))
        rolls = STRIP * REAL_STRIPS
        rolled = unpack_hits(chance(lambda rng: pack_hits(self._strip(rolls, rng))), rolls)
        strips = (tuple(map(bool, rolled[at : at + STRIP])) for at in range(0, rolls, STRIP))
        return (invented, *strips)

    def is_done(self, state: tuple[Strip, ...]) -> bool:
        return bool(state)

    def value(self, state: tuple[Strip, ...]) -> dict[str, Any]:
        gaps = list(_longest_gaps(state))
        return {"invented_gap": gaps[0], "rolled_gaps": gaps[1:]} if state else {}

    def tally(self) -> Tally:
        names = ["Longest invented gap"]
        return Tally(self.key, "number", names, STRIP + 1, lambda v: [v["invented_gap"] + 1], (), 0)

    def noted(self, state: tuple[Strip, ...]) -> dict[str, Any]:
        rolled = _longest_gaps(state)[1:]
        return {"strips_by_gap": [rolled.count(gap) for gap in range(STRIP + 1)]}

    @cached_property
    def mean_gap(self) -> Fraction:
        """The exact mean of a rolled strip's longest gap: the sum of its chances to reach each."""
        hit, mean = self.die[self.face], Fraction()
        for gap in range(1, STRIP + 1):
            # The chance that the first n rolls hold such a gap, by where the first one ends.
            within = [*[Fraction()] * gap, (1 - hit) ** gap]
            for n in range(gap + 1, STRIP + 1):
                within.append(within[-1] + (1 - within[n - gap - 1]) * hit * within[gap])
            mean += within[STRIP]
        return mean

    def summary(self, state: tuple[Strip, ...]) -> str:
        if not state:
            return ""
        invented, rolled = self.value(state).values()
        longer = sum(gap > invented for gap in rolled)
        return (
            f"Your longest gap is {counted(invented, 'roll')}. "
            f"{longer} of the {REAL_STRIPS} rolled strips have a longer one."
        )


@dataclass(frozen=True, eq=False)
class AfterAGap(_Waiting[tuple[tuple[int, int], ...]]):
    """Many rolls of a `die`, sorted by how long the `face` had been missing.

    The state has the hits and the rolls after each wait. The last wait stands for all longer ones.
    """

    def start(self, rng: Random) -> tuple[tuple[int, int], ...]:
        return ()

    def play(
        self, state: tuple[tuple[int, int], ...], move: Any, chance: Chance
    ) -> tuple[tuple[int, int], ...]:
        if state or move != "roll":
            raise self.refusal()
        hits, rolls = (
            whole_numbers("The counts after each wait", counts, LONGEST_WAIT + 1, LONG_RUN)
            for counts in list_of("The hits and rolls", chance(self._count_after_waits), 2)
        )
        check_total(f"{LONG_RUN:,} rolls", rolls, [LONG_RUN])
        return tuple(
            (whole_number("The hits after a wait", hit, 0, made), made)
            for hit, made in zip(hits, rolls, strict=True)
        )

    def _count_after_waits(self, rng: Random) -> list[list[int]]:
        hits, rolls, wait = [0] * (LONGEST_WAIT + 1), [0] * (LONGEST_WAIT + 1), 0
        for hit in self._strip(LONG_RUN, rng):
            hits[wait] += hit
            rolls[wait] += 1
            wait = 0 if hit else min(wait + 1, LONGEST_WAIT)
        return [hits, rolls]

    def is_done(self, state: tuple[tuple[int, int], ...]) -> bool:
        return bool(state)

    def value(self, state: tuple[tuple[int, int], ...]) -> dict[str, Any]:
        return {"hits": [hits for hits, _ in state], "rolls": [rolls for _, rolls in state]}

    def summary(self, state: tuple[tuple[int, int], ...]) -> str:
        if not state:
            return ""
        hits, rolls = state[-1]
        return f"After {LONGEST_WAIT} or more misses: {hits:,} out of {rolls:,}"

    def tally(self) -> Tally:
        waits = [*map(str, range(LONGEST_WAIT)), f"{LONGEST_WAIT} or more"]
        return pairs_tally(
            self.key,
            [f"Misses before: {wait}" for wait in waits],
            LONG_RUN,
            lambda value: list(zip(value["hits"], value["rolls"], strict=True)),
            [self.die[self.face]] * len(waits),
        )


Draws = tuple[tuple[Any, Any], ...]


def _named(what: str, name: object, faces: Distribution[Any]) -> Any:
    by_name = {str(face): face for face in faces}
    return by_name[one_of(what, name, by_name)]


@dataclass(frozen=True, eq=False)
class DiceAndCards(_Waiting[Draws]):
    """Roll a `die` beside a deck that has one card for each face. The state has (roll, card)s."""

    def cards_left(self, state: Draws) -> list[Any]:
        """The cards that are still face down."""
        return [side for side in self.die.faces if side not in (card for _, card in state)]

    def card_chance(self, state: Draws) -> Fraction:
        """The chance that the next card is the face."""
        left = self.cards_left(state)
        return Fraction(self.face in left, len(left) or 1)

    def start(self, rng: Random) -> Draws:
        return ()

    def play(self, state: Draws, move: Any, chance: Chance) -> Draws:
        if move != "draw" or self.is_done(state):
            raise self.refusal()
        deck = Distribution(self.cards_left(state))
        outcome = chance(lambda rng: [str(self.die.sample(rng)), str(deck.sample(rng))])
        roll, card = list_of("The roll and the card", outcome, 2)
        return (*state, (_named("The roll", roll, self.die), _named("The card", card, deck)))

    def is_done(self, state: Draws) -> bool:
        return not self.cards_left(state)

    def value(self, state: Draws) -> dict[str, Any]:
        return {"rolls": [str(roll) for roll, _ in state], "cards": [str(c) for _, c in state]}
