"""A Kwąt turn in plain English."""

from collections.abc import Sequence
from typing import NamedTuple

from kwatlab.core.text import counted
from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.state import (
    ActingThrown,
    Moved,
    Passed,
    Refilled,
    Revived,
    Rolled,
    WentOut,
    Won,
)

_DEEDS = {
    Acting.OYO: ("takes", "from the pot"),
    Acting.RAHI: ("puts", "into the pot"),
    Acting.RAHA: ("gives", "to {neighbour}"),
    Acting.PORYA: ("receives", "from {neighbour}"),
}
_WHOLE_DEEDS = {
    Acting.XAHAX: "everyone hands all their tokens to the right",
    Acting.ZERA: "nothing happens",
}


class Phrase(NamedTuple):
    """Part of a story, and the face whose meaning it gives away, if any."""

    text: str
    face: Acting | Counting | None = None


def narrate(events: Sequence[object], names: Sequence[str]) -> str:
    """The sentences for a turn's events, or for as much of the turn as has happened."""
    return "".join(phrase.text for phrase in phrases(events, names))


def phrases(events: Sequence[object], names: Sequence[str]) -> list[Phrase]:
    """Those sentences in parts."""
    parts: list[Phrase] = []
    for place, event in enumerate(events):
        later = events[place + 1 :]
        if isinstance(event, Rolled):
            parts += [Phrase(" "), *_roll(event, later, names)]
        elif sentence := _sentence(event, not later, names):
            parts += [Phrase(" "), Phrase(sentence)]
    return parts[1:]


def _sentence(event: object, last: bool, names: Sequence[str]) -> str | None:
    match event:
        case Passed(seat, left):
            return f"{names[seat]} passes{_passes_left(left)}."
        case ActingThrown(seat, acting) if last:
            return f"{names[seat]} rolls {acting}. The counting die says how many."
        case Refilled():
            return "The pot is empty, so everyone still in pays 1."
        case WentOut(seat):
            return f"{names[seat]} is out."
        case Revived(seat):
            return f"{names[seat]} is back in."
        case Won(seat):
            return f"{names[seat]} wins!"
    return None


def _passes_left(left: int | None) -> str:
    if left is None:
        return ""
    return f", with {counted(left, 'pass', 'passes')} left" if left else ", and must roll next time"


def _roll(rolled: Rolled, later: Sequence[object], names: Sequence[str]) -> list[Phrase]:
    acting, counting = rolled.acting, rolled.counting
    opening = f"{names[rolled.seat]} rolls {Roll(acting, counting)}"
    if acting in _WHOLE_DEEDS:
        return [Phrase(f"{opening}: "), Phrase(_WHOLE_DEEDS[acting], acting), Phrase(".")]
    moved = next(event for event in later if isinstance(event, Moved))
    other = moved.target if moved.source == rolled.seat else moved.source
    verb, place = _DEEDS[acting]
    return [
        Phrase(f"{opening} and "),
        Phrase(verb, acting),
        Phrase(" "),
        Phrase(_amount(counting, moved.amount), counting),
        Phrase(" "),
        Phrase(place.format(neighbour="" if other is None else names[other]), acting),
        Phrase("."),
    ]


def _amount(counting: Counting | None, amount: int) -> str:
    tokens = counted(amount, "token") if amount else "nothing"
    if counting is Counting.LAM:
        return f"half ({tokens})"
    if counting is Counting.NANARA:
        return f"all ({tokens})"
    asked = counting.amount(pile=3) if counting else 0
    return f"{tokens} (all there is)" if 0 < amount < asked else tokens
