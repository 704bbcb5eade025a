"""Why one choice was better than another: a computed fact on which the two differ."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import Any

from kwatlab.coach.player.positions import colour_bits, position_of, rival_can_end
from kwatlab.coach.player.search import appraise, outlooks
from kwatlab.coach.reasons import (
    best_entry,
    can_fill,
    in_points,
    room_beside,
    sheet_after,
    writing_after,
)
from kwatlab.core.policy import Decision
from kwatlab.core.text import counted, listing, percent
from kwatlab.games.qwinto.cards import Play
from kwatlab.games.qwinto.dice_game import KeepOrReroll, Pick
from kwatlab.games.qwinto.layout import ALL_CELLS, CELLS, FULL_COLUMNS, Cell
from kwatlab.games.qwinto.odds import chance_to_write, totals, writable
from kwatlab.games.qwinto.sheet import MISS_COST, Sheet
from kwatlab.games.qwinto.state import Decline

_MINUS = "\N{MINUS SIGN}"
_UNEXPLAINED = "No one fact decides this. The coach rates the sheet that it leaves higher."


def contrast(decision: Decision, chosen: Any, better: Any) -> str:
    """What speaks for `better`, which is "it", and against `chosen`, which is "yours"."""
    if isinstance(better, Pick):
        return _of_dice(decision, chosen.colours, better.colours)
    if isinstance(better, KeepOrReroll):
        return _of_rolling_again(decision, better)
    if isinstance(better, Play):
        return _of_plays(decision, chosen, better)
    return next(_of_entries(decision, chosen, decision, better), _UNEXPLAINED)


def _of_dice(decision: Decision, chosen: tuple[str, ...], better: tuple[str, ...]) -> str:
    sheet, worths = decision.view.sheets[decision.seat], outlooks([decision])[0].totals
    missed, misses = (
        percent(1 - chance_to_write(sheet, dice, reroll=True), 0) for dice in (chosen, better)
    )
    if chance_to_write(sheet, better) - chance_to_write(sheet, chosen) > Fraction(1, 4):
        return f"Even with the re-roll, yours fits nowhere {missed} of the time, against {misses}."

    def worth_at_least(dice: tuple[str, ...], bar: float) -> tuple[Fraction, list[int]]:
        sums = totals(len(dice))
        good = [total for total in sorted(sums) if worths[colour_bits(dice)][total] >= bar]
        return sums.probability(good.__contains__), good

    # Dice that are better on average must reach some worth more often.
    bar = max(
        (worths[colour_bits(better)][total] for total in totals(len(better))),
        key=lambda bar: worth_at_least(better, bar)[0] - worth_at_least(chosen, bar)[0],
    )
    (often, good), (seldom, _) = worth_at_least(better, bar), worth_at_least(chosen, bar)
    if often <= seldom:
        return _UNEXPLAINED
    return (
        f"Its best totals for your sheet, {_ranges(good)}, come {percent(often, 0)} of the time. "
        f"Yours gives one as useful {percent(seldom, 0)} of the time."
    )


def _ranges(numbers: Sequence[int]) -> str:
    """Rising numbers, as in "3 to 6, 9 or 10"."""
    starts = [n for n in numbers if n - 1 not in numbers]
    ends = [n for n in numbers if n + 1 not in numbers]
    parts: list[object] = []
    for start, end in zip(starts, ends, strict=True):
        parts += [f"{start} to {end}"] if end > start + 1 else range(start, end + 1)
    return listing(parts, "or")


def _of_rolling_again(decision: Decision, better: KeepOrReroll) -> str:
    view = decision.view
    worths, sums = outlooks([decision])[0].totals[colour_bits(view.dice)], totals(len(view.dice))
    changes = {total: float(worths[total] - worths[view.call.total]) for total in sums}

    def told(sign: int) -> str:
        chance = sums.probability(lambda total: sign * changes[total] > 0)
        mean = sum(sums[total] * max(0, sign * changes[total]) for total in sums) / (chance or 1)
        return (
            f"{percent(chance, 0)} of the time, by {mean:.1f} points on average" if chance else ""
        )

    gains, losses, kept = told(+1), told(-1), view.call.total
    if better is KeepOrReroll.KEEP:
        other = f"better {gains}" if gains else "never better"
        return f"Beside this {kept}, a new roll is worse {losses}. It is {other}."
    other = f"worse {losses}" if losses else "never worse"
    return f"Beside this {kept}, a new roll is better {gains}. It is {other}."


def _of_plays(decision: Decision, chosen: Play, better: Play) -> str:
    yours, its = writing = [writing_after(decision, play) for play in (chosen, better)]
    written, writes = map(best_entry, writing, appraise(writing))
    if fact := next(_of_entries(yours, written, its, writes), None):
        gives = f"It gives {its.view.call.total} for {writes}. " if isinstance(writes, Cell) else ""
        return gives + fact
    kept = [card for card in chosen.cards if card not in better.cards]
    cards = f"keeps {listing(kept)} in your hand" if kept else "leaves another square"
    return f"It {cards}, which the coach rates higher for the turns to come.".replace("-", _MINUS)


def _of_entries(yours: Decision, written: object, its: Decision, writes: object) -> Iterator[str]:
    """The facts that favour one entry over another, the weightiest first."""
    before = yours.view.sheets[yours.seat]
    worse, better = sheet_after(yours, written), sheet_after(its, writes)
    stops, would_stop = _is_last(yours, worse), _is_last(its, better)
    if would_stop and better.score > worse.score:
        gain = in_points(better.score - worse.score)
        yield f"The game can end here, and it scores {gain} more."
    if stops and not would_stop:
        yield f"Yours lets the game end on {in_points(worse.score)}, with more still to be had."
    if written is Decline.MISS and writes is not Decline.MISS:
        yield f"Yours marks a miss, which costs {MISS_COST} points, and this does not."
    if better.score - worse.score > 1:
        yield f"It scores {in_points(better.score - worse.score)} more at once."
    yield from _spoilt(worse, better)
    if isinstance(writes, Cell):
        yield from _built(worse, better, writes)
    if isinstance(written, Cell):
        yield from _squeezed(before, worse, written, better, writes)
    elif isinstance(writes, Cell):
        empty = sum(better[cell] is None for cell in CELLS[writes.row])
        yield (
            f"Passing gave up a free number. It scores a point, and leaves only "
            f"{counted(empty, 'cell')} of the {writes.row} row to fill."
        )


def _spoilt(worse: Sheet, better: Sheet) -> Iterator[str]:
    """What can still be filled on one sheet, and never on the other."""
    for colour in CELLS:
        if can_fill(better, colour) and not can_fill(worse, colour):
            yield f"After yours, the {colour} row can never be filled. After this, it still can."
    for cell in ALL_CELLS:
        if better.values(cell) and not (worse[cell] or worse.values(cell)):
            yield f"Yours leaves no number for {cell}, and this keeps it open."


def _built(worse: Sheet, better: Sheet, cell: Cell) -> Iterator[str]:
    """The later points that an entry prepares."""
    value = better[cell] or 0
    if cell == CELLS[cell.row][-1] and can_fill(better, cell.row) and value > (worse[cell] or 0):
        yield f"It ends the {cell.row} row on {value}, which is what the full row will score."
    for pentagon, column in FULL_COLUMNS.items():
        empty = [other for other in column if not better[other]]
        is_new = cell in column and not worse[cell]
        if is_new and len(empty) == 1 and better.values(empty[0]):
            bonus = f"a bonus of {better[pentagon]}" if better[pentagon] else "its bonus"
            yield f"It brings a column within one cell of {bonus}."


def _squeezed(
    before: Sheet, worse: Sheet, written: Cell, better: Sheet, writes: object
) -> Iterator[str]:
    """The room that one entry uses up and the other spares."""
    row, room = written.row, room_beside(worse, written)
    kept = _share_kept(before, worse, row)
    keeps = _share_kept(before, better, writes.row) if isinstance(writes, Cell) else 1
    if room and 0 < kept < keeps:
        other = f"{percent(keeps, 0)} for its row" if keeps < 1 else "them all"
        yield (
            f"Yours leaves {room}, and keeps only {percent(kept, 0)} of the ways to fill the "
            f"{row} row. This keeps {other}."
        )
    few, many = (len(writable(sheet, [row])) for sheet in (worse, better))
    if few < many:
        yield f"Yours leaves the {row} row open to {counted(few, 'total')}, and this to {many}."


def _share_kept(before: Sheet, after: Sheet, colour: str) -> Fraction:
    return Fraction(_ways(after, colour), _ways(before, colour) or 1)


def _ways(sheet: Sheet, colour: str) -> int:
    """In how many ways a row can be filled, with the other rows as they stand."""
    ending_on = {0: 1}
    for cell in CELLS[colour]:
        values = [held] if (held := sheet[cell]) else sheet.values(cell)
        ending_on = {v: sum(n for last, n in ending_on.items() if last < v) for v in values}
    return sum(ending_on.values())


def _is_last(writing: Decision, after: Sheet) -> bool:
    position = position_of(writing)
    return after.ends_game or position.played_out or rival_can_end(position)
