"""A seat at a Kwąt table."""

from collections.abc import Sequence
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

    def _draw_record(self, turn: int, events: Sequence[object]) -> dict[str, Any]:
        record = self._table.record
        game, state = cast(Kwat, record.game), record.state
        return {
            "rules": game.rules(),
            "ownRules": not has_rules_of(game, Kwat),
            "table": table_scene(game, state, events, record.lineup.names),
            "dice": dice_scene(events),
            "throwId": len(record.moves),
            "rolling": state.rolling,
        }

    def _draw_seat(self, seat: int | None, public: dict[str, Any]) -> dict[str, Any]:
        game, uncalled = cast(Kwat, self._table.game), self._table.roll_to_call
        passes = None if seat is None else game.passes_left(self._table.record.state, seat)
        if not uncalled:
            return {"passesLeft": passes, "calling": None}
        faces = {"acting": uncalled.acting, "counting": uncalled.counting}
        return {
            "calling": {die: face and face.mark for die, face in faces.items()},
            "dice": dice_scene([*self._events, uncalled]),
            # The number that the throw will have once it is called, so that it tumbles only once.
            "throwId": public["throwId"] + 1,
            "announce": f"{public['names'][uncalled.seat]} is to call the roll.",
        }

    @action("call", once=True)
    def _call(self, words: str) -> None:
        self._table.call(self._own_seat, words)


@cache
def _kit() -> dict[str, Any]:
    return {"dice": kwat_dice_kit(), "numberWords": number_words()}
