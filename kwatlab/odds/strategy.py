"""Any game solved for every state at once: its odds, the best reply to bots, and optimal play."""

from collections import deque
from collections.abc import Hashable
from typing import Any, cast

from kwatlab.core.bots import Bots, named_bots, seat_bots
from kwatlab.core.checks import whole_number
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.guard import has_rules_of
from kwatlab.core.policy import Decision, Policy
from kwatlab.core.record import Record
from kwatlab.core.text import quote
from kwatlab.core.work import Work, finish, part
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds import tables as kwat_tables
from kwatlab.odds.chains.graph import Graph, list_states
from kwatlab.odds.chains.limits import MOST_STATES, check_it_ends
from kwatlab.odds.chains.sweeps import Solution, best_reply, minimax
from kwatlab.odds.setups import Setup, advising, read_setup

GameOrRecord = Game[Any, Any] | Record[Any, Any]

_LISTING_SHARE = 0.8


class OddsTable:
    """The solved chances from every state that can follow the one that they were solved from."""

    kind = "solved"

    def __init__(self, game: Game[Any, Any], graph: Graph, solution: Solution) -> None:
        self.game, self._numbers, self._solution = game, graph.numbers, solution
        check_it_ends(solution.chances[0].sum())

    def win(self, position: Any = None) -> tuple[float, ...]:
        """Each seat's chance to win from a state, or from the start."""
        chances = self._solution.chances[self._number(self._or_start(position))]
        return tuple(chances[: self.game.players].tolist())

    def worth(self, position: Any = None) -> dict[str, float]:
        """For each choice open to the player whose turn it is, that player's chance to win."""
        game, state = self.game, self._or_start(position)
        if not isinstance(seat := game.mover(state), int):
            return {}
        return {
            game.write_move(move): self.win(game.advance(state, move).state)[seat]
            for move in game.choices(state)
        }

    def hint(self, position: Any = None) -> str | None:
        """The choice that is worth most, or None if there is no choice to make."""
        worth = self.worth(position)
        return max(worth, key=worth.__getitem__, default=None)

    def _or_start(self, position: Any) -> Hashable:
        state: Hashable = self.game.start() if position is None else position
        self._number(state)
        return state

    def _number(self, state: Hashable) -> int:
        try:
            return self._numbers[state]
        except (KeyError, TypeError):
            raise BadSetting(
                f"{quote(state)} is not a state that can follow the one these odds were solved "
                "from. Solve the game from its start, and give the state of one of its records."
            ) from None

    def __repr__(self) -> str:
        return f"<solved odds for {len(self._numbers):,} states>"


class Strategy(OddsTable):
    """A bot that plays as well as can be in the `seats` that it was made for, with its odds."""

    def __init__(
        self, game: Game[Any, Any], graph: Graph, solution: Solution, seats: tuple[int, ...]
    ) -> None:
        super().__init__(game, graph, solution)
        self.seats, self._by_view = seats, graph.by_view
        self.__name__ = "optimal" if len(seats) == game.players else "best reply"

    def __call__(self, decision: Decision) -> Distribution[Any]:
        if decision.seat not in self.seats or decision.game != self.game:
            raise BadSetting(
                f"This strategy was solved for {self._solved_for()} under its own rules. "
                "Make another with best_strategy(game, against, seat)."
            )
        state = self._by_view.get((decision.seat, decision.view), decision.view)
        return Distribution([self._move(state)])

    def hint(self, position: Any = None) -> str | None:
        """The move that this bot makes. In another's seat, the choice that is worth most."""
        state = self._or_start(position)
        if self.game.mover(state) in self.seats:
            return self.game.write_move(self._move(state))
        return super().hint(state)

    def _move(self, state: Hashable) -> Any:
        pick = self._solution.picks[self._number(state)]
        return self.game.choices(state)[int(pick)]

    def _solved_for(self) -> str:
        return "both seats" if len(self.seats) > 1 else f"seat {self.seats[0]}"

    def __repr__(self) -> str:
        return f"<best strategy for {self._solved_for()}, over {len(self._numbers):,} states>"


