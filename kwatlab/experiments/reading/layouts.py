"""What every layout of a table has in common."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from kwatlab.core.errors import BadFile
from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.experiment import MOST_ROLLS, Listed, Tallied
from kwatlab.experiments.reading.cells import too_many
from kwatlab.experiments.reading.columns import Column, named
from kwatlab.experiments.reading.hints import Hint
from kwatlab.experiments.reading.readings import Reading
from kwatlab.experiments.reading.tables import Table

TOTAL, ROLL = "total", "roll"
Outcome: TypeAlias = tuple[int | str, Any]
"""What can be counted: a die's place with a face, TOTAL with a total, or ROLL with a code."""


@dataclass(frozen=True, kw_only=True)
class Layout:
    """A guess at what a table's columns are for."""

    backed: bool = False
    """Whether the headings say so plainly. Layouts that they do not back then give way."""
    doubt: str = ""
    caution: str = ""

    @property
    def used(self) -> list[Column]:
        """The columns that are read, the leading one first."""
        raise NotImplementedError

    def _read(self, table: Table) -> Reading:
        raise NotImplementedError

    def read(self, table: Table) -> Reading:
        """Every row is read, noted or found at fault."""
        unused = [one for one in table.columns if one not in self.used and _looks_like_rolls(one)]
        cautions = [f"Not used, though it looks like rolls: {named(unused)}."] if unused else []
        cautions = cautions or [self.caution] * bool(self.caution)
        return replace(self._read(table), doubt=self.doubt, cautions=tuple(cautions))


def _looks_like_rolls(column: Column) -> bool:
    is_other = column.is_row_numbers or column.holds_marks or column.hint is Hint.DERIVED
    return (column.holds_faces or column.holds_lists) and not is_other


def batches_of(counts: Mapping[Outcome, int], dice: DiceSet) -> list[Listed | Tallied]:
    """Counted outcomes as an experiment takes them."""
    rolls = Counter({code: n for (kind, code), n in counts.items() if kind == ROLL})
    if rolls.total() > MOST_ROLLS:
        raise too_many()
    faces = {(at, side): n for (at, side), n in counts.items() if isinstance(at, int)}
    totals = sorted((total, n) for (kind, total), n in counts.items() if kind == TOTAL and n)
    tally = replace(Tallied.of(dice, faces), totals=tuple(totals))
    # Counts have no order. Spread evenly, they put no false runs into the running frequency.
    spread = sorted(((k + 0.5) / n, code) for code, n in rolls.items() for k in range(n))
    batches: list[Listed | Tallied] = [Listed(tuple(code for _, code in spread)), tally]
    return [batch for batch in batches if batch.count]


def check_sum(written: int, sums: Iterable[int], of: str) -> None:
    """Refuse a total that is none of the sums that it could be."""
    if written not in (sums := list(sums)):
        right = next(filter(None, sums), 0)
        raise BadFile(f"The total is {written:,}, but {of} make {right:,}. Mend or remove it.")
