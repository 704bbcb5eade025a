"""Parts in which chance has a say. What happened is stored, so opening work simulates nothing."""

import base64
from abc import abstractmethod
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, TypeAlias

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote
from kwatlab.course.parts import Part, State

Chance: TypeAlias = Callable[[Callable[[Random], Any]], Any]
"""Takes a simulation, and gives an outcome: by running it, or from stored work without it."""

# A whole class may roll 10,000 times at once, so these are not converted one by one.
_TO_DIGITS, _FROM_DIGITS = bytes.maketrans(b"\0\1", b"01"), bytes.maketrans(b"01", b"\0\1")


@dataclass(frozen=True, eq=False)
class ChancePart(Part[State]):
    """A part whose moves may have an outcome: a small JSON value with no wording in it."""

    @abstractmethod
    def play(self, state: State, move: Any, chance: Chance) -> State:
        """The state after a move that asks `chance` once at most, and checks what it is told."""

    def act(self, state: State, move: Any, rng: Random) -> State:
        return self.play(state, move, lambda simulate: simulate(rng))


def list_of(what: str, value: object, length: int) -> list[Any]:
    """The value, if it is a list of that length."""
    if not isinstance(value, list) or len(value) != length:
        raise BadSetting(f"{what} must be a list of {length:,}, not {quote(value)}.")
    return value


def whole_numbers(what: str, value: object, length: int, highest: int) -> tuple[int, ...]:
    """The value, if it is so many counts and none is above the highest."""
    return tuple(whole_number(what, one, 0, highest) for one in list_of(what, value, length))


def check_total(what: str, counts: Iterable[int], allowed: Collection[int]) -> None:
    """Refuse counts that do not add up."""
    if (total := sum(counts)) not in allowed:
        raise BadSetting(f"{what} cannot add up to {total:,}.")


def pack_hits(hits: Sequence[int]) -> str:
    """Hits and misses as Base64, a bit each, with the first in the first byte's lowest bit."""
    bits = bytes(hits)[::-1].translate(_TO_DIGITS)
    return base64.b64encode(int(bits, 2).to_bytes((len(hits) + 7) // 8, "little")).decode()


def unpack_hits(packed: str, length: int) -> bytes:
    """So many hits and misses, as ones and zeros."""
    data = base64.b64decode(packed, validate=True)
    number = int.from_bytes(data, "little")
    if len(data) != (length + 7) // 8 or number >> length:
        raise BadSetting(f"There must be {length:,} hits and misses.")
    return f"{number:0{length}b}".encode()[::-1].translate(_FROM_DIGITS)
