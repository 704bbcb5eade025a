"""A small experiment of one's own, and the same experiment 10,000 times."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property, lru_cache
from itertools import repeat
from random import Random
from typing import Any, NamedTuple

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.text import listing, percent, quote
from kwatlab.course.parts import Part
from kwatlab.experiments.dice_sets import DiceSet, Faces, dice_set, named_dice
from kwatlab.experiments.events import Event, own_event
from kwatlab.experiments.experiment import MOST_SEED, Experiment, Simulated
from kwatlab.experiments.running import RunningFrequency
from kwatlab.games.kwat.rules import Kwat

MOST_TRIES = 100
LONG_RUN = 10_000


def dice_of(dice: Kwat | str) -> DiceSet:
    """A table's two dice, or the dice with a name such as "2d6"."""
    if isinstance(dice, Kwat):
        return dice_set([dice.acting_die, dice.counting_die])
    return named_dice(dice)


def next_total(rolls: int) -> int:
    """A long run goes to 100 rolls, then 1,000, then 10,000."""
    return max(100, 10 * rolls)


class Try(NamedTuple):
    """One roll, and whether it was made with real dice."""

    faces: Faces
    real: bool


@dataclass(frozen=True, eq=False)
class Trials(Part[tuple[Try, ...]]):
    """So many rolls, on screen or with real dice, each of which `sort` puts on one of the `piles`.

    `sort` takes one face for each die. The pile to `watch` is the first, unless one is named.
    """

    dice: Kwat | str
    sort: Callable[..., str]
    piles: Sequence[str]
    tries: int = 20
    watch: str | None = None
    shows_table: bool = False
    """Whether each roll is played out as a first turn."""

    def __post_init__(self) -> None:
        whole_number("The number of tries", self.tries, 1, MOST_TRIES)
        for pile in (*self._sorted.values(), self.watched):
            if pile not in self.piles:
                raise BadSetting(f"{quote(pile)} is not among the piles, {listing(self.piles)}.")

    @cached_property
    def dice_set(self) -> DiceSet:
        """The dice that are thrown."""
        return dice_of(self.dice)

    @cached_property
    def _sorted(self) -> dict[Faces, str]:
        return {roll: self.sort(*roll) for roll in self.dice_set.whole_rolls}

    @property
    def has_fair_dice(self) -> bool:
        """Whether real dice, which are not weighted, can stand in for these."""
        return all(len(set(die.face_weights)) == 1 for die in self.dice_set.dice)

    @property
    def watched(self) -> str:
        """The pile that the lesson is about."""
        return self.watch or self.piles[0]

    @property
    def chances(self) -> dict[str, Fraction]:
        """Each pile's exact chance, for a class's pooled counts to close in on."""
        exact = self.dice_set.chances.map(lambda code: self._sorted[self.dice_set.rolls[code]])
        return {pile: exact[pile] for pile in self.piles}

    def pile_of(self, one: Try) -> str:
        """Where a try belongs."""
        return self._sorted[one.faces]

    def start(self, rng: Random) -> tuple[Try, ...]:
        return ()

    def act(self, state: tuple[Try, ...], move: Any, rng: Random) -> tuple[Try, ...]:
        dice, room = self.dice_set, self.tries - len(state)
        match move:
            case ["roll", times] if room:
                count = min(room, whole_number("The number of rolls", times, 1, MOST_TRIES))
                rolls = (dice.rolls[dice.chances.sample(rng)] for _ in range(count))
                return (*state, *(Try(roll, False) for roll in rolls))
            case ["real", *names] if room:
                for roll in dice.whole_rolls:
                    if list(map(str, roll)) == names:
                        return (*state, Try(roll, True))
            case "take back":
                # Taking back a simulated roll would let a pupil pick the results.
                if not (state and state[-1].real):
                    raise IllegalMove("Only a roll of real dice can be taken back.")
                return state[:-1]
        raise self.refusal()

    def is_done(self, state: tuple[Try, ...]) -> bool:
        return len(state) == self.tries

    def value(self, state: tuple[Try, ...]) -> dict[str, Any]:
        counts = {kind: dict.fromkeys(self.piles, 0) for kind in ("simulated", "real")}
        for one in state:
            counts["real" if one.real else "simulated"][self.pile_of(one)] += 1
        return counts

    def summary(self, state: tuple[Try, ...]) -> str:
        hits = sum(self.pile_of(one) == self.watched for one in state)
        return f"{self.watched}: {hits} out of {len(state)}" if state else ""


@dataclass(frozen=True, eq=False)
class ManyTrials(Part[Counter[str]]):
    """The same dice and piles as some `trials`, up to 10,000 times. It shows no exact chance."""

    trials: Trials

    def start(self, rng: Random) -> Counter[str]:
        return Counter()

    def act(self, state: Counter[str], move: Any, rng: Random) -> Counter[str]:
        if move != "more" or self.is_done(state):
            raise self.refusal()
        dice = self.trials.dice_set
        more = next_total(state.total()) - state.total()
        piles = state.copy()
        for code, times in Counter(map(dice.chances.sample, repeat(rng, more))).items():
            piles[self.trials.pile_of(Try(dice.rolls[code], False))] += times
        return piles

    def is_done(self, state: Counter[str]) -> bool:
        return state.total() == LONG_RUN

    def value(self, state: Counter[str]) -> dict[str, Any]:
        return {"simulated": {pile: state[pile] for pile in self.trials.piles}}


@lru_cache(maxsize=2)
def _run(dice: Kwat | str, event: Event, rolls: Simulated) -> tuple[RunningFrequency, Experiment]:
    experiment = Experiment.replayed(dice_of(dice), None, [rolls])
    running = RunningFrequency(experiment.dice, event)
    running.catch_up(experiment.codes)
    return running, experiment


# Each pupil's answers are read again after every later click, and a class shares this process.
@lru_cache(maxsize=4096)
def _hits(dice: Kwat | str, event: Event, rolls: Simulated) -> int:
    return int(_run(dice, event, rolls)[0].hits)


@dataclass(frozen=True, eq=False)
class LongRun(Part[Simulated]):
    """Up to 10,000 rolls, with an event's running frequency beside its exact chance."""

    dice: Kwat | str
    event: Callable[..., object]
    name: str

    def __post_init__(self) -> None:
        self._event  # noqa: B018 - an event that fails should do so where it is written.

    @cached_property
    def _event(self) -> Event:
        return replace(own_event(self.event, dice_of(self.dice)), name=self.name)

    def run(self, state: Simulated) -> tuple[RunningFrequency, Experiment]:
        """The rolls so far, and the event's frequency in them."""
        return _run(self.dice, self._event, state)

    def start(self, rng: Random) -> Simulated:
        return Simulated(int(rng.random() * MOST_SEED), 0)

    def act(self, state: Simulated, move: Any, rng: Random) -> Simulated:
        if move != "more" or self.is_done(state):
            raise self.refusal()
        return Simulated(state.seed, next_total(state.count))

    def is_done(self, state: Simulated) -> bool:
        return state.count == LONG_RUN

    def value(self, state: Simulated) -> dict[str, Any]:
        return {"hits": _hits(self.dice, self._event, state), "rolls": state.count}

    @property
    def solution(self) -> str:
        return f"The line settles near {percent(self.run(Simulated(0, 0))[0].chance)}."
