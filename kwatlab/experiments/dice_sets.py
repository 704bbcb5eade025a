"""The dice that are thrown together, and every roll that they can make."""

from __future__ import annotations

import itertools
import math
from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any, Literal, TypeAlias

from kwatlab.core.dice import D6, Die
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import counted, quote, tidy
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE, Acting
from kwatlab.games.qwinto.dice import QWINTO_DICE

Faces: TypeAlias = tuple[Any, ...]
"""One roll: a face for each die. A real Kwąt roll may stop after its acting face."""

OWN = "own"
MOST_DICE = 5
MOST_FACES = 20
MOST_OUTCOMES = 10_000


@dataclass(frozen=True, eq=False)
class DiceSet:
    """Dice under the key that links use, with a name for each die's column in tables."""

    kind: Literal["kwat", "ordinary", "qwinto", "own"]
    key: str
    dice: tuple[Die[Any], ...]
    columns: tuple[str, ...]

    @cached_property
    def whole_rolls(self) -> list[Faces]:
        """Every way that all the dice can land, faces of weight 0 included."""
        return list(itertools.product(*(die.faces for die in self.dice)))

    @cached_property
    def short_rolls(self) -> list[Faces]:
        """The rolls after which the rules do not throw the last die."""
        return [(side,) for side in Acting if not side.needs_amount] if self.kind == "kwat" else []

    @cached_property
    def rolls(self) -> list[Faces]:
        """All rolls. A roll's place here is its code, which is what an experiment keeps."""
        return self.whole_rolls + self.short_rolls

    @cached_property
    def codes(self) -> dict[Faces, int]:
        """The code of each roll."""
        return {roll: code for code, roll in enumerate(self.rolls)}

    @cached_property
    def chances(self) -> Distribution[int]:
        """The exact distribution of a throw, by code."""
        first, *others = self.dice
        return first.joint(*others).map(self.codes.__getitem__)

    def roll(self, times: int, rng: Random) -> list[int]:
        """The codes of so many throws. Several times quicker than sampling them one by one."""
        (codes, limits), random = self._ladder, rng.random
        return [codes[bisect(limits, random())] for _ in range(times)]

    @cached_property
    def _ladder(self) -> tuple[list[int], list[float]]:
        weights, total = self.chances.weights, self.chances.total
        return list(weights), [limit / total for limit in itertools.accumulate(weights.values())]

    @cached_property
    def has_total(self) -> bool:
        """Whether there are several dice, all of whole numbers."""
        sides = (side for die in self.dice for side in die.faces)
        return len(self.dice) > 1 and all(isinstance(side, int) for side in sides)

    @property
    def weights(self) -> list[list[int]]:
        """The weight of each face of each die."""
        return [list(die.face_weights) for die in self.dice]

    @property
    def is_weighted(self) -> bool:
        """Whether any die favours a face."""
        return any(len(set(weights)) > 1 for weights in self.weights)

    def weighted(self, weights: object) -> DiceSet:
        """The same dice, with a list of weights for each."""
        if not isinstance(weights, list | tuple) or len(weights) != len(self.dice):
            raise BadSetting(
                f"Give {counted(len(self.dice), 'list')} of weights, one for each die, "
                f"not {quote(weights)}."
            )
        return replace(self, dice=tuple(map(Die.weighted, self.dice, weights)))


KWAT_DICE = DiceSet("kwat", "kwat", (ACTING_DIE, COUNTING_DIE), ("acting", "counting"))


def named_dice(key: object, own: DiceSet | None = None) -> DiceSet:
    """The dice called "kwat", "1d6" to "3d6", or Qwinto colours such as "red,purple"."""
    name = tidy(key) if isinstance(key, str) else ""
    if name in ("kwat", "kwąt"):
        return KWAT_DICE
    if name in ("1d6", "2d6", "3d6"):
        dice = (D6,) * int(name[0])
        return DiceSet("ordinary", name, dice, _columns(dice))
    if name == OWN and own:
        return own
    # Some editions print the red die orange.
    asked = name.replace("orange", "red").replace(",", " ").split()
    colours = tuple(colour for colour in QWINTO_DICE if colour in asked)
    if colours and len(colours) == len(asked):
        return DiceSet(
            "qwinto", ",".join(colours), tuple(map(QWINTO_DICE.__getitem__, colours)), colours
        )
    raise BadSetting(
        f"There are no dice called {quote(key)}. Choose kwat, 1d6, 2d6, 3d6, "
        "or any of red, yellow and purple with commas between them."
    )


def dice_set(dice: str | Die[Any] | Sequence[Die[Any]]) -> DiceSet:
    """A set from its name or its dice. Our own dice are known again, whatever their weights."""
    if isinstance(dice, str):
        return named_dice(dice)
    given = tuple(dice) if isinstance(dice, list | tuple) else (dice,)
    if not given or not all(isinstance(die, Die) for die in given):
        raise BadSetting(f"Give a name such as “2d6”, a Die or a list of them, not {quote(dice)}.")
    for known in map(named_dice, ("kwat", "1d6", "2d6", "3d6")):
        if _looks(known.dice) == _looks(given):
            return replace(known, dice=given)
    sizes = [len(die.faces) for die in given]
    if len(given) > MOST_DICE or max(sizes) > MOST_FACES or math.prod(sizes) > MOST_OUTCOMES:
        raise BadSetting(
            f"Use fewer or smaller dice: the limits are {MOST_DICE} dice, {MOST_FACES} faces on "
            f"each, and {MOST_OUTCOMES:,} ways for them to land together."
        )
    return DiceSet("own", OWN, given, _columns(given))


def _looks(dice: Sequence[Die[Any]]) -> list[object]:
    return [(die.name, list(die.faces.items())) for die in dice]


def _columns(dice: Sequence[Die[Any]]) -> tuple[str, ...]:
    names = [str(die.name) for die in dice]
    if len({*names, "total"}) > len(names):
        return tuple(names)
    return tuple(f"{name} {place}" for place, name in enumerate(names, 1))
