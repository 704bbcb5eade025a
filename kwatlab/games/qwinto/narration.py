"""A Qwinto turn in plain English."""

from collections.abc import Sequence

from kwatlab.core.text import counted, listing
from kwatlab.games.qwinto.state import (
    PLACES,
    Call,
    Covered,
    Dealt,
    Decline,
    Ended,
    Entered,
    Reshuffled,
    Thrown,
)


def narrate(events: Sequence[object], names: Sequence[str]) -> str:
    """The sentences for a turn's events, or for as much of the turn as has happened."""
    return " ".join(_sentence(event, names) for event in events)


def _sentence(event: object, names: Sequence[str]) -> str:
    match event:
        case Thrown(seat, colours, faces, again):
            added = f"{' + '.join(map(str, faces))} = " if len(faces) > 1 else ""
            dice = "again" if again else listing(colours)
            return f"{names[seat]} rolls {dice}: {added}{sum(faces)}."
        case Dealt():
            return "The cards are dealt."
        case Covered(seat, card, place):
            return f"{names[seat]} lays {card} on {PLACES[place]}."
        case Call(total, colours) if event.void:
            cause = f"The total is {total}" if colours else "All three cards are grey"
            return f"{cause}, so nobody writes."
        case Call():
            return f"That makes {event}."
        case Entered(seat, Decline.MISS):
            return f"{names[seat]} marks a miss."
        case Entered(seat, Decline.PASS):
            return f"{names[seat]} passes."
        case Entered(seat, cell, total):
            return f"{names[seat]} writes {total} in {cell}."
        case Reshuffled():
            return "The covered cards are shuffled into a new pile."
        case Ended():
            return f"{_cause(event, names)} {_verdict(event, names)}"
    raise AssertionError(f"Qwinto has no event {event}")


def _cause(ended: Ended, names: Sequence[str]) -> str:
    causes = [
        *(f"{names[seat]} has two full rows." for seat in ended.by_rows),
        *(f"{names[seat]} has four misses." for seat in ended.by_misses),
    ]
    return " ".join(causes) or "The last card is played."


def _verdict(ended: Ended, names: Sequence[str]) -> str:
    winners = [names[seat] for seat in ended.result.winners]
    points = counted(max(ended.result.scores or ()), "point")
    if len(names) == 1:
        return f"The game ends on {points}."
    return f"{listing(winners)} {'share the win' if winners[1:] else 'wins'} with {points}!"
