"""Keeps a copy of a widget's work in the browser, in messages that do not grow with the work."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Work:
    """A JSON object with one list that grows. The browser stores `{**heading, part: entries}`."""

    heading: dict[str, Any]
    part: str
    entries: Sequence[Any]
    write: Callable[[Any], object]


class Journal:
    """Tells the browser what has changed in the work since it was last told."""

    def __init__(self) -> None:
        self._serial = 0
        self._heading: dict[str, Any] = {}
        self._told: tuple[Any, ...] = ()

    def change(self, work: Work) -> dict[str, Any]:
        """How many entries to keep and which to add, for a copy that stands at serial `after`."""
        after, before, entries = self._serial, self._told, tuple(work.entries)
        kept = min(len(before), len(entries))
        if before[:kept] != entries[:kept]:
            kept = next(n for n in range(kept) if before[n] != entries[n])
        if (work.heading, entries) != (self._heading, before):
            self._serial += 1
            self._heading, self._told = work.heading, entries
        return {
            "after": after,
            "serial": self._serial,
            "heading": work.heading,
            "part": work.part,
            "kept": kept,
            "added": [work.write(entry) for entry in entries[kept:]],
        }

    def whole(self, work: Work) -> dict[str, Any]:
        """All of the work, for a view that has just opened or has missed a change."""
        return {**self.change(work), "kept": 0, "added": list(map(work.write, work.entries))}
