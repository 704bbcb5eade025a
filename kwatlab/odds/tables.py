"""Kwąt solved for every position at once, and the best way to pass."""

from collections.abc import Sequence

import numpy as np

from kwatlab.core.bots import Bots
from kwatlab.core.checks import whole_number
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.guard import has_rules_of
from kwatlab.core.policy import Decision, Policy
from kwatlab.core.record import Record
from kwatlab.core.text import quote
from kwatlab.core.work import Work, finish, part
from kwatlab.games.kwat.rules import Kwat, KwatMove
from kwatlab.games.kwat.state import Choice, Position
from kwatlab.odds.chains.limits import check_it_ends
from kwatlab.odds.chains.stages import Floats
from kwatlab.odds.kwat.chains import (
    KwatChain,
    chain_for,
    check_position,
    check_size,
    once_rolled,
    seated_chain,
)
from kwatlab.odds.kwat.seated import SeatedChain
from kwatlab.odds.kwat.strategy import TIE, optimise
from kwatlab.odds.setups import read_setup

KwatOrRecord = Kwat | Record[Position, KwatMove]


class OddsTable:
    """The solved chances at a table, from every position that can follow the one it was made at."""

    kind = "solved"

    def __init__(self, chain: KwatChain, values: Floats) -> None:
        chain.stages.clear()
        self.game, self._chain, self._values = chain.game, chain, values

    def win(self, position: Position | None = None) -> tuple[float, ...]:
        """Each seat's chance to win from a position, or from the start."""
        win = self._win(self._checked(position))
        check_it_ends(win.sum())
        return tuple(win.tolist())

    def worth(self, position: Position | None = None) -> dict[str, float]:
        """For each choice open to the player whose turn it is, that player's chance to win."""
        position = self._checked(position)
        if self.game.mover(position) != position.seat:
            return {}
        return {
            str(choice): float(self._win(self.game.advance(position, choice).state)[position.seat])
            for choice in self.game.choices(position)
        }

    def hint(self, position: Position | None = None) -> str | None:
        """The choice that is worth more, "roll" if they are equal, and None if there is none."""
        if not (worth := self.worth(position)):
            return None
        return "pass" if worth.get("pass", 0) > worth["roll"] + TIE else "roll"

    def _checked(self, position: Position | None) -> Position:
        return check_position(self.game, self.game.start() if position is None else position)

    def _win(self, position: Position) -> Floats:
        landed = once_rolled(self.game, position)
        try:
            rows = [self._chain.by_seat(self._values, after) for after in landed]
        except LookupError:
            raise BadSetting(
                "That position cannot follow the one these odds were solved from. "
                "Solve the game from its start."
            ) from None
        return np.asarray(np.average(rows, axis=0, weights=list(landed.weights.values())))

    def __repr__(self) -> str:
        return f"<solved odds for {self._chain.size:,} positions>"


class Strategy(OddsTable):
    """A bot that passes as well as can be against the bots it was made for, with its odds."""

    def __init__(self, chain: SeatedChain, values: Floats, seat: int) -> None:
        super().__init__(chain, values)
        self.seat, self._passing = seat, chain.passing

    def __call__(self, decision: Decision) -> Distribution[Choice]:
        if decision.seat != self.seat or decision.game != self.game:
            raise BadSetting(
                f"This strategy was solved for seat {self.seat} at its own table. "
                "Make another with best_strategy(game, against, seat)."
            )
        try:
            passes = self._passing[self._chain.index(decision.view)]
        except LookupError:
            # Solving asks about some seatings that play never reaches.
            passes = False
        return Distribution([Choice.PASS if passes else Choice.ROLL])

    def __repr__(self) -> str:
        return f"<best strategy for seat {self.seat}, over {self._chain.size:,} positions>"


def odds_table(game: KwatOrRecord, bots: Bots = None) -> OddsTable:
    """The odds with these bots, for every position of a Kwąt table or of the rest of a record."""
    return finish(tabulating(game, bots))


def best_strategy(game: KwatOrRecord, against: Bots = None, seat: int = 0) -> Strategy:
    """The best reply to the other seats' bots. Against "best" at a table for two, optimal play."""
    return finish(optimising(game, against, seat))


def table_size(game: KwatOrRecord, bots: Bots = None, best_for: int | None = None) -> int:
    """The positions that `odds_table` would solve, or `best_strategy` for that seat."""
    table, start, seated = _read(game, bots)
    if best_for is None:
        return chain_for(table, start, seated, any_play=True).size
    return _free_seat(table, start, seated, best_for).size


def tabulating(game: KwatOrRecord, bots: Bots = None) -> Work[OddsTable]:
    """`odds_table` in slices."""
    table, start, seated = _read(game, bots)
    chain = chain_for(table, start, seated, any_play=True)
    check_size(chain, start)
    solved = OddsTable(chain, (yield from part(chain.solve(), 0, 1)))
    solved.win(start)
    return solved


def optimising(game: KwatOrRecord, against: Bots = None, seat: int = 0) -> Work[Strategy]:
    """`best_strategy` in slices."""
    table, start, seated = _read(game, against)
    chain, seat = _free_seat(table, start, seated, seat), int(seat)
    check_size(chain, start)
    yield from part(optimise(chain, seat), 0, 0.6)
    solved = Strategy(chain, (yield from part(chain.solve(), 0.6, 1)), seat)
    solved.win(start)
    return solved


def _read(game: KwatOrRecord, bots: Bots) -> tuple[Kwat, Position, list[Policy]]:
    table, start, seated = read_setup(game, bots)
    if not has_rules_of(table, Kwat):
        raise BadSetting(f"This is for Kwąt, not {quote(table.name)}. Use kwatlab.solve instead.")
    if table.result(start):
        raise BadSetting("This game is over. Step back, or solve it from its start.")
    return table, start, seated


def _free_seat(game: Kwat, start: Position, seated: Sequence[Policy], seat: int) -> SeatedChain:
    whole_number("The seat", seat, 0, game.players - 1)
    bots = [None if place == seat else bot for place, bot in enumerate(seated)]
    return seated_chain(game, start, bots, any_play=True)
