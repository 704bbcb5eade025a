"""A turn that shows what a face does, played by the real rules."""

from dataclasses import replace
from typing import Any

from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.kwat.scene import table_scene

_GAME = Kwat(players=3)
_NAMES = ("Ann", "Bo", "Cy")
# Unequal hands make xahąx visible. With 9 in the pot, half is rounded and is not also 1, 2 or 3.
_BEFORE = replace(_GAME.start(), hands=(5, 3, 7), pot=9)


def example_turn(side: Acting | Counting) -> dict[str, Any]:
    """The table after Ann rolls this face, with a plain face on the other die."""
    roll = Roll.of(side, Counting.RA) if isinstance(side, Acting) else Roll(Acting.OYO, side)
    step = _GAME.outcome(_BEFORE, roll)
    roller = _BEFORE.seat
    notes = {roller: "rolls", _GAME.right_of(_BEFORE, roller): f"{_NAMES[roller]}’s right"}
    return {
        # The roller stays lit, since this table never goes on to the next turn.
        "table": table_scene(_GAME, replace(step.state, seat=roller), step.events, _NAMES),
        "notes": [notes.get(seat, "") for seat in range(_GAME.players)],
        "story": _GAME.narrate(step.events, _NAMES),
    }
