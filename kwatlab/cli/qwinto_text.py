"""A Qwinto table as plain text."""

from typing import Any

from kwatlab.core.record import Record
from kwatlab.games.qwinto.card_game import CardTable
from kwatlab.games.qwinto.layout import CELLS, PENTAGONS, Cell
from kwatlab.games.qwinto.sheet import MOST_MISSES, Sheet
from kwatlab.games.qwinto.state import PLACES, Phase

_CELL_WIDTH = 4


def table(record: Record[Any, Any]) -> str:
    """What everyone may see: the sheet of the player to move, or all at the end, and the square."""
    state, names = record.state, record.lineup.names
    mover = record.game.mover(state)
    lines = []
    for seat, (name, sheet) in enumerate(zip(names, state.sheets, strict=True)):
        lines.append(f"   {name}: score {sheet.score}, misses {sheet.misses} of {MOST_MISSES}")
        if seat == mover or not isinstance(mover, int):
            lines += [_row(sheet, colour) for colour in CELLS]
    if isinstance(state, CardTable) and state.dealt and not record.result:
        a, b, c, d = (f"{PLACES[place]}: {card!s:10}" for place, card in enumerate(state.square))
        lines += [f"   {a} {b} Pile: {len(state.pile)}", f"   {c} {d}"]
    lines.append(record.turn(record.turns + 1).story)
    return "\n".join(line.rstrip() for line in lines if line)


def hand(record: Record[Any, Any]) -> str:
    """The hand of a player who has to choose from it."""
    state = record.state
    if not isinstance(state, CardTable) or state.phase is not Phase.CHOOSE:
        return ""
    return f"   Your hand: {', '.join(map(str, state.hands[state.active]))}"


def summary(record: Record[Any, Any]) -> dict[str, Any]:
    """The table for `--json`. It holds no hand."""
    sheets, mover = record.state.sheets, record.game.mover(record.state)
    return {
        "sheets": [{**dict(zip(CELLS, s.rows, strict=True)), "misses": s.misses} for s in sheets],
        "scores": [sheet.score for sheet in sheets],
        "to_move": mover if isinstance(mover, int) else None,
        "winners": record.result and record.result.winners,
        "turns": record.turns,
    }


def _row(sheet: Sheet, colour: str) -> str:
    text = ""
    for cell in CELLS[colour]:
        text = text.ljust(_CELL_WIDTH * cell.column) + _cell(sheet, cell)
    return f"   {colour:7}{text}"


def _cell(sheet: Sheet, cell: Cell) -> str:
    value = f"{sheet[cell] or '':>2}"
    return f"<{value}>" if cell in PENTAGONS else f"[{value}]"
