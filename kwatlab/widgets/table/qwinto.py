"""A seat at a Qwinto table, with dice or with cards."""

from collections.abc import Sequence
from functools import cache
from typing import Any, cast

from kwatlab.games.qwinto.card_game import CardView
from kwatlab.games.qwinto.dice_game import DiceTable
from kwatlab.games.qwinto.layout import Cell
from kwatlab.games.qwinto.state import Decline
from kwatlab.games.qwinto.writing import SheetGame
from kwatlab.widgets.learn.immersion import number_words
from kwatlab.widgets.qwinto.odds import card_odds, dice_odds
from kwatlab.widgets.qwinto.scene import (
    cards_scene,
    deck_kit,
    dice_kit,
    dice_scene,
    entry_scene,
    numbered_entry,
    papers_scene,
)
from kwatlab.widgets.qwinto.sheets import cell_numbered, explain, sheet_kit, sheet_scene
from kwatlab.widgets.shared.actions import Reply, action
from kwatlab.widgets.table.seat import SeatBoard


class SheetSeat(SeatBoard):
    """Everything is drawn from the seat's view, and from its own entry while others think."""

    _shows_odds = False

    def _draw_pieces(
        self, view: Any, seat: int | None, turn: int, events: Sequence[object]
    ) -> dict[str, Any]:
        """The dice or the cards."""
        raise NotImplementedError

    def _odds(self, view: Any, seat: int) -> dict[str, Any]:
        raise NotImplementedError

    @property
    def _offers_odds(self) -> bool:
        return True

    @property
    def _game(self) -> SheetGame[Any, Any]:
        return cast(SheetGame[Any, Any], self._table.game)

    @property
    def _may_save(self) -> bool:
        """A challenge's number foretells the dice of those who are still playing it."""
        return super()._may_save and self._game.challenge is None

    def _seen(self, seat: int | None) -> Any:
        # Both games take None for an onlooker.
        return self._game.view(self._table.record.state, cast(int, seat))

    def _draw_game(self, seat: int | None, turn: int) -> dict[str, Any]:
        table, view = self._table, self._seen(seat)
        events = table.record.turn(turn).events if turn else ()
        scene = {
            **papers_scene(table.record, view),
            **self._draw_pieces(view, seat, turn, events),
            "entry": None,
            "entered": None,
            "offersOdds": seat is not None and self._offers_odds,
            "odds": None,
        }
        if seat is None:
            return scene
        if self._shows_odds and self._offers_odds:
            scene["odds"] = self._odds(view, seat)
        if seat in table.waiting_for:
            scene["entry"] = entry_scene(self._game, view, seat)
        elif entry := table.entries.get(seat):
            sheet = view.sheets[seat]
            if isinstance(entry, Cell):
                sheet = sheet.put(entry, view.call.total)
            scene["sheets"][seat] = sheet_scene(sheet.miss() if entry is Decline.MISS else sheet)
            scene["fresh"][seat], scene["entered"] = numbered_entry(entry), str(entry)
        return scene

    @action("take back", once=True)
    def _take_entry_back(self) -> None:
        self._table.take_back(self._own_seat)

    @action("odds")
    def _show_odds(self, shown: bool) -> None:
        """They would double the scene, so they are sent only to a seat that asks."""
        self._shows_odds = shown

    @action("why")
    def _why(self, cell: int) -> Reply:
        view = self._seen(seat := self._own_seat)
        return explain(view.sheets[seat], cell_numbered(cell), view.call)


class DiceSeat(SheetSeat):
    """A seat at Qwinto with dice."""

    _view = "dice"

    def _game_kit(self) -> dict[str, Any]:
        return _kit(cards=False)

    def _draw_pieces(
        self, view: DiceTable, seat: int | None, turn: int, events: Sequence[object]
    ) -> dict[str, Any]:
        return dice_scene(view, turn, events)

    def _odds(self, view: DiceTable, seat: int) -> dict[str, Any]:
        return dice_odds(view.sheets[seat])


class CardSeat(SheetSeat):
    """A seat at Qwinto with cards. Its own hand is always face up, and no other ever is."""

    _view = "cards"

    def _game_kit(self) -> dict[str, Any]:
        return _kit(cards=True)

    @property
    def _offers_odds(self) -> bool:
        return self._table.options.counts_cards

    def _draw_pieces(
        self, view: CardView, seat: int | None, turn: int, events: Sequence[object]
    ) -> dict[str, Any]:
        return {**cards_scene(view, events, seat == view.active), "hand": view.hand}

    def _odds(self, view: CardView, seat: int) -> dict[str, Any]:
        return card_odds(view)


@cache
def _kit(cards: bool) -> dict[str, Any]:
    return {**sheet_kit(), **(deck_kit() if cards else dice_kit()), "numberWords": number_words()}
