"""Rolls of real dice, from a file or from pasted text: a row for each roll, or a tally."""

from dataclasses import replace

from kwatlab.core.errors import BadFile
from kwatlab.core.text import listing, quote
from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.experiment import MOST_ROLLS
from kwatlab.experiments.reading import cells
from kwatlab.experiments.reading.faces import FaceNames
from kwatlab.experiments.reading.headers import find_header
from kwatlab.experiments.reading.tables import Reading, read_table
from kwatlab.experiments.reading.typed import read_typed


def read_dice(data: str | bytes, dice: DiceSet) -> Reading:
    """All that text, or the bytes of a CSV, TSV or xlsx file, record. One fault refuses all."""
    if not isinstance(data, str | bytes):
        raise BadFile(f"Give the rolls as text, or the bytes of a file, not {quote(data)}.")
    cells.check_size(len(data))
    names = FaceNames(dice)
    if isinstance(data, bytes) and cells.is_workbook(data):
        reading = _read_workbook(data, names)
    else:
        reading = _read_text(cells.as_text(data), names)
    if not reading.rolls:
        raise BadFile("There are no rolls here. Add a row for each, under the headings.")
    if reading.rolls > MOST_ROLLS:
        raise cells.too_many()
    return reading


def _read_text(text: str, names: FaceNames) -> Reading:
    # The right separator is the one that makes a row of headings.
    for separator in cells.SEPARATORS:
        top = cells.text_rows(text, separator, names.phrases, strict=False)
        if header := find_header(top, names):
            return read_table(cells.text_rows(text, separator, names.phrases), header, names)
    return read_typed(text, names)


def _read_workbook(data: bytes, names: FaceNames) -> Reading:
    sheets = {title: rows for title, rows in cells.workbook_sheets(data).items() if rows}
    found = {title: head for title, rows in sheets.items() if (head := find_header(rows, names))}
    if len(found or sheets) > 1:
        # One sheet is often a summary of another, so adding them up could count rolls twice.
        raise BadFile(
            f"The rolls could be on the sheets {listing(map(quote, found or sheets), 'or')}. "
            "Put them all on one sheet, or save each sheet as a file of its own."
        )
    if not found:
        lines = {number: "\t".join(row) for rows in sheets.values() for number, row in rows}
        last = max(lines, default=0)
        return read_typed("\n".join(lines.get(n, "") for n in range(1, last + 1)), names)
    ((title, header),) = found.items()
    reading = read_table(sheets.pop(title), header, names)
    others = (f"The sheet {quote(other)} has no headings, and was not read." for other in sheets)
    return replace(reading, notes=(*reading.notes, *others))
