"""What is read off one throw of a sampler's devices."""

from collections.abc import Callable, Sequence
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote
from kwatlab.experiments.devices import Device, Face, aliases

Measure = Callable[[Sequence[Any]], Face]

MEASURES = {
    "outcome": "What comes up",
    "total": "The total",
    "difference": "The difference",
    "highest": "The highest",
    "lowest": "The lowest",
    "count": "How many of one face",
    "winner": "Which of two wins",
}
_OF_NUMBERS: dict[str, Measure] = {
    "total": sum,
    "difference": lambda faces: abs(faces[0] - faces[1]),
    "highest": max,
    "lowest": min,
}
TIE = "a tie"


def measure_of(key: str, devices: Sequence[Device], face: Face | None) -> Measure:
    """The function of a throw's faces. It refuses devices that it cannot measure."""
    faces = [one for device in devices for one in device.faces]
    draws = sum(device.draws for device in devices)
    if key == "outcome":
        return lambda throw: throw[0] if draws == 1 else ", ".join(map(str, throw))
    if key == "count":
        matching = {one for one in faces if face in aliases(one)}
        if not matching:
            raise BadSetting(f"No face is {quote(face)}. Choose another one to count.")
        return lambda throw: sum(one in matching for one in throw)
    if words := [one for one in faces if not isinstance(one, int)]:
        raise BadSetting(
            f"{quote(MEASURES[key])} needs whole numbers, and {quote(words[0])} is not one. "
            "Change the faces, or measure something else."
        )
    if key == "winner":
        return _winner(devices)
    if key == "difference" and draws != 2:
        raise BadSetting(f"A difference needs exactly two draws, and this set-up has {draws}.")
    return _OF_NUMBERS[key]


def rivals(devices: Sequence[Device]) -> tuple[str, str]:
    """The two that are compared: two devices, or two draws from one."""
    if len(devices) == 2:
        return devices[0].name, devices[1].name
    if len(devices) == 1 and devices[0].draws == 2:
        return "the first", "the second"
    raise BadSetting(
        "A contest needs two devices, or two draws from one. Set any others aside with 0 draws."
    )


def _winner(devices: Sequence[Device]) -> Measure:
    (first, second), split = rivals(devices), devices[0].draws if len(devices) == 2 else 1

    def winner(throw: Sequence[int]) -> Face:
        lead = sum(throw[:split]) - sum(throw[split:])
        return TIE if not lead else first if lead > 0 else second

    return winner
