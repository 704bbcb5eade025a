"""Whole games of Kwąt, simulated or solved. The engines load here, when they are first needed."""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from kwatlab.core.text import percent
from kwatlab.core.work import Work
from kwatlab.course.tables import require, require_known_rules
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.chains.limits import Endless, TooLarge

MOST_PLAYERS = 8
MOST_TOKENS = 20
ESTIMATE_GAMES = 200_000
_MOST_POSITIONS = 150_000
# A click must be answered soon, even if weighted dice make games very long.
_MOST_TURNS = 2000
_PILOT_GAMES = 200


def require_whole_games(table: Kwat, title: str) -> None:
    """Refuse a table whose games may be too long to play by the thousand, or never end."""
    require_known_rules(table, title)
    for size, most, what in (
        (table.players, MOST_PLAYERS, "players"),
        (max(table.start().hands), MOST_TOKENS, "tokens each"),
        (table.pot, MOST_TOKENS, "tokens in the pot"),
    ):
        require(
            size <= most,
            title,
            f"With {size:,} {what}, games take too long to play by the thousand.",
            f"Choose at most {most} {what}.",
        )
    if table.changes_faces:
        require(
            sum(wins_in(table, _PILOT_GAMES, Random(1), most_turns=_MOST_TURNS // 2))
            == _PILOT_GAMES,
            title,
            f"With these faces, games can last over {_MOST_TURNS // 2:,} turns.",
            "Let the dice move more tokens at a time, or start with fewer.",
        )
        return
    ends = table.acting_die[Acting.RAHI] * table.counting_die[Counting.NANARA]
    require(
        200 * ends >= 1,
        title,
        "With these weights, rahi nanarą is rarer than 1 roll in 200, so games may not end.",
        "Give rahi and nanarą more weight.",
    )


def bots_for(table: Kwat, first: str) -> list[str]:
    """That bot in the first seat, and players who always roll in the others."""
    return [first, *["roller"] * (table.players - 1)]


def wins_in(
    table: Kwat, games: int, rng: Random, first: str = "roller", most_turns: int = _MOST_TURNS
) -> tuple[int, ...]:
    """How many of so many games each seat wins."""
    from kwatlab.odds.simulation.running import simulate

    seed = int(rng.random() * 2**32)
    played = simulate(table, bots_for(table, first), games, seed, most_turns=most_turns)
    return tuple(round(share.value * games) for share in played.win)


class WinChances(NamedTuple):
    """Each seat's chance to win. `margin` is how far out an estimate may be, and 0 if solved."""

    by_seat: Sequence[float]
    margin: float

    @property
    def method(self) -> str:
        """Where the figures come from."""
        if not self.margin:
            return (
                "These chances are worked out from the rules, with no rolling. Did one of your "
                "brackets leave out the true chance? By luck, about 1 in 20 does."
            )
        return (
            f"This table is too large to work out here, so these are estimates from "
            f"{ESTIMATE_GAMES:,} games. Each may be out by {100 * self.margin:.1f} "
            "percentage points."
        )


def looks_equal(one: float, other: float, margin: float) -> bool:
    """Whether two chances are printed alike, or are estimates too rough to tell apart."""
    return percent(one) == percent(other) or abs(one - other) < 2 * margin


def win_chances(table: Kwat, first: str = "roller") -> Work[WinChances]:
    """The chances, in slices: solved if the table is small enough, and otherwise estimated."""
    from kwatlab.odds.simulation.running import simulating
    from kwatlab.odds.solver import solving

    bots = bots_for(table, first)
    positions = math.comb(sum(table.start().hands) + table.players + table.pot - 1, table.players)
    if positions * (1 + (table.pass_limit or 0) * (first == "passer")) <= _MOST_POSITIONS:
        try:
            odds = yield from solving(table, bots, exact=False)
        except (TooLarge, Endless):
            pass
        else:
            return WinChances([float(chance) for chance in odds.win], 0)
    latest = yield from simulating(table, bots, ESTIMATE_GAMES, seed=1, first_chunk=5000)
    margin = max(share.high - share.value for share in latest.win)
    return WinChances([share.value for share in latest.win], margin)
