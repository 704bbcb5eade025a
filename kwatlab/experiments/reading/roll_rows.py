"""Tables that list rolls: one or several to a row."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import itemgetter
from typing import Literal, TypeAlias

from kwatlab.core.errors import BadFile
from kwatlab.core.text import quote
from kwatlab.experiments.experiment import MOST_ROLLS, Listed, Tallied
from kwatlab.experiments.reading import hints
from kwatlab.experiments.reading.cells import too_many
from kwatlab.experiments.reading.columns import Column, named
from kwatlab.experiments.reading.counts import count_in, read_count
from kwatlab.experiments.reading.faces import FaceNames, is_empty, plain
from kwatlab.experiments.reading.layouts import ROLL, TOTAL, Layout, Outcome, batches_of, check_sum
from kwatlab.experiments.reading.readings import Reading, RowLog
from kwatlab.experiments.reading.tables import Table
from kwatlab.experiments.reading.typed import rolls_in

_MOST_REMEMBERED = 20_000

_Found: TypeAlias = tuple[list[int], list[tuple[Outcome, int]], bool]
"""What is in one row: rolls by code, whatever else it counts, and whether it is real."""


@dataclass(frozen=True, kw_only=True)
class RollRows(Layout):
    """Each of the `groups` has a column for each die, or one column of whatever it `holds`."""

    groups: list[list[Column]]
    holds: Literal["faces", "lists", "totals", "one die"] = "faces"
    totals: tuple[Column, ...] = ()
    """A column for each group's total, or one for the whole row's."""
    times: Column | None = None
    """How often the row's roll came up."""
    source: Column | None = None
    key: str = "rolls"

    @property
    def used(self) -> list[Column]:
        extras = filter(None, (*self.totals, self.times, self.source))
        return [*(column for group in self.groups for column in group), *extras]

    @property
    def how(self) -> str:
        """The layout in words."""
        columns = named(column for group in self.groups for column in group)
        many = len(self.groups)
        what = {
            "faces": f"{many} rolls to a row" if many > 1 else "a roll to a row",
            "lists": "whole rolls in each cell",
            "totals": "the total of a roll in each cell",
            "one die": "the faces of one die alone",
        }[self.holds]
        if self.times:
            return f"a tally of the rolls in {columns}, counted in {self.times}"
        return f"{what}, in {columns}" + f", checked against {named(self.totals)}" * bool(
            self.totals
        )

    def _read(self, table: Table) -> Reading:
        names, log = table.names, RowLog()
        # Words cannot be added up, so a row of them is a roll whatever its label.
        summaries = table.summaries if self.used[0].holds_counts else set()
        first = self.used[0]
        # The first column comes twice, so that one column also gives a tuple.
        pick = itemgetter(*(column.at for column in self.used), first.at)
        read_row = lru_cache(_MOST_REMEMBERED)(partial(self._row, names))
        batches: list[Listed | Tallied] = []
        counts: Counter[Outcome] = Counter()
        run: list[int] = []
        run_is_real, may_be_sums = True, []
        for number, cells in table.body(log, first):
            try:
                if number in summaries:
                    raise BadFile("This is not a roll.")
                codes, others, is_real = read_row(pick(cells))
            except BadFile as error:
                if hints.is_summary(cells) or (count_in(cells[first.at]) or 0) > len(run) > 1:
                    may_be_sums.append((number, cells, error))
                elif log.fault(number, error):
                    break
                continue
            if codes:
                if is_real is not run_is_real:
                    batches += [Listed(tuple(run), run_is_real)] * bool(run)
                    run, run_is_real = [], is_real
                run += codes
            elif not others:
                log.pass_over(number, "having no roll")
            for outcome, times in others:
                counts[outcome] += times
        if len(run) > MOST_ROLLS:
            raise too_many()
        batches += [Listed(tuple(run), run_is_real)] * bool(run)
        if may_be_sums:
            self._check_sums(table, may_be_sums, log)
        return log.reading(self.key, self.how, [*batches, *batches_of(counts, names.dice)])

    def _check_sums(
        self, table: Table, rows: list[tuple[int, list[str], BadFile]], log: RowLog
    ) -> None:
        """A total under a column is its sum or its number of rolls, overall or since the last."""
        waiting = {number: (cells, error) for number, cells, error in rows}
        columns = [column.at for column in self.used if column.holds_counts]
        sums, since = Counter[tuple[int, str]](), Counter[tuple[int, str]]()
        for number, cells in table.body(RowLog(), self.used[0]):
            values = {at: n for at in columns if (n := count_in(cells[at])) is not None}
            if number not in waiting:
                for counter in (sums, since):
                    counter.update({(at, "sum"): n for at, n in values.items()})
                    counter.update((at, "rolls") for at in values)
                continue
            label = hints.label_of(cells)
            is_labelled = hints.is_summary(cells)
            try:
                if hints.hint_in(label) is not hints.Hint.DERIVED:
                    for at, value in values.items():
                        ways = ("sum", "rolls") if is_labelled else ("sum",)
                        could_be = [one[at, way] for way in ways for one in (since, sums)]
                        check_sum(value, could_be, "the rows above it")
                    since.clear()
                # With no label, only the last row is taken for a total, lest a slip add up.
                if not is_labelled and (count_in(label) is not None or number != table.top[-1][0]):
                    raise waiting[number][1]
                log.pass_over(number, "a total")
            except BadFile as error:
                if log.fault(number, error if is_labelled else waiting[number][1]):
                    return

    def _row(self, names: FaceNames, picked: tuple[str, ...]) -> _Found:
        cell = dict(zip(self.used, picked, strict=False))
        groups = [tuple(map(cell.__getitem__, group)) for group in self.groups]
        source = plain(cell[self.source]) if self.source else ""
        if source == "tally":
            return [], self._tallied(groups[0], [cell[one] for one in self.totals], names), True
        is_there = [any(names.is_face(c) or not is_empty(c) for c in group) for group in groups]
        if not any(is_there) and names.is_face("blank") and self.holds == "faces":
            # Empty cells might stand for blank faces.
            is_there[0] = True
        there = [group for group, keep in zip(groups, is_there, strict=True) if keep]
        if self.holds == "totals":
            return [], [((TOTAL, names.total(text)), 1) for (text,) in there], True
        if self.holds == "one die":
            die = max(range(len(names.dice.dice)), key=self.used[0].share_of_die)
            return [], [(names.tallied(text, die), 1) for (text,) in there], True
        if self.holds == "lists":
            rolls = [roll for (text,) in there for roll in rolls_in(text, names)]
        else:
            rolls = [names.roll(group) for group in there]
        totals = [cell[column] for column in self.totals]
        if len(totals) > 1:
            kept = [text for text, keep in zip(totals, is_there, strict=True) if keep]
            for text, roll in zip(kept, rolls, strict=True):
                _check_total(text, sum(roll))
        elif totals:
            _check_total(totals[0], sum(map(sum, rolls)))
        codes = [names.dice.codes[roll] for roll in rolls]
        if self.times:
            return [], [((ROLL, code), read_count(cell[self.times])) for code in codes], True
        return codes, [], source != "simulated"

    @staticmethod
    def _tallied(
        faces: tuple[str, ...], totals: list[str], names: FaceNames
    ) -> list[tuple[Outcome, int]]:
        """A row of our own download that stands for one face or total of a tally."""
        found = [(names.tallied(face, at), 1) for at, face in enumerate(faces) if face]
        return [*found] or [((TOTAL, names.total(total)), 1) for total in totals]


def _check_total(text: str, right: int) -> None:
    if is_empty(text) or plain(text) == str(right) or count_in(text) == right:
        return
    raise BadFile(f"The total is {quote(text)}, but the dice make {right}. Mend one of them.")
