"""One plain reason for each choice. A reason states a computed fact, and never guesses."""

from collections.abc import Sequence
from itertools import takewhile

from kwatlab.coach.player.positions import colour_bits, position_of, rival_can_end
from kwatlab.coach.player.search import Worths, appraise, outlooks
from kwatlab.core.policy import Decision
from kwatlab.core.text import counted, listing, percent
from kwatlab.games.qwinto.cards import Play
from kwatlab.games.qwinto.dice_game import KeepOrReroll, Pick
from kwatlab.games.qwinto.layout import CELLS, FULL_COLUMNS, SAME_COLUMN, Cell
from kwatlab.games.qwinto.odds import chance_to_write, totals
from kwatlab.games.qwinto.sheet import MISS_COST, MOST_MISSES, Sheet
from kwatlab.games.qwinto.state import Call, Decline, Phase
from kwatlab.games.qwinto.writing import SheetGame

_FEW_NUMBERS = 3


def reasons(decision: Decision, moves: Sequence[object]) -> list[str]:
    """A sentence about each of some choices of a decision."""
    kept: list[object] = [
        move for move in moves if isinstance(move, Play) or move is KeepOrReroll.KEEP
    ]
    writing = [writing_after(decision, move) for move in kept]
    uses = {
        move: _best_use(then, worths)
        for move, then, worths in zip(kept, writing, appraise(writing), strict=True)
    }
    return [uses.get(move) or _reason(decision, move) for move in moves]


def _reason(decision: Decision, move: object) -> str:
    view = decision.view
    sheet = view.sheets[decision.seat]
    if isinstance(move, Pick):
        return _for_dice(sheet, move.colours)
    if move is KeepOrReroll.REROLL:
        return _for_rolling_again(decision)
    after, position = sheet_after(decision, move), position_of(decision)
    if after.ends_game or position.played_out:
        return f"Ends the game with {in_points(after.score)}."
    if rival_can_end(position):
        return f"Leaves {in_points(after.score)}, and another player can end the game now."
    if isinstance(move, Cell):
        return _for_cell(sheet, after, move)
    if move is Decline.MISS:
        return f"Costs {MISS_COST} points, and is miss {after.misses} of {MOST_MISSES}."
    return "Scores nothing, and leaves the sheet as it is."


def writing_after(decision: Decision, move: object) -> Decision:
    """The choice of an entry that follows keeping the dice or playing cards."""
    game, seat, view = decision.game, decision.seat, decision.view._replace(phase=Phase.WRITE)
    assert isinstance(game, SheetGame)
    if isinstance(move, Play):
        hand = tuple(card for card in view.hand if card not in move.cards)
        view = view._replace(call=move.call(view.square), square=move.onto(view.square), hand=hand)
    return Decision(game, seat, view, game.entries_for(view.sheets[seat], view.call, active=True))


def sheet_after(writing: Decision, entry: object) -> Sheet:
    """The sheet that an entry leaves."""
    sheet: Sheet = writing.view.sheets[writing.seat]
    if isinstance(entry, Cell):
        return sheet.put(entry, writing.view.call.total)
    return sheet.miss() if entry is Decline.MISS else sheet


def best_entry(writing: Decision, worths: Worths) -> object:
    """The entry that is worth the most."""
    return writing.choices[worths.points.index(max(worths.points))]


def _best_use(writing: Decision, worths: Worths) -> str:
    call: Call = writing.view.call
    entry = best_entry(writing, worths)
    if isinstance(entry, Cell):
        return f"Gives {call.total}, best written in {entry}."
    if len(writing.choices) > 1:
        return f"Gives {call.total}, which fits so badly that a miss is better."
    return f"Gives {call}, which fits nowhere: a miss."


def _for_dice(sheet: Sheet, colours: Sequence[str]) -> str:
    fits = chance_to_write(sheet, colours)
    if fits == 0:
        return "No total of these dice fits anywhere: a certain miss."
    if fits < 1:
        twice = chance_to_write(sheet, colours, reroll=True)
        return f"Fits {percent(fits, 0)} of the time, or {percent(twice, 0)} with the re-roll."
    sums = totals(len(colours))
    return f"Every total, from {min(sums)} to {max(sums)}, fits in {listing(colours, 'or')}."


def _for_rolling_again(decision: Decision) -> str:
    view = decision.view
    worths = outlooks([decision])[0].totals[colour_bits(view.dice)]
    now, sums = worths[view.call.total], totals(len(view.dice))
    better = sums.probability(lambda total: worths[total] > now)
    worse = sums.probability(lambda total: worths[total] < now)
    return f"A new roll is better {percent(better, 0)} of the time, and worse {percent(worse, 0)}."


def _for_cell(before: Sheet, after: Sheet, cell: Cell) -> str:
    """The weightiest thing that an entry does: what it scores, spoils or squeezes."""
    row = CELLS[cell.row]
    if after.full_rows > before.full_rows:
        return f"Fills the {cell.row} row, which then scores {after[row[-1]]}."
    for pentagon, column in FULL_COLUMNS.items():
        if cell in column and all(after[other] for other in column):
            return f"Fills a column, for a bonus of {after[pentagon]}."
    for other in (*row, *SAME_COLUMN[cell]):
        if not after[other] and before.values(other) and not after.values(other):
            return f"Leaves no number for {other}."
    for colour in CELLS:
        if can_fill(before, colour) and not can_fill(after, colour):
            return f"Leaves too few numbers ever to fill the {colour} row."
    if room := room_beside(after, cell):
        return f"Leaves {room}."
    empty = sum(after[other] is None for other in row)
    return f"Closes a gap, and leaves {counted(empty, 'empty cell')} in the {cell.row} row."


def room_beside(after: Sheet, cell: Cell) -> str | None:
    """The numbers left for the tighter of the gaps beside an entry, if it has a gap."""
    row = CELLS[cell.row]
    gaps = [_gap(after, row[: cell.index][::-1]), _gap(after, row[cell.index + 1 :])]
    if not any(gaps):
        return None
    gap = min(filter(None, gaps), key=lambda gap: len(_numbers(after, gap)) / len(gap))
    numbers = _numbers(after, gap)
    if len(gap) == 1 and 0 < len(numbers) <= _FEW_NUMBERS:
        return f"only {listing(numbers, 'or')} for {gap[0]}"
    cells = "cell" if len(gap) == 1 else f"{len(gap)} cells"
    side = "left" if gap[0].index < cell.index else "right"
    return f"{counted(len(numbers), 'number')} for the {cells} on its {side}"


def _gap(sheet: Sheet, outwards: Sequence[Cell]) -> list[Cell]:
    return list(takewhile(lambda cell: sheet[cell] is None, outwards))


def _numbers(sheet: Sheet, cells: Sequence[Cell]) -> list[int]:
    return sorted({value for cell in cells for value in sheet.values(cell)})


def can_fill(sheet: Sheet, colour: str) -> bool:
    """Whether a row can still be filled."""
    last: int | None = 0
    for cell in CELLS[colour]:
        last = sheet[cell] or next((v for v in sheet.values(cell) if v > (last or 0)), None)
        if last is None:
            return False
    return True


def in_points(score: int) -> str:
    """A score with its unit."""
    return counted(score, "point").replace("-", "\N{MINUS SIGN}")
