"""Coins, dice, spinners, bags and cards: what a sampler draws from."""

from __future__ import annotations

import itertools
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, TypeAlias

from kwatlab.core.checks import one_of, read_setting, true_or_false, whole_number
from kwatlab.core.dice import MOST_WEIGHT
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import counted, quote

Face: TypeAlias = int | str

KINDS = ("coin", "die", "spinner", "bag", "cards")
SUITS = ("♠", "♥", "♦", "♣")
MOST_FACES = 100
MOST_DRAWS = 24
LONGEST_LABEL = 24


@dataclass(frozen=True)
class Device:
    """Distinct faces with their weights, drawn from so many times in a throw.

    A device with no `draws` is set aside. Only a bag or cards can keep out what is drawn.
    """

    kind: str
    name: str
    faces: tuple[Face, ...]
    weights: tuple[int, ...]
    draws: int = 1
    replace: bool = True

    @cached_property
    def pieces(self) -> list[int]:
        """The place in `faces` of each side, counter or card, all equally likely."""
        return [place for place, weight in enumerate(self.weights) for _ in range(weight)]

    def draw(self, rng: Random) -> list[int]:
        """The places of the faces in one throw."""
        if self.replace:
            return rng.choices(self.pieces, k=self.draws)
        return rng.sample(self.pieces, self.draws)

    def most_ways(self, *, ordered: bool) -> int:
        """At most how many results `ways` gives, found without listing them."""
        faces = len(self.faces)
        if not self.replace and max(self.weights) == 1:
            return math.perm(faces, self.draws) if ordered else math.comb(faces, self.draws)
        return faces**self.draws if ordered else math.comb(faces + self.draws - 1, self.draws)

    def ways(self, *, ordered: bool) -> Iterator[tuple[tuple[int, ...], int]]:
        """Each possible throw with its weight. Unordered, a throw stands for all its orders."""
        places, unique = range(len(self.faces)), not self.replace and max(self.weights) == 1
        throws: Iterator[tuple[int, ...]]
        if unique:
            throws = (itertools.permutations if ordered else itertools.combinations)(
                places, self.draws
            )
        elif ordered:
            throws = itertools.product(places, repeat=self.draws)
        else:
            throws = itertools.combinations_with_replacement(places, self.draws)
        for throw in throws:
            weight, orders = 1, math.factorial(self.draws)
            for place in set(throw):
                stock, times = self.weights[place], throw.count(place)
                weight *= stock**times if self.replace else math.perm(stock, times)
                orders //= math.factorial(times)
            if weight:
                yield throw, weight if ordered else weight * orders

    def form(self) -> dict[str, Any]:
        """The device as `read_device` takes it. Dice and cards list each face as often as it is."""
        faces: object = [[str(face), n] for face, n in zip(self.faces, self.weights, strict=True)]
        listed = [str(self.faces[place]) for place in self.pieces[: MOST_FACES + 1]]
        if self.kind in ("die", "cards") and len(listed) <= MOST_FACES:
            faces = faces if any("," in label for label in listed) else ", ".join(listed)
        return {
            "kind": self.kind,
            "name": self.name,
            "faces": faces,
            "draws": self.draws,
            "replace": self.replace,
        }


def read_device(form: Mapping[str, Any]) -> Device:
    """A device from a form, in which `faces` is text with commas, or pairs of face and weight."""
    kind, name = one_of("A device", form["kind"], KINDS), read_label("A name", form["name"])
    pairs = form["faces"]
    if isinstance(pairs, str):
        pairs = [(label, 1) for label in re.split(r"[,\n]", pairs) if label.strip()]
    if not 1 <= len(pairs) <= MOST_FACES:
        raise BadSetting(f"Give {quote(name)} from 1 to {MOST_FACES} faces, not {len(pairs):,}.")
    weights: Counter[Face] = Counter()
    for label, typed in pairs:
        face = read_face(read_label(f"Each face of {quote(name)}", label))
        what = f"The number beside {quote(face)} in {quote(name)}"
        weights[face] += typed_number(what, typed, 0, MOST_WEIGHT)
        whole_number(what, weights[face], 0, MOST_WEIGHT)
    weights = +weights
    if not weights:
        raise BadSetting(f"{quote(name)} is empty. Give at least one face a number above 0.")
    if kind == "coin" and len(weights) > 2:
        raise BadSetting(f"A coin has two sides. Make {quote(name)} a die or a spinner.")
    draws = typed_number(f"The number of draws from {quote(name)}", form["draws"], 0, MOST_DRAWS)
    replace = true_or_false("Putting back", form["replace"]) or kind not in ("bag", "cards")
    if not replace and draws > weights.total():
        raise BadSetting(
            f"{quote(name)} holds {weights.total()}, too few for {counted(draws, 'draw')}. "
            "Draw fewer, or put each one back."
        )
    return Device(kind, name, tuple(weights), tuple(weights.values()), draws, replace)


def read_label(what: str, text: object) -> str:
    """Typed text with its spaces evened out, if it is neither empty nor too long."""
    label = " ".join(unicodedata.normalize("NFC", text).split()) if isinstance(text, str) else ""
    if not 0 < len(label) <= LONGEST_LABEL:
        raise BadSetting(f"{what} needs 1 to {LONGEST_LABEL} characters, not {quote(text)}.")
    return label


def read_face(label: str) -> Face:
    """A whole number if the label is written as one, and otherwise the text."""
    plain = label.replace("−", "-")
    return int(plain) if re.fullmatch(r"0|-?[1-9][0-9]{0,5}", plain) else label


def typed_number(what: str, value: object, lowest: int, highest: int) -> int:
    """A whole number in the range, which a form may give as text."""
    return whole_number(
        what, read_setting(value) if isinstance(value, str) else value, lowest, highest
    )


def aliases(face: Face) -> tuple[Face, ...]:
    """What a face answers to. A playing card such as "7 ♥" is also a 7, and a ♥."""
    if isinstance(face, str) and face.endswith(SUITS) and face[-2:-1] == " ":
        return face, read_face(face[:-2]), face[-1]
    return (face,)


def in_order(faces: list[Face]) -> list[Face]:
    """Distinct faces: numbers from the least, and anything else as it came."""
    distinct = list(dict.fromkeys(faces))
    return sorted(distinct) if all(isinstance(face, int) for face in distinct) else distinct
