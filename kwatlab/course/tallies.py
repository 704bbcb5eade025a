"""How an experiment's result becomes a list of counts, so that a class's results add up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, Literal, NamedTuple


class Share(NamedTuple):
    """How often one thing happened, and how much of that was with real dice."""

    hits: int
    tries: int
    real_hits: int = 0
    real_tries: int = 0


@dataclass(frozen=True)
class Tally:
    """How one part's answer becomes counts, which come to `most` at most.

    As "piles", there is a count for each name, and then the same again for real dice. As "pairs",
    each name has its hits and its misses. As a "number", the one count is that number plus one.
    Classes and result codes store these counts, so a released part keeps its layout.
    """

    key: str
    layout: Literal["piles", "pairs", "number"]
    names: Sequence[str]
    most: int
    count: Callable[[dict[str, Any]], list[int]]
    chances: Sequence[Fraction] = ()
    watched: int | None = None
    """The place of the name that the experiment is about, if it is about one."""

    @property
    def size(self) -> int:
        """How many counts there are."""
        return 1 if self.layout == "number" else 2 * len(self.names)

    def share(self, counts: Sequence[int], place: int) -> Share:
        """The share for the name at a place."""
        if self.layout == "number":
            return Share(counts[0] - 1, self.most - 1)
        if self.layout == "pairs":
            return Share(counts[2 * place], counts[2 * place] + counts[2 * place + 1])
        real = counts[len(self.names) :]
        return Share(counts[place] + real[place], sum(counts), real[place], sum(real))

    def shares(self, counts: Sequence[int]) -> list[Share]:
        """A share for each name."""
        if len(counts) != self.size:
            raise ValueError(f"{self.key} needs {self.size} counts.")
        return [self.share(counts, place) for place in range(len(self.names))]


def piles_tally(
    key: str,
    names: Sequence[str],
    most: int,
    chances: Sequence[Fraction] = (),
    watched: int | None = None,
) -> Tally:
    """For an answer that counts each pile under "simulated", and perhaps under "real"."""

    def count(value: dict[str, Any]) -> list[int]:
        kinds = value["simulated"], value.get("real", {})
        return [kind.get(name, 0) for kind in kinds for name in names]

    return Tally(key, "piles", names, most, count, chances, watched)


def pairs_tally(
    key: str,
    names: Sequence[str],
    most: int,
    read: Callable[[dict[str, Any]], list[tuple[int, int]]],
    chances: Sequence[Fraction] = (),
    watched: int | None = None,
) -> Tally:
    """For an answer from which `read` takes each name's hits and tries."""

    def count(value: dict[str, Any]) -> list[int]:
        return [number for hits, tries in read(value) for number in (hits, tries - hits)]

    return Tally(key, "pairs", names, most, count, chances, watched)
