"""An experiment as versioned JSON: a heading, and a list of `batches`."""

from typing import Any

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadFile, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.experiments.dice_sets import DiceSet, named_dice
from kwatlab.experiments.experiment import (
    MOST_ROLLS,
    MOST_SEED,
    Batch,
    Experiment,
    Real,
    Simulated,
)

STORED_ROLLS = Format("kwatlab-rolls", 1, "dice experiment", most_bytes=10 * 10**6)


def heading(experiment: Experiment) -> dict[str, Any]:
    """Everything but the batches."""
    dice = experiment.dice
    return STORED_ROLLS.stamp(
        dice=dice.key, weights=dice.weights, seed=experiment.seed, thrown=list(experiment.thrown)
    )


def write_batch(dice: DiceSet, batch: Batch) -> dict[str, Any]:
    """Simulated rolls as their seed and count, whatever their number; real ones by name."""
    if isinstance(batch, Simulated):
        return {"seed": batch.seed, "count": batch.count}
    return {"real": [" ".join(map(str, dice.rolls[code])) for code in batch.codes]}


def read_experiment(content: dict[str, Any], own: DiceSet | None = None) -> Experiment:
    """The experiment in content that `STORED_ROLLS.read` gave. It may be of one's `own` dice."""
    try:
        dice = named_dice(content["dice"], own).weighted(content["weights"])
        codes = {" ".join(map(str, roll)): code for roll, code in dice.codes.items()}
        batches = [_read_batch(batch, codes) for batch in content["batches"]]
        return Experiment.replayed(dice, content["seed"], batches, content["thrown"])
    except KwatlabError as error:
        raise damaged(str(error)) from None
    except (KeyError, TypeError):
        raise damaged("Part of it is missing or of the wrong kind.") from None


def damaged(cause: str) -> BadFile:
    """The error for a stored experiment that cannot be used."""
    return BadFile(f"This {STORED_ROLLS.noun} is damaged. {cause}")


def _read_batch(batch: dict[str, Any], codes: dict[str, int]) -> Batch:
    if "real" in batch:
        return Real(tuple(codes[roll] for roll in batch["real"]))
    return Simulated(
        whole_number("A batch's seed", batch["seed"], 0, MOST_SEED),
        whole_number("A batch's count", batch["count"], 0, MOST_ROLLS),
    )
