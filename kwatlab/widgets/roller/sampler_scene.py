"""What the page draws for a sampler. While a set-up is hidden, only what has come up is here."""

import math
import statistics
from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from fractions import Fraction
from typing import Any

from kwatlab.core.text import counted
from kwatlab.experiments.classics import classic_key
from kwatlab.experiments.conditions import Condition, Subject
from kwatlab.experiments.devices import Face, aliases
from kwatlab.experiments.result_bars import bars_of
from kwatlab.experiments.sample_space import Branch, grid_of, tree_of
from kwatlab.experiments.samplers import Race, Sampler, Trial, Tries
from kwatlab.experiments.sampling import Sampling
from kwatlab.experiments.throws import Reading
from kwatlab.widgets.roller.running import chance_pair, running_chart

Scene = dict[str, Any]

_MOST_BINS = 31


def sampler_scene(sampling: Sampling) -> Scene:
    """The whole page."""
    sampler, setup = sampling.sampler, sampling.setup
    hidden = setup.is_hidden
    known = _known(sampling) if hidden else None
    return {
        "classic": classic_key(setup),
        "cover": setup.cover,
        "noun": sampler.noun,
        "table": table_scene(sampler, sampling.last, sampling.showing, sampling.trials, hidden),
        "measured": sampler.subjects["result"].name,
        "bars": [
            {"name": bar.name, "seen": bar.seen, "exact": chance_pair(bar.chance)}
            for bar in bars_of(sampler, sampling.seen)
        ],
        "means": _means(sampling) if sampler.is_numeric else None,
        "menus": menus_of(sampler.subjects, known),
        "conditions": {"event": setup.event.form(), "given": setup.given.form()},
        "until": {"form": setup.until.form(), "menus": menus_of(sampler.throws.subjects, None)}
        if setup.trial == "tries" and not hidden
        else None,
        "contest": setup.measure == "winner" and len(setup.devices) > 2 and not hidden,
        "running": _running(sampling),
        "space": None if hidden else _space(sampler),
        "samples": _samples(sampling),
    }


def table_scene(
    sampler: Sampler, last: Trial | None, showing: Sequence[int], trials: int, hidden: bool
) -> Scene:
    """The devices as the last trial left them."""
    setup, throws = sampler.setup, sampler.throws
    faces = iter(throws.read(showing).faces if last else ())
    devices = [
        {
            "kind": device.kind,
            "name": device.name,
            "faces": None
            if hidden
            else [[str(face), n] for face, n in zip(device.faces, device.weights, strict=True)],
            "draws": device.draws,
            "replace": device.replace,
            "drawn": [str(next(faces)) for _ in range(device.draws)] if last else [],
        }
        for device in setup.devices
    ]
    return {
        "devices": devices,
        "throwId": trials,
        "rule": _rule(sampler),
        "says": says(sampler, last) if last else "",
        "track": _track(sampler, last, hidden) if isinstance(sampler, Race) else None,
    }


def says(sampler: Sampler, trial: Trial) -> str:
    """A trial's result in a sentence."""
    name = sampler.subjects["result"].name
    return f"{name[0].upper()}{name[1:]} is {sampler.read(trial.outcome).result}"


def announcement(sampling: Sampling) -> str:
    """The latest trial, for screen readers."""
    if not sampling.last:
        return f"No {sampling.sampler.plural} yet."
    so_far = counted(sampling.trials, sampling.sampler.noun)
    return f"{says(sampling.sampler, sampling.last)}. {so_far} so far."


def _rule(sampler: Sampler) -> str:
    setup = sampler.setup
    refills = not all(device.replace for device in setup.in_play)
    refilled = " Everything goes back after each throw." * refills
    if isinstance(sampler, Tries):
        ending = " What is drawn stays out." if sampler.empties else refilled
        return f"Try until {setup.until.words(sampler.throws.subjects)}.{ending}"
    if isinstance(sampler, Race):
        steps = counted(setup.steps, "step")
        return f"{sampler.throws.name.capitalize()} moves its horse. First to {steps}.{refilled}"
    return ""


