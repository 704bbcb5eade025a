"""A game's transition matrix, with a label on every state."""

from __future__ import annotations

from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from html import escape
from typing import Any

import numpy as np

from kwatlab.core.bots import Bots
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.guard import has_rules_of
from kwatlab.core.libraries import library
from kwatlab.core.record import Record
from kwatlab.core.text import counted, listing, quote
from kwatlab.core.work import finish
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.odds.chains.listing import list_positions
from kwatlab.odds.chains.stages import Floats
from kwatlab.odds.kwat.chains import big_number, chain_for, nobody_passes, seated_chain
from kwatlab.odds.setups import read_setup

MOST_STATES = 50_000
MOST_DENSE = 5000
_MOST_DRAWN = 30


@dataclass(frozen=True, repr=False)
class TransitionMatrix:
    """The chance of going from each state to each other in one turn.

    The live `states` come first, beginning with the start, and then the endings, which lead to
    themselves. `labels` names them all, and each of the `rows` maps a column to its fraction.
    """

    states: tuple[Any, ...]
    labels: tuple[str, ...]
    rows: tuple[dict[int, Fraction], ...]
    from_roller: bool

    def row(self, label: str) -> dict[str, Fraction]:
        """Where one state leads, by label."""
        if label not in self.labels:
            raise BadSetting(f"No state is called {quote(label)}. Try “{self.labels[0]}”.")
        return {self.labels[to]: p for to, p in self.rows[self.labels.index(label)].items()}

    def to_numpy(self) -> Floats:
        """A square array, in the order of `labels`."""
        if len(self.rows) > MOST_DENSE:
            raise BadSetting(
                f"A full matrix can have {MOST_DENSE:,} states, and this has {len(self.rows):,}. "
                "Use to_scipy(), which leaves out the zeros."
            )
        chances, places = self._entries()
        matrix = np.zeros((len(self.rows),) * 2)
        matrix[places] = chances
        return matrix

    def to_scipy(self) -> Any:
        """A sparse array, in the order of `labels`."""
        return library("scipy.sparse").csr_array(self._entries(), shape=(len(self.rows),) * 2)

    def to_pandas(self) -> Any:
        """A data frame, with the labels on both axes."""
        frame = library("pandas").DataFrame(self.to_numpy(), self.labels, self.labels)
        return frame.rename_axis(index="from", columns="to")

    def _entries(self) -> tuple[list[float], tuple[list[int], list[int]]]:
        sources = [at for at, row in enumerate(self.rows) for _ in row]
        targets = [to for row in self.rows for to in row]
        return [float(p) for row in self.rows for p in row.values()], (sources, targets)

    def __repr__(self) -> str:
        endings = counted(len(self.labels) - len(self.states), "ending")
        view = ", seen from the roller's seat" if self.from_roller else ""
        return f"<transition matrix: {counted(len(self.states), 'live state')} and {endings}{view}>"

    def _repr_html_(self) -> str | None:
        if len(self.rows) > _MOST_DRAWN:
            return None
        names = [escape(label) for label in self.labels]
        head = "".join(f"<th scope=col>{name}</th>" for name in names)
        body = "".join(
            f"<tr><th scope=row>{name}</th>"
            + "".join(f"<td>{row.get(to, '·')}</td>" for to in range(len(names)))
            + "</tr>"
            for name, row in zip(names, self.rows, strict=True)
        )
        return f"<table><thead><tr><th>From \\ to</th>{head}</tr></thead>{body}</table>"


def transition_matrix(
    game: Game[Any, Any] | Record[Any, Any], bots: Bots = None, *, by_seat: bool = False
) -> TransitionMatrix:
    """The matrix over every state that these bots can reach.

    Kwąt in which nobody passes is seen from the roller's seat, unless `by_seat` is true.
    """
    game, start, seated = read_setup(game, bots)
    if game.result(start):
        raise BadSetting("This game is over, so it has no more turns. Step back, or start anew.")
    from_roller = False
    if has_rules_of(game, Kwat):
        from_roller = not by_seat and nobody_passes(game, seated)
        chain = (chain_for if from_roller else seated_chain)(game, start, seated, False)
        if chain.size > MOST_STATES:
            raise BadSetting(
                f"This table has {big_number(chain.size)} states, and a matrix can have "
                f"{MOST_STATES:,}. Use fewer players or tokens, or get the odds from kwatlab.solve."
            )
    seen_as = [partial(seen_from_roller, game)] if from_roller else []
    found = finish(list_positions(game, start, seated, MOST_STATES, *seen_as))

    live = len(found.positions)
    names = [_label(state, from_roller) for state in found.positions]
    if len(set(names)) < live:
        names = [f"{place}: {name}" for place, name in enumerate(names)]
    endings = [ending_label(ending.winners, from_roller) for ending in found.endings]
    distinct = sorted(set(endings))
    rows: list[dict[int, Fraction]] = [{} for _ in range(live)]
    for row, weights in zip(rows, found.rows, strict=True):
        total = sum(weights.values())
        for to, weight in weights.items():
            column = to if to >= 0 else live + distinct.index(endings[~to])
            row[column] = row.get(column, 0) + Fraction(weight, total)
    rows += [{live + place: Fraction(1)} for place in range(len(distinct))]
    in_order = tuple(dict(sorted(row.items())) for row in rows)
    return TransitionMatrix(tuple(found.positions), (*names, *distinct), in_order, from_roller)


def seen_from_roller(game: Any, position: Position) -> Position:
    """The table turned until the roller is in seat 0, and closed up if the rules say so."""
    hands = position.hands[position.seat :] + position.hands[: position.seat]
    if not game.revive:
        hands = tuple(sorted(hands, key=lambda hand: hand == 0))
    return Position(hands, position.pot, 0, (0,) * len(hands), position.rolling, position.acting)


def _label(state: Any, from_roller: bool) -> str:
    if not isinstance(state, Position):
        return str(state)
    label = f"{'-'.join(map(str, state.hands))}, pot {state.pot}"
    if not from_roller:
        label += f", seat {state.seat}"
    if any(state.passes):
        label += f", passes {'-'.join(map(str, state.passes))}"
    return label + (f", {state.acting or 'rolling'}" if state.rolling else "")


def ending_label(winners: tuple[int, ...], from_roller: bool = False) -> str:
    """An ending in words. The matrix has its endings in the order of these."""
    if from_roller:
        return "roller wins" if winners == (0,) else "roller loses"
    if len(winners) > 1:
        return f"seats {listing(winners)} win"
    return f"seat {winners[0]} wins" if winners else "nobody wins"
