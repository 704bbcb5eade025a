"""The rows under a header, read as rolls or as a tally."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from operator import itemgetter
from typing import Any

from kwatlab.core.errors import BadFile
from kwatlab.core.text import listing, quote
from kwatlab.experiments.experiment import Listed, Tallied
from kwatlab.experiments.reading.cells import Row
from kwatlab.experiments.reading.faces import FaceNames, plain
from kwatlab.experiments.reading.headers import Header, die_called, heading

_TOTALS = ("total", "totals", "sum", "grand total")
_MOST_ROWS_NAMED = 5


@dataclass(frozen=True)
class Reading:
    """What was recorded, and a note on all that was passed over."""

    batches: tuple[Listed | Tallied, ...]
    notes: tuple[str, ...] = ()

    @property
    def rolls(self) -> int:
        """How many rolls there are."""
        return sum(batch.count for batch in self.batches)


def at_row(number: int, cause: object) -> BadFile:
    """An error that says where the fault is."""
    return BadFile(f"Row {number:,}: {cause}")


def read_table(rows: Iterable[Row], header: Header, names: FaceNames) -> Reading:
    """Every row is read, noted or refused."""
    passed: dict[str, list[int]] = {"a title": [], "headings again": [], "a total": []}
    body = _body(rows, header, names, passed)
    if header.faces:
        batches = _rolls(body, header, names)
    else:
        batches = [_tally(body, header, names, passed["a total"])]
    notes = (_note(numbers, what) for what, numbers in passed.items() if numbers)
    return Reading(tuple(batches), tuple(notes))


def _note(numbers: list[int], what: str) -> str:
    named = [f"{number:,}" for number in numbers[:_MOST_ROWS_NAMED]]
    if more := len(numbers) - len(named):
        named.append(f"{more:,} more")
    return f"Passed over as {what}: row{'s' * (len(numbers) > 1)} {listing(named)}."


def _body(
    rows: Iterable[Row], header: Header, names: FaceNames, passed: dict[str, list[int]]
) -> Iterator[Row]:
    """The rows that hold data, each as wide as the header."""
    width = len(header.headings)
    first = header.faces[0] if header.faces else header.tallies[0].face
    is_heading = cache(lambda cell: heading(cell) == header.headings[first])
    for number, cells in rows:
        if len(cells) < width:
            cells = [*cells, *[""] * (width - len(cells))]
        if number < header.row:
            if names.is_face(cells[first]):
                raise at_row(number, "This is above the headings. Move it below them.")
            passed["a title"].append(number)
        elif is_heading(cells[first]) and list(map(heading, cells[:width])) == header.headings:
            if number != header.row:
                passed["headings again"].append(number)
        else:
            for cell in cells[width:]:
                if names.is_face(cell) or cell.strip().isdecimal():
                    cause = f"{quote(cell)} is under no heading. Remove it, or give it a row."
                    raise at_row(number, cause)
            yield number, cells


def _rolls(body: Iterable[Row], header: Header, names: FaceNames) -> list[Listed | Tallied]:
    dice, source, counted = names.dice, header.column("source"), header.count_column
    code_of = cache(lambda faces: dice.codes[names.roll(faces)])
    listed: list[tuple[bool, int]] = []
    singles: Counter[tuple[int, Any]] = Counter()
    for place_in_table, (number, cells) in enumerate(body, 1):
        faces = tuple(map(cells.__getitem__, header.faces))
        kind = "" if source is None else plain(cells[source])
        try:
            if counted is not None:
                _refuse_counted_rolls(cells[counted], place_in_table, header.headings[counted])
            if kind == "tally" and "".join(faces).strip():
                singles.update((at, names.face(at, one)) for at, one in enumerate(faces) if one)
            else:
                listed.append((kind != "simulated", code_of(faces)))
        except BadFile as error:
            raise at_row(number, error) from None
    runs = groupby(listed, itemgetter(0))
    batches = [Listed(tuple(code for _, code in run), real) for real, run in runs]
    return [*batches, *([Tallied.of(dice, singles)] if singles else [])]


def _refuse_counted_rolls(cell: str, place_in_table: int, name: str) -> None:
    if plain(cell).isdecimal() and plain(cell) not in ("1", str(place_in_table)):
        raise BadFile(
            f"Is this one roll, or {quote(cell)}? If each row is one roll, rename the column "
            f"{quote(name)}. For a tally, use the columns “face” and “count”."
        )


def _tally(body: Iterable[Row], header: Header, names: FaceNames, totals: list[int]) -> Tallied:
    counts: Counter[tuple[int, Any]] = Counter()
    first_rows: dict[object, int] = {}
    die_column = header.column("die", "dice")
    used = {die_column, *(at for one in header.tallies for at in (one.face, one.count))}
    sums, subtotals = Counter[int](), Counter[int]()
    rows = list(body)
    _refuse_three_decimals(rows, header)
    for number, cells in rows:
        # Other columns, such as a group's name, may tell two counts of one face apart.
        rest = tuple(cell for at, cell in enumerate(cells) if at not in used)
        filled = [one for one in header.tallies if (cells[one.face] + cells[one.count]).strip()]
        try:
            if not filled:
                raise BadFile("There is no face and no count. Fill them in, or remove the row.")
            for one in filled:
                face = cells[one.face]
                if not names.is_face(face) and any(heading(cell) in _TOTALS for cell in cells):
                    above = (subtotals.pop(one.count, 0), sums[one.count])
                    _check_total(read_count(cells[one.count]), above)
                    totals += [number] * (number not in totals[-1:])
                    continue
                die = one.die if die_column is None else _named_die(cells[die_column], names)
                key, count = tallied_face(face, die, names), read_count(cells[one.count])
                if (earlier := first_rows.setdefault((key, rest, one), number)) != number:
                    raise BadFile(f"{key[1]} was counted in row {earlier:,}. Keep one row for it.")
                counts[key] += count
                sums[one.count] += count
                subtotals[one.count] += count
        except BadFile as error:
            raise at_row(number, error) from None
    return Tallied.of(names.dice, counts)


def _refuse_three_decimals(rows: list[Row], header: Header) -> None:
    """“12,000” is twelve thousand, unless every count is written like that."""
    counts = [(n, plain(cells[one.count])) for n, cells in rows for one in header.tallies]
    written = [(number, text) for number, text in counts if text]
    if written and all(re.fullmatch(r"\d{1,3}[.,]000", text) for _, text in written):
        number, text = written[0]
        cause = f"{quote(text)} could be {text[:-4]} or {text[:-4]}000. Write digits alone."
        raise at_row(number, cause)


def _check_total(total: int, above: tuple[int, int]) -> None:
    if total not in above:
        raise BadFile(
            f"The total is {total:,}, but the counts above it make {above[0] or above[1]:,}. "
            "Mend it, or remove the row."
        )


def _named_die(cell: str, names: FaceNames) -> int | None:
    place = die_called(heading(cell), names.dice)
    if place is None and cell.strip():
        raise BadFile(f"{quote(cell)} is not a die. Write {listing(names.dice.columns, 'or')}.")
    return place


def tallied_face(cell: str, die: int | None, names: FaceNames) -> tuple[int, Any]:
    """A face with the place of its die, which the face alone must settle if none is given."""
    if not cell.strip():
        raise BadFile("The face is missing. Write it in, or remove the row.")
    if die is not None:
        return die, names.face(die, cell)
    places = list(range(len(names.dice.dice)))
    found = [(place, side) for place in places if (side := names.find(place, cell)) is not None]
    if not found:
        raise names.unknown(cell, places)
    if len(found) > 1:
        words = dict.fromkeys(side for _, side in found)
        write = f"Write {listing(words, 'or')}, or add" if len(words) > 1 else "Add"
        raise BadFile(
            f"{quote(cell)} is on more than one die. {write} a column “die” that says "
            f"{listing(names.dice.columns, 'or')}."
        )
    return found[0]


def read_count(cell: str) -> int:
    """A whole number, which may have marks between its thousands."""
    text = plain(cell)
    # A narrow column shows 1204 as 1.2E+03, so an exponent will do only if no digit is missing.
    if (parts := re.fullmatch(r"(\d)[.,](\d+)e\+?0?(\d)", text)) and (
        len(parts[2]) >= int(parts[3]) and not parts[2][int(parts[3]) :].strip("0")
    ):
        return int(parts[1] + parts[2][: int(parts[3])])
    if not re.fullmatch(r"\d{1,12}|[1-9]\d{0,2}([., '’]\d{3}){1,3}", text):
        raise BadFile(f"A count must be a whole number, 0 or more, not {quote(cell)}.")
    return int(re.sub(r"\D", "", text))
