"""The coach's words and figures as the browser draws them. Importing this loads numpy."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from kwatlab.coach.advice import Advice, advise, has_forecasts
from kwatlab.coach.review import review
from kwatlab.core.record import Record
from kwatlab.games.qwinto.dice_game import KeepOrReroll
from kwatlab.games.qwinto.state import Phase
from kwatlab.games.qwinto.writing import Table

MOST_SLIPS = 5


def hint_scene(shown: Record[Any, Any]) -> list[dict[str, Any]]:
    """Each choice, the best first. A first roll can be written at once, so its cells count too."""
    advice = advise(shown)
    if shown.state.phase is Phase.DECIDE:
        # Two estimates of one thing can differ, so entries are counted down from keeping.
        [kept] = (one.expected for one in advice if one.move is KeepOrReroll.KEEP)
        entries = advise(shown.extend([KeepOrReroll.KEEP]))
        advice += [e if e.exact else replace(e, expected=kept - e.cost) for e in entries]
    return ranked_scene(advice, has_forecasts(shown.game))


def ranked_scene(advice: Iterable[Advice], as_scores: bool = True) -> list[dict[str, Any]]:
    """Advice on rival choices, the best first: as scores, or else as points behind the best."""
    ranked = sorted(advice, key=lambda one: -one.expected)
    return [_advice_scene(one, ranked[0], as_scores) for one in ranked]


def _advice_scene(advice: Advice, best: Advice, as_score: bool) -> dict[str, Any]:
    level = 0 if as_score else best.expected
    worth = _tenths(advice.expected - level)
    return {
        "move": str(advice.move),
        "worth": worth,
        "best": worth == _tenths(best.expected - level),
        "exact": advice.exact and (as_score or best.exact),
        "reason": advice.reason,
    }


def review_scene(record: Record[Any, Any], seat: int) -> dict[str, Any]:
    """A seat's score in parts, its costliest choices, and any forecast after each turn."""
    found = review(record, seat)
    slips = [
        {
            "turn": slip.turn,
            "moves": slip.moves,
            "cost": str(slip.cost),
            "total": _total_to_write(record.steps[slip.moves - 1].state) if slip.moves else None,
            "chosen": str(slip.chosen.move),
            "best": str(slip.best.move),
            "exact": slip.chosen.exact and slip.best.exact,
            "why": slip.why,
        }
        for slip in found.slips[:MOST_SLIPS]
    ]
    forecast = {
        "expected": str(found.expected),
        "rest": f"{found.rest:+}",
        "byTurn": [round(points, 1) for points in found.forecasts],
    }
    return {
        "seat": seat,
        "score": found.score,
        "luck": f"{found.luck:+}",
        "decisions": f"{found.decisions:+}",
        "slips": slips,
        "smallerSlips": len(found.slips) - len(slips),
        "forecast": forecast if found.has_forecasts else None,
    }


def _total_to_write(state: Table) -> int | None:
    return state.call.total if state.call and state.phase is Phase.WRITE else None


def _tenths(points: float) -> str:
    return f"{points:z.1f}"