# For the bot named "best". Each can fill hundreds of megabytes, and the odds lab compares two.
_latest: deque[Strategy] = deque(maxlen=2)


@advising()
def odds_table(game: GameOrRecord, bots: Bots = None) -> OddsTable | kwat_tables.OddsTable:
    """The odds with these bots, for every state of a game or of the rest of a record."""
    return finish(tabulating(game, bots))


@advising()
def best_strategy(
    game: GameOrRecord, against: Bots = None, seat: int = 0
) -> Strategy | kwat_tables.Strategy:
    """The best reply to the other seats' bots, in any game that hides nothing.

    Against "best" in a game for two, it is optimal play.
    """
    return finish(optimising(game, against, seat))


def tabulating(
    game: GameOrRecord, bots: Bots = None, *, most: int = MOST_STATES
) -> Work[OddsTable | kwat_tables.OddsTable]:
    """`odds_table` in slices. `most` limits the states of a game that has to be listed."""
    rules, start, seated = _read(game, bots)
    if has_rules_of(rules, Kwat):
        return (yield from kwat_tables.tabulating(cast(kwat_tables.KwatOrRecord, game), bots))
    graph = yield from part(list_states(rules, start, seated, most), 0, _LISTING_SHARE)
    solution = yield from part(best_reply(graph, rules.players), _LISTING_SHARE, 1)
    return OddsTable(rules, graph, solution)


def optimising(
    game: GameOrRecord, against: Bots = None, seat: int = 0, *, most: int = MOST_STATES
) -> Work[Strategy | kwat_tables.Strategy]:
    """`best_strategy` in slices. `most` limits the states of a game that has to be listed."""
    table = game.game if isinstance(game, Record) else game
    if against == "best" and isinstance(table, Game) and against not in named_bots(table):
        raise BadSetting(
            "Optimal play is for one or two players. With more, name the others' bots, as in "
            'best_strategy(game, against="random").'
        )
    rules, start, seated = _read(game, against)
    if has_rules_of(rules, Kwat):
        return (
            yield from kwat_tables.optimising(cast(kwat_tables.KwatOrRecord, game), against, seat)
        )
    seat = whole_number("The seat", seat, 0, rules.players - 1)
    rivals = [bot for place, bot in enumerate(seat_bots(rules, against)) if place != seat]
    if rivals in ([], ["best"]):
        return (yield from optimal_play(rules, start, most))
    bots: list[Policy | None] = [*seated[:seat], None, *seated[seat + 1 :]]
    graph = yield from part(list_states(rules, start, bots, most), 0, _LISTING_SHARE)
    solution = yield from part(best_reply(graph, rules.players, seat), _LISTING_SHARE, 1)
    return Strategy(rules, graph, solution, (seat,))


def optimal_play(game: Game[Any, Any], start: Hashable, most: int = MOST_STATES) -> Work[Strategy]:
    """The strategy for every seat of a game for one or two."""
    for known in _latest:
        if known.game == game and start in known._numbers:
            return known
    seats = tuple(range(game.players))
    graph = yield from part(list_states(game, start, [None] * len(seats), most), 0, _LISTING_SHARE)
    if game.players == 1:
        solution = yield from part(best_reply(graph, 1), _LISTING_SHARE, 1)
    else:
        solution, stalls = yield from part(minimax(graph), _LISTING_SHARE, 1)
        if stalls:
            raise BadSetting(
                "A player who is losing can make this game go on for ever, so best play has no "
                "odds. Add a rule that ends it, such as a draw after so many turns."
            )
    _latest.append(strategy := Strategy(game, graph, solution, seats))
    return strategy


def _read(game: GameOrRecord, bots: Bots) -> Setup:
    setup = read_setup(game, bots)
    if setup.game.mover(setup.position) is None:
        raise BadSetting("This game is over. Step back, or solve it from its start.")
    return setup
