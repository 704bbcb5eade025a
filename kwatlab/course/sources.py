"""What an activity can roll: a table's dice, named dice, your own, or a sampler's set-up."""

import itertools
import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeAlias

from kwatlab.core.dice import Die
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import counted, listing, quote
from kwatlab.course.tables import square_ways
from kwatlab.experiments.classics import CLASSICS, setup_in_link
from kwatlab.experiments.dice_sets import DiceSet, Faces, dice_set
from kwatlab.experiments.events import own_event
from kwatlab.experiments.setups import Setup
from kwatlab.experiments.throws import throws_of
from kwatlab.games.kwat.rules import Kwat

Source: TypeAlias = Kwat | str | Die[Any] | Sequence[Die[Any]] | Setup
"""As text: dice such as "2d6", a classic such as "bag", or a link to a set-up."""

MOST_GRID_FACES = 10


@dataclass(frozen=True, eq=False)
class _Draws(DiceSet):
    """A set-up's draws as dice. What stays out of a bag changes the next, so they land together."""

    ways: Mapping[Faces, int]

    @cached_property
    def whole_rolls(self) -> list[Faces]:
        return list(self.ways)

    @cached_property
    def chances(self) -> Distribution[int]:
        return Distribution(dict(enumerate(self.ways.values())))


def setup_of(source: Setup | str) -> Setup:
    """A set-up, from itself, a classic's name or a link."""
    setup = setup_in_link(source) if isinstance(source, str) else source
    if not isinstance(setup, Setup):
        raise BadSetting(
            f"{quote(source)} is not a set-up. Paste what Share link gives in the roller, "
            f"or give {listing(CLASSICS, 'or')}."
        )
    return setup


def dice_of(source: Source) -> DiceSet:
    """The dice of one roll, where each draw from a set-up counts as a die."""
    if isinstance(source, Kwat):
        square_ways(source)  # It refuses a subclass that throws other dice.
        return dice_set([source.acting_die, source.counting_die])
    if isinstance(source, str):
        source = setup_in_link(source) or source
    if not isinstance(source, Setup):
        return dice_set(source)
    if source.trial != "once":
        raise BadSetting(
            "This activity takes one throw at a time, and that set-up goes on for many. "
            "Choose “One throw” in the roller, or use SamplerTrials."
        )
    throws = throws_of(source.in_play, source.measure, source.face)
    draws = zip(throws.columns, throws.sources, strict=True)
    dice = dice_set([Die(name, device.faces, device.weights) for name, device in draws])
    ways = {}
    for way in itertools.product(*(device.ways(ordered=True) for device in throws.devices)):
        faces = throws.read(place for throw, _ in way for place in throw).faces
        ways[faces] = math.prod(weight for _, weight in way)
    return _Draws(dice.kind, dice.key, dice.dice, dice.columns, ways)


def one_die(source: Source) -> Die[Any]:
    """The die of a source that has just one."""
    if len(dice := dice_of(source).dice) != 1:
        raise BadSetting(
            f"This activity needs one die or draw, and that has {len(dice)}. "
            'Give a Die, such as D6, or one such as "1d6" or "spinner".'
        )
    return dice[0]


def ways_of(dice: DiceSet) -> dict[Faces, int]:
    """The weight of each roll that can come up, in lowest terms."""
    weights = dice.chances.weights
    common = math.gcd(*weights.values())
    return {dice.rolls[code]: weight // common for code, weight in weights.items()}


class Grid:
    """The rolls of two dice as squares, row by row. The first die picks the row."""

    def __init__(self, dice: DiceSet) -> None:
        self.dice, ways = dice, ways_of(dice)
        self.rolls = list(itertools.product(*(die.faces for die in dice.dice)))
        self.names = [" ".join(map(str, roll)) for roll in self.rolls]
        self.ways = [ways.get(roll, 0) for roll in self.rolls]

    def squares_in(self, event: Callable[..., object]) -> frozenset[int]:
        """The places of an event's squares."""
        holds, known = own_event(event, self.dice).test, self.dice.codes
        return frozenset(n for n, roll in enumerate(self.rolls) if roll in known and holds(roll))


def grid_of(source: Source) -> Grid:
    """The grid for a source with two dice or draws."""
    dice = dice_of(source)
    if len(dice.dice) != 2:
        raise BadSetting(
            "A grid needs two draws, one for its rows and one for its columns, and that has "
            f'{counted(len(dice.dice), "draw")}. Give a pair such as "2d6", "coins" or Kwat().'
        )
    if (faces := max(len(die.faces) for die in dice.dice)) > MOST_GRID_FACES:
        raise BadSetting(
            f"A grid has room for {MOST_GRID_FACES} faces each way, not {faces}. Use fewer."
        )
    return Grid(dice)
