"""A small experiment of one's own, and the same experiment 10,000 times."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from random import Random
from typing import Any, NamedTuple

from kwatlab.core.checks import one_of, take_ints, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.outcomes import of_roll
from kwatlab.core.text import listing, percent, quote
from kwatlab.course.outcomes import Chance, ChancePart, check_total, list_of, pack_hits, unpack_hits
from kwatlab.course.sources import Source, dice_of
from kwatlab.course.tallies import Tally, pairs_tally, piles_tally
from kwatlab.experiments.dice_sets import DiceSet, Faces
from kwatlab.experiments.events import Event, own_event
from kwatlab.experiments.experiment import MOST_SEED, Experiment, Listed
from kwatlab.experiments.running import RunningFrequency

MOST_TRIES = 100
LONG_RUN = 10_000


def next_total(rolls: int) -> int:
    """A long run goes to 100 rolls, then 1,000, then 10,000."""
    return max(100, 10 * rolls)


def _spelt(roll: Faces) -> str:
    return " ".join(map(str, roll))


class Try(NamedTuple):
    """One roll, and whether it was made with real dice."""

    faces: Faces
    real: bool


@dataclass(frozen=True, eq=False)
class Trials(ChancePart[tuple[Try, ...]]):
    """So many rolls, on screen or with real dice, each of which `sort` puts on one of the `piles`.

    `sort` takes one face for each die, or their tuple. The pile to `watch` is the first, unless
    one is named.
    """

    dice: Source
    sort: Callable[..., str]
    piles: Sequence[str]
    tries: int = 20
    watch: str | None = None
    shows_table: bool = False
    """Whether each roll is played out as a first turn."""
    _: KW_ONLY
    amounts: Mapping[str, int] = field(default_factory=dict)
    """The number that each pile stands for. A class then sees each pupil's mean, and its own."""
    givens: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """Conditional shares for a class to see, by name: the first pile, out of all those listed."""

    def __post_init__(self) -> None:
        take_ints(self)
        whole_number("The number of tries", self.tries, 1, MOST_TRIES)
        given = (pile for piles in self.givens.values() for pile in piles)
        for pile in (*self._sorted.values(), self.watched, *given):
            if pile not in self.piles:
                raise BadSetting(f"{quote(pile)} is not among the piles, {listing(self.piles)}.")
        if self.amounts and (
            set(self.amounts) != set(self.piles) or set(map(type, self.amounts.values())) != {int}
        ):
            raise BadSetting(f"Give a whole number as the amount of each of {listing(self.piles)}.")
        for name, piles in self.givens.items():
            if not any(self.chances[pile] for pile in piles):
                raise BadSetting(f"Give {quote(name)} a list of piles, of which one can happen.")

    @cached_property
    def dice_set(self) -> DiceSet:
        """The dice that are thrown."""
        return dice_of(self.dice)

    @cached_property
    def _sorted(self) -> dict[Faces, str]:
        sort = of_roll(self.sort)
        return {roll: sort(roll) for roll in self.dice_set.whole_rolls}

    @cached_property
    def _possible(self) -> dict[str, Faces]:
        rolls = (self.dice_set.rolls[code] for code in sorted(self.dice_set.chances))
        return {_spelt(roll): roll for roll in rolls}

    @cached_property
    def pile_ids(self) -> dict[str, str]:
        """What stands for each pile in stored work: the first roll that can land on it."""
        return {self._sorted[roll]: name for name, roll in reversed(self._possible.items())}

    @property
    def has_fair_dice(self) -> bool:
        """Whether real dice, which are not weighted, can stand in for these."""
        return all(len(set(die.face_weights)) == 1 for die in self.dice_set.dice)

    @property
    def watched(self) -> str:
        """The pile that the lesson is about."""
        return self.watch or self.piles[0]

    @cached_property
    def chances(self) -> dict[str, Fraction]:
        """Each pile's exact chance, for a class's pooled counts to close in on."""
        exact = self.dice_set.chances.map(lambda code: self._sorted[self.dice_set.rolls[code]])
        return {pile: exact[pile] for pile in self.piles}

    def pile_of(self, one: Try) -> str:
        """Where a try belongs."""
        return self._sorted[one.faces]

    def start(self, rng: Random) -> tuple[Try, ...]:
        return ()

    def play(self, state: tuple[Try, ...], move: Any, chance: Chance) -> tuple[Try, ...]:
        dice, room = self.dice_set, self.tries - len(state)
        match move:
            case ["roll", times] if room:
                count = min(room, whole_number("The number of rolls", times, 1, MOST_TRIES))
                names = list_of("The rolls", chance(lambda rng: self._throw(count, rng)), count)
                rolls = (self._possible[name] for name in names)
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

    def _throw(self, times: int, rng: Random) -> list[str]:
        dice = self.dice_set
        return [_spelt(dice.rolls[dice.chances.sample(rng)]) for _ in range(times)]

    def is_done(self, state: tuple[Try, ...]) -> bool:
        return len(state) == self.tries

    def value(self, state: tuple[Try, ...]) -> dict[str, Any]:
        counts = {kind: dict.fromkeys(self.piles, 0) for kind in ("simulated", "real")}
        for one in state:
            counts["real" if one.real else "simulated"][self.pile_of(one)] += 1
        return counts

    def tally(self) -> Tally:
        watched = list(self.piles).index(self.watched)
        return piles_tally(self.key, self.piles, self.tries, list(self.chances.values()), watched)

    def summary(self, state: tuple[Try, ...]) -> str:
        hits = sum(self.pile_of(one) == self.watched for one in state)
        return f"{self.watched}: {hits} out of {len(state)}" if state else ""


