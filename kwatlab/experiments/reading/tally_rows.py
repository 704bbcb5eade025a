"""Tables that count: faces or totals down the side, or across the top."""

import re
from collections import Counter
from dataclasses import dataclass

from kwatlab.core.errors import BadFile
from kwatlab.core.text import listing, quote
from kwatlab.experiments.reading import hints
from kwatlab.experiments.reading.cells import Row
from kwatlab.experiments.reading.columns import Column, named
from kwatlab.experiments.reading.counts import count_in, marks_in, read_count
from kwatlab.experiments.reading.faces import FaceNames, is_empty, plain
from kwatlab.experiments.reading.hints import Hint
from kwatlab.experiments.reading.layouts import ROLL, TOTAL, Layout, Outcome, batches_of, check_sum
from kwatlab.experiments.reading.readings import Reading, RowLog
from kwatlab.experiments.reading.tables import Table


class _Sums:
    """The sum of each column so far, to check rows of totals against."""

    def __init__(self) -> None:
        self._all, self._since = Counter[Column](), Counter[Column]()

    def add(self, counts: dict[Column, int]) -> None:
        self._all.update(counts)
        self._since.update(counts)

    def match(self, counts: dict[Column, int]) -> bool:
        return any(counts.values()) and all(self._all[one] == n for one, n in counts.items())

    def check(self, counts: dict[Column, int]) -> None:
        above = {one: (self._since.pop(one, 0), self._all[one]) for one in counts}
        for column, count in counts.items():
            check_sum(count, above[column], "the counts above it")


@dataclass(frozen=True, kw_only=True)
class TallyDown(Layout):
    """Each part is a column of faces, or of totals, with the columns that count them."""

    parts: list[tuple[Column, list[Column]]]
    of_totals: bool = False
    die_column: Column | None = None
    total: Column | None = None

    @property
    def used(self) -> list[Column]:
        columns = [column for faces, counts in self.parts for column in (faces, *counts)]
        return [*columns, *filter(None, (self.die_column, self.total))]

    def _read(self, table: Table) -> Reading:
        names, log, sums = table.names, RowLog(), _Sums()
        rows = list(table.body(log, self.used[0]))
        _refuse_three_decimals(rows, [one for _, each in self.parts for one in each], log)
        others = [column.at for column in table.columns if column not in self.used]
        counts: Counter[Outcome] = Counter()
        first_rows: dict[object, int] = {}
        for number, cells in rows:
            filled = [(f, c) for f, c in self.parts if any(cells[x.at].strip() for x in (f, *c))]
            if not filled:
                log.pass_over(number, "having no face and no count")
            try:
                for faces, columns in filled:
                    face = cells[faces.at]
                    is_other = not (names.is_face(face) or plain(face) in names.totals)
                    said = _hints_in_row(cells, columns) if is_other else set()
                    if Hint.DERIVED in said and Hint.TOTAL not in said:
                        log.pass_over(number, "a summary")
                        continue
                    found = _counts(cells, columns, self.total)
                    is_last = number == rows[-1][0] and len(rows) > 2 and count_in(face) is None
                    if Hint.TOTAL in said or (is_other and is_last and sums.match(found)):
                        sums.check(found)
                        log.pass_over(number, "a total")
                        continue
                    if self.of_totals and count_in(face) and not any(found.values()):
                        continue
                    sums.add(found)
                    outcome = self._outcome(faces, columns[0], cells, names)
                    # Other columns, such as a group's name, may tell two counts of a face apart.
                    key = (outcome, faces, *(cells[at] for at in others))
                    if (earlier := first_rows.setdefault(key, number)) != number:
                        cause = f"{outcome[1]} was counted in row {earlier:,}. Keep one row for it."
                        raise BadFile(cause)
                    counts[outcome] += sum(found.values())
            except BadFile as error:
                if log.fault(number, error):
                    break
        how = (
            f"a tally, with the {'totals' if self.of_totals else 'faces'} in "
            f"{named(dict.fromkeys(faces for faces, _ in self.parts))} and their counts in "
            f"{named(one for _, each in self.parts for one in each)}"
        )
        return log.reading("tally", how, batches_of(counts, names.dice))

    def _outcome(
        self, faces: Column, counts: Column, cells: list[str], names: FaceNames
    ) -> Outcome:
        if self.of_totals:
            return TOTAL, names.total(cells[faces.at])
        if self.die_column is None:
            die = hints.die_mentioned(faces.title, names.dice) if counts.die is None else counts.die
            return names.tallied(cells[faces.at], die)
        cell = cells[self.die_column.at]
        die = hints.die_called(cell, names.dice)
        if die is None and cell.strip():
            raise BadFile(f"{quote(cell)} is not a die. Write {listing(names.dice.columns, 'or')}.")
        return names.tallied(cells[faces.at], die)


