"""Finding the rolls among the sheets of an xlsx workbook."""

from dataclasses import replace
from functools import partial

from kwatlab.core.text import listing, quote
from kwatlab.experiments.reading import cells
from kwatlab.experiments.reading.choosing import Sheet, choose, no_rolls
from kwatlab.experiments.reading.faces import FaceNames
from kwatlab.experiments.reading.readings import Reading
from kwatlab.experiments.reading.tables import Table


def read_workbook(data: bytes, names: FaceNames, key: str | None) -> Reading:
    """The rolls on the one likely sheet, or on those that `key` picks."""
    sheets = {
        title: Sheet.of(Table(rows.__iter__, rows, names), partial(_as_typed, rows))
        for title, rows in cells.workbook_sheets(data).items()
        if rows
    }
    if not sheets:
        raise no_rolls(Table(list, [], names))
    likely = (
        [title for title, sheet in sheets.items() if sheet.is_backed]
        or [title for title, sheet in sheets.items() if sheet.layouts]
        or list(sheets)
    )
    # One sheet is often a summary of another, so they are added up only on request.
    each = {title: sheets[title].readings() for title in likely}
    if len(each) == 1:
        reading = choose(each[likely[0]], key, sheets[likely[0]].table)
    else:
        reading = _choose_sheet(each, key, sheets[likely[0]].table)
    left = [title for title in sheets if title not in likely]
    notes = [f"The sheet {quote(t)} was not read." for t in left if not sheets[t].layouts]
    cautions = [
        f"The sheet {quote(title)} was not read, though it looks like rolls."
        for title in left
        if sheets[title].layouts
    ]
    return replace(reading, notes=(*reading.notes, *notes), cautions=(*reading.cautions, *cautions))


def _choose_sheet(each: dict[str, list[Reading]], key: str | None, table: Table) -> Reading:
    doubt = f"The rolls could be on the sheets {listing(map(quote, each), 'or')}."
    readings = [
        replace(one, key=f"sheet-{at}", how=f"the sheet {quote(title)}, {one.how}", doubt=doubt)
        for at, (title, found) in enumerate(each.items(), 1)
        for one in found
    ]
    sure = [[one for one in found if not (one.faults or one.doubt)] for found in each.values()]
    if all(len(found) == 1 for found in sure):
        parts = [found[0] for found in sure]
        batches = tuple(batch for part in parts for batch in part.batches)
        notes = tuple(note for part in parts for note in part.notes)
        cautions = tuple(caution for part in parts for caution in part.cautions)
        how = f"the sheets {listing(map(quote, each))} together"
        readings.append(Reading("all-sheets", how, batches, notes, cautions, doubt=doubt))
    return choose(readings, key, table)


def _as_typed(rows: list[cells.Row]) -> str:
    lines = {number: "\t".join(row) for number, row in rows}
    return "\n".join(lines.get(number, "") for number in range(1, max(lines) + 1))
