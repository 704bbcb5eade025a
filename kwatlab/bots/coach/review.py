"""The review of a finished game: how much of a result was luck, and how much the choices made."""

from bisect import bisect_right
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

from kwatlab.bots.best.search import appraise
from kwatlab.bots.coach.advice import Advice, advice_on, decision_at
from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.record import Record
from kwatlab.core.text import quote
from kwatlab.games.qwinto.writing import SheetGame

_MOST_SLIPS_PRINTED = 3


@dataclass(frozen=True)
class Slip:
    """A choice that cost points, in a turn counted from 1, after `moves` moves of the record."""

    turn: int
    moves: int
    cost: Decimal
    chosen: Advice
    best: Advice

    def __str__(self) -> str:
        return f"Turn {self.turn}: {self.chosen.move} cost {self.cost}; {self.best.move} was best."


@dataclass(frozen=True)
class Review:
    """A seat's result in parts: `score` is exactly `expected` + `luck` + `decisions`.

    `expected` is the coach's expected final score at the seat's first choice. `decisions` is minus
    the cost of its `slips`, which are listed costliest first. `luck` is all that the seat did not
    choose: the dice or cards, what the others did, and any error in the coach's estimates.
    `forecasts` holds the expected final score after each turn, from turn 0 to the last.
    """

    score: int
    expected: Decimal
    luck: Decimal
    decisions: Decimal
    slips: tuple[Slip, ...]
    forecasts: tuple[float, ...]

    def __str__(self) -> str:
        parts = f"expected {self.expected}, luck {self.luck:+}, decisions {self.decisions:+}"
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
    states = [game.start(), *(step.state for step in record.steps)]
    asked = {
        made: decision
        for made, state in enumerate(states)
        if game.mover(state) == seat and (decision := decision_at(game, state))
    }
    worths, score = appraise(list(asked.values())), result.scores[seat]
    # A seat has nothing to choose only if the others end the game with cards that announce nothing.
    at_first = max(worths[0].points) if worths else float(score)
    slips, forecasts = [], [at_first] * record.turns + [float(score)]
    for (made, decision), worth in zip(asked.items(), worths, strict=True):
        turn, move, most = (
            bisect_right(record.turn_ends, made),
            record.moves[made],
            max(worth.points),
        )
        points = worth.points[decision.choices.index(move)]
        forecasts[turn:-1] = [points] * (record.turns - turn)
        if cost := _tenths(most - points):
            best = decision.choices[worth.points.index(most)]
            slips.append(Slip(turn, made, cost, *advice_on(decision, worth, [move, best])))
    slips.sort(key=lambda slip: slip.cost, reverse=True)
    expected, decisions = _tenths(at_first), _tenths(0) - sum(slip.cost for slip in slips)
    luck = score - expected - decisions
    return Review(score, expected, luck, decisions, tuple(slips), tuple(forecasts))


def _tenths(points: float) -> Decimal:
    """Decimals add up exactly as they are printed, which floats do not."""
    return Decimal(f"{points:.1f}")
