"""The card game's deck, and what laying cards on the square announces."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from kwatlab.core.errors import IllegalMove
from kwatlab.core.text import fold, quote
from kwatlab.games.qwinto.layout import COLOURS
from kwatlab.games.qwinto.state import PLACES, Call, Card
from kwatlab.games.qwinto.writing import COLOUR_WORDS

SUITS = (*COLOURS, "grey")
VALUES = (-2, 0, 1, 2, 3, 4, 5, 6)
DECK = tuple(sorted(Card(colour, value) for colour in SUITS for value in VALUES))
HAND_SIZE = 3
BESIDE = ((1, 2), (0, 3), (0, 3), (1, 2))
"""The two neighbours of each place of the square."""

_SUIT_WORDS = {**COLOUR_WORDS, **dict.fromkeys(("grey", "gray", "g"), "grey")}
_CARD = r"([a-z]+) ?(-?\d{1,2})"


@dataclass(frozen=True, slots=True)
class Play:
    """One card on a place, or two of the same value side by side, in the order laid.

    Both are one move, because being asked about a second card would give a hand away.
    """

    cards: tuple[Card, ...]
    places: tuple[int, ...]

    def onto(self, square: Sequence[Card]) -> tuple[Card, ...]:
        """The square after this play."""
        after = list(square)
        for card, place in zip(self.cards, self.places, strict=True):
            after[place] = card
        return tuple(after)

    def call(self, square: Sequence[Card]) -> Call:
        """What this play announces: its last card and that card's two neighbours."""
        after, (left, right) = self.onto(square), BESIDE[self.places[-1]]
        a, b, c = self.cards[-1], after[left], after[right]
        suits = a.colour, b.colour, c.colour
        return Call(a.value + b.value + c.value, tuple([one for one in COLOURS if one in suits]))

    def __str__(self) -> str:
        laid = zip(self.cards, self.places, strict=True)
        return " and ".join(f"{card} on {PLACES[place]}" for card, place in laid)


def plays(hand: Sequence[Card]) -> list[Play]:
    """Every way to play from a hand: single cards first."""
    pairs = [(a, b) for a in hand for b in hand if a.value == b.value and a != b]
    return [play for cards in (*zip(hand), *pairs) for play in _plays_of(cards)]


@cache
def _plays_of(cards: tuple[Card, ...]) -> list[Play]:
    if len(cards) == 1:
        return [Play(cards, (place,)) for place in range(len(PLACES))]
    return [Play(cards, (first, then)) for first, beside in enumerate(BESIDE) for then in beside]


def read_card(text: str) -> Card:
    """The card in text such as "red 3" or "draw g-2"."""
    named = re.fullmatch(f"(?:draw )?{_CARD}", _plain(text))
    card = Card(_SUIT_WORDS.get(named[1], ""), int(named[2])) if named else None
    if card is None or card not in DECK:
        raise IllegalMove(
            f"{quote(text)} is not a card. Cards are red, yellow, purple or grey, "
            "and -2 or 0 to 6: write, say, “grey -2”."
        )
    return card


def read_play(text: str) -> Play:
    """The play in text such as "red 3 on A and grey 3 on B", or "r3 a + g3 b"."""
    cards, places = [], []
    for part in re.split(r" and | ?\+ ?", _plain(text), maxsplit=1):
        named = re.fullmatch(f"({_CARD}) ?(?:on )?([a-d])", part)
        if not named:
            raise IllegalMove(
                f"{quote(text)} is not a play. Name a card and a place from A to D, such as "
                "“red 3 on A”, or a pair: “red 3 on A and grey 3 on B”."
            )
        cards.append(read_card(named[1]))
        places.append(PLACES.index(named[4].upper()))
    return Play(tuple(cards), tuple(places))


def _plain(text: str) -> str:
    return fold(text).replace("\N{MINUS SIGN}", "-")
