"""One way to read a file, with what came of it."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from kwatlab.core.errors import BadFile
from kwatlab.core.text import counted, listing
from kwatlab.experiments.experiment import Listed, Tallied

MOST_FAULTS = 1000
_MOST_ROWS_NOTED = 5


@dataclass(frozen=True)
class Reading:
    """The rolls that a file holds if it is laid out as `how` says. `key` picks this reading."""

    key: str
    how: str
    batches: tuple[Listed | Tallied, ...]
    notes: tuple[str, ...] = ()
    """All that was passed over or mended."""
    cautions: tuple[str, ...] = ()
    """What may mean that rolls were missed."""
    faults: tuple[tuple[int, str], ...] = ()
    """Each row that does not fit, with the cause. A reading with any is never used."""
    doubt: str = ""
    """Why this reading is used only if it is picked."""

    @property
    def rolls(self) -> int:
        """How many rolls there are."""
        return sum(batch.count for batch in self.batches)

    @property
    def account(self) -> tuple[str, ...]:
        """How the file was read, in sentences."""
        return (f"Read as {self.how}.", *self.notes, *self.cautions)

    @property
    def complaint(self) -> str:
        """Every fault, with a line for each cause."""
        rows = defaultdict(list)
        for number, cause in self.faults:
            rows[cause].append(number)
        lines = [f"{_rows(numbers).capitalize()}: {cause}" for cause, numbers in rows.items()]
        if len(self.faults) >= MOST_FAULTS:
            lines.append(f"Reading stopped after {MOST_FAULTS:,} bad rows.")
        return "\n".join(lines)


class ChoiceNeeded(BadFile):
    """A file that must not be read until someone picks one of the `readings`."""

    def __init__(self, cause: str, readings: Sequence[Reading], top: list[list[str]]) -> None:
        self.cause, self.readings = cause, readings
        self.top = top
        """The file's first rows."""
        super().__init__(self.worded('reading="{}"'))

    def worded(self, option: str) -> str:
        """The message, with each reading's key put into the template of the option."""
        lines = (
            f"  {option.format(one.key)}  for {counted(one.rolls, 'roll')}: {one.how}"
            for one in self.readings
        )
        return "\n".join([self.cause, "To pick a reading, add:", *lines])


class RowLog:
    """The rows that one reading could not use, or passed over."""

    def __init__(self) -> None:
        self._faults: list[tuple[int, str]] = []
        self._passed: dict[str, list[int]] = defaultdict(list)

    def fault(self, number: int, cause: object) -> bool:
        """Record a bad row. Returns whether there are too many to go on."""
        self._faults.append((number, str(cause)))
        return len(self._faults) >= MOST_FAULTS

    def pass_over(self, number: int, what: str) -> None:
        """Record a row that holds no rolls."""
        if number not in self._passed[what][-1:]:
            self._passed[what].append(number)

    def reading(self, key: str, how: str, batches: Iterable[Listed | Tallied]) -> Reading:
        """The reading that ends with these batches."""
        notes = (
            f"Passed over as {what}: {_rows(numbers, _MOST_ROWS_NOTED)}."
            for what, numbers in self._passed.items()
        )
        return Reading(key, how, tuple(batches), tuple(notes), faults=tuple(sorted(self._faults)))


def _rows(numbers: list[int], most: int | None = None) -> str:
    named = [f"{number:,}" for number in numbers[:most]]
    if more := len(numbers) - len(named):
        named.append(f"{more:,} more")
    return f"row{'s' * (len(numbers) > 1)} {listing(named)}"
