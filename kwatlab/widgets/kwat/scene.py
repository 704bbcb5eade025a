"""A Kwąt game as the browser draws it."""

from collections.abc import Sequence
from typing import Any

from kwatlab.core.record import Record
from kwatlab.games.kwat.rules import Kwat, KwatMove
from kwatlab.games.kwat.state import (
    POT,
    ActingThrown,
    Moved,
    Position,
    Refilled,
    Rolled,
)

MOST_CHART_POINTS = 40


def table_scene(
    game: Kwat, state: Position, events: Sequence[object], names: Sequence[str]
) -> dict[str, Any]:
    """The round table after some events, with the journeys that tokens made in them."""
    journeys = []
    for event in events:
        if isinstance(event, Moved) and event.amount:
            journeys.append(_journey(event, leg=0))
        elif isinstance(event, Refilled):
            journeys += [_journey(Moved(seat, POT, 1), leg=1) for seat in event.seats]
    return {
        "names": names,
        "hands": state.hands,
        "pot": state.pot,
        "seat": state.seat,
        "won": game.result(state) is not None,
        "journeys": journeys,
    }


def _journey(moved: Moved, leg: int) -> dict[str, Any]:
    return {"from": moved.source, "to": moved.target, "amount": moved.amount, "leg": leg}


def dice_scene(events: Sequence[object]) -> dict[str, Any]:
    """The faces that a turn showed, and which dice were thrown last."""
    dice: dict[str, Any] = {"acting": None, "counting": None, "thrown": []}
    for event in events:
        if isinstance(event, ActingThrown):
            dice.update(acting=event.acting, thrown=["acting"])
        elif isinstance(event, Rolled):
            thrown = ["counting"] if dice["acting"] else ["acting", "counting"]
            dice.update(acting=event.acting, counting=event.counting, thrown=thrown)
    return dice


def token_chart(record: Record[Position, KwatMove]) -> dict[str, Any]:
    """Each pile after each turn; a long game is sampled evenly, so the scene stays bounded."""
    points = min(record.turns, MOST_CHART_POINTS)
    turns = [0, *(round(n * record.turns / points) for n in range(1, points + 1))]
    states = [
        record.game.start(),
        *(record.steps[record.turn_ends[n] - 1].state for n in turns[1:]),
    ]
    return {
        "turns": turns,
        "hands": list(zip(*(state.hands for state in states), strict=True)),
        "pot": [state.pot for state in states],
    }
