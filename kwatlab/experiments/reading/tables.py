"""Finding the table among a sheet's rows: its titles, its headings and its columns."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import islice, zip_longest

from kwatlab.core.text import quote
from kwatlab.experiments.reading import hints
from kwatlab.experiments.reading.cells import MOST_TITLE_ROWS, SEPARATORS, Row, text_rows
from kwatlab.experiments.reading.columns import Column, is_list
from kwatlab.experiments.reading.counts import count_in
from kwatlab.experiments.reading.faces import FaceNames, is_empty, plain
from kwatlab.experiments.reading.hints import Hint
from kwatlab.experiments.reading.readings import RowLog

# The layout is judged by so much of the top. Every row is then checked against it.
_SAMPLE_ROWS = 400
_SAMPLE_CHARACTERS = 50_000
_MOST_COLUMNS = 1000


class Table:
    """Rows under their headings, if they have any. `rows` gives them afresh each time."""

    def __init__(
        self, rows: Callable[[], Iterable[Row]], sample: Iterable[Row], names: FaceNames
    ) -> None:
        self.names, self._rows = names, rows
        self.top = [(n, cells[:_MOST_COLUMNS]) for n, cells in islice(sample, _SAMPLE_ROWS)]
        self.heading_row, self.headings = _find_headings(self.top, names)
        below = [(n, cells) for n, cells in self.top if n > self.heading_row]
        self.summaries = {n for n, cells in below if self._is_summary(cells)}
        """The rows near the top that are labelled as totals or averages."""
        body = [c for n, c in below if n not in self.summaries and not self._is_headings(c)]
        self.length = len(body)
        self.width = len(self.headings) or max(map(len, body), default=0)
        self.columns = [
            Column(at, title, [cells[at] if at < len(cells) else "" for cells in body], names)
            for at, title in enumerate(self.headings or [""] * self.width)
        ]

    def body(self, log: RowLog, first: Column) -> Iterator[Row]:
        """The rows below the headings, all as wide as the table. `first` is the leading column."""
        width, start = self.width, self.heading_row
        again = self.headings[first.at] if self.headings else None
        repeats = {n for n, cells in self.top if self._is_headings(cells)}
        # Under headings that are numbers, a row may be the same as they are by chance.
        if again is not None and count_in(again) is not None:
            again, repeats = None, set()
        for number, cells in self._rows():
            if len(cells) != width:
                if len(cells) > width and number > start:
                    self._check_overhang(number, cells, log)
                cells = [*cells, *[""] * (width - len(cells))]
            if number <= start:
                if number < start and self.names.is_face(cells[first.at]):
                    log.fault(number, "This is above the headings. Move it below them.")
                elif number < start:
                    log.pass_over(number, "a title")
            elif number in repeats or (cells[first.at] == again and self._is_headings(cells)):
                log.pass_over(number, "headings again")
            else:
                yield number, cells

    def turned(self) -> "Table | None":
        """The table with rows for columns, if its dice are named down the side."""
        rows = [cells for _, cells in self.top if len(cells) > 2]
        labels = [cells[0] for cells in rows]
        dice = self.names.dice
        dice_named = {hints.die_called(label, dice) for label in labels} - {None}
        if not len(rows) - 2 <= len(dice_named) == len(dice.dice) > 1 or any(
            len(cells) == _MOST_COLUMNS for cells in rows
        ):
            return None
        turned = list(enumerate(map(list, zip_longest(*rows, fillvalue="")), 1))
        turned = [(number, cells) for number, cells in turned if "".join(cells).strip()]
        return Table(lambda: turned, turned, self.names)

    def _is_summary(self, cells: list[str]) -> bool:
        return hints.is_summary(cells) and not self.names.is_face(hints.label_of(cells))

    def _is_headings(self, cells: list[str]) -> bool:
        pairs = zip_longest(cells[: len(self.headings)], self.headings, fillvalue="")
        return bool(self.headings) and all(hints.heading(a) == hints.heading(b) for a, b in pairs)

    def _check_overhang(self, number: int, cells: list[str], log: RowLog) -> None:
        for cell in cells[self.width :]:
            if cell and (self.names.is_face(cell) or cell.strip().isdecimal()):
                log.fault(
                    number, f"{quote(cell)} is under no heading. Remove it, or give it a row."
                )
                return


def text_table(text: str, names: FaceNames) -> Table:
    """The table in text, split by the separator that makes the most sense of it."""
    start = text if len(text) <= _SAMPLE_CHARACTERS else _first_lines(text)
    is_data = cache(partial(_is_data, names=names))

    def sample(separator: str) -> list[Row]:
        return list(islice(text_rows(start, separator, names.phrases, strict=False), _SAMPLE_ROWS))

    def sense(separator: str) -> tuple[bool, float]:
        rows = sample(separator)
        split = [cells[:_MOST_COLUMNS] for _, cells in rows if len(cells) > 1]
        found = sum(is_data(cell) for cells in split for cell in cells)
        found += sum(len(cells) == 1 and names.is_face(cells[0]) for _, cells in rows)
        is_headed = any(_names_layout(cells, names) for _, cells in rows[:MOST_TITLE_ROWS])
        # Spaces also part the words of names and remarks.
        return (is_headed and separator != " ", found / (5 if separator == " " else 1))

    best = max(SEPARATORS, key=sense)
    return Table(partial(text_rows, text, best, names.phrases), sample(best), names)


def _first_lines(text: str) -> str:
    start = text.lstrip("\n")
    return "\n" * (len(text) - len(start)) + start[:_SAMPLE_CHARACTERS].rpartition("\n")[0]


def _is_data(cell: str, names: FaceNames) -> bool:
    return count_in(cell) is not None or names.is_face(cell) or is_list(cell, names)


def _names_layout(cells: Sequence[str], names: FaceNames) -> bool:
    """Whether a row names every die, or faces and their counts, and nothing else is needed."""
    dice, cells = names.dice, cells[:_MOST_COLUMNS]
    called = {hints.die_called(cell, dice) for cell in cells} - {None}
    words = [cell for cell in cells if len(hints.heading(cell).split()) == 1]
    kinds = set(map(hints.hint_in, words))
    has_faces = bool(called or kinds & {Hint.FACE, Hint.ROLL})
    return len(called) == len(dice.dice) or (has_faces and Hint.COUNT in kinds)


def _lists_outcomes(cells: Sequence[str], names: FaceNames) -> bool:
    """Whether a row has each face of a die once, or every total, or is numbered past the faces."""
    texts = [plain(cell) for cell in cells]
    numbers = [int(text) for text in texts if text.isdecimal() and len(text) < 10]
    for place, die in enumerate(names.dice.dice):
        sides = [side for cell in cells if (side := names.find(place, cell)) is not None]
        if all(isinstance(side, int) for side in die.faces):
            counts_up = numbers == list(range(1, len(numbers) + 1))
            if numbers == sorted(die.faces) or (counts_up and len(numbers) > len(die.faces)):
                return True
            if len(sides) == len(set(sides)) > 2 and not numbers:
                return True
        elif len(sides) == len(set(sides)) == len(die.faces) > 1:
            return True
    return bool(numbers) and numbers == sorted(names.totals.values())


def _find_headings(top: list[Row], names: FaceNames) -> Row:
    """The row of headings, or row 0 with none."""
    near = top[:MOST_TITLE_ROWS]
    is_data = cache(partial(_is_data, names=names))
    data = [{at for at, cell in enumerate(cells) if is_data(cell)} for _, cells in top]
    for place, row in enumerate(near):
        if _names_layout(row[1], names) and len(data[place]) * 2 < len(row[1]):
            return row
    seen, rows_of_data = Counter(at for row in data for at in row), sum(map(bool, data))
    usual = {at for at, times in seen.items() if 2 * times >= rows_of_data}
    found: Row = (0, [])
    full_rows = 0
    for place, (number, cells) in enumerate(near[: len(top) - 1]):
        filled = {at for at, cell in enumerate(cells) if not is_empty(cell)}
        is_widest = len(filled) > sum(bool(cell.strip()) for cell in found[1])
        if not full_rows and is_widest and _lists_outcomes(cells, names):
            return number, cells
        if not full_rows and is_widest and _numbers_the_rolls(cells):
            return number, cells
        if not usual:
            break
        if 2 * len(data[place] & usual) > len(usual):
            full_rows += 1
            if found[0] or full_rows > 2:
                break
        elif not data[place] & usual:
            covers = 2 * len(filled & usual) >= len(usual) and len(cells) > max(usual)
            if covers and (not full_rows or len(filled) > 1):
                found = number, cells
            elif not found[0] and not full_rows:
                # A title with no headings under it.
                found = number, [""] * max(len(cells) for _, cells in top[place + 1 :])
    return found


def _numbers_the_rolls(cells: list[str]) -> bool:
    """Whether a row is such as “Name, 1, 2, 3”, and not a group's own rolls."""
    label, *rest = [cell.strip() for cell in cells if cell.strip()]
    is_heading = hints.hint_in(label) in (Hint.LABEL, Hint.ROLL) and label.isalpha()
    return is_heading and len(rest) > 1 and rest == [str(n + 1) for n in range(len(rest))]
