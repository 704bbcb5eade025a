"""One throw of a set-up's devices: every way that it can fall, and what can be said of it."""

import itertools
import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from random import Random
from typing import NamedTuple

from kwatlab.core.errors import BadSetting
from kwatlab.experiments.conditions import Condition, Subject
from kwatlab.experiments.devices import Device, Face, aliases, in_order
from kwatlab.experiments.measures import MEASURES, TIE, measure_of, rivals

MOST_WAYS = 25_000
MOST_NUMBERS = 500
MOST_WORDS = 100


class Reading(NamedTuple):
    """A throw's faces, and what was measured in them."""

    faces: tuple[Face, ...]
    result: Face


class Throws:
    """Throws of some devices. A throw is the place of each draw's face on its device."""

    def __init__(self, devices: tuple[Device, ...], measure: str, face: Face | None) -> None:
        self.devices = devices
        self.sources = [device for device in devices for _ in range(device.draws)]
        """The device of each draw."""
        self.columns = [
            _draw_name(device, n, is_alone=len(devices) == 1)
            for device in devices
            for n in range(1, device.draws + 1)
        ]
        self._measure = measure_of(measure, devices, face)
        self._has_order = measure == "outcome" or (measure == "winner" and len(devices) == 1)
        self._ways: dict[bool, dict[Reading, int]] = {}
        self.weights: Counter[Face] = Counter()
        """The weight of each result."""
        for reading, weight in self.ways().items():
            self.weights[reading.result] += weight
        self.results = in_order(list(self.weights))
        if measure == "winner":
            first, second = rivals(devices)
            self.results = [first, *[TIE] * (TIE in self.weights), second]
        most = MOST_NUMBERS if isinstance(self.results[0], int) else MOST_WORDS
        if len(self.results) > most:
            raise BadSetting(
                f"That measure has {len(self.results):,} possible results, and the limit is "
                f"{most}. Measure something simpler, such as how many of one face."
            )
        names = {"outcome": "the result", "count": f"the count of {face}", "winner": "the winner"}
        self.name = names.get(measure, MEASURES[measure].lower())
        self.subjects = self._subjects(measure)

    def throw(self, rng: Random) -> list[int]:
        """One throw at random."""
        return [place for device in self.devices for place in device.draw(rng)]

    def read(self, throw: Iterable[int]) -> Reading:
        """What a throw shows."""
        faces = tuple(one.faces[place] for one, place in zip(self.sources, throw, strict=True))
        return Reading(faces, self._measure(faces))

    def ways(self, *conditions: Condition) -> dict[Reading, int]:
        """Every throw with its weight. Orders are merged, unless something tells them apart."""
        ordered = self._has_order or any(condition.needs_order for condition in conditions)
        if ordered not in self._ways:
            if math.prod(device.most_ways(ordered=ordered) for device in self.devices) > MOST_WAYS:
                fix = ", or count a face and name no single draw" if ordered else ""
                raise BadSetting(
                    f"An exact answer would take more than {MOST_WAYS:,} cases, which is the "
                    f"limit. Use fewer draws or faces{fix}."
                )
            each = (device.ways(ordered=ordered) for device in self.devices)
            self._ways[ordered] = {
                self.read(p for throw, _ in way for p in throw): math.prod(w for _, w in way)
                for way in itertools.product(*each)
            }
        return self._ways[ordered]

    def _subjects(self, measure: str) -> dict[str, Subject]:
        subjects = {"result": Subject(self.name, _with_aliases(self.results))}
        if len(self.sources) == 1 and measure != "count":
            return subjects
        for number, (column, device) in enumerate(zip(self.columns, self.sources, strict=True), 1):
            subjects[str(number)] = Subject(column, _with_aliases(device.faces))
        if len(self.sources) == 1:
            return subjects
        faces = [face for device in self.devices for face in device.faces]
        subjects["any"] = Subject("at least one", _with_aliases(faces))
        subjects["every"] = Subject("every one", _with_aliases(faces))
        subjects["same"] = Subject("all are the same", ())
        if measure != "total" and subjects["any"].is_numeric:
            totals = in_order([sum(map(int, reading.faces)) for reading in self.ways()])
            if len(totals) <= MOST_NUMBERS:
                subjects["total"] = Subject("the total", totals)
        return subjects


throws_of = lru_cache(maxsize=8)(Throws)


def _draw_name(device: Device, number: int, *, is_alone: bool) -> str:
    """Two dice are "Die 1" and "Die 2", but two draws from a bag are not two bags."""
    if device.draws == 1:
        return device.name
    if device.kind not in ("bag", "cards"):
        return f"{device.name} {number}"
    return f"Draw {number}" if is_alone else f"{device.name} draw {number}"


def _with_aliases(faces: Iterable[Face]) -> list[Face]:
    """Suits and ranks come before whole cards."""
    named = [aliases(face) for face in faces]
    return in_order([one[at] for at in (2, 1, 0) for one in named if at < len(one)])
