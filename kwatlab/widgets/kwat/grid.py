"""What each of the 36 rolls would do now. It is worked out on every move, so it has to be quick."""

from functools import lru_cache
from typing import Any

from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.narration import narrate
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position, Revived, WentOut

# A row has one cell where the counting die does not matter.
_ROWS = [
    [Roll(acting, counting) for counting in Counting] if acting.needs_amount else [Roll(acting)]
    for acting in Acting
]
# Most rolls move 0 to 3 tokens, and so read as they did on that seat's last turn.
_story = lru_cache(maxsize=512)(narrate)


def outcome_grid(game: Kwat, state: Position, names: tuple[str, ...]) -> dict[str, Any]:
    """A row of cells for each acting face, and the ways in which someone goes out."""
    rolls = game.rolls
    if state.acting:
        shown = game.acting_die.given(lambda side: side is state.acting)
        rolls = shown.joint(game.counting_die).map(lambda faces: Roll.of(*faces))
    ways = rolls.weights
    rows = [[_cell(game, state, roll, ways.get(roll, 0), names) for roll in row] for row in _ROWS]
    out = sum(cell["ways"] for row in rows for cell in row if cell["fate"] in ("out", "ousts"))
    return {"rows": rows, "outWays": out, "total": rolls.total}


def _cell(
    game: Kwat, state: Position, roll: Roll, ways: int, names: tuple[str, ...]
) -> dict[str, Any]:
    step = game.outcome(state, roll)
    out = [event.seat for event in step.events if isinstance(event, WentOut)]
    revives = game.revive and any(isinstance(event, Revived) for event in step.events)
    return {
        "roll": str(roll),
        "change": step.state.hands[state.seat] - state.hands[state.seat],
        "ways": ways,
        "fate": "out" if state.seat in out else "ousts" if out else "revives" if revives else None,
        "story": _story(step.events, names),
    }