@dataclass(frozen=True, kw_only=True)
class TallyAcross(Layout):
    """Each column counts one outcome, or pairs if the other die's faces go `down` the side."""

    outcomes: dict[Column, Outcome]
    down: Column | None = None
    total: Column | None = None

    @property
    def used(self) -> list[Column]:
        return [*self.outcomes, *filter(None, (self.down, self.total))]

    def _read(self, table: Table) -> Reading:
        names, log, sums = table.names, RowLog(), _Sums()
        columns, rows = list(self.outcomes), list(table.body(log, self.used[0]))
        _refuse_three_decimals(rows, columns, log)
        counts: Counter[Outcome] = Counter()
        for number, cells in rows:
            label = hints.hint_in(hints.label_of(cells))
            is_marks = any(marks_in(cells[one.at]) for one in columns)
            try:
                # Marks over a row of counts say the same as it does.
                is_repeated = is_marks and number == rows[0][0] and _is_count_row(rows[-1][1])
                is_derived = label is Hint.DERIVED or _are_percentages(cells, columns)
                if is_derived or (is_repeated and len(rows) == 2):
                    log.pass_over(number, "a summary")
                    continue
                found = _counts(cells, columns, self.total)
                is_last = number == rows[-1][0] and len(rows) > 2
                if (label is Hint.TOTAL and counts) or (is_last and sums.match(found)):
                    sums.check(found)
                    log.pass_over(number, "a total")
                    continue
                sums.add(found)
                counts.update({self._outcome(one, cells, names): n for one, n in found.items()})
            except BadFile as error:
                if log.fault(number, error):
                    break
        sides = [side for _, side in self.outcomes.values()]
        what = "totals" if self.outcomes[columns[0]][0] == TOTAL else "faces"
        how = f"a tally, with the {what} {sides[0]} to {sides[-1]} across the top"
        how += f" and the other die’s down {self.down}" * bool(self.down)
        return log.reading("across", how, batches_of(counts, names.dice))

    def _outcome(self, column: Column, cells: list[str], names: FaceNames) -> Outcome:
        place, side = self.outcomes[column]
        if self.down is None:
            return place, side
        other = names.face(0 if place else 1, cells[self.down.at])
        roll = names.roll(tuple(map(str, (other, side) if place else (side, other))))
        return ROLL, names.dice.codes[roll]


def _are_percentages(cells: list[str], columns: list[Column]) -> bool:
    filled = [cells[one.at] for one in columns if not is_empty(cells[one.at])]
    return bool(filled) and all(map(hints.is_percentage, filled))


def _hints_in_row(cells: list[str], counts: list[Column]) -> set[Hint | None]:
    """What a row with no face says it is. A share beside its count says nothing, unless 100%."""
    if _are_percentages(cells, counts):
        return {Hint.DERIVED}
    said = {hints.hint_in(cell) for cell in cells if not hints.is_percentage(cell)}
    is_whole = any(re.fullmatch(r"100([.,]0+)?\s*%", cell.strip()) for cell in cells)
    return said | {Hint.TOTAL} if is_whole and Hint.DERIVED not in said else said


def _is_count_row(cells: list[str]) -> bool:
    return hints.hint_in(cells[0]) in (Hint.COUNT, Hint.TOTAL)


def _counts(cells: list[str], columns: list[Column], total: Column | None) -> dict[Column, int]:
    """A row's counts. Among several, or among tally marks, an empty cell is none."""
    may_skip = len(columns) > 1 or columns[0].holds_marks
    found = {
        one: read_count(cells[one.at])
        for one in columns
        if not (may_skip and is_empty(cells[one.at]))
    }
    if total and found and not is_empty(cells[total.at]):
        check_sum(read_count(cells[total.at]), [sum(found.values())], "the counts beside it")
    return found


def _refuse_three_decimals(rows: list[Row], columns: list[Column], log: RowLog) -> None:
    """“12,000” is twelve thousand, unless every count is written like that."""
    counts = [(number, plain(cells[one.at])) for number, cells in rows for one in columns]
    written = [(number, text) for number, text in counts if text]
    if written and all(re.fullmatch(r"\d{1,3}[.,]000", text) for _, text in written):
        number, text = written[0]
        cause = f"{quote(text)} could be {text[:-4]} or {text[:-4]}000. Write digits alone."
        log.fault(number, cause)
