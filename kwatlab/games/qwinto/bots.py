"""Qwinto's rule-of-thumb bot, for the dice game and the card game."""

from collections.abc import Iterable

from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision
from kwatlab.games.qwinto.card_game import CardView
from kwatlab.games.qwinto.dice_game import DiceTable, KeepOrReroll, Pick
from kwatlab.games.qwinto.layout import CELLS, COLOURS, Cell
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.games.qwinto.state import Call, Phase

AIMS = (3, 5, 6, 8, 9, 10, 11, 13, 14)
"""The number that each cell of a row is kept for, from the left."""
NEAR = 1
MOST_FOR_ONE_DIE, MOST_FOR_TWO_DICE = 5, 9

_NOWHERE = 99


def simple(decision: Decision) -> Distribution[object]:
    """Keeps each cell for one number, and writes a total where it comes nearest."""
    view = decision.view
    sheet = view.sheets[decision.seat]
    move: object
    if view.phase is Phase.WRITE:
        move = _entry(decision, view)
    elif isinstance(view, CardView):
        move = min(decision.choices, key=lambda play: _miss_by(sheet, play.call(view.square)))
    elif view.phase is Phase.CHOOSE:
        move = _dice(sheet)
    else:
        move = KeepOrReroll.KEEP if _miss_by(sheet, view.call) <= NEAR else KeepOrReroll.REROLL
    return Distribution([move])


def _dice(sheet: Sheet) -> Pick:
    """Aim at the highest open cell: one die for a small number, two for a middling one."""
    for index in reversed(range(len(AIMS))):
        rows = [c for c in COLOURS if sheet.values(CELLS[c][index])]
        if rows:
            aim = min(sheet.values(CELLS[rows[0]][index]), key=lambda v: abs(v - AIMS[index]))
            dice = 1 + (aim > MOST_FOR_ONE_DIE) + (aim > MOST_FOR_TWO_DICE)
            chosen = [*rows, *(colour for colour in COLOURS if colour not in rows)][:dice]
            return Pick(tuple(colour for colour in COLOURS if colour in chosen))
    return Pick(COLOURS)


def _entry(decision: Decision, view: DiceTable | CardView) -> object:
    """The nearest cell. On another's turn passing is free, so only a near one will do."""
    assert view.call, "writing follows a call"
    cells = (choice for choice in decision.choices if isinstance(choice, Cell))
    distance, cell = _nearest(cells, view.call.total)
    if cell and (distance <= NEAR or decision.seat == view.active):
        return cell
    return decision.choices[-1]


def _miss_by(sheet: Sheet, call: Call) -> int:
    return _nearest(sheet.places(*call), call.total)[0]


def _nearest(cells: Iterable[Cell], total: int) -> tuple[int, Cell | None]:
    best = min(cells, key=lambda cell: abs(AIMS[cell.index] - total), default=None)
    return (abs(AIMS[best.index] - total), best) if best else (_NOWHERE, None)
