"""The trials and the repeated samples of one set-up, and how they are stored."""

from __future__ import annotations

import json
from array import array
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from kwatlab.core.checks import one_of, whole_number
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.core.text import counted
from kwatlab.experiments.devices import Face
from kwatlab.experiments.experiment import MOST_SEED
from kwatlab.experiments.samplers import Trial, sampler_for
from kwatlab.experiments.setups import Setup, read_code
from kwatlab.experiments.spreadsheet import BYTE_ORDER_MARK, csv_line
from kwatlab.experiments.throws import Reading

STORED_TRIALS = Format("kwatlab-trials", 1, "sampler experiment", most_bytes=20 * 10**6)
MOST_TRIALS = 100_000
MOST_SAMPLES = 20_000
MOST_SAMPLES_AT_ONCE = 1000
LARGEST_SAMPLE = 1000
# Each number in an outcome is one character, counted from this one.
_FIRST_CODE = ord("0")


@dataclass(frozen=True)
class Samples:
    """The sum of the results, or the number of hits, in each of some samples of one size."""

    of: str
    """Either "mean", or the event and what is given, as JSON."""
    size: int
    sums: tuple[int, ...]


class Sampling:
    """Outcomes as they fell. A seed gives the same trials however they are split up."""

    def __init__(self, setup: Setup, seed: int | None = None) -> None:
        self.sampler = sampler_for(setup)
        self.seed = None if seed is None else whole_number("The seed", seed, 0, MOST_SEED)
        self.batches: list[str | Samples] = []
        self.seen: Counter[Face] = Counter()
        self.faces_seen: set[Face] = set()
        self.hits = array("l", [0])
        """The hits so far, after each trial in which what is given happened."""
        self.last: Trial | None = None
        self.showing: Sequence[int] = ()
        """The throw that lies on the table."""
        self.statistic = "mean" if self.sampler.is_numeric else "share"
        self.sample_size = 10
        self._width = len(self.sampler.columns) or 1
        self._rng = Random(seed)

    @property
    def setup(self) -> Setup:
        """What is being tried."""
        return self.sampler.setup

    @property
    def trials(self) -> int:
        """How many trials there are."""
        return self.seen.total()

    def run(self, times: int) -> None:
        """Make so many more trials."""
        self._check_room(whole_number("The number of trials", times, 1, MOST_TRIALS))
        codes: list[int] = []
        for _ in range(times):
            trial = self.sampler.play(self._rng)
            codes += trial.outcome
        self._add("".join([chr(_FIRST_CODE + code) for code in codes]))
        self.last = trial

    def watch(self, setup: Setup) -> None:
        """Take on another event or cover, and count all the trials so far again."""
        self.sampler = sampler_for(setup)
        self.hits = array("l", [0])
        self._score(list(self._readings()))

    def choose_samples(self, statistic: object, size: object) -> None:
        """Say what to find in each sample, and how many trials it has."""
        choices = ("mean", "share") if self.sampler.is_numeric else ("share",)
        self.statistic, self.sample_size = (
            one_of("What a sample gives", statistic, choices),
            whole_number("The size of a sample", size, 1, LARGEST_SAMPLE),
        )

    def take_samples(self, times: int) -> None:
        """Draw so many whole samples. They are no part of the trials."""
        whole_number("The number of samples", times, 1, MOST_SAMPLES_AT_ONCE)
        taken = sum(len(batch.sums) for batch in self.batches if isinstance(batch, Samples))
        if taken + times > MOST_SAMPLES:
            raise BadSetting(f"The limit is {MOST_SAMPLES:,} samples. Start again for more.")
        rng = Random(None if self.seed is None else f"{self.seed} {taken}")
        size, chance = self.sample_size, self.sampler.chance
        if self.statistic == "mean":
            sums = [self.sampler.sample_sum(size, rng) for _ in range(times)]
        elif chance is None:
            raise BadSetting("What is given can never happen. Change it, then take samples.")
        else:
            odds = [float(1 - chance), float(chance)]
            sums = [sum(rng.choices((0, 1), odds, k=size)) for _ in range(times)]
        self.batches.append(Samples(self._sampled, size, tuple(sums)))

    @property
    def sample_sums(self) -> list[int]:
        """The samples of the chosen kind and size. The others are kept for when they are chosen."""
        chosen = self._sampled, self.sample_size
        samples = (batch for batch in self.batches if isinstance(batch, Samples))
        return [one for batch in samples if (batch.of, batch.size) == chosen for one in batch.sums]

    @property
    def _sampled(self) -> str:
        if self.statistic == "mean":
            return "mean"
        return json.dumps([self.setup.event.form(), self.setup.given.form()])

    def to_csv(self) -> str:
        """A row for each trial: its number, each draw of a single throw, and its result."""
        result = self.sampler.subjects["result"].name.removeprefix("the ")
        rows = [csv_line([self.sampler.noun, *self.sampler.columns, result])]
        rows += (csv_line([n, *one.faces, one.result]) for n, one in enumerate(self._readings(), 1))
        return BYTE_ORDER_MARK + "".join(rows)

    def heading(self) -> dict[str, Any]:
        """Everything that is stored but the batches."""
        return STORED_TRIALS.stamp(
            setup=self.setup.code, seed=self.seed, statistic=self.statistic, size=self.sample_size
        )

    @staticmethod
    def write_batch(batch: str | Samples) -> object:
        """A batch as it is stored."""
        return batch if isinstance(batch, str) else vars(batch)

    @classmethod
    def resumed(cls, content: Mapping[str, Any]) -> Sampling:
        """The sampling in content that `STORED_TRIALS.read` gave."""
        try:
            sampling = cls(read_code(content["setup"]), content["seed"])
            sampling.choose_samples(content["statistic"], content["size"])
            for batch in content["batches"]:
                if isinstance(batch, str):
                    sampling._check_room(len(batch) // sampling._width)
                    sampling._add(batch)
                else:
                    sums = (whole_number("A sum", one, -(10**12), 10**12) for one in batch["sums"])
                    sampling.batches.append(replace(Samples(**batch), sums=tuple(sums)))
        except KwatlabError as error:
            raise STORED_TRIALS.damaged(str(error)) from None
        except (LookupError, TypeError, ValueError):
            raise STORED_TRIALS.damaged("part of it is missing or of the wrong kind.") from None
        if sampling.seed is not None and sampling.trials:
            sampling._rng = Random(f"{sampling.seed} after {sampling.trials}")
        return sampling

    def _check_room(self, more: int) -> None:
        if self.trials + more > MOST_TRIALS:
            room = counted(MOST_TRIALS - self.trials, f"more {self.sampler.noun}")
            raise BadSetting(
                f"This experiment holds at most {MOST_TRIALS:,} {self.sampler.plural}, and has "
                f"room for {room}. Start again for more."
            )

    def _add(self, batch: str) -> None:
        if min(batch) < chr(_FIRST_CODE):
            raise ValueError(batch)
        readings = self._read(batch)
        self.batches.append(batch)
        self.seen.update(reading.result for reading in readings)
        self.last = Trial(_outcome(batch[-self._width :]))
        self.showing = self.sampler.last_throw(self.last.outcome)
        self.faces_seen.update(face for reading in set(readings) for face in reading.faces)
        self._score(readings)

    def _score(self, readings: Sequence[Reading]) -> None:
        event, given = self.setup.event, self.setup.given
        scores = {one: event.holds(*one) for one in set(readings) if given.holds(*one)}
        for reading in readings:
            if reading in scores:
                self.hits.append(self.hits[-1] + scores[reading])

    def _read(self, batch: str) -> list[Reading]:
        texts = [batch[at : at + self._width] for at in range(0, len(batch), self._width)]
        readings = {text: self.sampler.read(_outcome(text)) for text in set(texts)}
        return [readings[text] for text in texts]

    def _readings(self) -> Iterator[Reading]:
        return iter(self._read("".join(one for one in self.batches if isinstance(one, str))))


def _outcome(text: str) -> list[int]:
    return [ord(character) - _FIRST_CODE for character in text]
