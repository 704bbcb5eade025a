"""The Markov explorer."""

from typing import Any

import traitlets

from kwatlab.core.bots import Bots
from kwatlab.core.checks import whole_number
from kwatlab.core.game import Game
from kwatlab.core.guard import has_rules_of
from kwatlab.core.pictures import Picture
from kwatlab.core.policy import seeded
from kwatlab.core.record import checked_game
from kwatlab.games.contract import explained
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.game.position import position_kit
from kwatlab.widgets.odds.any_chain import AnyChain
from kwatlab.widgets.odds.kwat_chain import KwatChain
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import BadMessage, action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.shared.links import Query, take_rules

_TABLES = ((2, 1, 1), (2, 1, 2), (2, 2, 1), (2, 2, 2), (2, 3, 1), (2, 3, 2), (3, 1, 2), (3, 1, 3))


class MarkovExplorer(Board):
    """Any game as a Markov chain. A tiny Kwąt table with no bots given is seen from the roller.

    `game` and `state`, the number of the lit row, can be set. `matrix` is the transition matrix, or
    None for a game too large to draw whole. All three are traits, for `observe` and `link`.
    """

    _entry = "odds/markov.js"
    _chain: KwatChain | AnyChain

    game = traitlets.Any()
    state = traitlets.Int()
    matrix = traitlets.Any(read_only=True)

    def __init__(
        self,
        game: Game[Any, Any] | None = None,
        bots: Bots = None,
        *,
        seed: int | None = None,
        dashboard: bool = False,
        **options: Any,
    ) -> None:
        self._rng, self._bots = seeded(seed), bots
        self._last_roll: tuple[int, dict[str, Any]] | None = None
        kit = {"dice": kwat_dice_kit(), "tables": _TABLES, **position_kit()}
        super().__init__(dashboard=dashboard, kit=kit, **options)
        self.game = Kwat(players=2, tokens=2, pot=1) if game is None else game
        self._begin()

    @traitlets.validate("game")
    def _valid_game(self, proposal: traitlets.Bunch) -> Game[Any, Any]:
        game = checked_game(proposal.value)
        if game != self.game:
            from_roller = self._bots is None and has_rules_of(game, Kwat)
            self._chain = KwatChain(proposal.value) if from_roller else AnyChain(game, self._bots)
        return game

    @traitlets.validate("state")
    def _valid_state(self, proposal: traitlets.Bunch) -> int:
        state = whole_number("The state", proposal.value, 0, len(self._chain) - 1)
        self._chain.drawn(state)  # Refuses a state whose turn is too long to work out.
        return state

    @traitlets.observe("game", "state")
    def _follow(self, change: traitlets.Bunch) -> None:
        with self._batch():
            self._revision += 1
            self._last_roll = None
            if change.name == "game":
                self.set_trait("matrix", self._chain.matrix)
                self.state = 0

    def _draw(self) -> dict[str, Any]:
        scene, drawn = self._chain.scene(self.state), self._chain.drawn(self.state)
        lit, roll = drawn.index(self.state), None
        if self._last_roll:
            before, told = self._last_roll
            roll = {"from": drawn.index(before) if scene["whole"] else None, **told}
        said = (
            f"{roll['story'] if roll else ''} State {scene['names'][lit]}: {scene['labels'][lit]}."
        )
        return {**scene, "state": lit, "lastRoll": roll, "announce": said.strip()}

    def _still(self) -> Picture:
        scene = self.scene
        title = f"{scene['ownGame'] or 'Kwąt'} as a Markov chain"
        if not scene["whole"]:
            return stills.card(title, scene["announce"])
        ways = [[round(count) for count in row] for row in scene["ways"]]
        unit = "Percentage chances" if scene["rounded"] else f"Ways out of {scene['total']}"
        caption = f"{unit} to go from each row to each column."
        table = stills.grid(scene["names"], ways, self.state)
        return stills.card(title, table, caption, scene["announce"])

    def _summary(self) -> str:
        scene = self.scene
        size = f"{scene['live']} live states" if scene["whole"] else "one state at a time"
        return f"{size}, at {scene['labels'][scene['state']]}"

    @action("choose")
    def _choose(self, state: int) -> None:
        """Light a state, by its place among those that are drawn."""
        drawn = self._chain.drawn(self.state)
        with explained():
            self.state = drawn[whole_number("The state", state, 0, len(drawn) - 1)]

    @action("restart")
    def _restart(self) -> None:
        self.state = 0

    @action("roll")
    def _roll(self) -> None:
        """Take one step along the chain, or from an ending go back to the start."""
        before = self.state
        if self._chain.is_ending(before):
            self.state = 0
            return
        with explained():
            self.state, told = self._chain.step(before, self._rng)
        self._revision += 1  # A roll that comes back to the same state is still a new roll.
        self._last_roll = before, told

    @action("table")
    def _change_table(self, players: int, tokens: int, pot: int) -> None:
        if not isinstance(self._chain, KwatChain):
            raise BadMessage
        size = {"players": players, "tokens": tokens, "pot": pot, "seat_tokens": None}
        self.game = Kwat.from_rules({**self.game.rules(), **size, "seat_tokens": None})

    def _link_settings(self) -> dict[str, object]:
        return dict(self.game.rules()) if isinstance(self._chain, KwatChain) else {}

    def _follow_link(self, query: Query) -> None:
        if isinstance(self._chain, KwatChain):
            self.game = Kwat.from_rules({**self.game.rules(), **take_rules(query)})
