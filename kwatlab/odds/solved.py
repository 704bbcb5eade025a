"""What solving a game gives."""

from __future__ import annotations

import itertools
import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from kwatlab.core.libraries import library
from kwatlab.odds import charts

_LONGEST_FRACTION = 10**9
# A chance of exactly a half can add up to a hair less in floating point.
_HALF = 0.5 - 1e-12


@dataclass(frozen=True, repr=False)
class Odds:
    """Each seat's chance to win, and the turns still to play.

    `kind` is "exact" if `win` and `mean_turns` are fractions, and "solved" for floating point.
    `lengths[n]` is the chance of exactly n turns, listed until what is left is negligible.
    """

    kind: Literal["exact", "solved"]
    win: tuple[Fraction | float, ...]
    mean_turns: Fraction | float
    lengths: tuple[float, ...]

    @classmethod
    def solved(cls, win: Iterable[float], lengths: Sequence[float]) -> Odds:
        """Odds in floating point, with the mean that the lengths give."""
        mean = math.fsum(turns * chance for turns, chance in enumerate(lengths))
        return cls("solved", tuple(map(float, win)), mean, tuple(lengths))

    @property
    def median_turns(self) -> int:
        """The fewest turns within which half of all games end."""
        ended = itertools.accumulate(self.lengths)
        return next(turns for turns, chance in enumerate(ended) if chance >= _HALF)

    def plot(self, ax: Any = None, *, of: str = "win") -> Any:
        """Chart "win" or "lengths" with matplotlib, and return its axes."""
        ax = charts.chart(ax, of, len(self.win))
        self._draw(ax, of, over=False)
        return charts.add_legend(ax)

    def _draw(self, ax: Any, of: str, *, over: bool) -> None:
        if of == "win":
            charts.solved_wins(ax, list(map(float, self.win)), self.kind, over=over)
        else:
            charts.solved_lengths(ax, self.lengths, "solved", over=over)

    def to_pandas(self) -> Any:
        """A data frame with a row for each `seat`, and its chance to `win` as a float."""
        wins = list(map(float, self.win))
        return library("pandas").DataFrame({"seat": range(len(wins)), "win": wins})

    def __repr__(self) -> str:
        return (
            f"<{self.kind} odds: win {', '.join(_brief(chance, 6) for chance in self.win)}; "
            f"mean turns {_brief(self.mean_turns, 4)}, median {self.median_turns}>"
        )


def _brief(number: Fraction | float, places: int) -> str:
    if isinstance(number, Fraction) and number.denominator < _LONGEST_FRACTION:
        return str(number)
    return f"{float(number):.{places}f}"
