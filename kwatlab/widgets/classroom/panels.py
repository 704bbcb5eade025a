"""What a class's pictures are made of: headline figures, dot plots, bars and a running share."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import Any

from kwatlab.core.text import percent
from kwatlab.course.numbers import both_ways
from kwatlab.course.tallies import Share, Tally
from kwatlab.experiments.band import band

Scene = dict[str, Any]

_ROUND_DIGITS = 2
_FEWEST_COLUMNS = 11


@dataclass(frozen=True)
class Pooled:
    """What a class has done in one part. Each pupil is known by their place among the results."""

    answers: Mapping[int, dict[str, Any]]
    counts: Mapping[int, Sequence[int]]
    tally: Tally | None
    revealed: bool
    chances: Sequence[Scene]
    """What `chance_scene` gives for each of the tally's names. It is empty until the reveal."""

    @cached_property
    def shares(self) -> list[Share]:
        """The class's share for each of the tally's names."""
        assert self.tally
        columns = zip([0] * self.tally.size, *self.counts.values(), strict=True)
        return self.tally.shares(list(map(sum, columns)))

    @cached_property
    def rows(self) -> list[Scene]:
        """Those shares as bars."""
        if not self.tally or self.tally.layout == "number":
            return []
        return [
            bar(name, share) | (self.chances[place] if self.chances else {})
            for place, (name, share) in enumerate(zip(self.tally.names, self.shares, strict=True))
        ]

    def own(self, place: int) -> dict[int, Share]:
        """Each pupil's share for the name at a place."""
        assert self.tally
        return {pupil: self.tally.share(counts, place) for pupil, counts in self.counts.items()}

    def said(self, name: str) -> dict[int, Any]:
        """Each pupil's entry of that name. A result code, or an older class, may have none."""
        found = ((pupil, answer.get(name)) for pupil, answer in self.answers.items())
        return {pupil: entry for pupil, entry in found if entry is not None}


def chance_scene(chance: Fraction | float, margin: float = 0) -> Scene:
    """A true chance, and how it is known."""
    if isinstance(chance, Fraction):
        return {"exact": float(chance), "chance": both_ways(chance), "how": "Exact chance"}
    if margin:
        text = f"{percent(chance)} ± {100 * margin:.1f}"
        return {"exact": chance, "chance": text, "how": "Estimated chance"}
    return {"exact": chance, "chance": percent(chance), "how": "Worked-out chance"}


def picture(key: str, title: str, pupils: int, figures: list[Scene], *shown: Scene) -> Scene:
    """One screen, as `picture.js` draws it."""
    return {"key": key, "title": title, "pupils": pupils, "figures": figures, "panels": [*shown]}


def figure(value: object, meaning: str) -> Scene:
    """A headline number."""
    return {"value": str(value), "meaning": meaning}


def bar(name: str, share: Share) -> Scene:
    """One row of `bars`."""
    text = percent(Fraction(share.hits, share.tries)) if share.tries else "–"
    return {"name": name, "share": share, "percent": text}


def bars(caption: str, rows: Sequence[Scene], most: float | None = None) -> Scene:
    """Shares side by side. A share of `most` fills a bar, or else the largest does."""
    return {"kind": "bars", "caption": caption, "rows": rows, "most": most}


def stacked(places: Mapping[int, int], columns: int) -> list[list[int]]:
    """The pupils in each column, from the column of each pupil."""
    stacks: list[list[int]] = [[] for _ in range(columns)]
    for pupil, place in places.items():
        stacks[place].append(pupil)
    return stacks


def mark(at: Fraction | float, text: str, *, exact: bool = False) -> Scene:
    """A line through a row of dots, where the middle of the first column is 0."""
    return {"at": float(at), "text": text, "isExact": exact}


def dots(caption: str, columns: Iterable[object], *rows: Scene, **more: object) -> Scene:
    """Rows that share an axis. Each has `stacks` of pupils, or `heights`, and perhaps `marks`."""
    return {"kind": "dots", "caption": caption, "columns": list(columns), "rows": rows, **more}


def votes(caption: str, names: Sequence[str], said: Mapping[int, str]) -> Scene:
    """A dot for each pupil, over one of some names."""
    places = {pupil: names.index(name) for pupil, name in said.items()}
    stacks = stacked(places, len(names))
    return dots(caption, names, {"stacks": stacks}, isWorded=True)


def counts_dots(tally: Tally, own: Mapping[int, Share]) -> Scene:
    """A dot for each pupil's count of the watched pile."""
    hits = {pupil: share.hits for pupil, share in own.items()}
    columns = min(tally.most + 1, max(_FEWEST_COLUMNS, max(hits.values(), default=0) + 3))
    return dots(
        f"A dot for each pupil: “{tally.names[tally.watched or 0]}” in {tally.most} tries.",
        range(columns),
        {"stacks": stacked(hits, columns)},
        **dot_looks(tally, own),
    )


def dot_looks(tally: Tally, own: Mapping[int, Share]) -> Scene:
    """The pupils who used real dice, and those who have not finished."""
    return {
        "real": [pupil for pupil, share in own.items() if share.real_tries],
        "partial": [pupil for pupil, share in own.items() if share.tries < tally.most],
    }


def running(name: str, own: Mapping[int, Share], chance: Fraction | None) -> Scene:
    """The class's share as each pupil's rolls are added, with the band of a `chance`."""
    stops = list(accumulate(share.tries for share in own.values()))
    return {
        "kind": "running",
        "name": name,
        "stops": stops,
        "hits": list(accumulate(share.hits for share in own.values())),
        "exact": None if chance is None else float(chance),
        "band": None if chance is None else [_band_through(stop, chance) for stop in stops],
    }


def _band_through(rolls: int, chance: Fraction) -> tuple[float, float]:
    """The band's lines, drawn straight between round numbers of rolls, whose bands are cached."""
    gap = 10 ** max(0, len(str(rolls)) - _ROUND_DIGITS)
    before, part = rolls - rolls % gap, rolls % gap / gap
    (low, high), (next_low, next_high) = band(before, chance), band(before + gap, chance)
    return round(low + part * (next_low - low), 1), round(high + part * (next_high - high), 1)
