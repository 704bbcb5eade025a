"""The Markov explorer."""

from fractions import Fraction
from math import comb
from string import ascii_uppercase
from typing import Any

import traitlets

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.pictures import Picture
from kwatlab.core.policy import seeded
from kwatlab.core.text import quote
from kwatlab.games.kwat.dice import Roll
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.odds.matrix import seen_from_roller, transition_matrix
from kwatlab.odds.solver import solve
from kwatlab.widgets.kwat.scene import dice_scene, table_scene
from kwatlab.widgets.odds.figures import Figure, figure
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.shared.links import Query, take_rules

MOST_STATES = 21
_TABLES = ((2, 1, 1), (2, 1, 2), (2, 2, 1), (2, 2, 2), (2, 3, 1), (2, 3, 2), (3, 1, 2), (3, 1, 3))
_NAMES = ("Roller", "Next", "Third", "Fourth")
_ENDINGS = {"roller wins": "Win", "roller loses": "Lose"}


class MarkovExplorer(Board):
    """A tiny Kwąt table as a Markov chain, seen from the roller's seat with nobody passing.

    `game` and `state`, the number of the lit row, can be set. `matrix` is the transition matrix.
    All three are traits, for `observe` and `link`.
    """

    _entry = "odds/markov.js"

    game = traitlets.Any()
    state = traitlets.Int()
    matrix = traitlets.Any(read_only=True)

    def __init__(
        self,
        game: Kwat | None = None,
        *,
        seed: int | None = None,
        dashboard: bool = False,
        **options: Any,
    ) -> None:
        self._rng = seeded(seed)
        self._last_roll: dict[str, Any] | None = None
        self._worked_out: dict[int, dict[str, Figure]] = {}
        kit = {"dice": kwat_dice_kit(), "tables": _TABLES}
        super().__init__(dashboard=dashboard, kit=kit, **options)
        self.game = Kwat(players=2, tokens=2, pot=1) if game is None else game
        self._begin()

    @traitlets.validate("game")
    def _valid_game(self, proposal: traitlets.Bunch) -> Kwat:
        game = proposal.value
        if type(game) is not Kwat:
            raise BadSetting(f"Give a tiny table, such as Kwat(2, 2, 1), not {quote(game)}.")
        if _most_states(game) > MOST_STATES:
            raise BadSetting(
                f"The explorer can draw {MOST_STATES} states, and this table has more. "
                "Try fewer players or tokens, such as 2 players with 2 tokens and a pot of 1."
            )
        solve(game)  # Refuses dice with which the game might never end.
        return game

    @traitlets.validate("state")
    def _valid_state(self, proposal: traitlets.Bunch) -> int:
        return whole_number("The state", proposal.value, 0, len(self.matrix.labels) - 1)

    @traitlets.observe("game", "state")
    def _follow(self, change: traitlets.Bunch) -> None:
        with self._batch():
            self._revision += 1
            self._last_roll = None
            if change.name == "game":
                self._worked_out = {}
                self.set_trait("matrix", transition_matrix(self.game))
                self.state = 0

    def _draw(self) -> dict[str, Any]:
        labels, live, total = self.matrix.labels, len(self.matrix.states), self.game.rolls.total
        names = [*ascii_uppercase[:live], *(_ENDINGS[label] for label in labels[live:])]
        story = self._last_roll["story"] if self._last_roll else ""
        return {
            "size": [self.game.players, self.game.tokens, self.game.pot],
            "names": names,
            "labels": labels,
            "live": live,
            "total": total,
            "ways": [
                [int(row.get(to, 0) * total) for to in range(len(labels))]
                for row in self.matrix.rows
            ],
            "state": self.state,
            "lastRoll": self._last_roll,
            "position": self._position_scene() if self.state < live else None,
            "announce": f"{story} State {names[self.state]}: {labels[self.state]}.".strip(),
        }

    def _position_scene(self) -> dict[str, Any]:
        position = self.matrix.states[self.state]
        if self.state not in self._worked_out:
            odds = solve(self.game, position=position)
            figures = {"win": figure(odds.win[0]), "meanTurns": figure(Fraction(odds.mean_turns))}
            self._worked_out[self.state] = figures
        rolls: list[list[str]] = [[] for _ in self.matrix.labels]
        for roll in self.game.rolls:
            rolls[self._after(position, roll)].append(str(roll))
        table = table_scene(self.game, position, (), _NAMES[: self.game.players])
        return {"table": table, "rolls": rolls, **self._worked_out[self.state]}

    def _after(self, position: Position, roll: Roll) -> int:
        after = self.game.outcome(position, roll).state
        if result := self.game.result(after):
            ending = "roller wins" if result.winners == (0,) else "roller loses"
            return int(self.matrix.labels.index(ending))
        return int(self.matrix.states.index(seen_from_roller(self.game, after)))

    def _still(self) -> Picture:
        scene = self.scene
        table = stills.grid(scene["names"], scene["ways"], self.state)
        caption = f"Ways out of {scene['total']} to go from each row to each column."
        return stills.card("Kwąt as a Markov chain", table, caption, scene["announce"])

    def _summary(self) -> str:
        return f"{len(self.matrix.states)} live states, at {self.matrix.labels[self.state]}"

    @action("choose")
    def _choose(self, state: int) -> None:
        self.state = state

    @action("roll")
    def _roll(self) -> None:
        """Take one step along the chain, or from an ending go back to the start."""
        before = self.state
        if before >= len(self.matrix.states):
            self.state = 0
            return
        position, roll = self.matrix.states[before], self.game.rolls.sample(self._rng)
        events = self.game.outcome(position, roll).events
        self.state = self._after(position, roll)
        self._revision += 1  # A roll that comes back to the same state is still a new roll.
        story = self.game.narrate(events, _NAMES)
        self._last_roll = {"from": before, "story": story, **dice_scene(events)}

    @action("table")
    def _change_table(self, players: int, tokens: int, pot: int) -> None:
        size = {"players": players, "tokens": tokens, "pot": pot}
        self.game = Kwat.from_rules({**self.game.rules(), **size})

    def _link_settings(self) -> dict[str, object]:
        return dict(self.game.rules())

    def _follow_link(self, query: Query) -> None:
        self.game = Kwat.from_rules({**self.game.rules(), **take_rules(query)})


def _most_states(game: Kwat) -> int:
    """The ways to share the tokens among the pot, the roller and at least one other player."""
    tokens = game.players * game.tokens + game.pot
    return sum(
        comb(tokens - 1, left) * (comb(game.players - 1, left - 1) if game.revive else 1)
        for left in range(2, game.players + 1)
    )
