"""The review of a finished game: how much of a result was luck, and how much the choices made."""

from bisect import bisect_right
from dataclasses import dataclass
from decimal import Decimal
from typing import Any, NamedTuple

from kwatlab.coach.advice import Advice, advice_on, decision_at, has_forecasts
from kwatlab.coach.contrast import contrast
from kwatlab.coach.luck import luck_since
from kwatlab.coach.player.search import Worths, appraise
from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.policy import Decision
from kwatlab.core.record import Record
from kwatlab.core.text import quote
from kwatlab.games.qwinto.writing import SheetGame

_MOST_SLIPS_PRINTED = 3


@dataclass(frozen=True)
class Slip:
    """A choice that cost points, in a turn counted from 1, after `moves` moves of the record.

    `why` says what speaks for the best choice and against the one made.
    """

    turn: int
    moves: int
    cost: Decimal
    chosen: Advice
    best: Advice
    why: str = ""

    def __str__(self) -> str:
        return f"Turn {self.turn}: {self.chosen.move} cost {self.cost}; {self.best.move} was best."


@dataclass(frozen=True)
class Review:
    """A seat's result in parts: `score` is exactly `expected` + `luck` + `decisions` + `rest`.

    `expected` is the coach's expected final score at the seat's first choice. `luck` is what the
    throws, or the seat's draws, then gave above their means. `decisions` is minus the cost of its
    `slips`, which are listed costliest first. `rest` is what other players did, and the error of
    the coach's estimates. `forecasts` holds the expected final score after each turn, from turn 0.

    Without `has_forecasts`, as with cards, only `luck` and the costs track what happens.
    """

    score: int
    expected: Decimal
    luck: Decimal
    decisions: Decimal
    rest: Decimal
    slips: tuple[Slip, ...]
    forecasts: tuple[float, ...]
    has_forecasts: bool = True

    def __str__(self) -> str:
        parts = f"luck {self.luck:+}, decisions {self.decisions:+}"
        if self.has_forecasts:
            parts = f"expected {self.expected}, {parts}, rest {self.rest:+}"
        worst = map(str, self.slips[:_MOST_SLIPS_PRINTED])
        return "\n".join([f"Score {self.score}: {parts}.", *worst])


def review(record: Record[Any, Any], seat: int = 0) -> Review:
    """Judge each choice that a seat made in a finished Qwinto game by what it knew at the time."""
    if not isinstance(record, Record) or not isinstance(record.game, SheetGame):
        raise BadSetting(f"Give the record of a Qwinto game, not {quote(record)}.")
    game, result = record.game, record.result
    whole_number("The seat", seat, 0, game.players - 1)
    if result is None or result.scores is None:
        raise BadSetting("This game is not over. Play it to the end, and then review it.")
    choices, score = _choices(record, seat), result.scores[seat]
    # A seat has nothing to choose only if the others end the game with cards that announce nothing.
    at_first = choices[0].most if choices else float(score)
    forecasts = [at_first] * record.turns + [float(score)]
    for choice in choices:
        forecasts[choice.turn : -1] = [choice.points] * (record.turns - choice.turn)
    slips = sorted(filter(None, map(_slip, choices)), key=lambda slip: slip.cost, reverse=True)
    expected, decisions = _tenths(at_first), _tenths(0) - sum(slip.cost for slip in slips)
    luck = _tenths(luck_since(record, seat, choices[0].moves) if choices else 0)
    rest = score - expected - luck - decisions
    parts = expected, luck, decisions, rest
    return Review(score, *parts, tuple(slips), tuple(forecasts), has_forecasts(game))


class _Choice(NamedTuple):
    """A choice made, with what it was worth and the most that any was."""

    turn: int
    moves: int
    decision: Decision
    worths: Worths
    move: object

    @property
    def points(self) -> float:
        return self.worths.points[self.decision.choices.index(self.move)]

    @property
    def most(self) -> float:
        return max(self.worths.points)


def _choices(record: Record[Any, Any], seat: int) -> list[_Choice]:
    game = record.game
    asked = {
        made: decision
        for made, state in enumerate([game.start(), *(step.state for step in record.steps)])
        if game.mover(state) == seat and (decision := decision_at(game, state))
    }
    return [
        _Choice(bisect_right(record.turn_ends, made), made, decision, worths, record.moves[made])
        for (made, decision), worths in zip(asked.items(), appraise([*asked.values()]), strict=True)
    ]


def _slip(choice: _Choice) -> Slip | None:
    turn, moves, decision, worths, move = choice
    if not (cost := _tenths(choice.most - choice.points)):
        return None
    best = decision.choices[worths.points.index(choice.most)]
    chosen, advised = advice_on(decision, worths, [move, best])
    return Slip(turn, moves, cost, chosen, advised, contrast(decision, move, best))


def _tenths(points: float) -> Decimal:
    """Decimals add up exactly as they are printed, which floats do not."""
    return Decimal(f"{points:z.1f}")
