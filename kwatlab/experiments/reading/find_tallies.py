"""The ways in which a table could be a tally."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from kwatlab.experiments.reading import hints
from kwatlab.experiments.reading.columns import MOSTLY, Column, adds_up, named
from kwatlab.experiments.reading.faces import plain
from kwatlab.experiments.reading.hints import Hint
from kwatlab.experiments.reading.layouts import TOTAL, Outcome
from kwatlab.experiments.reading.tables import Table
from kwatlab.experiments.reading.tally_rows import TallyAcross, TallyDown

_MOST_OFFERED = 4


def tallies_down(table: Table) -> Iterator[TallyDown]:
    """Layouts with a column of faces or totals, and columns of counts."""
    die_column = _die_column(table)
    columns = [column for column in table.columns if column is not die_column]
    listed = [column for column in columns if _may_list_outcomes(column, table)]
    said = [column for column in columns if column.hint is Hint.COUNT and column.filled]
    said = [c for c in said if c.holds_counts] or [c for c in said if c.holds_marks] or said
    loose = [c for c in columns if c.name in hints.LOOSE_COUNTS and not c.is_row_numbers]
    pairs = [(one, [count]) for count in said or loose for one in listed if one.at + 1 == count.at]
    by_die = [column for column in columns if column.die is not None and column.holds_counts]
    # A word for the face is surer than, say, its symbol in the next column.
    listed.sort(key=lambda one: (one.hint is not Hint.FACE, one.hint is None, one.is_row_numbers))
    if len(pairs) > 1:
        yield TallyDown(parts=pairs, die_column=die_column, backed=True)
    elif len(by_die) > 1 and listed and listed[0].hint is Hint.FACE:
        yield TallyDown(parts=[(listed[0], [column]) for column in by_die], backed=True)
    elif sum(column.hint is Hint.DIE for column in listed) <= 1:
        for faces in listed:
            if any(map(faces.is_like, listed)):
                continue
            plainly = [c for c in loose if c is not faces and (c.holds_counts or c.holds_marks)]
            spare = [c for c in columns if c is not faces and _may_count(c, faces, table)]
            others = listed if said or plainly else [c for c in listed if c not in spare]
            if die_column is None and _beside_a_die(faces, others, table):
                return
            of_totals = die_column is None and _lists_totals(faces, table)
            layout = TallyDown(parts=[], of_totals=of_totals, die_column=die_column, backed=True)
            if said:
                counts = said
            elif plainly and (die_column or _is_loosely_counted(faces, plainly)):
                counts = [column for column in plainly if column.holds_counts] or plainly
            elif spare and _is_in_tally_order(faces, table):
                counts = [column for column in spare if column.holds_counts] or spare
                is_backed = faces.hint is Hint.FACE and _has_every_outcome(faces, table)
                layout = replace(layout, backed=is_backed, doubt=_doubt(faces, counts, table))
            else:
                continue
            yield from _with_count_columns(layout, faces, counts, table)
            return


def _is_loosely_counted(faces: Column, counts: list[Column]) -> bool:
    """Whether a heading such as “n” counts these faces. “Throw, Number” may be a list of rolls."""
    if faces.hint is Hint.FACE:
        return True
    is_vague = counts[0].name in ("number", "n", "rolls")
    may_number_rows = faces.is_row_numbers and faces.name not in ("result", "outcome")
    is_said = faces.hint is not None or (faces.is_row_numbers and counts[0].name != "total")
    return is_said and _is_distinct(faces) and not (is_vague and may_number_rows)


def _with_count_columns(
    layout: TallyDown, faces: Column, counts: list[Column], table: Table
) -> Iterator[TallyDown]:
    """Several columns of counts are added if a total or their headings bear that out."""
    numeric = [c for c in table.columns if c is not faces and c.holds_counts]
    total = counts[-1]
    parts = [column for column in numeric if column is not total]
    if adds_up(total, parts):
        yield replace(layout, parts=[(faces, parts)], total=total)
        return
    yield replace(layout, parts=[(faces, counts)])
    if len({column.stem for column in counts}) > 1:
        for column in counts[:_MOST_OFFERED]:
            yield replace(layout, parts=[(faces, [column])])


def _die_column(table: Table) -> Column | None:
    dice = table.names.dice
    for column in table.columns:
        names_dice = column.share(lambda cell: hints.die_called(cell, dice) is not None) > MOSTLY
        is_headed = column.name in ("die", "dice") and not column.holds_faces
        if names_dice or (is_headed and not column.holds_totals and len(dice.dice) > 1):
            return column
    return None


def _may_list_outcomes(column: Column, table: Table) -> bool:
    if column.is_aside or column.hint is Hint.COUNT or column.holds_marks:
        return False
    if column.hint is Hint.TOTAL:
        return column.holds_totals
    is_totals = column.holds_totals and not column.is_row_numbers
    return column.holds_faces or is_totals or column.hint is Hint.FACE


def _lists_totals(column: Column, table: Table) -> bool:
    if not column.holds_totals or column.die is not None:
        return False
    return column.hint is Hint.TOTAL or _goes_past_the_faces(column, table)


def _goes_past_the_faces(column: Column, table: Table) -> bool:
    return not all(table.names.is_face(str(number)) for number in column.numbers)


def _beside_a_die(faces: Column, listed: list[Column], table: Table) -> bool:
    """Whether there are faces of every die, so that any counts are of whole rolls."""
    dice = [
        c
        for c in listed
        if c.name not in hints.LOOSE_COUNTS
        and c.holds_faces
        and c.hint is not Hint.TOTAL
        and not c.is_row_numbers
    ]
    return len(dice) >= len(table.names.dice.dice) > 1 and faces.hint is not Hint.FACE


def _may_count(column: Column, faces: Column, table: Table) -> bool:
    if not (column.holds_counts or column.holds_marks) or column.is_like(faces):
        return False
    if column.hint is Hint.DERIVED or column.is_row_numbers:
        return False
    # “Roll, Result” numbers its rolls, and “First die, Second die” has two.
    if column.says_rolls and faces.says_rolls and faces.hint is not Hint.FACE:
        past = [number for number in column.numbers if not table.names.is_face(str(number))]
        return len(past) > 1 and _has_every_outcome(faces, table)
    return not column.is_aside or len(column.name.split()) > 1


def _is_distinct(column: Column) -> bool:
    return len(set(map(plain, column.filled))) == len(column.filled)


def _has_every_outcome(column: Column, table: Table) -> bool:
    """Whether it has all of a die's faces, or all totals, equally often."""
    names = table.names
    if names.totals and set(names.totals.values()) == set(column.numbers):
        return len(set(Counter(column.numbers).values())) == 1
    for place, die in enumerate(names.dice.dice):
        seen = Counter(names.find(place, cell) for cell in column.filled)
        times = {seen[side] for side in die.faces}
        if len(times) == 1 and 0 not in times:
            return True
    return False


