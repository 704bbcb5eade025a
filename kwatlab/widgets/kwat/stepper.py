"""The Kwąt game stepper."""

from typing import TYPE_CHECKING, Any, cast

import traitlets

from kwatlab.core.guard import has_rules_of
from kwatlab.core.record import Record, Turn
from kwatlab.games.kwat.narration import phrases
from kwatlab.games.kwat.rules import FEWEST_PLAYERS, MOST_PLAYERS, Kwat, KwatMove
from kwatlab.games.kwat.state import Position
from kwatlab.widgets.kwat.grid import outcome_grid
from kwatlab.widgets.kwat.scene import dice_scene, table_scene, token_chart
from kwatlab.widgets.learn.immersion import number_words
from kwatlab.widgets.shared.actions import Reply, action
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.stepper.stepper import Stepper

if TYPE_CHECKING:
    from kwatlab.widgets.odds.forecast import Forecast


class KwatStepper(Stepper):
    """Play Kwąt round a table, and step through the game.

    `record` is the whole game and `turn` the turn on screen; both can be set. `hands`, `pot` and
    `winner` are read from that turn. All five are traits, for `observe` and `link`.
    """

    _entry = "kwat/main.js"
    _game_type = Kwat
    _forecast: "Forecast | None" = None

    hands = traitlets.Tuple(read_only=True)
    pot = traitlets.Int(read_only=True)
    winner = traitlets.Int(None, allow_none=True, read_only=True)

    def _game_kit(self) -> dict[str, Any]:
        return {
            "dice": kwat_dice_kit(),
            "numberWords": number_words(),
            "seats": [FEWEST_PLAYERS, MOST_PLAYERS],
        }

    def _log_line(self, turn: Turn[Position]) -> dict[str, Any]:
        parts = phrases(turn.events, self._shown.lineup.names)
        return {**super()._log_line(turn), "phrases": parts}

    def _publish(self, shown: Record[Position, KwatMove]) -> None:
        with self.hold_trait_notifications():
            self.set_trait("hands", shown.state.hands)
            self.set_trait("pot", shown.state.pot)
            self.set_trait("winner", shown.result.winners[0] if shown.result else None)

    def _waits_for_a_click(self, state: Position) -> bool:
        return state.acting is not None

    def _draw_game(self, shown: Record[Position, KwatMove]) -> dict[str, Any]:
        game, state, names = cast(Kwat, shown.game), shown.state, shown.lineup.names
        events = shown.turn(self.turn).events if self.turn else ()
        return {
            "table": table_scene(game, state, events, names),
            "dice": dice_scene(events),
            "botToMove": not shown.result and shown.lineup.bots[state.seat] is not None,
            "ownRules": not has_rules_of(game, Kwat),
            "rolling": state.rolling,
            "passesLeft": game.passes_left(state, state.seat),
            "grid": None if shown.result else outcome_grid(game, state, names),
            "chart": token_chart(self.record),
        }

    @action("play on")
    def _play_on_alone(self) -> None:
        """One of a lone player's quick taps: a roll, or a bot's turn. They stop at the end."""
        record = self.record
        if record.result or self._earlier_turn is not None:
            return
        mover = record.game.mover(record.state)
        if isinstance(mover, int) and record.lineup.bots[mover] is None:
            self._move("roll")
        else:
            self._advance()

    @action("work")
    def _work_on_the_odds(self) -> Reply:
        # Imported here, so that a game whose odds nobody asks for never loads numpy.
        from kwatlab.widgets.odds.forecast import Forecast

        if self._forecast is None or not self._forecast.is_for(self.record):
            self._forecast = Forecast(self.record)
        return {"odds": self._forecast.advance(self.record, self._shown)}
