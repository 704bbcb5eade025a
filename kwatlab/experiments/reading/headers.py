"""Finding the row of headings, which says whether a table lists rolls or tallies faces."""

import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from itertools import islice

from kwatlab.core.errors import BadFile
from kwatlab.core.text import quote
from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.reading.cells import MOST_TITLE_ROWS, Row
from kwatlab.experiments.reading.faces import FaceNames, plain

_FACE = ("face", "faces", "word", "side", "symbol", "outcome", "result")
_COUNT = ("count", "counts", "frequency", "freq", "times")
# These count faces only where no column has a plainer name.
_LOOSE_COUNT = ("total", "tally", "number", "n", "rolls")


@dataclass(frozen=True)
class TallyColumns:
    """A column of faces and the column of their counts. `die` is given if the heading names it."""

    face: int
    count: int
    die: int | None


@dataclass(frozen=True)
class Header:
    """Where things stand in a table. It has either `faces`, a column for each die, or `tallies`."""

    row: int
    headings: list[str]
    faces: tuple[int, ...] = ()
    tallies: tuple[TallyColumns, ...] = ()

    def column(self, *names: str) -> int | None:
        """The first column with one of those headings."""
        return next(iter(_columns(self.headings, names)), None)

    @property
    def count_column(self) -> int | None:
        """A column whose heading says that it counts something."""
        return self.column(*_COUNT)


def heading(cell: str) -> str:
    """A heading without case or punctuation: “Acting_die:” is “acting die”."""
    return " ".join(re.findall(r"[^\W_]+", plain(cell)))


def die_called(name: str, dice: DiceSet) -> int | None:
    """The place of the die that a heading names."""
    for place, column in enumerate(map(heading, dice.columns)):
        if name in (column, f"{column} die", f"{column} dice", f"{column} face"):
            return place
    return None


def find_header(rows: Iterable[Row], names: FaceNames) -> Header | None:
    """The first row of headings near the top, if there is one."""
    for number, cells in islice(rows, MOST_TITLE_ROWS):
        if header := _header(number, list(map(heading, cells)), names.dice):
            return header
    return None


def _header(row: int, headings: list[str], dice: DiceSet) -> Header | None:
    named = {
        column: place
        for column, name in enumerate(headings)
        if (place := die_called(name, dice)) is not None
    }
    counts = _columns(headings, _COUNT) or _columns(headings, _LOOSE_COUNT)
    # A word for the face is surer than, say, its symbol in the next column.
    faces = next(filter(None, (_columns(headings, [name]) for name in _FACE)), [])
    every_die = len(set(named.values())) == len(dice.dice)
    if len(dice.dice) == 1 and (faces or _columns(headings, _COUNT)):
        every_die = False
    side_by_side = len(named) > 1 and all(column + 1 in counts for column in named)
    if every_die and not side_by_side:
        if len(named) > len(dice.dice):
            places = list(named.values())
            raise _repeated(row, dice.columns[max(places, key=places.count)])
        return Header(row, headings, faces=tuple(sorted(named, key=named.__getitem__)))
    faces = list(named) if side_by_side else faces or list(named)
    if not (faces and counts):
        return None
    if len(faces) != len(counts):
        raise _repeated(row, headings[max(faces, counts, key=len)[-1]])
    pairs = zip(faces, counts, strict=True)
    return Header(row, headings, tallies=tuple(TallyColumns(f, c, named.get(f)) for f, c in pairs))


def _columns(headings: list[str], names: Collection[str]) -> list[int]:
    return [column for column, name in enumerate(headings) if name in names]


def _repeated(row: int, name: str) -> BadFile:
    return BadFile(
        f"Row {row:,} has more than one column that could be {quote(name)}. "
        "Put the rolls one under another, or rename the columns that are to be ignored."
    )
