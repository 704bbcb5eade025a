"""A set-up at work: its trials at random, and the exact chance of each thing that they can show."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random
from typing import NamedTuple

from kwatlab.core.errors import BadSetting
from kwatlab.experiments.conditions import Clause, Condition, Subject
from kwatlab.experiments.devices import Face
from kwatlab.experiments.races import winning_chances
from kwatlab.experiments.setups import Setup
from kwatlab.experiments.throws import Reading, throws_of

MOST_RUNNERS = 20
RAREST = Fraction(1, 1000)
"""The least chance of something that is waited for."""
_MOST_TRIES_NAMED = 100


class Trial(NamedTuple):
    """`outcome` is what is kept: a throw, a number of tries, or the winner's place."""

    outcome: Sequence[int]
    moves: Sequence[int] = ()
    """In a race, the place of the runner that each throw moved."""


class Sampler:
    """Trials of one throw each. `sampler_for` gives the kind that a set-up asks for."""

    noun, plural = "throw", "throws"

    def __init__(self, setup: Setup) -> None:
        self.setup = setup
        self.throws = throws_of(setup.in_play, setup.measure, setup.face)

    @property
    def subjects(self) -> Mapping[str, Subject]:
        """What an event can speak of."""
        return self.throws.subjects

    @property
    def columns(self) -> list[str]:
        """The names of the faces that a trial keeps."""
        return self.throws.columns

    @property
    def results(self) -> Sequence[Face]:
        """The results, in the order of their bars."""
        return self.throws.results

    def play(self, rng: Random) -> Trial:
        """One trial at random."""
        return Trial(self.throws.throw(rng))

    def read(self, outcome: Sequence[int]) -> Reading:
        """What a trial shows."""
        return self.throws.read(outcome)

    def last_throw(self, outcome: Sequence[int]) -> Sequence[int]:
        """A throw that would end a trial so, to draw it."""
        return outcome

    def _weights(self) -> Mapping[Reading, int | Fraction]:
        return self.throws.ways(self.setup.event, self.setup.given)

    @cached_property
    def chances(self) -> dict[Face, Fraction]:
        """The exact chance of each result."""
        weights: dict[Face, int | Fraction] = dict.fromkeys(self.results, 0)
        for reading, weight in self._weights().items():
            weights[reading.result] = weights.get(reading.result, 0) + weight
        total = sum(weights.values())
        return {result: Fraction(weight) / total for result, weight in weights.items()}

    @cached_property
    def _shares(self) -> tuple[Fraction, Fraction]:
        weights, setup = self._weights(), self.setup
        given = {one: weight for one, weight in weights.items() if setup.given.holds(*one)}
        hits = sum(weight for one, weight in given.items() if setup.event.holds(*one))
        total = Fraction(sum(weights.values()))
        return hits / total, sum(given.values()) / total

    @property
    def chance_of_given(self) -> Fraction:
        """The exact chance that a trial counts for the event."""
        return self._shares[1]

    @property
    def chance(self) -> Fraction | None:
        """The event's exact chance, or None if what is given cannot happen."""
        both, given = self._shares
        return both / given if given else None

    @property
    def is_numeric(self) -> bool:
        """Whether the results have a mean."""
        return all(isinstance(result, int) for result in self.results)

    @cached_property
    def moments(self) -> tuple[Fraction, Fraction]:
        """The exact mean and variance of numeric results."""
        pairs = [(int(result), chance) for result, chance in self.chances.items()]
        mean = sum((result * chance for result, chance in pairs), Fraction())
        return mean, sum((result**2 * chance for result, chance in pairs), -(mean**2))

    def sample_sum(self, size: int, rng: Random) -> int:
        """The sum of so many numeric results."""
        results, limits = self._ladder
        return sum(rng.choices(results, cum_weights=limits, k=size))

    @cached_property
    def _ladder(self) -> tuple[list[int], list[float]]:
        limits = itertools.accumulate(self.chances.values())
        return list(map(int, self.chances)), list(map(float, limits))

    @property
    def event_name(self) -> str:
        """The event in words, with what is given."""
        name = self.setup.event.words(self.subjects)
        if self.setup.given.clauses:
            name += f", given that {self.setup.given.words(self.subjects)}"
        return name[0].upper() + name[1:]


