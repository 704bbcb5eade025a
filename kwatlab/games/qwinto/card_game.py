"""The rules of the Qwinto card game, solo too. docs/playing/qwinto.md gives them in words."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple, TypeAlias

from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import IllegalMove
from kwatlab.core.game import Step
from kwatlab.core.text import quote
from kwatlab.games.qwinto.cards import DECK, HAND_SIZE, Play, plays, read_card, read_play
from kwatlab.games.qwinto.challenge import top_card
from kwatlab.games.qwinto.layout import Cell
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.games.qwinto.state import (
    PLACES,
    Call,
    Card,
    Covered,
    Dealt,
    Decline,
    Entry,
    Phase,
    Reshuffled,
)
from kwatlab.games.qwinto.writing import SheetGame, ending

CardMove: TypeAlias = Play | Card | Entry
Cards: TypeAlias = tuple[Card, ...]


class CardTable(NamedTuple):
    """The card game's state. The pile has no order: each draw is a chance move.

    `stock` is what everyone knows of the pile: the cards that it was made from, less those that
    have been face up since.
    """

    sheets: tuple[Sheet, ...]
    hands: tuple[Cards, ...]
    active: int = 0
    phase: Phase = Phase.CHANCE
    dealt: bool = False
    square: Cards = ()
    pile: Cards = DECK
    stock: Cards = DECK
    covered: Cards = ()
    call: Call | None = None
    entries: tuple[Entry, ...] = ()

    def __str__(self) -> str:
        return f"scores {[sheet.score for sheet in self.sheets]}"


class CardView(NamedTuple):
    """What one seat knows. `drawable` are the cards that, for all it can tell, are in the pile."""

    sheets: tuple[Sheet, ...]
    active: int
    phase: Phase
    hand: Cards
    hand_sizes: tuple[int, ...]
    square: Cards
    covered: Cards
    pile_size: int
    drawable: Cards
    call: Call | None

    @property
    def unseen(self) -> Cards:
        """The cards in the pile and in other hands."""
        return _without(DECK, {*self.hand, *self.square, *self.covered})


@dataclass(frozen=True)
class QwintoCards(SheetGame[CardTable, CardMove]):
    """Qwinto with cards, for 1 to 4 players. Alone, the game also ends with the last card.

    With `must_write`, the active player may not choose a miss while a cell allows the total.
    A `challenge` is a number that fixes the order of the pile in a solo game.
    """

    name: ClassVar[str] = "qwinto-cards"
    most_players: ClassVar[int] = 4

    def start(self) -> CardTable:
        return CardTable((Sheet(),) * self.players, ((),) * self.players)

    def choices(self, state: CardTable) -> Sequence[CardMove]:
        if state.phase is Phase.WRITE:
            return self._entry_choices(state)
        return plays(state.hands[state.active])

    def chances(self, state: CardTable) -> Distribution[CardMove]:
        return Distribution(
            [top_card(self.challenge, state.pile)] if self.challenge else state.pile
        )

    def advance(self, state: CardTable, move: CardMove) -> Step[CardTable]:
        match move:
            case Card():
                return self._draw(state, move)
            case Play():
                return self._lay(state, move)
            case Cell() | Decline() if len(state.entries) + 1 < self.players:
                return Step(CardTable(*state[:-1], (*state.entries, move)))
            case Cell() | Decline():
                return self._enter(state, (*state.entries, move), ())
        raise IllegalMove(f"{quote(move)} is text. Turn it into a move with read_moves first.")

    def view(self, state: CardTable, seat: int | None) -> CardView:
        """What a seat knows, or with None, what an onlooker does."""
        hand = () if seat is None else state.hands[seat]
        return CardView(
            state.sheets,
            state.active,
            state.phase,
            hand,
            tuple(map(len, state.hands)),
            state.square,
            state.covered,
            len(state.pile),
            _without(state.stock, hand) if state.pile else (),
            state.call,
        )

    def _lay(self, state: CardTable, play: Play) -> Step[CardTable]:
        seat, call = state.active, play.call(state.square)
        after = state._replace(
            hands=_with_hand(state.hands, seat, _without(state.hands[seat], play.cards)),
            phase=Phase.WRITE,
            square=play.onto(state.square),
            stock=_without(state.stock, play.cards),
            covered=tuple(sorted([*state.covered, *(state.square[p] for p in play.places)])),
            call=call,
        )
        laid = (Covered(seat, *one) for one in zip(play.cards, play.places, strict=True))
        events = (*laid, call)
        return self._enter(after, (Decline.MISS,), events) if call.void else Step(after, events)

    def _enter(
        self, state: CardTable, entries: Sequence[Entry], earlier: tuple[object, ...]
    ) -> Step[CardTable]:
        assert state.call, "writing follows a call"
        sheets, events = self._reveal(state, state.call, entries)
        played_out = self.players == 1 and not state.pile and not state.hands[0]
        over = played_out or any(sheet.ends_game for sheet in sheets)
        phase = Phase.OVER if over else Phase.CHANCE
        after = state._replace(sheets=sheets, phase=phase, call=None, entries=())
        if over:
            return Step(after, (*earlier, *events, ending(sheets)), ends_turn=True)
        return self._refill(after, (*earlier, *events))

    def _refill(self, state: CardTable, events: tuple[object, ...]) -> Step[CardTable]:
        """Wait for the active player's next draw, or end the turn if none is due."""
        if len(state.hands[state.active]) == HAND_SIZE or (self.players == 1 and not state.pile):
            after = state._replace(active=(state.active + 1) % self.players, phase=Phase.CHOOSE)
            return Step(after, events, ends_turn=True)
        if state.pile:
            return Step(state, events)
        after = state._replace(pile=state.covered, stock=state.covered, covered=())
        return Step(after, (*events, Reshuffled()))

    def _draw(self, state: CardTable, card: Card) -> Step[CardTable]:
        pile = _without(state.pile, (card,))
        if len(state.square) < len(PLACES):
            return Step(state._replace(square=(*state.square, card), pile=pile, stock=pile))
        seat = next(seat for seat, hand in enumerate(state.hands) if len(hand) < HAND_SIZE)
        hands = _with_hand(state.hands, seat, tuple(sorted((*state.hands[seat], card))))
        after = state._replace(hands=hands, pile=pile)
        if state.dealt:
            return self._refill(after, ())
        if len(hands[-1]) < HAND_SIZE:
            return Step(after)
        return Step(after._replace(phase=Phase.CHOOSE, dealt=True), (Dealt(),))

    def write_move(self, move: CardMove) -> str:
        return f"draw {move}" if isinstance(move, Card) else str(move)

    def read_moves(self, state: CardTable, text: str) -> Sequence[CardMove]:
        if state.phase is Phase.OVER:
            raise IllegalMove(self._suggestion(state))
        if state.phase is Phase.WRITE:
            return [self._read_entry(state, text)]
        return [read_card(text) if state.phase is Phase.CHANCE else read_play(text)]

    def objection(self, state: CardTable, move: CardMove) -> str:
        """Suggests no card, since whoever reads this may not be allowed to see one."""
        if state.phase is Phase.WRITE:
            return self._entry_objection(state, move) or super().objection(state, move)
        if self.challenge and state.phase is Phase.CHANCE:
            return "A challenge's cards come in a fixed order. Draw without naming one."
        if state.phase is Phase.CHANCE:
            return f"{quote(move)} cannot be drawn: it is not in the pile. Name a card that is."
        if isinstance(move, Play) and set(move.cards) <= set(state.hands[state.active]):
            return (
                f"{quote(move)} is not allowed. A second card must be another of the same value, "
                "and go beside the first, not on it or across from it."
            )
        return f"{quote(move)} cannot be played. Play a card that is in the active player's hand."


def _without(cards: Cards, gone: Collection[Card]) -> Cards:
    return tuple([card for card in cards if card not in gone])


def _with_hand(hands: tuple[Cards, ...], seat: int, hand: Cards) -> tuple[Cards, ...]:
    return (*hands[:seat], hand, *hands[seat + 1 :])
