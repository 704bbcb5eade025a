"""A Kwąt turn in plain English."""

from collections.abc import Sequence
from typing import NamedTuple

from kwatlab.core.text import counted
from kwatlab.games.kwat.design import USUAL_AMOUNTS, USUAL_EFFECTS, Amount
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
    "take": ("takes", "from the pot"),
    "put": ("puts", "into the pot"),
    "give-right": ("gives", "to {other}"),
    "get-right": ("receives", "from {other}"),
    "give-left": ("gives", "to {other}"),
    "get-left": ("receives", "from {other}"),
    "collect": ("collects", "from the others"),
    "put-all": ("puts", "into the pot"),
}
_WHOLE_DEEDS = {
    "piles-right": "everyone hands all their tokens to the right",
    "nothing": "nothing happens",
    "swap": "{roller} and {other} swap piles",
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
    acting, counting, roller = rolled.acting, rolled.counting, names[rolled.seat]
    opening = f"{roller} rolls {Roll(acting, counting)}"
    effect = rolled.effect or USUAL_EFFECTS[acting]
    moves = [event for event in later if isinstance(event, Moved)]
    other = ""
    if moves:
        seat = moves[0].target if moves[0].source == rolled.seat else moves[0].source
        other = "" if seat is None else names[seat]
    # A subclass of Kwat may move tokens on a blank, or move none on another face.
    if (effect == "nothing") == bool(moves):
        return [Phrase(f"{opening}.{''.join(_move(moved, names) for moved in moves)}")]
    # What a redesigned face does is not what its word means, so it gives nothing away.
    deed = None if rolled.effect else acting
    if effect in _WHOLE_DEEDS:
        whole = _WHOLE_DEEDS[effect].format(roller=roller, other=other)
        return [Phrase(f"{opening}: "), Phrase(whole, deed), Phrase(".")]
    verb, place = _DEEDS[effect]
    asked = rolled.amount
    if asked is None:
        asked = USUAL_AMOUNTS[counting] if counting else "all"
    total = sum(moved.amount for moved in moves)
    return [
        Phrase(f"{opening} and "),
        Phrase(verb, deed),
        Phrase(" "),
        Phrase(_amount(asked, total, len(moves)), counting if rolled.amount is None else None),
        Phrase(" "),
        Phrase(place.format(other=other), deed),
        Phrase("."),
    ]


def _move(moved: Moved, names: Sequence[str]) -> str:
    source, target = ("the pot" if s is None else names[s] for s in (moved.source, moved.target))
    return f" From {source} to {target}: {counted(moved.amount, 'token')}."


def _amount(asked: Amount, total: int, piles: int) -> str:
    tokens = counted(total, "token") if total else "nothing"
    if isinstance(asked, str):
        return f"{asked} ({tokens})"
    return f"{tokens} (all there is)" if piles == 1 and 0 < total < asked else tokens
