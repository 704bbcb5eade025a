"""What one column of a table holds, judged by its first rows."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from itertools import pairwise

from kwatlab.core.errors import BadFile
from kwatlab.core.text import listing, quote
from kwatlab.experiments.reading import hints
from kwatlab.experiments.reading.counts import count_in, marks_in
from kwatlab.experiments.reading.faces import FaceNames, is_empty, plain
from kwatlab.experiments.reading.hints import Hint
from kwatlab.experiments.reading.typed import rolls_in

# A column keeps its kind in spite of slips, so that they can be named.
MOSTLY = 0.5
# Fair dice seldom come up in order so many times.
_LONG_RUN = 8
_MOST_NAMED = 4
_LONGEST_LIST = 2000


class Column:
    """A heading, which may be empty, and the cells under it."""

    def __init__(self, at: int, title: str, cells: list[str], names: FaceNames) -> None:
        self.at, self.title, self.cells, self._names = at, title.strip(), cells, names
        self.name = hints.heading(title)
        self.die = hints.die_called(title, names.dice)
        """The place of the die that has this very heading."""
        self.hint = hints.hint_in(title) if self.die is None else Hint.DIE
        self.filled = [cell for cell in cells if names.is_face(cell) or not is_empty(cell)]
        self.numbers = [n for cell in self.filled if (n := count_in(cell)) is not None]
        # Faces in words are faces, whatever stands over them.
        is_worded = self.share(
            lambda cell: len(cell) > 2 and cell.isalpha() and names.is_face(cell)
        )
        if is_worded >= MOSTLY and not self.says_rolls:
            self.hint = None

    def __str__(self) -> str:
        return quote(self.title) if self.title else f"column {self.at + 1}"

    def share(self, test: Callable[[str], object]) -> float:
        """The share of the filled cells that pass."""
        return sum(bool(test(cell)) for cell in self.filled) / max(1, len(self.filled))

    def share_of_die(self, place: int) -> float:
        """The share of the filled cells that are faces of one die."""
        return self.share(lambda cell: self._names.find(place, cell) is not None)

    @cached_property
    def holds_faces(self) -> bool:
        """Whether most cells name a face."""
        return self.share(self._names.is_face) >= MOSTLY

    @cached_property
    def holds_totals(self) -> bool:
        """Whether most cells are totals that the dice can make."""
        return self.share(lambda cell: plain(cell) in self._names.totals) > MOSTLY

    @cached_property
    def holds_counts(self) -> bool:
        """Whether most cells are whole numbers."""
        return len(self.numbers) > MOSTLY * len(self.filled)

    @cached_property
    def holds_marks(self) -> bool:
        """Whether most cells are tally marks."""
        return self.share(marks_in) > MOSTLY

    @cached_property
    def holds_lists(self) -> bool:
        """Whether most cells hold several faces that make whole rolls, such as “3 4”."""
        return self.share(lambda cell: is_list(cell, self._names)) >= MOSTLY

    @cached_property
    def is_row_numbers(self) -> bool:
        """Whether it counts up from 0 or 1. A long column may start again, or skip a little."""
        steps = list(pairwise(self.numbers))
        if not (steps and self.holds_counts):
            return False
        first, ones = self.numbers[0], sum(after == before + 1 for before, after in steps)
        if first > 1:
            return len(steps) > _LONG_RUN and ones == len(steps) and not self.holds_totals
        restarts = sum(after == first < before for before, after in steps)
        if len(steps) + 1 >= _LONG_RUN and all(before < after for before, after in steps):
            return True
        return ones == len(steps) or (
            len(steps) >= 5 and ones + restarts == len(steps) > 2 * restarts
        )

    @cached_property
    def is_sorted(self) -> bool:
        """Whether a long column never goes down, as the numbers of groups do not."""
        return len(self.numbers) >= _LONG_RUN and self.numbers == sorted(self.numbers)

    @property
    def is_aside(self) -> bool:
        """Whether the heading says that these are neither rolls nor counts."""
        return self.hint in (Hint.LABEL, Hint.DERIVED)

    @property
    def says_rolls(self) -> bool:
        """Whether the heading speaks of dice, faces or rolls."""
        return self.hint in (Hint.DIE, Hint.FACE, Hint.ROLL)

    @cached_property
    def stem(self) -> str:
        """The heading without its numbers: “Roll 2” has the stem of “Roll 1”."""
        return " ".join(word for word in self.name.split() if not word.isdecimal())

    def is_like(self, other: "Column") -> bool:
        """Whether the headings belong to one series."""
        return other is not self and bool(self.name and other.name) and self.stem == other.stem


def is_list(cell: str, names: FaceNames) -> bool:
    """Whether a cell holds several faces that make whole rolls."""
    with suppress(BadFile):
        return len(cell) < _LONGEST_LIST and sum(map(len, rolls_in(cell, names))) > 1
    return False


def adds_up(total: Column, parts: Sequence[Column]) -> bool:
    """Whether one column is the sum of the others in most rows."""
    rows = zip(total.cells, *(part.cells for part in parts), strict=True)
    right = sum(count_in(t) == sum(count_in(cell) or 0 for cell in rest) for t, *rest in rows)
    return len(parts) > 1 and right > MOSTLY * len(total.cells)


def named(columns: Iterable[Column]) -> str:
    """Columns as in a sentence."""
    titles = list(map(str, columns))
    if len(titles) > _MOST_NAMED:
        return f"the {len(titles)} columns from {titles[0]} to {titles[-1]}"
    return listing(titles)