def _is_in_tally_order(column: Column, table: Table) -> bool:
    """Whether no outcome comes twice, unless all come round again, and numbers go up."""
    if column.is_row_numbers and _goes_past_the_faces(column, table):
        return False
    if _has_every_outcome(column, table):
        return _is_distinct(column) or column.is_row_numbers or not column.holds_counts
    goes_up = len(column.numbers) > 2 and column.numbers == sorted(column.numbers)
    is_words = not column.holds_counts and len(column.filled) > 1
    return _is_distinct(column) and (goes_up or is_words or column.is_row_numbers)


def _doubt(faces: Column, counts: list[Column], table: Table) -> str:
    if _has_every_outcome(faces, table) or _lists_totals(faces, table):
        return ""
    if all(column.share(table.names.is_face) < MOSTLY for column in counts):
        return ""
    return f"The numbers in {named(counts)} could be counts, or rolls with a slip among them."


def tallies_across(table: Table) -> Iterator[TallyAcross]:
    """Layouts with a column for each face, or for each total."""
    names, dice = table.names, table.names.dice
    if not any(column.title for column in table.columns):
        return
    outcomes, are_named = _outcomes_across(table)
    if not outcomes:
        return
    places = {place for place, _ in outcomes.values()}
    others = [column for column in table.columns if column not in outcomes]
    totals = [c for c in others if c.hint is Hint.TOTAL or adds_up(c, list(outcomes))]
    total = next((column for column in totals if column.holds_counts), None)
    labels = [cell for column in others[:1] for cell in column.filled]
    is_labelled = any(column.hint in (Hint.FACE, Hint.TOTAL) for column in others[:1]) or any(
        hints.hint_in(label) is Hint.COUNT for label in labels
    )
    is_words = not (_are_a_series(outcomes) or any(one.name.isdecimal() for one in outcomes))
    is_backed = are_named and (is_labelled or is_words or TOTAL in places)
    layout = TallyAcross(outcomes=outcomes, total=total, backed=is_backed)
    if not are_named:
        doubt = f"Nothing says that {named(outcomes)} count the faces in order."
        yield replace(layout, doubt=doubt)
        return
    if len(dice.dice) == 2 and len(places) == 1 and TOTAL not in places:
        down = next((c for c in others if c.holds_faces and _has_every_outcome(c, table)), None)
        if down:
            yield replace(layout, down=down, backed=True)
            return
    is_shared = TOTAL not in places and all(
        all(names.find(at, str(side)) is not None for _, side in outcomes.values())
        for at in range(len(dice.dice))
    )
    if len(dice.dice) == 1 or not is_shared:
        yield layout


