"""The ways in which a table could list rolls."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice, pairwise, permutations

from kwatlab.core.text import counted
from kwatlab.experiments.reading import hints
from kwatlab.experiments.reading.columns import MOSTLY, Column, adds_up, named
from kwatlab.experiments.reading.hints import Hint
from kwatlab.experiments.reading.roll_rows import RollRows
from kwatlab.experiments.reading.tables import Table

_MOST_OFFERED = 4
# Fewer rolls than this often count up by chance.
_FEWEST_NUMBERED_ROWS = 4


def roll_layouts(table: Table) -> list[RollRows]:
    """Layouts with a column for each die, or failing that with fewer columns."""
    whole = [each for one in _with_every_die(table) for each in _with_counts(one, table)]
    if not whole:
        return list(_without_every_die(table))
    columns = [column for group in whole[0].groups for column in group]
    if all(column.holds_totals and column.share(table.names.is_face) < 1 for column in columns):
        doubt = f"The numbers in {named(columns)} could be totals."
        groups = [[column] for column in columns]
        whole.append(RollRows(groups=groups, holds="totals", key="totals", doubt=doubt))
    return whole


def _with_every_die(table: Table) -> Iterator[RollRows]:
    size, columns = len(table.names.dice.dice), table.columns
    called = [column for column in columns if column.die is not None]
    if len({column.die for column in called}) == size:
        series = [c for c in columns if c.holds_faces and any(map(c.is_like, called))]
        yield from _grouped([c for c in columns if c in called + series], table, backed=True)
        return
    possible = [column for column in columns if _may_be_a_die(column, table)]
    if len(possible) > size and _may_have_totals(table):
        possible = [c for c in possible if c.says_rolls or not _is_sum(c, possible, table)]
    hinted = [c for c in possible if c.says_rolls or any(map(c.is_like, columns))]
    if len(hinted) >= size:
        yield from _grouped(hinted, table)
        # A heading that was merged over several columns leaves the rest of them empty.
        if any(not column.title and column.at > hinted[0].at for column in possible):
            yield from _grouped(possible, table)
    elif len(possible) >= size:
        yield from _grouped(possible, table)
        if len(possible) > size == 1 and any(column.title for column in possible):
            for column in possible[:_MOST_OFFERED]:
                yield RollRows(groups=[[column]], key=f"column-{column.at + 1}")
    elif size > 1 and len(faces := [c for c in columns if c.holds_faces]) == size:
        numbered = [column for column in faces if column.is_row_numbers and not column.is_aside]
        if len(possible) + len(numbered) == size and table.headings:
            doubt = f"{named(numbered)} could be a die, or the rows’ numbers."
            yield from (replace(one, doubt=doubt) for one in _grouped(faces, table))


def _may_be_a_die(column: Column, table: Table) -> bool:
    series = list(filter(column.is_like, table.columns))
    if column.hint in (Hint.COUNT, Hint.TOTAL, Hint.DERIVED) or column.holds_lists:
        return False
    if series:
        is_numbering = column.is_aside and all(map(_counts_up, (column, *series)))
        return not is_numbering and any(one.holds_faces for one in (column, *series))
    if column.is_row_numbers:
        return (
            table.length < _FEWEST_NUMBERED_ROWS
            and column.holds_faces
            and _counts_up_by_luck(column, table)
        )
    if column.is_aside or (column.is_sorted and not column.says_rolls and table.width > 1):
        return False
    return column.holds_faces or (column.says_rolls and _has_some_faces(column, table))


def _counts_up(column: Column) -> bool:
    steps = [after - before for before, after in pairwise(column.numbers)]
    return len(steps) > 1 and set(steps) == {1}


def _counts_up_by_luck(column: Column, table: Table) -> bool:
    """“First roll” beside “Second roll” is a die, but “Roll” beside “Result” numbers the rows."""
    peers = [c for c in table.columns if c is not column and c.holds_faces and not c.is_aside]
    if column.says_rolls:
        return column.hint is Hint.DIE or not peers or len(column.name.split()) > 1
    earlier = table.columns[: column.at]
    return not column.is_aside and any(one in peers or one.is_row_numbers for one in earlier)


def _has_some_faces(column: Column, table: Table) -> bool:
    return column.share(table.names.is_face) > 0 and not column.holds_totals


def _may_have_totals(table: Table) -> bool:
    return all(isinstance(side, int) for die in table.names.dice.dice for side in die.faces)


def _is_sum(column: Column, among: list[Column], table: Table) -> bool:
    return table.length > 1 and adds_up(column, [one for one in among if one is not column])


def _grouped(columns: list[Column], table: Table, *, backed: bool = False) -> Iterator[RollRows]:
    """The columns, taken so many at a time as there are dice."""
    size = len(table.names.dice.dice)
    source = next((column for column in table.columns if column.name == "source"), None)
    doubt = _too_many_dice(columns, table)
    if len(columns) % size == 0:
        groups = [
            _in_dice_order(columns[at : at + size], table) for at in range(0, len(columns), size)
        ]
        places = [column.die for column in columns]
        if len(groups) > 1 and None not in places and places == sorted(places, key=str):
            groups = [columns[at :: len(groups)] for at in range(len(groups))]
        layout = RollRows(groups=groups, source=source, backed=backed, doubt=doubt)
        totals = _totals(groups, table)
        yield replace(layout, totals=totals)
        if totals:
            unchecked = f"The totals in {named(totals)} would not be checked."
            yield replace(layout, key="unchecked", doubt=doubt or unchecked)
    if doubt:
        for some in islice(combinations(columns, size), _MOST_OFFERED):
            key = "-".join(["column" + "s" * (size > 1), *(str(one.at + 1) for one in some)])
            groups = [_in_dice_order(list(some), table)]
            yield RollRows(groups=groups, source=source, backed=backed, doubt=doubt, key=key)


def _too_many_dice(columns: list[Column], table: Table) -> str:
    """Says so, if the columns look like more dice in one roll and not like several rolls."""
    dice = table.names.dice
    size = len(dice.dice)
    if len(columns) == size:
        return ""
    are_alike = len({tuple(die.faces) for die in dice.dice}) == 1
    if size == 1:
        is_more = len({c.name for c in columns}) > 1 and all(_names_a_die(c) for c in columns)
    else:
        mentioned = {hints.die_mentioned(column.title, dice) for column in columns}
        is_paired = None not in mentioned or len(_totals_among(table)) > 1
        is_more = bool(len(columns) % size) or (are_alike and not is_paired)
    if not is_more:
        return ""
    is_offered = dice.kind == "ordinary" and len(columns) <= 3
    offer = f"Choose {len(columns)} dice ({len(columns)}d6)."
    fix = offer if is_offered else "Check which dice are chosen."
    return (
        f"This seems to hold {len(columns)} dice, in {named(columns)}, "
        f"but the rolls are of {counted(size, 'die', 'dice')}. {fix}"
    )


def _names_a_die(column: Column) -> bool:
    return column.hint is Hint.DIE and len(column.stem.split()) == 1


def _in_dice_order(group: list[Column], table: Table) -> list[Column]:
    """A roll's columns in the order of the dice: by their headings, then by their faces."""
    dice = table.names.dice
    fit = {
        (column, place): 4 * (column.die == place)
        + 2 * (hints.die_mentioned(column.title, dice) == place)
        + 0.1 * (hints.number_in(column.title) == place + 1)
        + column.share_of_die(place)
        - column.share_of_die(0)
        for column in group
        for place in range(len(group))
    }
    return list(max(permutations(group), key=lambda o: sum(fit[c, p] for p, c in enumerate(o))))


