"""Reading Kwąt moves that a person has typed, and saying why one cannot be made."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from kwatlab.core.errors import IllegalMove
from kwatlab.core.text import counted, fold, listing
from kwatlab.games.kwat.dice import Acting, Counting, Roll, read_faces
from kwatlab.games.kwat.state import Choice, Position

if TYPE_CHECKING:
    from kwatlab.games.kwat.rules import Kwat, KwatMove


def read_moves(game: Kwat, state: Position, text: str) -> Sequence[KwatMove]:
    """Reads "roll", "pass" or faces. Faces such as "oyo łam" imply the choice to roll."""
    if fold(text) in tuple(Choice):
        return [Choice(fold(text))]
    acting, counting = read_faces(text)
    if state.acting:
        if counting is None or acting not in (None, state.acting):
            raise IllegalMove(_counting_die_is_due(game, state.acting))
        return [counting]
    if acting is None:
        raise IllegalMove(f"The acting die is read first: write, say, “oyo {counting}”.")
    moves: list[KwatMove] = [] if state.rolling else [Choice.ROLL]
    roll = game.roll(acting, counting)
    if not game.together:
        return [*moves, acting, *([roll.counting] if roll.counting else [])]
    if game.needs_amount(acting) and counting is None:
        raise IllegalMove(f"{acting} needs an amount too: write, say, “{acting} mwi”.")
    return [*moves, roll]


def objection(game: Kwat, state: Position, move: KwatMove) -> str | None:
    """Why a move is illegal, where Kwąt has more to say than any game would."""
    if move is Choice.PASS and not state.rolling:
        if not game.pass_limit:
            return "Passing is not allowed at this table. Roll instead."
        passes = counted(game.pass_limit, "pass", "passes")
        return f"The limit is {passes} in a row, so this player must roll."
    faces = (move.acting, move.counting) if isinstance(move, Roll) else (move,)
    for side in faces:
        possible = side in game.acting_die or side in game.counting_die
        if isinstance(side, Acting | Counting) and not possible:
            return f"{side} has weight 0 at this table, so it never comes up. Try another face."
    if state.acting:
        return _counting_die_is_due(game, state.acting)
    return None


def _counting_die_is_due(game: Kwat, acting: Acting) -> str:
    faces = listing(game.counting_die, "or")
    return f"The acting die already shows {acting}. The counting die is next: {faces}."