def _are_a_series(columns: dict[Column, Outcome]) -> bool:
    """Whether the headings differ by a number alone, and speak of neither faces nor counts."""
    first, *rest = columns
    is_series = all(map(first.is_like, rest)) and first.stem.split()[-1:] != ["s"]
    return is_series and first.hint not in (Hint.FACE, Hint.COUNT)


def _outcomes_across(table: Table) -> tuple[dict[Column, Outcome], bool]:
    """What each column counts, and whether its heading says so."""
    names, dice = table.names, table.names.dice
    columns = [c for c in table.columns if c.numbers or c.holds_marks or not c.filled]
    numbered = {c: n for c in columns if (n := hints.number_in(c.title)) is not None}
    if names.totals and list(numbered.values()) == sorted(names.totals.values()):
        return {column: (TOTAL, total) for column, total in numbered.items()}, True
    found: dict[Column, Outcome] = {}
    for place, die in reversed(list(enumerate(dice.dice))):
        free = [column for column in columns if column not in found]
        sides = {c: side for c in free if (side := names.find(place, c.title)) is not None}
        if not sides and set(numbered.values()) == set(die.faces):
            sides = {c: names.find(place, str(n)) for c, n in numbered.items() if c in free}
        # A face that both dice have, such as the blank, belongs with its neighbours.
        for run in (list(sides.items())[-len(die.faces) :], list(sides.items())[: len(die.faces)]):
            listed = {side for _, side in run}
            # Digits may number the rolls, but words are faces even if some are left out.
            are_words = all(names.is_face(c.title) and c.name.isalpha() for c, _ in run)
            is_enough = listed == set(die.faces) or (are_words and len(listed) == len(run) > 2)
            if is_enough and len(numbered) <= len(run):
                found |= {column: (place, side) for column, side in run}
                break
    if found:
        first = min(found, key=lambda column: column.at)
        is_rolls = first.hint in (Hint.ROLL, Hint.DIE, Hint.LABEL) and _are_a_series(found)
        # “Roll 1” is a roll, but “Rolled a 1” may be a count.
        is_rolls = is_rolls and len(first.stem.split()) == 1
        return ({} if is_rolls else dict(sorted(found.items(), key=lambda one: one[0].at))), True
    unknown = [c for c in columns if c.filled and c.hint is None and not c.is_row_numbers]
    if len(dice.dice) == 1 and len(unknown) == len(faces := dice.dice[0].faces) > 2:
        return {column: (0, side) for column, side in zip(unknown, faces, strict=True)}, False
    return {}, False
