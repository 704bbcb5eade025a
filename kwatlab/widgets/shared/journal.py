"""Keeps a board's work on the browser's shelf, in messages that do not grow with the work."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any


@dataclass(frozen=True)
class ShelfWork:
    """A JSON object with one list that grows. The browser stores `{**heading, part: entries}`."""

    heading: dict[str, Any]
    part: str
    entries: Sequence[Any]
    write: Callable[[Any], object]
    title: str = ""
    """Its line in Earlier work. By default that is the board's summary."""
    expendable: bool = False
    """Whether a full shelf may drop it without asking."""
    blank: bool = False
    """Whether there is nothing in it to lose, although it has entries."""
    place: dict[str, Any] = field(default_factory=dict)
    """Where the user stands in it. This is stored beside the work, and is no part of its file."""

    def text(self) -> str:
        """The work as `Board._resume` takes it."""
        return json.dumps({**self.heading, self.part: list(map(self.write, self.entries))})


@dataclass(frozen=True)
class Sitting:
    """One board's spell of work on one piece. The browser refuses to let two overwrite each other.

    A new piece has no `piece`. An earlier one has its id, and the `stamp` that it was opened at.
    """

    piece: str | None = None
    stamp: str | None = None
    name: str = field(default_factory=lambda: token_hex(8))


class Journal:
    """Tells the browser what has changed in the work since it was last told."""

    def __init__(self) -> None:
        self.sitting = Sitting()
        self.serial = 0
        self.place: dict[str, Any] = {}
        self.latest: dict[str, Any] = {}
        """The change that led to this serial."""
        self._told: tuple[Any, ...] = ()
        self._state: object = None
        self._opened_at = 1

    def open(self, sitting: Sitting) -> None:
        """The work that comes next has only been opened, and is not stored until it changes."""
        self.sitting, self._opened_at = sitting, self.serial + 1

    def change(self, work: ShelfWork, label: dict[str, Any]) -> dict[str, Any]:
        """How many entries to keep and which to add, for a copy that stands at serial `after`."""
        after, before, entries = self.serial, self._told, tuple(work.entries)
        kept = min(len(before), len(entries))
        if before[:kept] != entries[:kept]:
            kept = next(n for n in range(kept) if before[n] != entries[n])
        state = self.sitting, work.heading, work.place, entries
        if state != self._state:
            self.serial += 1
            self._state, self._told, self.place = state, entries, work.place
        change = {
            "after": after,
            "serial": self.serial,
            "sitting": vars(self.sitting),
            "edited": self.serial != self._opened_at,
            "label": {**label, "expendable": work.expendable, "place": work.place},
            "heading": work.heading,
            "part": work.part,
            "kept": kept,
            "added": [work.write(entry) for entry in entries[kept:]],
        }
        if self.serial != after:
            self.latest = change
        return change

    def whole(self, work: ShelfWork, label: dict[str, Any]) -> dict[str, Any]:
        """All of the work, for a view that has just opened or has missed a change."""
        entries = list(map(work.write, work.entries))
        return {**self.change(work, label), "after": None, "kept": 0, "added": entries}
