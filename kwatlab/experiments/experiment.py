"""A run of rolls, simulated and real, that can be rebuilt from a short list of batches."""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from operator import add
from random import Random
from typing import Any, TypeAlias

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.text import counted
from kwatlab.experiments.dice_sets import DiceSet, Faces

# A spreadsheet holds a little more than this, so every download opens whole.
MOST_ROLLS = 1_000_000
# Browsers round larger whole numbers.
MOST_SEED = 2**53 - 1


@dataclass(frozen=True, slots=True)
class Simulated:
    """Rolls that are the first `count` from a generator with this seed."""

    seed: int
    count: int


@dataclass(frozen=True, slots=True)
class Listed:
    """Rolls by code: of real dice, or simulated ones read back from a download."""

    codes: tuple[int, ...]
    real: bool = True

    @property
    def count(self) -> int:
        """How many rolls there are."""
        return len(self.codes)


@dataclass(frozen=True, slots=True)
class Tallied:
    """How often each face of each real die came up: no order, and no pairs."""

    counts: tuple[tuple[int, ...], ...]
    totals: tuple[tuple[int, int], ...] = ()
    """Further rolls of which only the total is known: each total with its count, in order."""

    @classmethod
    def of(cls, dice: DiceSet, counts: Mapping[tuple[int, Any], int]) -> Tallied:
        """From counts by the die's place and the face."""
        each = enumerate(dice.dice)
        return cls(tuple(tuple(counts.get((at, s), 0) for s in die.faces) for at, die in each))

    @property
    def count(self) -> int:
        """How many rolls there are: those of the die that was thrown most, and bare totals."""
        return max(map(sum, self.counts)) + sum(count for _, count in self.totals)


Batch: TypeAlias = Simulated | Listed | Tallied


class Experiment:
    """Rolls of one set of dice. A seed gives the same rolls however they are split up."""

    def __init__(self, dice: DiceSet, seed: int | None = None) -> None:
        self.dice = dice
        self.seed = None if seed is None else whole_number("The seed", seed, 0, MOST_SEED)
        self.batches: list[Batch] = []
        self.codes = array("H")
        self.counts: Counter[int] = Counter()
        self.real_counts: Counter[int] = Counter()
        self.tallied = Tallied.of(dice, {})
        """All the tallies together. They are no part of `codes`, `counts` or the length."""
        self.thrown: list[int] = []
        """The dice that have landed, while a roll is being thrown one die at a time."""
        # The last batch's generator and its next roll, while that batch can still grow.
        self._rng: Random | None = None
        self._next = 0

    @classmethod
    def replayed(
        cls, dice: DiceSet, seed: int | None, batches: Sequence[Batch], thrown: Sequence[int] = ()
    ) -> Experiment:
        """The experiment that had these batches."""
        experiment = cls(dice, seed)
        experiment._check_room(sum(batch.count for batch in batches))
        for batch in batches:
            if isinstance(batch, Simulated):
                experiment._start_batch(batch.seed)
                experiment._simulate(batch.count)
            else:
                experiment._add(batch)
        if seed is None and not thrown:
            # Two copies of one experiment must not go on to share their rolls.
            experiment._rng = None
        for place in thrown:
            experiment.roll_die(place)
        return experiment

    def __len__(self) -> int:
        return len(self.codes)

    @property
    def rolls(self) -> int:
        """How many rolls there are, tallied ones included."""
        return len(self) + self.tallied.count

    @property
    def showing(self) -> Faces:
        """The face that each die shows now, or None for one that has not been thrown."""
        places = range(len(self.dice.dice))
        if self.thrown:
            coming = self.dice.rolls[self._next]
            return tuple(coming[place] if place in self.thrown else None for place in places)
        last = self.dice.rolls[self.codes[-1]] if self.codes else ()
        return (*last, *[None] * (len(places) - len(last)))

    def roll(self, times: int = 1) -> None:
        """Roll all the dice. A roll that is under way is finished first."""
        self._check_room(whole_number("The number of rolls", times, 1, MOST_ROLLS))
        self._keep_batch_open()
        self._simulate(times)

    def roll_die(self, place: int) -> None:
        """Roll one die. The roll counts once every die has landed."""
        whole_number("The die's place", place, 0, len(self.dice.dice) - 1)
        if place in self.thrown:
            raise IllegalMove("That die has landed. Roll the others to finish.")
        self._check_room(1)
        self._keep_batch_open()
        self.thrown.append(place)
        if len(self.thrown) == len(self.dice.dice):
            self._simulate(1)

    def add(self, batches: Sequence[Listed | Tallied]) -> None:
        """Add what was recorded elsewhere: all of it, or none."""
        if self.thrown:
            raise IllegalMove("A roll is half done. Roll the other dice, then add your rolls.")
        self._check_room(sum(batch.count for batch in batches))
        for batch in batches:
            self._add(batch)

    def _check_room(self, more: int) -> None:
        if self.rolls + more > MOST_ROLLS:
            raise BadSetting(
                f"An experiment holds at most {MOST_ROLLS:,} rolls, and this one has room for "
                f"{counted(MOST_ROLLS - self.rolls, 'more roll')}. Start again for more."
            )

    def _keep_batch_open(self) -> None:
        if self._rng is None:
            source = Random(None if self.seed is None else f"{self.seed} {len(self)}")
            self._start_batch(int(source.random() * MOST_SEED))

    def _start_batch(self, seed: int) -> None:
        self.batches.append(Simulated(seed, 0))
        self._rng = Random(seed)
        [self._next] = self.dice.roll(1, self._rng)

    def _simulate(self, times: int) -> None:
        batch = self.batches[-1]
        assert isinstance(batch, Simulated)
        assert self._rng
        codes = [self._next, *self.dice.roll(times, self._rng)]
        self._next = codes.pop()
        self.batches[-1] = Simulated(batch.seed, batch.count + times)
        self.thrown = []
        self.codes.fromlist(codes)
        self.counts.update(codes)

    def _add(self, batch: Listed | Tallied) -> None:
        self.batches.append(batch)
        self._rng = None
        if isinstance(batch, Tallied):
            dice = zip(self.tallied.counts, batch.counts, strict=True)
            counts = tuple(tuple(map(add, old, new)) for old, new in dice)
            totals = Counter(dict(self.tallied.totals)) + Counter(dict(batch.totals))
            self.tallied = Tallied(counts, tuple(sorted(totals.items())))
            return
        self.codes.extend(batch.codes)
        self.counts.update(batch.codes)
        if batch.real:
            self.real_counts.update(batch.codes)
