"""The stepper for Qwinto with dice."""

from collections.abc import Sequence
from typing import Any

from kwatlab.games.qwinto.dice_game import DiceTable, Qwinto
from kwatlab.widgets.qwinto.coached import CoachedStepper
from kwatlab.widgets.qwinto.odds import dice_odds
from kwatlab.widgets.qwinto.scene import dice_kit, dice_scene


class QwintoStepper(CoachedStepper):
    """Play Qwinto with dice, and step through the game.

    `record` is the whole game and `turn` the turn on screen; both can be set. `sheets`, `scores`
    and `winners` are read from that turn. All five are traits, for `observe` and `link`.
    """

    _entry = "qwinto/dice-game.js"
    _game_type = Qwinto

    def _game_kit(self) -> dict[str, Any]:
        return {**super()._game_kit(), **dice_kit()}

    def _draw_table(self, view: DiceTable, seat: int, events: Sequence[object]) -> dict[str, Any]:
        return {**dice_scene(view, self.turn, events), "odds": dice_odds(view.sheets[seat])}
