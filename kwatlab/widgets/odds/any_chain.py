"""Any game in the Markov explorer. One that is too large to draw is explored a state at a time."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, is_dataclass
from fractions import Fraction
from random import Random
from string import ascii_uppercase
from typing import Any, cast

from kwatlab.core.bots import Bots, seat_bots
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import CHANCE, Game
from kwatlab.core.lineup import Lineup
from kwatlab.core.policy import next_moves
from kwatlab.core.text import listing
from kwatlab.odds.chains.listing import one_turn
from kwatlab.odds.chains.soundness import check_listable
from kwatlab.odds.matrix import TransitionMatrix, ending_label, transition_matrix
from kwatlab.odds.setups import advising, read_setup
from kwatlab.odds.solver import solve
from kwatlab.widgets.game.facts import by_seat, facts, is_mover, named_parts, shortened
from kwatlab.widgets.game.position import dice_of
from kwatlab.widgets.odds.any_game import bot_name, describe, has_choices
from kwatlab.widgets.odds.budget import MOST_DRAWN
from kwatlab.widgets.odds.figures import figure

_MOST_ENDINGS, _MOST_NEIGHBOURS, _MOST_DICE = 12, 11, 12
_MOST_WAYS, _MOST_ROLLS, _LONGEST_LABEL = 1296, 216, 40


@dataclass(frozen=True)
class _Ending:
    winners: tuple[int, ...]


class AnyChain:
    """States are numbered as in the matrix. With no matrix, they are numbered as they are met."""

    @advising()
    def __init__(self, game: Game[Any, Any], bots: Bots) -> None:
        self.game, start, self._seated = read_setup(game, bots)
        if self.game.mover(start) is None:
            raise BadSetting("This game is over before it starts, so it has no chain to draw.")
        check_listable(game, start)
        self._description = describe(game) + _how_played(game, bots)
        self._names = Lineup.of(game.players).names
        self._numbers: dict[Hashable, int] = {start: 0}
        self._rows: dict[Hashable, dict[Hashable, Fraction]] = {}
        self._outlooks: dict[Hashable, dict[str, Any]] = {}
        self.matrix: TransitionMatrix | None = None
        if self._fits():
            self._outlook(start)  # Refuses a game that might never end.
            self.matrix = transition_matrix(game, bots)
            endings = [node for node in self._numbers if isinstance(node, _Ending)]
            endings.sort(key=lambda ending: ending_label(ending.winners))
            self._numbers = {node: n for n, node in enumerate([*self.matrix.states, *endings])}

    def __len__(self) -> int:
        return len(self._numbers)

    def drawn(self, state: int) -> list[int]:
        """The states on screen: all, or else this one and those that it most likely leads to."""
        if self.matrix:
            return list(range(len(self)))
        row = self._row(node := self._node(state))
        near = dict.fromkeys([node, *sorted(row, key=lambda to: -row[to])[:_MOST_NEIGHBOURS]])
        return [self._numbers[to] for to in sorted(near, key=lambda to: isinstance(to, _Ending))]

    def is_ending(self, state: int) -> bool:
        """Whether the game is over there."""
        return isinstance(self._node(state), _Ending)

    def scene(self, state: int) -> dict[str, Any]:
        """The chain with one state lit. Chances with no short denominator are percentages."""
        nodes, lit = list(map(self._node, self.drawn(state))), self._node(state)
        live = [node for node in nodes if not isinstance(node, _Ending)]
        endings = [node.winners for node in nodes if isinstance(node, _Ending)]
        rows = [self._row(node) if self.matrix or node == lit else {} for node in nodes]
        total = math.lcm(*(chance.denominator for row in rows for chance in row.values()))
        total, number = (100, float) if (rounded := total > _MOST_WAYS) else (total, int)
        return {
            "ownGame": self._description,
            "whole": self.matrix is not None,
            "names": [*ascii_uppercase[: len(live)], *map(self._ending_name, endings)],
            "labels": [*self._labels(live), *map(self._ending_label, endings)],
            "live": len(live),
            "total": total,
            "rounded": rounded,
            "ways": [[number(row.get(to, 0) * total) for to in nodes] for row in rows],
            "position": None if self.is_ending(state) else self._position(lit, nodes, total),
        }

    def step(self, state: int, rng: Random) -> tuple[int, dict[str, Any]]:
        """Where one turn leads, with its story and dice."""
        game, now = self.game, self._node(state)
        events: list[object] = []
        told, dice = [], []
        while moves := next_moves(game, now, self._seated):
            move = moves.sample(rng)
            told.append(game.write_move(move))
            dice += dice_of(game, moves, move) if game.mover(now) is CHANCE else []
            step = game.apply(now, move)
            now, events = step.state, [*events, *step.events]
            if step.ends_turn:
                break
        story = game.narrate(events, self._names) or f"The turn goes: {', '.join(told)}."
        thrown = [{**die, "fresh": True} for die in dice[-_MOST_DICE:]]
        return self._numbers[self._as_node(now)], {"story": shortened(story), "dice": thrown}

    def _fits(self) -> bool:
        """Follow the game until it is all known, or is too large to draw."""
        while waiting := [node for node in self._numbers if node not in self._rows]:
            self._row(waiting[0])
            endings = sum(isinstance(node, _Ending) for node in self._numbers)
            if len(self) - endings > MOST_DRAWN or endings > _MOST_ENDINGS:
                return False
        return True

    def _node(self, state: int) -> Any:
        return list(self._numbers)[state]

    def _as_node(self, state: Hashable) -> Hashable:
        result = self.game.result(state)
        return _Ending(tuple(result.winners)) if result else state

    def _row(self, node: Hashable) -> dict[Hashable, Fraction]:
        if node not in self._rows:
            ends = isinstance(node, _Ending)
            weights = {node: 1} if ends else one_turn(self.game, node, self._seated)
            row: dict[Hashable, Fraction] = {}
            total = sum(weights.values())
            for state, weight in weights.items():
                to = state if ends else self._as_node(state)
                self._numbers.setdefault(to, len(self))
                row[to] = row.get(to, 0) + Fraction(weight, total)
            self._rows[node] = row
        return self._rows[node]

    def _position(self, state: Hashable, nodes: Sequence[Hashable], total: int) -> dict[str, Any]:
        game, mover = self.game, self.game.mover(state)
        picture = game.picture(state, self._names)
        parts = first = by_seat(game.measures(state), game.players)
        if not (parts or picture):
            parts, first = named_parts(state), named_parts(game.start())
        table = {
            "names": self._names,
            "bots": [],
            "active": mover if isinstance(mover, int) else None,
            "picture": picture and {"address": picture.address, "description": picture.description},
            **facts(parts, first, game.players),
        }
        outlook = self._outlook(state) if self.matrix else {}
        return {"table": table, "rolls": self._rolls(state, nodes, total), **outlook}

    def _outlook(self, state: Hashable) -> dict[str, Any]:
        if state not in self._outlooks:
            odds = solve(self.game, self._seated, position=state)
            wins = list(map(figure, odds.win))
            self._outlooks[state] = {"wins": wins, "meanTurns": figure(odds.mean_turns)}
        return self._outlooks[state]

    def _rolls(self, state: Hashable, nodes: Sequence[Hashable], total: int) -> list[list[Any]]:
        """The outcomes that lead to each node, with their ways, if a turn is a single throw."""
        game = self.game
        rolls: dict[Hashable, list[tuple[str, int]]] = {}
        if game.mover(state) is CHANCE and len(chances := game.chances(state)) <= _MOST_ROLLS:
            for move, chance in chances.items():
                step, ways = game.advance(state, move), chance * total
                if not step.ends_turn and game.mover(step.state) is not None:
                    return [[] for _ in nodes]
                # A roll whose ways are not whole is named without them.
                roll = game.write_move(move), int(ways) if ways.denominator == 1 else 1
                rolls.setdefault(self._as_node(step.state), []).append(roll)
        return [rolls.get(node, []) for node in nodes]

    def _labels(self, states: Sequence[Hashable]) -> list[str]:
        """Each state by the named parts in which the states differ, or else as it is."""
        parts = [named_parts(state) for state in states]
        told = [
            name
            for name in (parts[0] if parts else ())
            if len(parts) == 1 or any(each.get(name) != parts[0][name] for each in parts)
        ]
        labels = [", ".join(_part(name, each.get(name)) for name in told) for each in parts]
        if len(set(labels)) < len(labels) or not all(map(_has_names, states)):
            labels = list(map(str, states))
        return [shortened(label, _LONGEST_LABEL) for label in labels]

    def _ending_name(self, winners: tuple[int, ...]) -> str:
        if self.game.players == 1:
            return "Win" if winners else "Lose"
        if len(winners) == 1:
            return f"P{winners[0] + 1}"
        return "+".join(str(seat + 1) for seat in winners) or "Draw"

    def _ending_label(self, winners: tuple[int, ...]) -> str:
        who = listing(self._names[seat] for seat in winners) or "nobody"
        return f"{who} {'share the win' if len(winners) > 1 else 'wins'}"


def _how_played(game: Game[Any, Any], bots: Bots) -> str:
    """The bots, on which the chances depend unless the game is pure chance."""
    if not has_choices(game):
        return ""
    names = [f"“{bot_name(bot)}”" for bot in seat_bots(game, bots)]
    if len(set(names)) == 1:
        return f", played by the bot {names[0]}"
    return shortened(f", played by the bots {listing(names)}")


def _part(name: str, value: object) -> str:
    if is_mover(name, value):
        return f"P{cast(int, value) + 1} to play"
    text = "-".join(map(str, value)) if type(value) is tuple else str(value)
    return f"{name.replace('_', ' ')} {text}"


def _has_names(state: object) -> bool:
    return is_dataclass(state) or hasattr(state, "_fields")
