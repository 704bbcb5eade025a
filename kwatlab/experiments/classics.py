"""The experiments that every probability course meets, ready to run."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from kwatlab.core.checks import read_setting
from kwatlab.core.errors import BadSetting
from kwatlab.experiments.conditions import Clause, Condition
from kwatlab.experiments.devices import Device
from kwatlab.experiments.dice_sets import DiceSet, named_dice
from kwatlab.experiments.events import events_for, find_event
from kwatlab.experiments.samplers import fitted, result_is
from kwatlab.experiments.setups import Setup, read_code

_TWO_DICE = (Device("die", "Die", (1, 2, 3, 4, 5, 6), (1,) * 6, draws=2),)
_EFRONS_DICE = (
    Device("die", "Red", (0, 4), (2, 4)),
    Device("die", "Blue", (3,), (6,)),
    Device("die", "Green", (2, 6), (4, 2), draws=0),
    Device("die", "Yellow", (1, 5), (3, 3), draws=0),
)

CLASSICS = {
    "coins": Setup(
        (Device("coin", "Coin", ("heads", "tails"), (1, 1), draws=2),),
        "count",
        "heads",
        event=result_is(1),
    ),
    "spinner": Setup(
        (Device("spinner", "Spinner", ("red", "blue", "yellow"), (3, 2, 1)),),
        event=result_is("red"),
    ),
    "bag": Setup(
        (Device("bag", "Bag", ("red", "blue"), (3, 2), draws=2, replace=False),),
        event=Condition((Clause("same"),)),
    ),
    "difference": Setup(_TWO_DICE, "difference", event=result_is(1)),
    "non-transitive": Setup(_EFRONS_DICE, "winner", event=result_is("Red")),
    "horse-race": Setup(_TWO_DICE, "total", trial="race", steps=5, event=result_is(7)),
}
TITLES = {
    "coins": "Coins",
    "spinner": "Spinner",
    "bag": "Bag",
    "difference": "Difference of two dice",
    "non-transitive": "Non-transitive dice",
    "horse-race": "Horse race",
}


def named_setup(name: str) -> Setup:
    """A classic by its key, or any set-up by its code."""
    return CLASSICS.get(name) or read_code(name)


def setup_in_link(text: str) -> Setup | None:
    """The set-up in a shared link, or the classic with this key. Other text has none."""
    found = re.search(r"(?:^|[?&])setup=([^&#\s]*)", text)
    return named_setup(found[1]) if found else CLASSICS.get(text.strip())


def dice_in_link(query: Mapping[str, Sequence[str]]) -> tuple[DiceSet, str]:
    """The dice in the settings of a link to the roller, with their weights, and its event's key."""
    dice = named_dice(query["dice"][0])
    if typed := query.get("weights"):
        dice = dice.weighted([list(map(read_setting, text.split(","))) for text in typed])
    events = events_for(dice)
    return dice, find_event(query.get("event", list(events))[0], events).key


def classic_key(setup: Setup) -> str | None:
    """The key of the classic that this is, whatever event is watched."""
    watched_alike = (
        (key, replace(one, event=setup.event, given=setup.given)) for key, one in CLASSICS.items()
    )
    return next((key for key, one in watched_alike if one == setup), None)


def setup_of(dice: DiceSet) -> Setup:
    """The roller's dice as a set-up to edit."""
    devices = tuple(
        Device(
            "die",
            column.capitalize(),
            tuple(side if type(side) is int else str(side) for side in die),
            tuple(die.weights.values()),
        )
        for column, die in zip(dice.columns, dice.dice, strict=True)
    )
    return Setup(devices, "total" if dice.has_total else "outcome")


def setup_watching(dice: DiceSet, event: str) -> Setup:
    """Numbered dice as a set-up, with the roller's event of this key."""
    name, _, number = event.rpartition("-")
    if name:
        clause = Clause("result", "is" if name == "total" else "at least", int(number))
    else:
        six = Clause("any" if dice.has_total else "result", "is", 6)
        clause = {"six": six, "same": Clause("same"), "even": Clause("result", "even")}[event]
    setup = replace(setup_of(dice), event=Condition((clause,)))
    if fitted(setup) != setup:
        raise BadSetting("That event names a number that these weights rule out. Choose another.")
    return setup
