"""An event's frequency after each roll so far."""

from array import array
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate

from kwatlab.experiments.dice_sets import DiceSet, Faces
from kwatlab.experiments.events import Event


class RunningFrequency:
    """Follows one event through a growing list of roll codes.

    A short roll lacks its last face. Leaving out only those that fail to settle the event would
    bias it, because which rolls are short depends on the first face. So an event about the last
    die alone skips them, and any other scores them as their exact chance of being a hit.
    """

    def __init__(self, dice: DiceSet, event: Event) -> None:
        self.event = event
        self._dice = dice
        self._happens = {roll: bool(event.test(roll)) for roll in dice.whole_rolls}
        self.chance = dice.chances.probability(lambda code: self._happens[dice.rolls[code]])
        # Scores are whole numbers of this part of a hit, so that sums stay exact.
        self._unit = dice.dice[-1].total
        self._scores = [self._score(roll) for roll in dice.rolls]
        self._sums = array("q", [0])
        self._read = 0

    def catch_up(self, codes: Sequence[int]) -> None:
        """Take in the rolls added since the last call."""
        scores = map(self._scores.__getitem__, codes[self._read :])
        counted = [score for score in scores if score is not None]
        self._sums.fromlist(list(accumulate(counted, initial=self._sums.pop())))
        self._read = len(codes)

    @property
    def trials(self) -> int:
        """How many rolls count."""
        return len(self._sums) - 1

    @property
    def hits(self) -> Fraction:
        """How often the event has happened. Only short rolls can make this a fraction."""
        return Fraction(self._sums[-1], self._unit)

    def hits_after(self, trials: int) -> float:
        """The hits among the first so many rolls that count."""
        whole, part = divmod(self._sums[trials], self._unit)
        return whole + part / self._unit if part else whole

    def is_part_hit(self, code: int) -> bool:
        """Whether that roll scores less than a hit and more than a miss."""
        return self._scores[code] not in (None, 0, self._unit)

    def _score(self, roll: Faces) -> int | None:
        if roll in self._happens:
            return self._unit * self._happens[roll]
        weights = self._dice.dice[-1].weights
        score = sum(weight for side, weight in weights.items() if self._happens[*roll, side])
        last_die_decides = all(
            happens == self._happens[*roll, whole[-1]] for whole, happens in self._happens.items()
        )
        return None if last_die_decides and 0 < score < self._unit else score
