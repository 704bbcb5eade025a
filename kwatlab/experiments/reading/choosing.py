"""From all the readings of a sheet to the one that fits, or to a question."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.core.text import listing, quote
from kwatlab.experiments.reading.find_rolls import roll_layouts
from kwatlab.experiments.reading.find_tallies import tallies_across, tallies_down
from kwatlab.experiments.reading.hints import Hint
from kwatlab.experiments.reading.layouts import Layout
from kwatlab.experiments.reading.readings import ChoiceNeeded, Reading
from kwatlab.experiments.reading.roll_rows import RollRows
from kwatlab.experiments.reading.tables import Table
from kwatlab.experiments.reading.typed import example, read_typed, read_whole_tally

# Fewer rows than this often count up by chance.
_FEWEST_NUMBERED = 3


@dataclass(frozen=True)
class Sheet:
    """A table and its likely layouts. `text` gives it as if it had been typed."""

    table: Table
    text: Callable[[], str]
    layouts: list[Layout]

    @classmethod
    def of(cls, table: Table, text: Callable[[], str]) -> "Sheet":
        """Where the headings back some layouts, the others are dropped."""
        table = table.turned() or table
        tallies: list[Layout] = [*tallies_down(table), *tallies_across(table)]
        rolls = roll_layouts(table)
        is_counted = any(column.hint is Hint.COUNT for one in tallies for column in one.used)
        if is_counted and (len(table.names.dice.dice) == 1 or len(tallies[0].used) > 3):
            # The headings “die, count” name the die, but not as a list of its rolls.
            rolls = []
        if any(not tally.doubt for tally in tallies):
            rolls = [one for one in rolls if one.holds in ("faces", "lists")]
        layouts = [*rolls, *tallies]
        return cls(table, text, [one for one in layouts if one.backed] or layouts)

    @property
    def is_backed(self) -> bool:
        """Whether its headings say plainly that it holds rolls."""
        return any(layout.backed for layout in self.layouts)

    def readings(self) -> list[Reading]:
        """Each reading, faulty or not, with the likeliest first."""
        table = self.table
        has_words = any(c.title and not table.names.is_face(c.title) for c in table.columns)
        if has_words or (table.top and table.heading_row > table.top[0][0]):
            return self._read(self.layouts) or ([self._typed()] if table.length else [])
        typed = self._typed()
        layouts = [one for one in self.layouts if table.heading_row or self._explains_all(one)]
        if not typed.faults:
            # Nothing but faces: a list, unless they stand in a pattern that dice seldom make.
            layouts = [one for one in layouts if self._is_patterned(one)]
            return [*self._read(layouts), *self._whole_tally(), typed]
        found = [*self._read(layouts), *self._whole_tally()]
        has_labels = any(len(one.used) < table.width for one in layouts) or table.heading_row
        return [*found, typed] if has_labels else [typed, *found]

    def _read(self, layouts: Sequence[Layout]) -> list[Reading]:
        readings: list[Reading] = []
        for layout in layouts:
            is_needless = isinstance(layout, RollRows) and layout.key == "unchecked"
            if not (is_needless and not readings[-1].faults):
                readings.append(layout.read(self.table))
        return readings

    def _typed(self) -> Reading:
        return read_typed(self.text(), self.table.names)

    def _whole_tally(self) -> list[Reading]:
        return list(filter(None, [read_whole_tally(self.text(), self.table.names)]))

    def _explains_all(self, layout: Layout) -> bool:
        """With no headings, a column may be left out only if it plainly labels the rows."""
        table = self.table
        unused = [c for c in table.columns if c.filled and c not in layout.used]
        return table.length > 1 and all(
            len(one.filled) == table.length
            and (one.is_row_numbers or not (one.numbers or one.share(table.names.is_face)))
            for one in unused
        )

    def _is_patterned(self, layout: Layout) -> bool:
        table = self.table
        if table.heading_row:
            return not isinstance(layout, RollRows)
        is_numbered = table.columns[0].is_row_numbers and table.length >= _FEWEST_NUMBERED
        is_less = isinstance(layout, RollRows) and layout.holds != "faces"
        return (
            is_numbered
            and not is_less
            and (len(table.names.dice.dice) == 1 or isinstance(layout, RollRows))
        )


def choose(readings: list[Reading], key: str | None, table: Table) -> Reading:
    """The reading with that key, or with none the only one that fits."""
    fitting = _keyed(_distinct([one for one in readings if not one.faults and one.rolls]))
    if key is not None and fitting:
        for reading in fitting:
            if reading.key == key:
                return reading
        keys = listing((reading.key for reading in fitting), "or")
        raise BadSetting(f"This has no reading called {quote(key)}. Choose {keys}.")
    sure = [reading for reading in fitting if not reading.doubt]
    faulty = next((reading for reading in readings if reading.faults and not reading.doubt), None)
    # A tally with one slip still has a column of faces, which would pass for a few rolls.
    is_slipped_tally = faulty is not None and faulty.key == "tally"
    if len(fitting) == len(sure) == 1 and not is_slipped_tally:
        return sure[0]
    top = [cells for _, cells in table.top]
    if len(fitting) > 1 and sure:
        raise ChoiceNeeded("This can be read in more than one way.", fitting, top)
    if fitting:
        raise ChoiceNeeded(faulty.complaint if faulty else fitting[0].doubt, fitting, top)
    if faulty := faulty or next((reading for reading in readings if reading.faults), None):
        tried = f"\nIt was read as {faulty.how}." * (len(top) > 1)
        raise BadFile(faulty.complaint + tried)
    raise no_rolls(table)


def no_rolls(table: Table) -> BadFile:
    """The error for a table with nothing to count."""
    such_as = example(table.names.dice)
    return BadFile(f"There are no rolls here. Give at least one, such as “{such_as}”.")


def _distinct(readings: list[Reading]) -> list[Reading]:
    """Readings that come to the same rolls are one, which is sure if any of them is."""
    kept: list[Reading] = []
    for reading in sorted(readings, key=lambda one: bool(one.doubt)):
        if all(reading.batches != other.batches for other in kept):
            kept.append(reading)
    return kept


def _keyed(readings: list[Reading]) -> list[Reading]:
    seen: Counter[str] = Counter()
    keyed = []
    for reading in readings:
        seen[reading.key] += 1
        nth = seen[reading.key]
        keyed.append(replace(reading, key=f"{reading.key}-{nth}") if nth > 1 else reading)
    return keyed
