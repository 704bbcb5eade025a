"""What each of the 36 rolls would do now. It is worked out on every move, so it has to be quick."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from kwatlab.core.guard import has_rules_of
from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.narration import narrate
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position

_COUNTED = {acting: [Roll(acting, counting) for counting in Counting] for acting in Acting}
# Most rolls move 0 to 3 tokens, and so read as they did on that seat's last turn.
_story = lru_cache(maxsize=512)(narrate)


def outcome_grid(game: Kwat, state: Position, names: tuple[str, ...]) -> dict[str, Any]:
    """A row of cells for each acting face, and the ways in which someone goes out."""
    rolls = game.rolls
    if state.acting:
        shown = game.acting_die.given(lambda side: side is state.acting)
        rolls = shown.joint(game.counting_die).map(lambda faces: game.roll(*faces))
        state = replace(state, acting=None)
    ways = rolls.weights
    rows = [
        [_cell(game, state, roll, ways.get(roll, 0), names) for roll in _row(game, acting)]
        for acting in Acting
    ]
    out = sum(cell["ways"] for row in rows for cell in row if cell["fate"] in ("out", "ousts"))
    return {"rows": rows, "outWays": out, "total": rolls.total}


def _row(game: Kwat, acting: Acting) -> list[Roll]:
    """A row has one cell where the counting die does not matter."""
    return _COUNTED[acting] if game.needs_amount(acting) else [Roll(acting)]


def _cell(
    game: Kwat, state: Position, roll: Roll, ways: int, names: tuple[str, ...]
) -> dict[str, Any]:
    step = game.turn(state, roll)
    before, after, seat = state.hands, step.state.hands, state.seat
    fate = None
    if not after[seat]:
        fate = "out"
    elif game.revive:
        changes = {bool(now) - bool(then) for then, now in zip(before, after, strict=True)}
        fate = "ousts" if -1 in changes else "revives" if 1 in changes else None
    elif after.count(0) > before.count(0):
        fate = "ousts"
    tell = _story if has_rules_of(game, Kwat) else game.narrate
    return {
        "roll": str(roll),
        "change": after[seat] - before[seat],
        "ways": ways,
        "fate": fate,
        "story": tell(step.events, names),
    }
