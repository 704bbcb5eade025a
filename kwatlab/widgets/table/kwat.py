"""A seat at a Kwąt table."""

from functools import cache
from typing import Any, cast

from kwatlab.core.guard import has_rules_of
from kwatlab.games.kwat.narration import phrases
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.kwat.scene import dice_scene, table_scene
from kwatlab.widgets.learn.immersion import number_words
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.table.seat import SeatBoard


class KwatSeat(SeatBoard):
    """Kwąt hides nothing, so seats differ only in where they sit and what they may press."""

    _view = "kwat"

    def _game_kit(self) -> dict[str, Any]:
        return _kit()

    def _log_line(self, seat: int | None, turn: int) -> dict[str, Any]:
        record = self._table.record
        parts = phrases(record.turn(turn).events, record.lineup.names)
        return {"turn": turn, "story": "".join(part.text for part in parts), "phrases": parts}

    def _draw_game(self, seat: int | None, turn: int) -> dict[str, Any]:
        record, uncalled = self._table.record, self._table.roll_to_call
        game, state = cast(Kwat, record.game), record.state
        events = record.turn(turn).events if turn else ()
        scene = {
            "rules": game.rules(),
            "ownRules": not has_rules_of(game, Kwat),
            "table": table_scene(game, state, events, record.lineup.names),
            "dice": dice_scene([*events, uncalled]),
            # A throw keeps its number when it is called, so that the dice do not tumble again.
            "throwId": len(record.moves) + bool(uncalled),
            "rolling": state.rolling and not uncalled,
            "passesLeft": game.passes_left(state, state.seat if seat is None else seat),
            "calling": None,
        }
        if uncalled:
            faces = {"acting": uncalled.acting, "counting": uncalled.counting}
            scene["calling"] = {die: face and face.mark for die, face in faces.items()}
            scene["announce"] = f"{record.lineup.names[state.seat]} is to call the roll."
        return scene

    @action("call", once=True)
    def _call(self, words: str) -> None:
        self._table.call(self._own_seat, words)


@cache
def _kit() -> dict[str, Any]:
    return {"dice": kwat_dice_kit(), "numberWords": number_words()}