def _totals_among(table: Table) -> list[Column]:
    return [c for c in table.columns if c.hint is Hint.TOTAL and c.holds_counts]


def _totals(groups: list[list[Column]], table: Table) -> tuple[Column, ...]:
    """The columns that add up each roll, or the whole row."""
    dice = [column for group in groups for column in group]
    if not _may_have_totals(table) or len(dice) == 1:
        return ()
    said = _totals_among(table)
    if len(said) == len(groups) > 1:
        return tuple(said)
    others = [column for column in table.columns if column not in dice and not column.is_aside]
    found = [column for column in others if adds_up(column, dice)]
    # A running total, or a total of points, is not the dice's.
    plain = [c for c in said if len(c.name.split()) == 1 and not _is_running(c, dice)]
    return tuple((found or plain)[:1])


def _is_running(total: Column, dice: list[Column]) -> bool:
    sums = list(map(sum, zip(*(die.numbers for die in dice), strict=False)))
    return len(sums) > 1 and total.numbers == [sum(sums[: at + 1]) for at in range(len(sums))]


def _with_counts(layout: RollRows, table: Table) -> Iterator[RollRows]:
    """The layout, and the same with a column that says how often each roll came up."""
    spare = [c for c in table.columns if c not in layout.used and c.numbers and not c.is_aside]
    said = [column for column in spare if column.hint is Hint.COUNT]
    rolls = list(zip(*(column.cells for column in layout.groups[0]), strict=True))
    if len(layout.groups) > 1 or len(layout.groups[0]) == 1 or layout.doubt:
        yield layout
    elif said:
        counted_rolls = replace(layout, times=said[0], key=layout.key.replace("rolls", "tally"))
        # A column called “count” may just count the rows.
        if said[0].is_row_numbers:
            yield layout
        if not said[0].is_row_numbers or len(said[0].name.split()) > 1:
            yield counted_rolls
    else:
        unknown = [
            c for c in spare if c.holds_counts and not c.is_row_numbers and c.hint is not Hint.TOTAL
        ]
        if not (unknown and len(set(rolls)) == len(rolls) > 1):
            yield layout
            return
        times = unknown[-1]
        yield replace(layout, caution=f"Not used, though it could be counts: {times}.")
        is_backed = layout.backed and times.name in ("n", "tally", "rolls")
        yield replace(layout, times=times, key="tally", backed=is_backed)


