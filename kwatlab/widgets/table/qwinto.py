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
    plays_scene,
)
from kwatlab.widgets.qwinto.sheets import cell_numbered, explain, sheet_kit, sheet_scene
from kwatlab.widgets.shared.actions import Reply, action
from kwatlab.widgets.table.seat import SeatBoard


class _SheetSeat(SeatBoard):
    """Everything is drawn from the seat's view, and from its own entry while others think."""

    _shows_odds = False

    def _draw_own(self, view: Any, seat: int) -> dict[str, Any]:
        """What the seat holds."""
        return {}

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

    def _draw_record(self, turn: int, events: Sequence[object]) -> dict[str, Any]:
        nobodys = {"entry": None, "entered": None, "offersOdds": False, "odds": None}
        return {**papers_scene(self._table.record, self._seen(None)), **nobodys}

    def _draw_seat(self, seat: int | None, public: dict[str, Any]) -> dict[str, Any]:
        if seat is None:
            return {}
        table, view = self._table, self._seen(seat)
        scene = self._draw_own(view, seat) | {"offersOdds": self._offers_odds}
        if self._shows_odds and self._offers_odds:
            scene["odds"] = self._odds(view, seat)
        if seat in table.waiting_for:
            scene["entry"] = entry_scene(self._game, view, seat)
        elif entry := table.entries.get(seat):
            sheet, sheets, fresh = view.sheets[seat], [*public["sheets"]], [*public["fresh"]]
            if isinstance(entry, Cell):
                sheet = sheet.put(entry, view.call.total)
            sheets[seat] = sheet_scene(sheet.miss() if entry is Decline.MISS else sheet)
            fresh[seat] = numbered_entry(entry)
            scene |= {"sheets": sheets, "fresh": fresh, "entered": str(entry)}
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


class DiceSeat(_SheetSeat):
    """A seat at Qwinto with dice."""

    _view = "dice"

    def _game_kit(self) -> dict[str, Any]:
        return _kit(cards=False)

    def _draw_record(self, turn: int, events: Sequence[object]) -> dict[str, Any]:
        return super()._draw_record(turn, events) | dice_scene(self._seen(None), turn, events)

    def _odds(self, view: DiceTable, seat: int) -> dict[str, Any]:
        return dice_odds(view.sheets[seat])


class CardSeat(_SheetSeat):
    """A seat at Qwinto with cards. Its own hand is always face up, and no other ever is."""

    _view = "cards"

    def _game_kit(self) -> dict[str, Any]:
        return _kit(cards=True)

    @property
    def _offers_odds(self) -> bool:
        return self._table.options.counts_cards

    def _draw_record(self, turn: int, events: Sequence[object]) -> dict[str, Any]:
        cards = {**cards_scene(self._seen(None), events), "hand": (), "plays": []}
        return super()._draw_record(turn, events) | cards

    def _draw_own(self, view: CardView, seat: int) -> dict[str, Any]:
        return {"hand": view.hand, "plays": plays_scene(view) if seat == view.active else []}

    def _odds(self, view: CardView, seat: int) -> dict[str, Any]:
        return card_odds(view)


@cache
def _kit(cards: bool) -> dict[str, Any]:
    return {**sheet_kit(), **(deck_kit() if cards else dice_kit()), "numberWords": number_words()}
