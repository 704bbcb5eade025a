"""The experiments of a lesson that can be pooled, each as a list of counts that add up."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from kwatlab.course.activities import games, qwinto, streaks
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.trials import LONG_RUN, LongRun, ManyTrials, Trials
from kwatlab.course.lesson import Later, Lesson
from kwatlab.course.parts import Part
from kwatlab.course.tables import player_names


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
    """

    key: str
    layout: Literal["piles", "pairs", "number"]
    names: Sequence[str]
    most: int
    count: Callable[[dict[str, Any]], list[int]]
    chances: Sequence[Fraction] = ()
    watched: int | None = None
    title: str = ""
    prompt: str = ""

    @property
    def size(self) -> int:
        """How many counts there are."""
        return 1 if self.layout == "number" else 2 * len(self.names)

    def shares(self, counts: Sequence[int]) -> list[Share]:
        """A share for each name."""
        if self.layout == "pairs":
            pairs = zip(counts[::2], counts[1::2], strict=True)
            return [Share(hits, hits + misses) for hits, misses in pairs]
        if self.layout == "number":
            return [Share(counts[0] - 1, self.most - 1)]
        simulated, real = counts[: len(self.names)], counts[len(self.names) :]
        return [
            Share(on_screen + by_hand, sum(counts), by_hand, sum(real))
            for on_screen, by_hand in zip(simulated, real, strict=True)
        ]


@lru_cache(maxsize=8)
def tallies_of(lesson: Lesson) -> list[Tally]:
    """The lesson's experiments, in order. The first is the one that a result code carries."""
    return [
        replace(tally, title=f"{at + 1}. {step.title}{tally.title}", prompt=part.prompt)
        for at, step in enumerate(lesson.steps)
        if not isinstance(step.body, Later)
        for part in step.parts
        if (tally := _tally(part))
    ]


def _tally(part: Part[Any]) -> Tally | None:
    match part:
        case Trials():
            watched = list(part.piles).index(part.watched)
            piles = _piles(part.key, part.piles, part.tries)
            return replace(piles, chances=list(part.chances.values()), watched=watched)
        case SamplerTrials():
            piles = _piles(part.key, list(part.chances), part.tries)
            return replace(piles, chances=list(part.chances.values()), watched=0)
        case ManyTrials():
            piles = _piles(part.key, part.trials.piles, LONG_RUN)
            chances = list(part.trials.chances.values())
            return replace(piles, chances=chances, title=", by computer")
        case games.SeatWins():
            return _piles(part.key, player_names(part.table), part.sizes[-1])
        case LongRun():
            run = _pairs(part.key, [part.name], LONG_RUN, lambda v: [(v["hits"], v["rolls"])])
            return replace(run, chances=[part.exact], watched=0)
        case qwinto.PickDice() | qwinto.DiceRace():
            names = [qwinto.dice_name(dice) for dice in qwinto.DICE]
            most = part.turns if isinstance(part, qwinto.PickDice) else 3 * qwinto.RACE_TURNS
            return _pairs(
                part.key, names, most, lambda v: [(v[n]["hits"], v[n]["turns"]) for n in names]
            )
        case games.Match():
            return _pairs(
                part.key,
                list(games.PLANS.values()),
                len(games.PLANS) * games.MATCH_SIZES[-1],
                lambda v: [(v[plan]["wins"][0], v[plan]["games"]) for plan in games.PLANS],
            )
        case streaks.AfterAGap():
            waits = [*map(str, range(streaks.LONGEST_WAIT)), f"{streaks.LONGEST_WAIT} or more"]
            names = [f"Misses before: {wait}" for wait in waits]
            after = _pairs(
                part.key, names, LONG_RUN, lambda v: list(zip(v["hits"], v["rolls"], strict=True))
            )
            return replace(after, chances=[part.die[part.face]] * len(names))
        case streaks.Streaks():
            names, most = ["Longest invented gap"], streaks.STRIP + 1
            return Tally(part.key, "number", names, most, lambda v: [v["invented_gap"] + 1], (), 0)
    return None


def _piles(key: str, names: Sequence[str], most: int) -> Tally:
    def count(value: dict[str, Any]) -> list[int]:
        kinds = value["simulated"], value.get("real", {})
        return [kind.get(name, 0) for kind in kinds for name in names]

    return Tally(key, "piles", names, most, count)


def _pairs(
    key: str,
    names: Sequence[str],
    most: int,
    read: Callable[[dict[str, Any]], list[tuple[int, int]]],
) -> Tally:
    def count(value: dict[str, Any]) -> list[int]:
        return [number for hits, tries in read(value) for number in (hits, tries - hits)]

    return Tally(key, "pairs", names, most, count)