def _without_every_die(table: Table) -> Iterator[RollRows]:
    """Whole rolls in one cell, bare totals, or one die of several."""
    names = table.names
    columns = [
        column
        for column in table.columns
        if not (column.is_row_numbers or column.hint in (Hint.COUNT, Hint.DERIVED))
        and (not column.is_aside or any(map(column.is_like, table.columns)))
    ]
    if lists := [column for column in columns if column.holds_lists]:
        yield RollRows(groups=[[column] for column in lists], holds="lists")
    elif totals := [column for column in columns if column.holds_totals]:
        said = [column for column in totals if column.hint is Hint.TOTAL]
        chosen = said or [column for column in totals if column.says_rolls] or totals
        is_plain = bool(said) or all(column.share(names.is_face) < 1 for column in chosen)
        is_one_series = len({column.stem for column in chosen if column.title}) == 1
        is_sure = is_plain and (len(chosen) == 1 or is_one_series)
        doubt = (
            "" if is_sure else f"It is not clear that the numbers in {named(chosen)} are totals."
        )
        yield RollRows(groups=[[c] for c in chosen], holds="totals", key="totals", doubt=doubt)
    elif table.headings and len(faces := [c for c in columns if c.holds_faces]) == 1:
        fitting = sum(faces[0].share_of_die(at) > MOSTLY for at in range(len(names.dice.dice)))
        if fitting == 1:
            rest = [c for c in columns if c.filled and c not in faces and c.hint is Hint.DIE]
            doubt = f"{named(rest)} does not hold faces of these dice." * bool(rest)
            yield RollRows(groups=[faces], holds="one die", doubt=doubt)
