"""Choosing dice for a real Qwinto sheet, and hearing what the coach makes of each choice."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from kwatlab.core.checks import whole_number
from kwatlab.core.policy import Decision
from kwatlab.core.text import listing
from kwatlab.course.parts import Part
from kwatlab.games.qwinto.dice_game import PICKS, DiceTable, Pick, Qwinto
from kwatlab.games.qwinto.layout import CELLS, COLOURS
from kwatlab.games.qwinto.odds import totals
from kwatlab.games.qwinto.sheet import MISS_COST, Sheet

if TYPE_CHECKING:
    from kwatlab.coach.advice import Advice


GAMES = 1000
"""The working imagines this many games, which is enough to give the coach's figures."""


class Ending(NamedTuple):
    """How many of the games go one way, and their average final score. A miss has no `row`."""

    row: str | None
    games: int
    score: int


def _advise(sheet: Sheet, picks: Sequence[Pick]) -> list[Advice]:
    # Stored work replays without this, and so without numpy or weights.
    from kwatlab.coach.advice import advise

    return advise(Decision(Qwinto(), 0, DiceTable((sheet,)), tuple(picks)))


def _final_score(sheet: Sheet) -> float:
    return sheet.score if sheet.ends_game else _advise(sheet, PICKS)[0].expected


def endings(sheet: Sheet, pick: Pick) -> list[Ending]:
    """How a turn goes for a player who writes any total that fits, and re-rolls any other."""
    dice = totals(len(pick.colours))
    chances, points = defaultdict[str, float](float), defaultdict[str, float](float)
    for total in dice:
        scores = {
            cell: _final_score(sheet.put(cell, total)) for cell in sheet.places(total, pick.colours)
        }
        if scores:
            cell = max(scores, key=scores.__getitem__)
            chances[cell.row] += dice[total]
            points[cell.row] += dice[total] * scores[cell]
    throws = 2 - sum(chances.values())
    fits = [
        Ending(row, round(GAMES * throws * chance), round(points[row] / chance))
        for row, chance in chances.items()
    ]
    misses = GAMES - sum(ending.games for ending in fits)
    return [*fits, Ending(None, misses, round(_final_score(sheet.miss())))]


@dataclass(frozen=True, eq=False)
class AskTheCoach(Part[int | None]):
    """Choose one of some `picks` for a solo `sheet`. The coach then values them all."""

    is_slow = True

    sheet: Sheet
    picks: Sequence[Pick]
    moral: str = ""
    """Why the best choice is best, said once the pupil has chosen."""

    def advice(self) -> list[Advice]:
        """The best first."""
        return _advise(self.sheet, self.picks)

    def stakes(self) -> list[str]:
        """What each way for the turn to go is worth."""
        scores = {one.row: one.score for pick in self.picks for one in endings(self.sheet, pick)}
        miss = scores.pop(None)
        return [
            f"You have {self.sheet.score} points so far.",
            *(self._gain(row, score) for row, score in scores.items() if row),
            f"Miss, and you lose {MISS_COST} but play on, to finish with {miss} on average.",
        ]

    def _gain(self, row: str, score: int) -> str:
        """Where a row's average final score comes from, shown with the nearest example."""
        sheet, place = self.sheet, COLOURS.index(row)
        filled = {n: sheet.put(cell, n) for cell in CELLS[row] for n in sheet.values(cell)}
        number = min(filled, key=lambda n: abs(filled[n].score - score))
        before, after = sheet.points, filled[number].points
        bonus = sum(after.bonuses) - sum(before.bonuses)
        return (
            f"Write {number} in {row}, and that row scores {after.rows[place]} in place of "
            f"{before.rows[place]}{f', and a pentagon adds {bonus}' if bonus else ''}. "
            f"So filling {row} ends with about {score}."
        )

    def working(self, pick: Pick) -> str:
        """A choice's average final score, as a sum that a pupil can check."""
        ways = endings(self.sheet, pick)
        counts = (f"{one.games} {f'fill {one.row}' if one.row else 'miss'}" for one in ways)
        terms = " + ".join(f"{one.games} × {one.score}" for one in ways)
        mean = sum(one.games * one.score for one in ways) / GAMES
        return (
            f"In {GAMES:,} games, about {listing(counts, 'and')}. "
            f"The average is ({terms}) ÷ {GAMES:,} = {mean:.1f}."
        )

    def start(self, rng: Random) -> int | None:
        return None

    def act(self, state: int | None, move: Any, rng: Random) -> int | None:
        if self.is_done(state):
            raise self.refusal()
        return whole_number("The choice", move, 0, len(self.picks) - 1)

    def is_done(self, state: int | None) -> bool:
        return state is not None

    def value(self, state: int | None) -> dict[str, Any]:
        return {} if state is None else {"answer": str(self.picks[state])}

    @property
    def solution(self) -> str:
        return f"Expected final scores: {' '.join(map(str, self.advice()))}"
