"""A challenge's dice and cards. Links depend on these very numbers, so they must never change."""

from collections.abc import Iterable
from hashlib import sha256

from kwatlab.games.qwinto.state import Card

MOST_CHALLENGES = 999_999


def face(challenge: int, turn: int, colour: str, again: bool) -> int:
    """What a die shows in a turn counted from 1, whichever other dice are rolled with it."""
    return 1 + _scrambled(f"{challenge} {turn} {colour} {2 if again else 1}") % 6


def top_card(challenge: int, pile: Iterable[Card]) -> Card:
    """The next card of a pile. A challenge puts the whole deck in one order."""
    return min(pile, key=lambda card: _scrambled(f"{challenge} {card.colour} {card.value}"))


def _scrambled(text: str) -> int:
    return int.from_bytes(sha256(text.encode()).digest())
