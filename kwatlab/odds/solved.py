"""What solving a game gives."""

from __future__ import annotations

import itertools
import math
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal

from kwatlab.core.distribution import Distribution
from kwatlab.core.game import Result
from kwatlab.core.libraries import library
from kwatlab.odds import charts

_LONGEST_FRACTION = 10**9
# A chance of exactly a half can add up to a hair less in floating point.
_HALF = 0.5 - 1e-12
# So large a total has a distribution shown in decimals, and not as if it were an exact fraction.
_FLOAT_SCALE = 2**200

Scores = tuple[Distribution[Any], ...]


class _Solved(Distribution[Any]):
    _heading = "Solved chance"


def seat_scores(endings: Sequence[Result], chances: Sequence[Fraction | float]) -> Scores | None:
    """Each seat's distribution of scores, if every ending has them."""
    if not all(ending.scores for ending in endings):
        return None
    is_exact = not isinstance(chances[0], float)
    seats: dict[int, Counter[Any]] = {}
    for ending, chance in zip(endings, chances, strict=True):
        weight: Any = chance if is_exact else math.ceil(chance * _FLOAT_SCALE)
        for seat, score in enumerate(ending.scores or ()):
            seats.setdefault(seat, Counter())[score] += weight
    kind = Distribution if is_exact else _Solved
    return tuple(kind(dict(sorted(weights.items()))) for weights in seats.values())


@dataclass(frozen=True, repr=False)
class Odds:
    """Each seat's chance to win, and the turns still to play.

    `kind` is "exact" if `win` and `mean_turns` are fractions, and "solved" for floating point.
    `lengths[n]` is the chance of exactly n turns, listed until what is left is negligible.
    `scores` has each seat's distribution of final scores, in a game that keeps them.
    """

    kind: Literal["exact", "solved"]
    win: tuple[Fraction | float, ...]
    mean_turns: Fraction | float
    lengths: tuple[float, ...]
    scores: Scores | None = None

    @classmethod
    def solved(
        cls, win: Iterable[float], lengths: Sequence[float], scores: Scores | None = None
    ) -> Odds:
        """Odds in floating point, with the mean that the lengths give."""
        mean = math.fsum(turns * chance for turns, chance in enumerate(lengths))
        return cls("solved", tuple(map(float, win)), mean, tuple(lengths), scores)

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
