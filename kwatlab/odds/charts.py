"""Charts of solved and simulated odds, drawn with matplotlib."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any

from kwatlab.core.checks import one_of
from kwatlab.core.showing import axes
from kwatlab.odds.simulation.estimates import Estimate

_SHARE_OF_GAMES_SHOWN = 0.999
_INK = "#2a2520"


def chart(ax: Any, of: str, players: int) -> Any:
    """Labelled axes for each seat's chance to win, or for the lengths of games."""
    one_of("What to plot", of, ("win", "lengths"))
    ax = axes(ax)
    if of == "win":
        ax.set(xlabel="Seat", ylabel="Chance to win", xticks=range(players))
    else:
        ax.set(xlabel="Turns", ylabel="Share of games")
    return ax


def estimated_wins(ax: Any, wins: Sequence[Estimate], label: str) -> None:
    """A bar for each seat, with its interval."""
    reach = [[win.value - win.low for win in wins], [win.high - win.value for win in wins]]
    ax.bar(range(len(wins)), [win.value for win in wins], yerr=reach, capsize=6, label=label)


def estimated_lengths(ax: Any, lengths: Mapping[int, int], games: int, label: str) -> None:
    """A bar for each number of turns."""
    turns = range(max(lengths, default=0) + 1)
    edges = [n - 0.5 for n in range(len(turns) + 1)]
    ax.stairs([lengths.get(n, 0) / games for n in turns], edges, fill=True, label=label)


def solved_wins(ax: Any, wins: Sequence[float], label: str, *, over: bool) -> None:
    """A bar for each seat, or a mark to go over an estimate's."""
    seats = range(len(wins))
    if over:
        ax.plot(seats, wins, "D", color=_INK, markerfacecolor="white", label=label, zorder=3)
    else:
        ax.bar(seats, wins, label=label)


def solved_lengths(ax: Any, lengths: Sequence[float], label: str, *, over: bool) -> None:
    """A line, without the long tail that holds almost no games."""
    shown = 1 + sum(ended < _SHARE_OF_GAMES_SHOWN for ended in accumulate(lengths))
    ax.plot(lengths[:shown], color=_INK if over else None, label=label)


def add_legend(ax: Any) -> Any:
    """The axes, with a legend above, where it hides no bar."""
    ax.legend(loc="lower left", bbox_to_anchor=(0, 1), ncols=2, frameon=False)
    return ax
