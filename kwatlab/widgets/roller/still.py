"""A still picture of the dice or the sampler, with what has come up."""

from collections.abc import Sequence
from typing import Any

from kwatlab.core.pictures import Picture
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.tallies import Tally
from kwatlab.widgets.shared import stills


def experiment_still(experiment: Experiment, tallies: Sequence[Tally], caption: str) -> Picture:
    """The dice as they lie, and each tally's counts. Before a roll, each die's faces."""
    dice = experiment.dice.dice
    if not experiment.rolls:
        faces = (stills.row(list(die.faces.values())) for die in dice)
        return stills.card("Dice roller", *faces, caption)
    showing = zip(dice, experiment.showing, strict=True)
    tray = stills.row([die.faces[side] for die, side in showing if side is not None])
    charts = (
        stills.bars(
            tally.name, {str(one): (n, f"{n:,}") for one, n in tally.seen(experiment).items()}
        )
        for tally in tallies
    )
    return stills.card("Dice roller", tray, *charts, caption)


def sampler_still(scene: dict[str, Any], caption: str) -> Picture:
    """The devices and the results so far. It reads the scene, so hidden contents stay hidden."""
    sampler = scene["sampler"]
    devices = [
        f"{device['name']}: "
        + (", ".join(f"{n} × {face}" for face, n in device["faces"] or ()) or "hidden")
        for device in sampler["table"]["devices"]
    ]
    seen = {bar["name"]: (bar["seen"], f"{bar['seen']:,}") for bar in sampler["bars"]}
    chart = stills.bars(sampler["measured"], seen) if scene["rolls"] else None
    return stills.card("Sampler", *dict.fromkeys(devices), chart, caption)
