"""The stepper for Qwinto with dice."""

from collections.abc import Sequence
from typing import Any

from kwatlab.games.qwinto.dice import QWINTO_DICE
from kwatlab.games.qwinto.dice_game import DiceTable, Qwinto
from kwatlab.games.qwinto.state import Thrown
from kwatlab.widgets.qwinto.coached import CoachedStepper
from kwatlab.widgets.qwinto.odds import dice_odds, totals_kit


class QwintoStepper(CoachedStepper):
    """Play Qwinto with dice, and step through the game.

    `record` is the whole game and `turn` the turn on screen; both can be set. `sheets`, `scores`
    and `winners` are read from that turn. All five are traits, for `observe` and `link`.
    """

    _entry = "qwinto/dice-game.js"
    _game_type = Qwinto

    def _game_kit(self) -> dict[str, Any]:
        dice = {
            colour: [{"name": str(side), "svg": picture.svg} for side, picture in die.faces.items()]
            for colour, die in QWINTO_DICE.items()
        }
        return {**super()._game_kit(), "dice": dice, "totals": totals_kit()}

    def _draw_table(self, view: DiceTable, seat: int, events: Sequence[object]) -> dict[str, Any]:
        throws = [event for event in events if isinstance(event, Thrown)]
        last = throws[-1] if throws else None
        return {
            "dice": view.dice,
            "faces": dict(zip(last.colours, last.faces, strict=True)) if last else {},
            "throwId": 2 * self.turn + len(throws),
            "odds": dice_odds(view.sheets[seat]),
        }
