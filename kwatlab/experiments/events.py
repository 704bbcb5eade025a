"""Events: questions about one roll, answered yes or no."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

from kwatlab.awatese.lexicon import entry
from kwatlab.core.errors import BadSetting
from kwatlab.core.outcomes import of_roll
from kwatlab.core.record import Record
from kwatlab.core.text import counted, fold, listing, quote
from kwatlab.experiments.dice_sets import OWN, DiceSet, Faces
from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.rules import Kwat


@dataclass(frozen=True)
class Event:
    """An event's key in links, its name on the page, and its test of a whole roll."""

    key: str
    name: str
    test: Callable[[Faces], object]


def events_for(dice: DiceSet) -> dict[str, Event]:
    """The events on offer for these dice, by key. The first is the default."""
    if dice.kind == "kwat":
        events = _kwat_events()
    elif dice.kind == OWN:
        events = _face_events(dice)
    else:
        events = _number_events(len(dice.dice))
    return {event.key: event for event in events}


def find_event(key: object, events: dict[str, Event]) -> Event:
    """The event with that key, which may be typed with accents."""
    if isinstance(key, str) and fold(key) in events:
        return events[fold(key)]
    raise BadSetting(
        f"These dice have no event called {quote(key)}. Choose {listing(events, 'or')}."
    )


def own_event(test: Callable[..., object], dice: DiceSet) -> Event:
    """An event from a function of the faces or their tuple, named by its docstring or name."""
    answers, holds = {}, of_roll(test)
    for roll in dice.whole_rolls:
        try:
            answers[roll] = bool(holds(roll))
        except Exception as error:
            raise BadSetting(
                f"Your event failed on the roll {listing(roll)}: {error!r}. It must take "
                f"{counted(len(roll), 'argument')}, one face per die, and return true or false."
            ) from error
    name = ""
    if inspect.isfunction(test) and test.__name__.isidentifier():
        name = (inspect.getdoc(test) or test.__name__.replace("_", " ")).splitlines()[0]
    return Event(OWN, name.strip(". ") or "Your event", answers.__getitem__)


def _kwat_events() -> list[Event]:
    return [
        Event("out", "Someone is out on turn one", lambda roll: 0 in _hands_after(*roll)),
        Event("roller-out", "The roller is out on turn one", lambda r: not _hands_after(*r)[0]),
        Event("blank", "At least one blank", lambda roll: any(s.mark == "blank" for s in roll)),
        *(
            Event(fold(side), f"{side} ({entry(side).gloss})", partial(_shows, place, side))
            for place, sides in enumerate((Acting, Counting))
            for side in sides
        ),
    ]


@cache
def _hands_after(acting: Acting, counting: Counting) -> tuple[int, ...]:
    return Record(Kwat()).play(str(Roll.of(acting, counting))).state.hands


def _number_events(dice: int) -> list[Event]:
    subject = "The total" if dice > 1 else "The number"
    totals = range(dice, 6 * dice + 1)
    events = [Event("six", "At least one six" if dice > 1 else "A six", lambda roll: 6 in roll)]
    if dice > 1:
        events.append(Event("same", "All dice the same", lambda roll: len(set(roll)) == 1))
    return [
        *events,
        Event("even", f"{subject} is even", lambda roll: sum(roll) % 2 == 0),
        *(Event(f"total-{n}", f"{subject} is {n}", partial(_totals, n, n)) for n in totals),
        *(
            Event(f"at-least-{n}", f"{subject} is {n} or more", partial(_totals, n, totals[-1]))
            for n in totals[1:-1]
        ),
    ]


def _face_events(dice: DiceSet) -> list[Event]:
    return [
        Event(f"die-{place + 1}-face-{number}", f"{column}: {side}", partial(_shows, place, side))
        for place, (column, die) in enumerate(zip(dice.columns, dice.dice, strict=True))
        for number, side in enumerate(die.faces, 1)
    ]


def _shows(place: int, side: Any, roll: Faces) -> bool:
    return bool(roll[place] == side)


def _totals(lowest: int, highest: int, roll: Faces) -> bool:
    return bool(lowest <= sum(roll) <= highest)
