"""A pupil's own trials of a sampler's set-up."""

from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import Any

from kwatlab.core.checks import take_ints, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.course.activities.trials import MOST_TRIES
from kwatlab.course.outcomes import Chance, ChancePart, list_of, whole_numbers
from kwatlab.course.sources import setup_of
from kwatlab.course.tallies import Tally, piles_tally
from kwatlab.experiments.samplers import RAREST, Sampler, Trial, sampler_for
from kwatlab.experiments.setups import Setup

_LARGEST_OUTCOME = 10**6


@dataclass(frozen=True, eq=False)
class SamplerTrials(ChancePart[tuple[Trial, ...]]):
    """So many trials, sorted by whether the set-up's event happens.

    Give the `setup` as a classic's name, such as "horse-race", or as a link from the roller.
    """

    setup: Setup | str
    tries: int = 20

    def __post_init__(self) -> None:
        take_ints(self)
        whole_number("The number of tries", self.tries, 1, MOST_TRIES)
        if self.sampler.chance_of_given < RAREST:
            raise BadSetting("What is given is too rare for a class. Choose something likelier.")

    @cached_property
    def sampler(self) -> Sampler:
        """The set-up at work."""
        return sampler_for(setup_of(self.setup))

    @cached_property
    def opened(self) -> Sampler:
        """The same with its contents on show, for after the reveal."""
        return sampler_for(replace(self.sampler.setup, cover="open"))

    @property
    def chances(self) -> dict[str, Fraction]:
        """Each pile's exact chance. The event's is first."""
        chance = self.sampler.chance or Fraction()
        return {self.sampler.event_name: chance, "Anything else": 1 - chance}

    def start(self, rng: Random) -> tuple[Trial, ...]:
        return ()

    def play(self, state: tuple[Trial, ...], move: Any, chance: Chance) -> tuple[Trial, ...]:
        match move:
            case ["roll", times] if room := self.tries - len(state):
                count = min(room, whole_number("The number of trials", times, 1, MOST_TRIES))
                made = chance(lambda rng: [self._trial(rng) for _ in range(count)])
                return (*state, *map(self._read, list_of("The trials", made, count)))
        raise self.refusal()

    def _trial(self, rng: Random) -> list[list[int]]:
        """A trial in which what is given happens."""
        while True:
            trial = self.sampler.play(rng)
            if self.sampler.setup.given.holds(*self.sampler.read(trial.outcome)):
                return [list(trial.outcome), list(trial.moves)]

    def _read(self, stored: Any) -> Trial:
        parts = list_of("A trial", stored, 2)
        trial = Trial(*(whole_numbers("A trial", p, len(p), _LARGEST_OUTCOME) for p in parts))
        self.sampler.read(trial.outcome)
        return trial

    def is_done(self, state: tuple[Trial, ...]) -> bool:
        return len(state) == self.tries

    def value(self, state: tuple[Trial, ...]) -> dict[str, Any]:
        event = self.sampler.setup.event
        hits = sum(event.holds(*self.sampler.read(trial.outcome)) for trial in state)
        return {"simulated": dict(zip(self.chances, (hits, len(state) - hits), strict=True))}

    def summary(self, state: tuple[Trial, ...]) -> str:
        event = self.sampler.event_name
        hits = self.value(state)["simulated"][event]
        return f"{event}: {hits} out of {len(state)}" if state else ""

    def tally(self) -> Tally:
        return piles_tally(self.key, list(self.chances), self.tries, list(self.chances.values()), 0)

    def noted(self, state: tuple[Trial, ...]) -> dict[str, Any]:
        seen = Counter(self.sampler.read(trial.outcome).result for trial in state)
        return {"measured": [[result, times] for result, times in seen.items()]}