def _track(race: Race, last: Trial | None, hidden: bool) -> Scene:
    # A stored race keeps its winner alone.
    moves = (last.moves or [last.outcome[0]] * race.setup.steps) if last else ()
    lanes = [
        {"name": str(runner), "moves": [at for at, moved in enumerate(moves) if moved == place]}
        for place, runner in enumerate(race.results)
        if not hidden or place in moves
    ]
    return {"steps": race.setup.steps, "throws": len(moves), "lanes": lanes}


def _known(sampling: Sampling) -> set[Face]:
    """The values that the menus of a hidden set-up may offer."""
    clauses = (*sampling.setup.event.clauses, *sampling.setup.given.clauses)
    faces = (*sampling.seen, *sampling.faces_seen, *(clause.value for clause in clauses))
    return {alias for face in faces for alias in aliases(face)}


def menus_of(subjects: Mapping[str, Subject], known: Collection[Face] | None) -> list[Scene]:
    """What the event builder offers: every value, or only those that are `known`."""
    return [
        {
            "key": key,
            "name": subject.name,
            "numeric": subject.is_numeric,
            "values": [str(one) for one in subject.values if known is None or one in known],
        }
        for key, subject in subjects.items()
    ]


def _means(sampling: Sampling) -> Scene:
    total = sum(int(result) * times for result, times in sampling.seen.items())
    return {
        "seen": total / sampling.trials if sampling.trials else None,
        "exact": None if sampling.setup.is_hidden else float(sampling.sampler.moments[0]),
    }


def _running(sampling: Sampling) -> Scene:
    name, hits = sampling.sampler.event_name, sampling.hits
    return running_chart(name, _chance(sampling), len(hits) - 1, hits.__getitem__)


def _chance(sampling: Sampling) -> Fraction | None:
    return None if sampling.setup.is_hidden else sampling.sampler.chance


def _space(sampler: Sampler) -> Scene | None:
    setup = sampler.setup
    event, given = setup.event, setup.given
    if setup.trial != "once":
        event, given = setup.until, Condition()

    def marked(reading: Reading) -> Scene:
        state = "hit" if event.clauses and event.holds(*reading) else "miss"
        return {"text": str(reading.result), "state": state if given.holds(*reading) else "out"}

    def branch(one: Branch) -> Scene:
        return {
            "face": str(one.face),
            "odds": f"{one.weight}/{one.out_of}",
            "branches": list(map(branch, one.branches)),
            "leaf": one.reading and marked(one.reading) | {"exact": chance_pair(one.chance)},
        }

    grid, tree = grid_of(sampler.throws), tree_of(sampler.throws)
    if not (grid or tree):
        return None
    return {
        "columns": sampler.throws.columns,
        "isOfOneThrow": setup.trial != "once",
        "showsResult": setup.measure != "outcome",
        "marks": {"once": "the event", "tries": "what is waited for"}.get(setup.trial),
        "grid": grid
        and {
            "down": list(map(str, grid.down)),
            "across": list(map(str, grid.across)),
            "cells": [[cell and marked(cell) for cell in row] for row in grid.cells],
        },
        "tree": tree and list(map(branch, tree)),
    }


def _samples(sampling: Sampling) -> Scene:
    size, sums, chance = sampling.sample_size, sampling.sample_sums, _chance(sampling)
    exact = None if chance is None else (chance, chance * (1 - chance))
    if sampling.statistic == "mean":
        exact = None if sampling.setup.is_hidden else sampling.sampler.moments
    scene: Scene = {
        "statistic": sampling.statistic,
        "size": size,
        "taken": len(sums),
        "latest": sums[-1] / size if sums else None,
        "seen": [statistics.fmean(sums) / size, statistics.pstdev(sums) / size] if sums else None,
        "exact": exact and [float(exact[0]), math.sqrt(exact[1] / size)],
    }
    if not sums:
        return scene | {"bins": []}
    reach = [*sums, round(exact[0] * size)] if exact else sums
    least = min(reach)
    width = math.ceil((max(reach) - least + 1) / _MOST_BINS)
    counts = Counter((one - least) // width for one in sums)
    return scene | {
        "bins": [
            {"from": start / size, "to": (start + width - 1) / size, "seen": counts[place]}
            for place, start in enumerate(range(least, max(reach) + 1, width))
        ]
    }
