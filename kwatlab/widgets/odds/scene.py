"""The odds lab as the browser draws it."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate, count
from typing import Any

from kwatlab.odds.simulation.estimates import estimate_mean
from kwatlab.widgets.odds.any_game import describe, simple_rules
from kwatlab.widgets.odds.figures import figure
from kwatlab.widgets.odds.findings import Finding
from kwatlab.widgets.odds.trial import Trial

_MOST_BINS, _MOST_SCORE_BINS = 60, 12
_SHARE_DRAWN = 0.99


def trial_scene(trial: Trial, finding: Finding, own_bots: Iterable[str]) -> dict[str, Any]:
    """One set-up: its rules, its odds so far, and how the estimates came to settle."""
    odds, played = trial.odds, trial.simulation
    known = odds or played
    return {
        "rules": trial.game.rules() if trial.is_kwat else simple_rules(trial.game),
        "ownGame": None if trial.is_kwat else describe(trial.game),
        "hasChoices": trial.has_choices,
        "offered": [*trial.offered, *own_bots],
        "bots": trial.bot_names,
        "finding": finding._asdict(),
        "win": trial.win,
        "meanTurns": figure(known.mean_turns) if known and known.mean_turns else None,
        "medianTurns": known and known.median_turns,
        "simulated": [figure(chance) for chance in played.win] if played else [],
        "played": played.games if played else 0,
        "cutOff": played.cut_off if played else 0,
        "games": trial.games,
        "simulating": trial.simulating is not None,
        "preparing": trial.preparing,
        "solving": trial.solving.progress if trial.solving else None,
        "unsolvedBecause": trial.unsolved_because,
    }


def trail_scene(trial: Trial, seat: int) -> list[dict[str, Any]]:
    """One seat's estimate after more and more games."""
    return [figure(so_far.win[seat]) for so_far in trial.trail]


def scores_scene(trial: Trial, seat: int) -> dict[str, Any] | None:
    """One seat's final scores: each by itself if they are few, and otherwise in equal bins."""
    known = trial.odds or trial.simulation
    if not known or not known.scores or seat >= len(known.scores):
        return None
    scores = known.scores[seat]
    if not trial.odds:
        mean = figure(estimate_mean(scores.weights))
    else:
        mean = figure(scores.mean() if trial.odds.kind == "exact" else float(scores.mean()))
    labelled = {f"{float(score):g}": weight for score, weight in scores.weights.items()}
    if len(scores) > _MOST_SCORE_BINS:
        low, high = min(scores), max(scores)
        widths = (step * 10**power for power in count() for step in (1, 2, 5))
        width = next(w for w in widths if high // w - low // w < _MOST_SCORE_BINS)
        last = width - all(score == int(score) for score in scores)
        binned: Counter[int] = Counter()
        for score, weight in scores.weights.items():
            binned[int(score // width) * width] += weight
        firsts = range(min(binned), max(binned) + 1, width)
        labelled = {f"{n} to {n + last}" if last else str(n): binned[n] for n in firsts}
    bins = [{"label": text, "value": weight / scores.total} for text, weight in labelled.items()]
    return {"mean": mean, "bins": bins}


def lengths_scene(trials: Sequence[Trial]) -> dict[str, Any]:
    """Each set-up's chances of each length, true and simulated, in bins that all share."""
    series = [
        (place, kind, chances)
        for place, trial in enumerate(trials)
        for kind, chances in (("solved", _solved(trial)), ("estimated", _simulated(trial)))
        if chances
    ]
    longest = max((_reach(chances) for _, _, chances in series), default=1)
    width = math.ceil(longest / _MOST_BINS)
    firsts = range(1, longest + 1, width)
    lines = [
        {"setup": place, "kind": kind, "values": [sum(chances[n : n + width]) for n in firsts]}
        for place, kind, chances in series
    ]
    return {"firsts": list(firsts), "width": width, "lines": lines}


def _solved(trial: Trial) -> Sequence[float]:
    return trial.odds.lengths if trial.odds else ()


def _simulated(trial: Trial) -> Sequence[float]:
    if not (played := trial.simulation) or not (lengths := played.lengths):
        return ()
    games, counts = played.games, lengths.weights
    return [counts.get(turns, 0) / games for turns in range(max(counts) + 1)]


def _reach(chances: Sequence[float]) -> int:
    enough = _SHARE_DRAWN * sum(chances)
    return max(1, next(turns for turns, ended in enumerate(accumulate(chances)) if ended >= enough))
