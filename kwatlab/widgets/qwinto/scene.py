"""A Qwinto game as the browser draws it. All comes from a view, and so holds no other's secrets."""

from collections.abc import Sequence
from typing import Any

from kwatlab.core.record import Record
from kwatlab.games.qwinto.card_game import CardView
from kwatlab.games.qwinto.cards import BESIDE, SUITS, VALUES, Play, plays
from kwatlab.games.qwinto.dice import QWINTO_DICE
from kwatlab.games.qwinto.dice_game import DiceTable
from kwatlab.games.qwinto.layout import Cell
from kwatlab.games.qwinto.state import PLACES, Call, Covered, Decline, Entered, Phase, Thrown
from kwatlab.games.qwinto.writing import SheetGame
from kwatlab.widgets.qwinto.odds import totals_kit
from kwatlab.widgets.qwinto.sheets import numbered, sheet_scene


def dice_kit() -> dict[str, Any]:
    """The dice's faces, and the odds of their totals."""
    dice = {
        colour: [{"name": str(side), "svg": picture.svg} for side, picture in die.faces.items()]
        for colour, die in QWINTO_DICE.items()
    }
    return {"dice": dice, "totals": totals_kit()}


def deck_kit() -> dict[str, Any]:
    """The cards and the square."""
    return {"suits": SUITS, "values": VALUES, "places": list(PLACES), "beside": BESIDE}


def papers_scene(shown: Record[Any, Any], view: DiceTable | CardView) -> dict[str, Any]:
    """The sheets, with the last turn's entries, and the call."""
    made = shown.turn(shown.turns).events if shown.turns else ()
    fresh = {e.seat: e.entry for e in made if isinstance(e, Entered)}
    return {
        "active": view.active,
        "phase": view.phase,
        "sheets": [sheet_scene(sheet) for sheet in view.sheets],
        "fresh": [numbered_entry(fresh.get(each)) for each in range(len(view.sheets))],
        "call": view.call and _call_scene(view.call),
    }


def entry_scene(
    game: SheetGame[Any, Any], view: DiceTable | CardView, seat: int
) -> dict[str, Any] | None:
    """What a seat that is waited for may do with the call. A first roll can be written at once."""
    if view.phase not in (Phase.DECIDE, Phase.WRITE) or not view.call:
        return None
    entries = game.entries_for(view.sheets[seat], view.call, seat == view.active)
    return {
        "cells": numbered(entry for entry in entries if isinstance(entry, Cell)),
        "decline": entries[-1] if isinstance(entries[-1], Decline) else None,
    }


def numbered_entry(entry: object) -> int | None:
    """The cell that was written in, if any."""
    return numbered([entry])[0] if isinstance(entry, Cell) else None


def dice_scene(view: DiceTable, turn: int, events: Sequence[object]) -> dict[str, Any]:
    """The dice as a turn's events left them."""
    throws = [event for event in events if isinstance(event, Thrown)]
    last = throws[-1] if throws else None
    return {
        "dice": view.dice,
        "faces": dict(zip(last.colours, last.faces, strict=True)) if last else {},
        "throwId": 2 * turn + len(throws),
    }


def cards_scene(view: CardView, events: Sequence[object]) -> dict[str, Any]:
    """The square and the pile."""
    laid = [event.place for event in events if isinstance(event, Covered)]
    return {"square": view.square, "laid": laid, "pile": view.pile_size}


def plays_scene(view: CardView) -> list[dict[str, Any]]:
    """What the active player, whose view this is, can lay now."""
    return [_play_scene(play, view) for play in plays(view.hand) if view.phase is Phase.CHOOSE]


def _play_scene(play: Play, view: CardView) -> dict[str, Any]:
    call = play.call(view.square)
    return {
        "move": str(play),
        "cards": [view.hand.index(card) for card in play.cards],
        "places": play.places,
        "call": _call_scene(call),
        "cells": numbered(view.sheets[view.active].places(*call)),
    }


def _call_scene(call: Call) -> dict[str, Any]:
    return {**call._asdict(), "void": call.void}
