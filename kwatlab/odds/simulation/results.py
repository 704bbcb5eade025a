"""What simulated games came to."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from itertools import accumulate, chain
from typing import Any

from kwatlab.core.distribution import Distribution, Observed
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Result
from kwatlab.core.libraries import library
from kwatlab.core.text import counted, percent, quote
from kwatlab.odds import charts
from kwatlab.odds.simulation.estimates import Estimate, estimate_chance, estimate_mean
from kwatlab.odds.simulation.rows import Row, rows_frame
from kwatlab.odds.solved import Odds


@dataclass
class Counts:
    """Whole numbers alone, so that chunks add up to the same in any order."""

    winners: Counter[tuple[int, ...]] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    seat_scores: Counter[tuple[int, int]] = field(default_factory=Counter)
    cut_off: int = 0
    rows: tuple[list[Row], ...] = field(default=(), compare=False)
    """Each chunk's games, where they are kept."""

    def count(self, result: Result, turns: int) -> None:
        """Count one finished game."""
        self.winners[tuple(result.winners)] += 1
        self.lengths[turns] += 1
        self.seat_scores.update(enumerate(result.scores or ()))

    def __add__(self, other: Counts) -> Counts:
        return Counts(
            self.winners + other.winners,
            self.lengths + other.lengths,
            self.seat_scores + other.seat_scores,
            self.cut_off + other.cut_off,
            self.rows + other.rows,
        )


@dataclass(frozen=True, repr=False)
class Simulation:
    """Odds estimated from games played. Lengths and scores are those of the games that ended."""

    _players: int
    _counts: Counts
    seed: int
    seconds: float = field(compare=False)

    @property
    def games(self) -> int:
        """How many games were played, those cut off included."""
        return self._counts.lengths.total() + self.cut_off

    @property
    def cut_off(self) -> int:
        """How many games were stopped at the turn cap. Nobody wins those."""
        return self._counts.cut_off

    @property
    def win(self) -> tuple[Estimate, ...]:
        """Each seat's chance to win. Players who tie share the win equally."""
        wins = [Fraction()] * self._players
        for winners, games in self._counts.winners.items():
            for seat in winners:
                wins[seat] += Fraction(games, len(winners))
        return tuple(estimate_chance(float(won), self.games) for won in wins)

    @property
    def winners(self) -> Counter[tuple[int, ...]]:
        """How many games each set of seats won. The empty set has the draws and those cut off."""
        return self._counts.winners + Counter({(): self.cut_off})

    @property
    def lengths(self) -> Distribution[int] | None:
        """The turns that games took, weighted by how many took so long."""
        lengths = self._counts.lengths
        return Observed(dict(sorted(lengths.items()))) if lengths else None

    @property
    def mean_turns(self) -> Estimate | None:
        """The mean length of a game."""
        return estimate_mean(self._counts.lengths) if self._counts.lengths else None

    @property
    def median_turns(self) -> int | None:
        """The fewest turns within which half of all the games ended, if half did."""
        turns = sorted(self._counts.lengths)
        ended = accumulate(self._counts.lengths[length] for length in turns)
        return next((t for t, n in zip(turns, ended, strict=True) if 2 * n >= self.games), None)

    @property
    def scores(self) -> tuple[Distribution[int], ...] | None:
        """Each seat's final scores, weighted by how often they came, in a game that keeps them."""
        by_seat: dict[int, dict[int, int]] = {}
        for (seat, score), games in sorted(self._counts.seat_scores.items()):
            by_seat.setdefault(seat, {})[score] = games
        return tuple(map(Observed, by_seat.values())) or None

    @property
    def mean_score(self) -> tuple[Estimate, ...] | None:
        """Each seat's mean score, in a game that keeps one."""
        return tuple(estimate_mean(scores.weights) for scores in self.scores or ()) or None

    def plot(self, ax: Any = None, *, of: str = "win", solved: Odds | None = None) -> Any:
        """Chart "win" or "lengths" with matplotlib, and return its axes.

        `solved` is the result of `solve` for the same game, to draw over the estimates.
        """
        if solved is not None and not (
            isinstance(solved, Odds) and len(solved.win) == self._players
        ):
            raise BadSetting(
                f"Give the odds of the same game, as in solved=solve(game), not {quote(solved)}."
            )
        ax, label = charts.chart(ax, of, self._players), f"{self.games:,} simulated"
        if of == "win":
            charts.estimated_wins(ax, self.win, f"{label}, with 95% intervals")
        else:
            charts.estimated_lengths(ax, self._counts.lengths, self.games, label)
        if solved:
            solved._draw(ax, of, over=True)
        return charts.add_legend(ax)

    def to_pandas(self) -> Any:
        """A data frame with a row for each seat, or for each game after `simulate(rows=True)`."""
        if self._counts.rows:
            return rows_frame(chain.from_iterable(self._counts.rows), self._players)
        columns: dict[str, object] = {"seat": range(self._players), "games": self.games}
        for name, estimates in (("win", self.win), ("score", self.mean_score)):
            if estimates:
                columns[name] = [one.value for one in estimates]
                columns[f"{name}_low"] = [one.low for one in estimates]
                columns[f"{name}_high"] = [one.high for one in estimates]
        return library("pandas").DataFrame(columns)

    def __repr__(self) -> str:
        return "\n".join([self._heading(), *(f"{name}: {text}" for name, text in self._rows())])

    def _repr_html_(self) -> str:
        rows = (f"<tr><th scope=row>{name}</th><td>{text}</td></tr>" for name, text in self._rows())
        return f"<table><caption>{escape(self._heading())}</caption>{''.join(rows)}</table>"

    def _heading(self) -> str:
        return f"Estimated from {counted(self.games, 'game')}, with 95% intervals"

    def _rows(self) -> list[tuple[str, str]]:
        rows = [(f"Seat {seat} wins", _with_interval(win)) for seat, win in enumerate(self.win)]
        for seat, score in enumerate(self.mean_score or ()):
            rows.append((f"Seat {seat} scores", f"{score:.2f}"))
        if self.mean_turns:
            rows.append(("Mean turns", f"{self.mean_turns:.2f}"))
        if self.cut_off:
            rows.append(("Cut off unfinished, and won by nobody", counted(self.cut_off, "game")))
        return rows


def _with_interval(win: Estimate) -> str:
    return f"{percent(win.value, 2)} ({percent(win.low, 2)} to {percent(win.high, 2)})"
