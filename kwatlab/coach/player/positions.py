"""What a seat sees, put as the networks take it."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from kwatlab.coach.player import layout as at
from kwatlab.core.policy import Decision
from kwatlab.games.qwinto.card_game import CardView
from kwatlab.games.qwinto.cards import HAND_SIZE, SUITS, VALUES, Play
from kwatlab.games.qwinto.layout import COLOURS
from kwatlab.games.qwinto.odds import writable
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.games.qwinto.state import Call, Card, Phase

CARD_NUMBER = {Card(s, v): 8 * SUITS.index(s) + VALUES.index(v) for s in SUITS for v in VALUES}
_NO_CARDS = (at.NOTHING,) * (at.SLOTS - at.CARD_SLOTS)


class Position(NamedTuple):
    """A seat that is about to mark its sheet."""

    sheets: tuple[Sheet, ...]
    """The seat's own, and then its rivals', clockwise."""
    wait: int
    """How many places after the active player it sits."""
    call: Call | None = None
    """What is announced, or None while it could be anything."""
    cards: tuple[int, ...] = _NO_CARDS
    played_out: bool = False
    """Whether this is the last card of a solo game."""


def position_of(decision: Decision) -> Position:
    """Where a seat stands when it chooses its dice or its entry."""
    view = decision.view
    if isinstance(view, CardView):
        return _with_cards(decision, view.call, view.square, view.hand)
    return Position(*_seating(decision), view.call if view.phase is Phase.WRITE else None)


def after_play(decision: Decision, play: Play) -> Position:
    """Where a seat would stand if it played these cards."""
    square, hand = decision.view.square, [c for c in decision.view.hand if c not in play.cards]
    return _with_cards(decision, play.call(square), play.onto(square), hand)


def _seating(decision: Decision) -> tuple[tuple[Sheet, ...], int]:
    sheets, seat = decision.view.sheets, decision.seat
    return sheets[seat:] + sheets[:seat], (seat - decision.view.active) % len(sheets)


def _with_cards(
    decision: Decision, call: Call | None, square: Sequence[Card], hand: Sequence[Card]
) -> Position:
    pile_size = decision.view.pile_size
    played_out = not (hand or pile_size) and decision.game.players == 1
    return Position(*_seating(decision), call, card_inputs(square, hand, pile_size), played_out)


@cache
def colour_bits(colours: tuple[str, ...]) -> int:
    return sum(1 << COLOURS.index(colour) for colour in colours)


def card_inputs(square: Sequence[Card], hand: Sequence[Card], pile_size: int) -> tuple[int, ...]:
    """The inputs for the square and a hand, before the active player draws."""
    held = sorted([at.IN_HAND + CARD_NUMBER[card] for card in hand])
    return (
        _diagonal(square[0], square[3]),
        _diagonal(square[1], square[2]),
        *[at.FACE_UP + CARD_NUMBER[card] for card in square],
        *held,
        *_NO_CARDS[: HAND_SIZE - len(hand)],
        at.PILE + pile_size,
    )


@cache
def _diagonal(a: Card, b: Card) -> int:
    colours = at.CARD_COLOURS[CARD_NUMBER[a]] | at.CARD_COLOURS[CARD_NUMBER[b]]
    return at.DIAGONAL + (a.value + b.value + 4) * 8 + int(colours)


def rival_can_end(position: Position) -> bool:
    """Whether a rival could fill a second row with the position's call."""
    call, endings = position.call, rivals_endings(position)
    return bool(call and endings and any((c, call.total) in endings for c in call.colours))


def rivals_endings(position: Position) -> set[tuple[str, int]]:
    """Each colour and total with which a rival could fill a second row."""
    return {
        (colour, total)
        for sheet in position.sheets[1:]
        if sheet.full_rows
        for colour, row in zip(COLOURS, sheet.rows, strict=True)
        if row.count(None) == 1
        for total in writable(sheet, [colour])
    }
