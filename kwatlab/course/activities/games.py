"""Activities that play whole games: two ways to play, the seats, and a table of one's own."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from kwatlab.core.checks import one_of, read_setting, true_or_false, whole_number
from kwatlab.core.text import percent
from kwatlab.course.outcomes import Chance, ChancePart, check_total, whole_numbers
from kwatlab.course.tables import changed_faces, meanings, player_names
from kwatlab.course.tallies import Tally, pairs_tally, piles_tally
from kwatlab.course.whole_games import MOST_TOKENS, wins_in
from kwatlab.games.kwat.rules import DESIGN_RULES, Kwat

PLANS = {"roller": "Always roll", "passer": "Pass when you can"}
MATCH_SIZES = (10, 100, 1000, 10_000)
DESIGN_GAMES = 20_000
MOST_DESIGNS = 8


class Played(NamedTuple):
    """Each seat's wins in so many games at a table."""

    table: Kwat
    games: int
    wins: tuple[int, ...]

    @property
    def gap(self) -> float:
        """The best seat's share less the worst's."""
        return (max(self.wins) - min(self.wins)) / self.games

    @property
    def unfinished(self) -> int:
        """How many games went on so long that they were stopped."""
        return self.games - sum(self.wins)

    def plain(self) -> dict[str, Any]:
        """The games and the wins, for a pupil's answers."""
        return {"games": self.games, "wins": list(self.wins)}


def _more(before: Played, games: int, chance: Chance, first: str = "roller") -> Played:
    """The wins after playing on to that many games. The outcome is each seat's further wins."""
    table, more = before.table, games - before.games
    outcome = chance(lambda rng: list(wins_in(table, more, rng, first)))
    added = whole_numbers("The seats' wins", outcome, table.players, more)
    check_total(f"The wins in {more:,} games", added, range(more + 1))
    return Played(table, games, tuple(map(sum, zip(before.wins, added, strict=True))))


def _unplayed(table: Kwat) -> Played:
    return Played(table, 0, (0,) * table.players)


def next_size(sizes: Sequence[int], played: Played) -> int | None:
    """The number of games to play on to, if any is left."""
    return next((size for size in sizes if size > played.games), None)


@dataclass(frozen=True, eq=False)
class Match(ChancePart[dict[str, Played]]):
    """Try both plans in the first seat, against players who always roll."""

    is_slow = True

    table: Kwat

    def start(self, rng: Random) -> dict[str, Played]:
        return dict.fromkeys(PLANS, _unplayed(self.table))

    def play(self, state: dict[str, Played], move: Any, chance: Chance) -> dict[str, Played]:
        plan = one_of("The plan", move, PLANS)
        if (size := next_size(MATCH_SIZES, state[plan])) is None:
            raise self.refusal()
        return state | {plan: _more(state[plan], size, chance, plan)}

    def is_done(self, state: dict[str, Played]) -> bool:
        return all(played.games == MATCH_SIZES[-1] for played in state.values())

    def value(self, state: dict[str, Played]) -> dict[str, Any]:
        return {plan: played.plain() for plan, played in state.items()}

    def tally(self) -> Tally:
        return pairs_tally(
            self.key,
            list(PLANS.values()),
            len(PLANS) * MATCH_SIZES[-1],
            lambda value: [(value[plan]["wins"][0], value[plan]["games"]) for plan in PLANS],
        )

    def summary(self, state: dict[str, Played]) -> str:
        tried = ((PLANS[plan], played) for plan, played in state.items() if played.games)
        return " ".join(
            f"{name}: {percent(Fraction(one.wins[0], one.games))}." for name, one in tried
        )


@dataclass(frozen=True, eq=False)
class SeatWins(ChancePart[Played]):
    """Count each seat's wins, playing on to each of the `sizes` in turn. Everyone always rolls."""

    is_slow = True

    table: Kwat
    sizes: Sequence[int]

    def start(self, rng: Random) -> Played:
        return _unplayed(self.table)

    def play(self, state: Played, move: Any, chance: Chance) -> Played:
        if move != "more" or (size := next_size(self.sizes, state)) is None:
            raise self.refusal()
        return _more(state, size, chance)

    def is_done(self, state: Played) -> bool:
        return next_size(self.sizes, state) is None

    def value(self, state: Played) -> dict[str, Any]:
        return {"simulated": dict(zip(player_names(self.table), state.wins, strict=True))}

    def tally(self) -> Tally:
        return piles_tally(self.key, player_names(self.table), self.sizes[-1])

    def summary(self, state: Played) -> str:
        shares = (percent(Fraction(wins, state.games or 1)) for wins in state.wins)
        return f"{', '.join(shares)} in {state.games:,} games" if state.games else ""


@dataclass(frozen=True, eq=False)
class Redesign(ChancePart[tuple[Played, ...]]):
    """Change the tokens, the pot, the revival rule and what the faces do, and test each design.

    A move is [tokens, pot, revive], and then perhaps the table's `DESIGN_RULES` as typed.
    """

    is_slow = True

    table: Kwat

    def start(self, rng: Random) -> tuple[Played, ...]:
        return ()

    def play(self, state: tuple[Played, ...], move: Any, chance: Chance) -> tuple[Played, ...]:
        match move:
            case [tokens, pot, revive, *typed] if len(state) < MOST_DESIGNS and len(typed) < 2:
                design = replace(
                    self.table,
                    tokens=whole_number("Each player's tokens", tokens, 1, MOST_TOKENS),
                    pot=whole_number("The pot", pot, 1, MOST_TOKENS),
                    revive=true_or_false("The revive rule", revive),
                    **(self._design_rules(typed[0]) if typed else {}),
                )
                whole_number("A seat's tokens", max(design.start().hands), 1, MOST_TOKENS)
                return (*state, _more(_unplayed(design), DESIGN_GAMES, chance))
        raise self.refusal()

    def _design_rules(self, typed: object) -> dict[str, Any]:
        if not isinstance(typed, dict) or not all(isinstance(v, str) for v in typed.values()):
            raise self.refusal()
        return {one_of("A rule", rule, DESIGN_RULES): read_setting(typed[rule]) for rule in typed}

    def is_done(self, state: tuple[Played, ...]) -> bool:
        return len(state) >= 2

    def value(self, state: tuple[Played, ...]) -> dict[str, Any]:
        designs = [
            {"tokens": one.table.tokens, "pot": one.table.pot, "revive": one.table.revive}
            | {rule: list(items) for rule in DESIGN_RULES if (items := getattr(one.table, rule))}
            | one.plain()
            for one in state
        ]
        return {"designs": designs}

    def name(self, design: dict[str, Any]) -> str:
        """One of a value's designs, in words."""
        revival = "revival" if design["revive"] else "no revival"
        own: dict[str, Any] = {rule: design.get(rule) for rule in DESIGN_RULES}
        table = replace(
            self.table, tokens=design["tokens"], pot=design["pot"], revive=design["revive"], **own
        )
        changes = "".join(f"; {side}: {meanings(table)[side]}" for side in changed_faces(table))
        return f"{table.starting_tokens()}, pot {table.pot}, {revival}{changes}"
