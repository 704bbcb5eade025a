"""Dice: distributions that have a name and a picture for each face."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import Any, cast

from kwatlab.core.checks import whole_number
from kwatlab.core.distribution import Distribution, T_co
from kwatlab.core.errors import BadSetting
from kwatlab.core.pictures import INK, IVORY, Picture, face, label, pips
from kwatlab.core.text import listing, quote
from kwatlab.core.weights import plain, weighted_pairs

MOST_WEIGHT = 1000


class Die(Distribution[T_co]):
    """A die, fair unless it is given one weight for each face.

    Give the faces as a list, such as `["heads", "tails"]`, or with a picture for each. A face may
    be repeated: `faces` then has it once, and `face_weights` has its weights added up.
    """

    def __init__(
        self,
        name: str,
        faces: Mapping[T_co, Picture] | Sequence[T_co],
        weights: Sequence[int] | None = None,
    ) -> None:
        if not isinstance(name, str) or not isinstance(faces, Collection):
            raise BadSetting(
                'Give a name and then the faces, as in Die("coin", ["heads", "tails"]), '
                f"not {quote(name)} and {quote(faces)}."
            )
        if weights is None and not isinstance(faces, Mapping):
            listed = list(weighted_pairs(faces))
            faces, weights = [side for side, _ in listed], [weight for _, weight in listed]
        sides = [plain(side) for side in faces]
        weights = [1] * len(sides) if weights is None else weights
        if type(weights).__module__ == "numpy":
            weights = cast(Any, weights).tolist()
        if not isinstance(weights, list | tuple) or len(weights) != len(sides):
            raise BadSetting(
                f"The {name} needs {len(sides)} weights, one each for {listing(sides)}, "
                f"not {quote(weights)}."
            )
        pairs = [
            (side, whole_number(f"The weight of {side} on the {name}", weight, 0, MOST_WEIGHT))
            for side, weight in zip(sides, weights, strict=True)
        ]
        if not any(weight for _, weight in pairs):
            raise BadSetting(f"The {name} cannot land: give at least one face a weight above 0.")
        self._weigh(pairs)
        if not isinstance(faces, Mapping):
            faces = {side: lettered(str(side)) for side in sides}
            if len(set(map(str, faces))) < len(faces):
                raise BadSetting(f"The {name} has different faces that read alike. Rename one.")
        self.name = name
        self.faces: Mapping[T_co, Picture] = MappingProxyType(dict(faces))
        self.face_weights = tuple(self._weights.get(side, 0) for side in self.faces)

    def weighted(self, weights: Sequence[int]) -> Die[T_co]:
        """The same die carved unevenly: a face of weight 2 comes up twice as often as one of 1."""
        return Die(self.name, self.faces, weights)

    def __reduce__(self) -> tuple[object, ...]:
        return Die, (self.name, dict(self.faces), self.face_weights)

    def __repr__(self) -> str:
        return f"<{self.name}: {', '.join(f'{side} {self[side]}' for side in self.faces)}>"

    def _repr_html_(self) -> str:
        width = 76 * len(self.faces) + 8
        shapes = f'<rect width="{width}" height="120" rx="12" fill="#f6f0e4"/>'
        for place, (side, picture) in enumerate(self.faces.items()):
            left = 12 + 76 * place
            shapes += picture.placed(left, 10, 0.6) + label(side, left + 30, 84, 15)
            shapes += label(self[side], left + 30, 104, 13)
        return Picture(repr(self).strip("<>"), shapes, width, 120).image


def lettered(text: str) -> Picture:
    """A face with text on it."""
    return face(text, label(text, 50, 48, min(50, 140 // max(1, len(text)))))


def ordinary_die(name: str = "die", paint: str = IVORY, ink: str = INK) -> Die[int]:
    """A fair die with 1 to 6 pips."""
    return Die(name, {number: pips(number, paint, ink) for number in range(1, 7)})


D6 = ordinary_die()