class Tries(Sampler):
    """Trials that count the throws until a condition holds."""

    noun, plural = "run", "runs"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        ways = self.throws.ways(setup.until)
        self._good = sum(weight for one, weight in ways.items() if setup.until.holds(*one))
        self._all = sum(ways.values())
        self._success = Fraction(self._good, self._all)
        if self._success < RAREST:
            raise BadSetting(
                "That happens less than once in 1,000 throws, or never. "
                "Choose something likelier to wait for."
            )
        self.empties = len(self.throws.sources) == 1 and not setup.in_play[0].replace
        """Whether what is drawn stays out from one try to the next."""

    @property
    def subjects(self) -> Mapping[str, Subject]:
        return {"result": Subject("the number of tries", range(1, _MOST_TRIES_NAMED + 1))}

    @property
    def columns(self) -> list[str]:
        return []

    @property
    def results(self) -> Sequence[Face]:
        return range(1, _MOST_TRIES_NAMED + 1)

    def chance_of_more(self, tries: int) -> Fraction:
        """The exact chance that the first so many tries all fail."""
        if not self.empties:
            return (1 - self._success) ** tries
        misses = math.comb(max(0, self._all - tries), self._good)
        return Fraction(misses, math.comb(self._all, self._good))

    def play(self, rng: Random) -> Trial:
        if self.empties:
            tries = 1
            while rng.random() * (self._all - tries + 1) >= self._good:
                tries += 1
            return Trial([tries])
        if self._success == 1:
            return Trial([1])
        # Inverting the geometric distribution takes no longer for a long wait.
        return Trial([1 + int(math.log(1 - rng.random()) / math.log(1 - self._success))])

    def read(self, outcome: Sequence[int]) -> Reading:
        if outcome[0] < 1:
            raise IndexError(outcome[0])
        return Reading((), outcome[0])

    def last_throw(self, outcome: Sequence[int]) -> Sequence[int]:
        rng = Random(outcome[0])
        while not self.setup.until.holds(*self.throws.read(throw := self.throws.throw(rng))):
            pass
        return throw

    def _weights(self) -> Mapping[Reading, int | Fraction]:
        """Past the numbers that a clause can name, one odd and one even number stand for all."""
        named = _MOST_TRIES_NAMED
        more = list(map(self.chance_of_more, range(named + 1)))
        weights = {n: more[n - 1] - more[n] for n in range(1, named + 1)}
        if self.empties:
            ends = range(named + 1, self._all - self._good + 2, 2)
            ways = sum(math.comb(self._all - end, self._good - 1) for end in ends)
            weights[named + 1] = Fraction(ways, math.comb(self._all, self._good))
        else:
            weights[named + 1] = more[named] / (2 - self._success)
        weights[named + 2] = more[named] - weights[named + 1]
        return {Reading((), tries): weight for tries, weight in weights.items()}

    @cached_property
    def moments(self) -> tuple[Fraction, Fraction]:
        if not self.empties:
            return 1 / self._success, (1 - self._success) / self._success**2
        # The negative hypergeometric distribution.
        good, mean = self._good, Fraction(self._all + 1, self._good + 1)
        return mean, mean * (self._all - good) * good / ((good + 1) * (good + 2))

    def sample_sum(self, size: int, rng: Random) -> int:
        return sum(self.play(rng).outcome[0] for _ in range(size))


class Race(Sampler):
    """Trials in which each throw moves its result a step, until one of them is home."""

    noun, plural = "race", "races"

    def __init__(self, setup: Setup) -> None:
        super().__init__(setup)
        if len(self.results) > MOST_RUNNERS:
            raise BadSetting(
                f"A race has at most {MOST_RUNNERS} runners, and this measure has "
                f"{len(self.results)} results. Use fewer faces, or another measure."
            )
        self._paces = [self.throws.weights[runner] for runner in self.results]
        self._limits = list(itertools.accumulate(self._paces))

    @property
    def subjects(self) -> Mapping[str, Subject]:
        return {"result": Subject("the winner", self.results)}

    @property
    def columns(self) -> list[str]:
        return []

    @property
    def is_numeric(self) -> bool:
        return False

    def play(self, rng: Random) -> Trial:
        runners, steps = range(len(self._paces)), self.setup.steps
        gone, moves = [0] * len(runners), []
        while True:
            for runner in rng.choices(runners, cum_weights=self._limits, k=2 * steps):
                moves.append(runner)
                gone[runner] += 1
                if gone[runner] == steps:
                    return Trial([runner], moves)

    def read(self, outcome: Sequence[int]) -> Reading:
        return Reading((), self.results[outcome[0]])

    def last_throw(self, outcome: Sequence[int]) -> Sequence[int]:
        winner = self.results[outcome[0]]
        ways = {one.faces: w for one, w in self.throws.ways().items() if one.result == winner}
        [faces] = Random(outcome[0]).choices(list(ways), list(ways.values()))
        return [one.faces.index(face) for one, face in zip(self.throws.sources, faces, strict=True)]

    @cached_property
    def _winning(self) -> list[Fraction]:
        return winning_chances(self._paces, self.setup.steps)

    def _weights(self) -> Mapping[Reading, int | Fraction]:
        return {self.read([place]): chance for place, chance in enumerate(self._winning)}


_KINDS: dict[str, type[Sampler]] = {"once": Sampler, "tries": Tries, "race": Race}


@lru_cache(maxsize=8)
def sampler_for(setup: Setup) -> Sampler:
    """The sampler for a set-up, which is refused here if it is too large or makes no sense."""
    throws = throws_of(setup.in_play, setup.measure, setup.face)
    unfit = BadSetting("That event does not fit this set-up. Choose its parts from the menus.")
    if not setup.until.fits(throws.subjects) or (
        setup.trial == "tries" and not setup.until.clauses
    ):
        raise unfit
    sampler = _KINDS[setup.trial](setup)
    if not setup.event.clauses or not all(
        condition.fits(sampler.subjects) for condition in (setup.event, setup.given)
    ):
        raise unfit
    sampler.chance  # noqa: B018 - an event with too many cases is refused before it is used.
    return sampler


def fitted(setup: Setup) -> Setup:
    """The set-up, with a plain condition in place of any that its devices have left behind."""
    throws = throws_of(setup.in_play, setup.measure, setup.face)
    if setup.trial == "tries" and not (setup.until.clauses and setup.until.fits(throws.subjects)):
        often = [r for r in throws.results if throws.weights[r] >= RAREST * throws.weights.total()]
        last = often[-1] if isinstance(often[-1], int) else often[0]
        setup = replace(setup, until=result_is(last))
    sampler = _KINDS[setup.trial](setup)
    if setup.event.clauses and all(
        one.fits(sampler.subjects) for one in (setup.event, setup.given)
    ):
        return setup
    return replace(setup, event=result_is(sampler.results[0]), given=Condition())


def result_is(value: Face) -> Condition:
    """The condition that a trial has this result."""
    return Condition((Clause("result", "is", value),))
