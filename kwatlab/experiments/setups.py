"""A sampler's set-up: devices, a measure and an event, as a form and as a code in a link."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from kwatlab.core.checks import one_of
from kwatlab.core.errors import BadSetting
from kwatlab.core.formats import Format
from kwatlab.core.text import quote
from kwatlab.experiments.conditions import Condition, read_condition
from kwatlab.experiments.devices import (
    MOST_DRAWS,
    Device,
    Face,
    read_device,
    read_face,
    typed_number,
)
from kwatlab.experiments.measures import MEASURES, TIE

SETUP = Format("kwatlab-setup", 1, "set-up", most_bytes=10**6)
MOST_DEVICES = 6
MOST_STEPS = 15
TRIALS = {"once": "One throw", "tries": "Tries until something happens", "race": "A race"}
_COVERS = ("open", "hidden", "locked")
_ALWAYS = Condition()


@dataclass(frozen=True)
class Setup:
    """A throw draws from each device, and is measured. A trial is one throw, or several.

    In "tries", throws go on `until` a condition holds. In a "race", each throw moves its result
    one step, until one has gone `steps`. A "hidden" set-up can be revealed; a "locked" one cannot.
    """

    devices: tuple[Device, ...]
    measure: str = "outcome"
    face: Face | None = None
    """The face that the measure "count" counts."""
    trial: str = "once"
    steps: int = 5
    until: Condition = _ALWAYS
    event: Condition = _ALWAYS
    given: Condition = _ALWAYS
    cover: str = "open"

    @property
    def in_play(self) -> tuple[Device, ...]:
        """The devices that are not set aside."""
        return tuple(device for device in self.devices if device.draws)

    @property
    def is_hidden(self) -> bool:
        """Whether the devices' contents are a secret."""
        return self.cover != "open"

    def form(self) -> dict[str, Any]:
        """The set-up as `read_setup` takes it."""
        return {
            "devices": [device.form() for device in self.devices],
            "measure": self.measure,
            "face": "" if self.face is None else str(self.face),
            "trial": self.trial,
            "steps": self.steps,
            "until": self.until.form(),
            "event": self.event.form(),
            "given": self.given.form(),
            "cover": self.cover,
        }

    @property
    def code(self) -> str:
        """The set-up for a link."""
        return SETUP.pack(**self.form())


def read_setup(form: Mapping[str, Any]) -> Setup:
    """A set-up from a form that is not trusted."""
    try:
        if not 1 <= len(form["devices"]) <= MOST_DEVICES:
            raise BadSetting(f"A set-up needs from 1 to {MOST_DEVICES} devices.")
        measure = one_of("The measure", form["measure"], MEASURES)
        trial = one_of("A trial", form["trial"], TRIALS)
        steps = form["steps"] if trial == "race" else Setup.steps
        setup = Setup(
            tuple(map(read_device, form["devices"])),
            measure,
            read_face(" ".join(form["face"].split())) if measure == "count" else None,
            trial,
            typed_number("The number of steps", steps, 1, MOST_STEPS),
            read_condition(form["until"]) if trial == "tries" else _ALWAYS,
            read_condition(form["event"]),
            read_condition(form["given"]),
            one_of("The cover", form["cover"], _COVERS),
        )
    except BadSetting:
        raise
    except (AttributeError, KeyError, TypeError, ValueError):
        raise BadSetting("Part of this set-up is missing or of the wrong kind.") from None
    if not 1 <= (draws := sum(device.draws for device in setup.devices)) <= MOST_DRAWS:
        raise BadSetting(f"A throw needs from 1 to {MOST_DRAWS} draws in all, not {draws}.")
    names = [TIE, *(device.name for device in setup.devices)]
    if taken := [name for name in names if names.count(name) > 1]:
        raise BadSetting(f"The name {quote(taken[0])} is taken. Give each device its own.")
    return setup


def read_code(code: str) -> Setup:
    """The set-up in a link's code."""
    return read_setup(SETUP.unpack(code))
