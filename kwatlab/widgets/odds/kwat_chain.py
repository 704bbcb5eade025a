"""A tiny table of Kwąt in the Markov explorer, seen from the roller's seat with nobody passing."""

from fractions import Fraction
from math import comb
from random import Random
from string import ascii_uppercase
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.games.kwat.dice import Roll
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.odds.matrix import seen_from_roller, transition_matrix
from kwatlab.odds.solver import solve
from kwatlab.widgets.kwat.scene import dice_scene, table_scene
from kwatlab.widgets.odds.budget import MOST_DRAWN
from kwatlab.widgets.odds.figures import Figure, figure

_NAMES = ("Roller", "Next", "Third", "Fourth")
_ENDINGS = {"roller wins": "Win", "roller loses": "Lose"}


class KwatChain:
    """States are numbered as in the matrix, and all of them are drawn."""

    def __init__(self, game: Kwat) -> None:
        if _most_states(game) > MOST_DRAWN:
            raise BadSetting(
                f"The explorer can draw {MOST_DRAWN} states, and this table has more. "
                "Try fewer players or tokens, such as 2 players with 2 tokens and a pot of 1."
            )
        solve(game)  # Refuses dice with which the game might never end.
        self.game, self.matrix = game, transition_matrix(game)
        self._worked_out: dict[int, dict[str, Figure]] = {}

    def __len__(self) -> int:
        return len(self.matrix.labels)

    def drawn(self, state: int) -> list[int]:
        """The states on screen while this one is lit."""
        return list(range(len(self)))

    def is_ending(self, state: int) -> bool:
        """Whether the game is over there."""
        return state >= len(self.matrix.states)

    def scene(self, state: int) -> dict[str, Any]:
        """The chain with one state lit."""
        labels, live, total = self.matrix.labels, len(self.matrix.states), self.game.rolls.total
        return {
            "size": [self.game.players, self.game.tokens, self.game.pot],
            "rules": self.game.rules(),
            "ownGame": None,
            "whole": True,
            "names": [*ascii_uppercase[:live], *(_ENDINGS[label] for label in labels[live:])],
            "labels": labels,
            "live": live,
            "total": total,
            "rounded": False,
            "ways": [
                [int(row.get(to, 0) * total) for to in range(len(labels))]
                for row in self.matrix.rows
            ],
            "position": None if self.is_ending(state) else self._position_scene(state),
        }

    def step(self, state: int, rng: Random) -> tuple[int, dict[str, Any]]:
        """Where one roll leads, with its story and dice."""
        position, roll = self.matrix.states[state], self.game.rolls.sample(rng)
        events = self.game.outcome(position, roll).events
        story = self.game.narrate(events, _NAMES)
        return self._after(position, roll), {"story": story, **dice_scene(events)}

    def _position_scene(self, state: int) -> dict[str, Any]:
        position = self.matrix.states[state]
        if state not in self._worked_out:
            odds = solve(self.game, position=position)
            figures = {"win": figure(odds.win[0]), "meanTurns": figure(Fraction(odds.mean_turns))}
            self._worked_out[state] = figures
        rolls: list[list[tuple[str, int]]] = [[] for _ in self.matrix.labels]
        for roll, ways in self.game.rolls.weights.items():
            rolls[self._after(position, roll)].append((str(roll), ways))
        table = table_scene(self.game, position, (), _NAMES[: self.game.players])
        return {"table": table, "rolls": rolls, **self._worked_out[state]}

    def _after(self, position: Position, roll: Roll) -> int:
        after = self.game.outcome(position, roll).state
        if result := self.game.result(after):
            ending = "roller wins" if result.winners == (0,) else "roller loses"
            return self.matrix.labels.index(ending)
        return self.matrix.states.index(seen_from_roller(self.game, after))


def _most_states(game: Kwat) -> int:
    """The ways to share the tokens among the pot, the roller and at least one other player."""
    tokens = sum(game.start().hands) + game.pot
    return sum(
        comb(tokens - 1, left) * (comb(game.players - 1, left - 1) if game.revive else 1)
        for left in range(2, game.players + 1)
    )
