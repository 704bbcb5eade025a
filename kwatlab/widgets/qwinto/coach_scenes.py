"""The coach's words and figures as the browser draws them. Importing this loads numpy."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from kwatlab.coach.advice import Advice, advise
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
    return ranked_scene(advice)


def ranked_scene(advice: Iterable[Advice]) -> list[dict[str, Any]]:
    """Advice on rival choices, the best first."""
    ranked = sorted(advice, key=lambda one: -one.expected)
    return [_advice_scene(one, ranked[0]) for one in ranked]


def _advice_scene(advice: Advice, best: Advice) -> dict[str, Any]:
    expected = _tenths(advice.expected)
    return {
        "move": str(advice.move),
        "expected": expected,
        "best": expected == _tenths(best.expected),
        "exact": advice.exact,
        "reason": advice.reason,
    }


def review_scene(record: Record[Any, Any], seat: int) -> dict[str, Any]:
    """A seat's score in parts, its costliest choices, and the forecast after each turn."""
    found = review(record, seat)
    slips = [
        {
            "turn": slip.turn,
            "moves": slip.moves,
            "cost": str(slip.cost),
            "total": _total_to_write(record.steps[slip.moves - 1].state) if slip.moves else None,
            "chosen": _advice_scene(slip.chosen, slip.best),
            "best": _advice_scene(slip.best, slip.best),
        }
        for slip in found.slips[:MOST_SLIPS]
    ]
    return {
        "seat": seat,
        "score": found.score,
        "expected": str(found.expected),
        "luck": f"{found.luck:+}",
        "decisions": f"{found.decisions:+}",
        "rest": f"{found.rest:+}",
        "slips": slips,
        "smallerSlips": len(found.slips) - len(slips),
        "forecasts": [round(points, 1) for points in found.forecasts],
    }


def _total_to_write(state: Table) -> int | None:
    return state.call.total if state.call and state.phase is Phase.WRITE else None


def _tenths(points: float) -> str:
    return f"{points:z.1f}"
