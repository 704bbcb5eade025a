"""A Kwąt turn in plain English."""

from collections.abc import Sequence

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
    Acting.OYO: "takes {amount} from the pot",
    Acting.RAHI: "puts {amount} into the pot",
    Acting.RAHA: "gives {amount} to {neighbour}",
    Acting.PORYA: "receives {amount} from {neighbour}",
}


def narrate(events: Sequence[object], names: Sequence[str]) -> str:
    """The sentences for a turn's events, or for as much of the turn as has happened."""
    sentences = []
    for place, event in enumerate(events):
        match event:
            case Passed(seat, left):
                sentences.append(f"{names[seat]} passes{_passes_left(left)}.")
            case ActingThrown(seat, acting) if place == len(events) - 1:
                sentences.append(f"{names[seat]} rolls {acting}. The counting die says how many.")
            case Rolled():
                sentences.append(_roll(event, events[place + 1 :], names))
            case Refilled():
                sentences.append("The pot is empty, so everyone still in pays 1.")
            case WentOut(seat):
                sentences.append(f"{names[seat]} is out.")
            case Revived(seat):
                sentences.append(f"{names[seat]} is back in.")
            case Won(seat):
                sentences.append(f"{names[seat]} wins!")
    return " ".join(sentences)


def _passes_left(left: int | None) -> str:
    if left is None:
        return ""
    return f", with {counted(left, 'pass', 'passes')} left" if left else ", and must roll next time"


def _roll(rolled: Rolled, later: Sequence[object], names: Sequence[str]) -> str:
    opening = f"{names[rolled.seat]} rolls {Roll(rolled.acting, rolled.counting)}"
    if rolled.acting is Acting.ZERA:
        return f"{opening}: nothing happens."
    if rolled.acting is Acting.XAHAX:
        return f"{opening}: everyone hands all their tokens to the right."
    moved = next(event for event in later if isinstance(event, Moved))
    other = moved.target if moved.source == rolled.seat else moved.source
    deed = _DEEDS[rolled.acting].format(
        amount=_amount(rolled.counting, moved.amount),
        neighbour="" if other is None else names[other],
    )
    return f"{opening} and {deed}."


def _amount(counting: Counting | None, amount: int) -> str:
    tokens = counted(amount, "token") if amount else "nothing"
    if counting is Counting.LAM:
        return f"half ({tokens})"
    if counting is Counting.NANARA:
        return f"all ({tokens})"
    asked = counting.amount(pile=3) if counting else 0
    return f"{tokens} (all there is)" if 0 < amount < asked else tokens