@dataclass(frozen=True, eq=False)
class ManyTrials(ChancePart[Counter[str]]):
    """The same dice and piles as some `trials`, up to 10,000 times. It shows no exact chance."""

    trials: Trials

    def start(self, rng: Random) -> Counter[str]:
        return Counter()

    def play(self, state: Counter[str], move: Any, chance: Chance) -> Counter[str]:
        if move != "more" or self.is_done(state):
            raise self.refusal()
        more = next_total(state.total()) - state.total()
        piles = {name: pile for pile, name in self.trials.pile_ids.items()}
        added = Counter[str]()
        for name, count in chance(lambda rng: self._throw(more, rng)):
            added[piles[one_of("A pile", name, piles)]] += whole_number("A count", count, 0, more)
        check_total(f"The piles of {more:,} rolls", added.values(), [more])
        return state + added

    def _throw(self, times: int, rng: Random) -> list[list[str | int]]:
        trials, dice = self.trials, self.trials.dice_set
        counts = Counter[str]()
        for code, count in Counter(map(dice.chances.sample, repeat(rng, times))).items():
            counts[trials.pile_ids[trials.pile_of(Try(dice.rolls[code], False))]] += count
        return [[name, count] for name, count in sorted(counts.items())]

    def is_done(self, state: Counter[str]) -> bool:
        return state.total() == LONG_RUN

    def value(self, state: Counter[str]) -> dict[str, Any]:
        return {"simulated": {pile: state[pile] for pile in self.trials.piles}}

    def tally(self) -> Tally:
        return replace(self.trials.tally(), key=self.key, most=LONG_RUN, watched=None)


@dataclass(frozen=True)
class Run:
    """A 1 for each hit so far, and a 0 for each miss. `seed` is for further rolls."""

    seed: int
    hits: bytes = b""

    @property
    def count(self) -> int:
        """How many rolls there are."""
        return len(self.hits)

    def hits_after(self, rolls: int) -> int:
        """The hits among the first so many rolls."""
        return self.hits.count(1, 0, rolls)


@dataclass(frozen=True, eq=False)
class LongRun(ChancePart[Run]):
    """Up to 10,000 rolls, with an event's running frequency beside its exact chance."""

    dice: Source
    event: Callable[..., object]
    name: str

    def __post_init__(self) -> None:
        self._event  # noqa: B018 - an event that fails should do so where it is written.

    @cached_property
    def _event(self) -> Event:
        return replace(own_event(self.event, dice_of(self.dice)), name=self.name)

    @cached_property
    def _dice_set(self) -> DiceSet:
        return dice_of(self.dice)

    @cached_property
    def _is_hit(self) -> dict[int, bool]:
        """For the code of each roll that can come up."""
        dice = self._dice_set
        return {code: bool(self._event.test(dice.rolls[code])) for code in dice.chances}

    @cached_property
    def exact(self) -> Fraction:
        """The event's chance."""
        return self._dice_set.chances.probability(self._is_hit.__getitem__)

    def run(self, state: Run) -> tuple[RunningFrequency, Experiment]:
        """The event's frequency so far. One roll stands for every hit, and one for every miss."""
        stand_ins = {int(is_hit): code for code, is_hit in self._is_hit.items()}
        rolls = Listed(tuple(map(stand_ins.__getitem__, state.hits)), real=False)
        running = RunningFrequency(self._dice_set, self._event)
        running.catch_up(rolls.codes)
        return running, Experiment.replayed(self._dice_set, None, [rolls])

    def start(self, rng: Random) -> Run:
        return Run(int(rng.random() * MOST_SEED))

    def play(self, state: Run, move: Any, chance: Chance) -> Run:
        if move != "more" or self.is_done(state):
            raise self.refusal()
        more = next_total(state.count) - state.count
        hits = unpack_hits(chance(lambda _: self._throw(state, more)), more)
        if any(kind in hits for kind in {True, False} - set(self._is_hit.values())):
            raise BadSetting(f"These dice cannot give the rolls in {quote(self.key)}.")
        return Run(state.seed, state.hits + hits)

    def _throw(self, state: Run, times: int) -> str:
        codes = self._dice_set.roll(state.count + times, Random(state.seed))
        return pack_hits(bytes(map(self._is_hit.__getitem__, codes[state.count :])))

    def is_done(self, state: Run) -> bool:
        return state.count == LONG_RUN

    def value(self, state: Run) -> dict[str, Any]:
        return {"hits": state.hits.count(1), "rolls": state.count}

    def tally(self) -> Tally:
        return pairs_tally(
            self.key, [self.name], LONG_RUN, lambda v: [(v["hits"], v["rolls"])], [self.exact], 0
        )

    @property
    def solution(self) -> str:
        return f"The line settles near {percent(self.exact)}."
