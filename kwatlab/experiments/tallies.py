"""Counts of each die's faces, and of the total, beside their exact chances."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.experiment import Experiment

_MOST_TOTALS = 60


@dataclass(frozen=True)
class Tally:
    """One thing to count, such as a die. `values` has its value in each roll that shows it."""

    name: str
    chances: dict[Any, Fraction]
    values: dict[int, Any]
    place: int | None = None
    """The die's place, if this counts a die."""

    def seen(self, experiment: Experiment, *, real_only: bool = False) -> dict[Any, int]:
        """How often each value came up, in the rolls and in any tallies of it."""
        seen = self.count(experiment.real_counts if real_only else experiment.counts)
        if self.place is not None:
            for side, count in zip(seen, experiment.tallied.counts[self.place], strict=True):
                seen[side] += count
        elif self.name == "total":
            for total, count in experiment.tallied.totals:
                seen[total] += count
        return seen

    def count(self, counts: Mapping[int, int]) -> dict[Any, int]:
        """How often each value came up, from how often each roll did.

        Dice are independent, so a die's share of the rolls that show it is not biased by the rest.
        """
        seen = dict.fromkeys(self.chances, 0)
        for code, count in counts.items():
            if code in self.values:
                seen[self.values[code]] += count
        return seen


def tallies_for(dice: DiceSet) -> list[Tally]:
    """A tally for each die in order, then one for the total if the dice have one."""
    tallies = [
        Tally(
            column,
            {side: die[side] for side in die.faces},
            {code: roll[place] for code, roll in enumerate(dice.rolls) if place < len(roll)},
            place,
        )
        for place, (column, die) in enumerate(zip(dice.columns, dice.dice, strict=True))
    ]
    if dice.has_total:
        values = dict(enumerate(map(sum, dice.rolls)))
        totals, exact = sorted(set(values.values())), dice.chances.map(values.__getitem__)
        if len(totals) <= _MOST_TOTALS:
            tallies.append(Tally("total", {total: exact[total] for total in totals}, values))
    return tallies
