"""What the dice roller's page draws. Nothing here grows with the number of rolls."""

from typing import Any

from kwatlab.core.dice import D6, Die
from kwatlab.core.text import counted, listing
from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.experiment import Experiment, Simulated
from kwatlab.experiments.reading.typed import example
from kwatlab.experiments.running import RunningFrequency
from kwatlab.experiments.tallies import Tally
from kwatlab.games.qwinto.dice import QWINTO_DICE
from kwatlab.widgets.roller.running import chance_pair, running_chart
from kwatlab.widgets.shared.faces import kwat_dice_kit


def faces_kit(own: DiceSet | None) -> dict[str, Any]:
    """The faces of every die on offer, under the names that `dice_scene` gives as `look`."""
    dice: dict[str, Die[Any]] = {"ordinary": D6, **QWINTO_DICE}
    if own:
        dice.update(zip(_looks(own), own.dice, strict=True))
    return kwat_dice_kit() | {
        look: [{"name": str(side), "svg": picture.svg} for side, picture in die.faces.items()]
        for look, die in dice.items()
    }


def dice_scene(experiment: Experiment) -> dict[str, Any]:
    """The dice as they lie in the tray."""
    dice, showing = experiment.dice, experiment.showing
    titles = [die.name for die in dice.dice] if dice.kind in ("kwat", "qwinto") else dice.columns
    real = bool(experiment.batches) and not isinstance(experiment.batches[-1], Simulated)
    return {
        "kind": dice.kind,
        "key": dice.key,
        "columns": list(dice.columns),
        "example": example(dice),
        "each": [
            {
                "title": title,
                "look": look,
                "weights": weights,
                "shows": None if side is None else str(side),
            }
            for title, look, weights, side in zip(
                titles, _looks(dice), dice.weights, showing, strict=True
            )
        ],
        "underWay": bool(experiment.thrown),
        # A die thrown early keeps its number when the roll ends, and so does not tumble again.
        "throwId": None if real else len(experiment) + bool(experiment.thrown),
        "total": sum(showing) if dice.has_total and None not in showing else None,
    }


def tally_scene(tally: Tally, experiment: Experiment) -> list[dict[str, Any]]:
    """A bar for each of a tally's values."""
    seen, real = tally.seen(experiment), tally.seen(experiment, real_only=True)
    return [
        {"name": str(value), "seen": seen[value], "real": real[value], "exact": chance_pair(chance)}
        for value, chance in tally.chances.items()
    ]


def event_scene(running: RunningFrequency, experiment: Experiment) -> dict[str, Any]:
    """The event's running chart, and the real rolls that it cannot count in full."""
    real = experiment.real_counts.items()
    return {
        "key": running.event.key,
        **running_chart(running.event.name, running.chance, running.trials, running.hits_after),
        "skipped": len(experiment) - running.trials,
        "tallied": experiment.tallied.count,
        "partHits": sum(count for code, count in real if running.is_part_hit(code)),
    }


def announcement(experiment: Experiment) -> str:
    """The latest roll, for screen readers."""
    sides = listing(side for side in experiment.showing if side is not None)
    if experiment.thrown:
        return f"{sides}. Roll the rest to finish."
    so_far = f"{counted(experiment.rolls, 'roll')} so far." if experiment.rolls else "No rolls yet."
    return f"{sides}. {so_far}" if sides else so_far


def _looks(dice: DiceSet) -> list[str]:
    if dice.kind == "own":
        return [f"own {place}" for place in range(len(dice.dice))]
    return ["ordinary"] * len(dice.dice) if dice.kind == "ordinary" else list(dice.columns)
