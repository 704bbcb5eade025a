"""Where each effect takes tokens from and to."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from kwatlab.games.kwat.state import POT, Position

Neighbour: TypeAlias = Callable[[Position, int], int]


def routes(
    effect: str, state: Position, right_of: Neighbour, left_of: Neighbour
) -> Sequence[tuple[int | None, int | None]]:
    """A source and a target for each pile that gives. All give at the same moment."""
    roller = state.seat
    match effect:
        case "take":
            return [(POT, roller)]
        case "put" | "put-all":
            return [(roller, POT)]
        case "give-right":
            return [(roller, right_of(state, roller))]
        case "get-right":
            return [(right_of(state, roller), roller)]
        case "piles-right":
            return [(s, right_of(state, s)) for s, hand in enumerate(state.hands) if hand]
        case "give-left":
            return [(roller, left_of(state, roller))]
        case "get-left":
            return [(left_of(state, roller), roller)]
        case "collect":
            return [(s, roller) for s, hand in enumerate(state.hands) if hand and s != roller]
        case "swap":
            right = right_of(state, roller)
            return [(roller, right), (right, roller)]
    return []
