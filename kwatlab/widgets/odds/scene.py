"""The odds lab as the browser draws it."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

from kwatlab.widgets.odds.figures import figure
from kwatlab.widgets.odds.findings import Finding
from kwatlab.widgets.odds.trial import Trial

_MOST_BINS = 60
_SHARE_DRAWN = 0.99


def trial_scene(trial: Trial, finding: Finding) -> dict[str, Any]:
    """One set-up: its rules, its odds so far, and how the estimates came to settle."""
    odds, played = trial.odds, trial.simulation
    known = odds or played
    return {
        "rules": trial.game.rules(),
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
        "solving": trial.solving.progress if trial.solving else None,
        "unsolvedBecause": trial.unsolved_because,
    }


def trail_scene(trial: Trial, seat: int) -> list[dict[str, Any]]:
    """One seat's estimate after more and more games."""
    return [figure(so_far.win[seat]) for so_far in trial.trail]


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
