"""An experiment as versioned JSON: a heading, and a list of `batches`."""

from functools import partial
from typing import Any

from kwatlab.core.checks import true_or_false, whole_number
from kwatlab.core.errors import BadFile, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.experiments.dice_sets import DiceSet, named_dice
from kwatlab.experiments.experiment import (
    MOST_ROLLS,
    MOST_SEED,
    Batch,
    Experiment,
    Listed,
    Simulated,
    Tallied,
)

STORED_ROLLS = Format("kwatlab-rolls", 1, "dice experiment", most_bytes=10 * 10**6)
# A listed roll is one character, counted from this one, so that a million fit in a browser.
_FIRST_CODE = ord("0")


def heading(experiment: Experiment) -> dict[str, Any]:
    """Everything but the batches."""
    dice = experiment.dice
    return STORED_ROLLS.stamp(
        dice=dice.key, weights=dice.weights, seed=experiment.seed, thrown=list(experiment.thrown)
    )


def write_batch(batch: Batch) -> dict[str, Any]:
    """Simulated rolls as their seed and count, whatever their number; others one by one."""
    if isinstance(batch, Simulated):
        return {"seed": batch.seed, "count": batch.count}
    if isinstance(batch, Tallied):
        totals = {"totals": list(map(list, batch.totals))} if batch.totals else {}
        return {"tally": list(map(list, batch.counts)), **totals}
    return {"rolls": "".join(chr(_FIRST_CODE + code) for code in batch.codes), "real": batch.real}


def read_experiment(content: dict[str, Any], own: DiceSet | None = None) -> Experiment:
    """The experiment in content that `STORED_ROLLS.read` gave. It may be of one's `own` dice."""
    try:
        dice = named_dice(content["dice"], own).weighted(content["weights"])
        batches = [_read_batch(batch, dice) for batch in content["batches"]]
        return Experiment.replayed(dice, content["seed"], batches, content["thrown"])
    except KwatlabError as error:
        raise damaged(str(error)) from None
    except (KeyError, TypeError):
        raise damaged("Part of it is missing or of the wrong kind.") from None


def damaged(cause: str) -> BadFile:
    """The error for a stored experiment that cannot be used."""
    return BadFile(f"This {STORED_ROLLS.noun} is damaged. {cause}")


def _read_batch(batch: dict[str, Any], dice: DiceSet) -> Batch:
    if "rolls" in batch:
        codes = {chr(_FIRST_CODE + code): code for code in dice.codes.values()}
        real = true_or_false("Whether rolls are real", batch["real"])
        return Listed(tuple(codes[roll] for roll in batch["rolls"]), real)
    if "tally" in batch:
        if list(map(len, batch["tally"])) != [len(die.faces) for die in dice.dice]:
            raise BadFile("A tally does not fit the dice.")
        count = partial(whole_number, "A face's count", lowest=0, highest=MOST_ROLLS)
        totals = batch.get("totals", [])
        possible = set(map(sum, dice.rolls)) if totals and dice.has_total else set()
        if any(len(pair) != 2 or pair[0] not in possible for pair in totals):
            raise BadFile("A tally of totals does not fit the dice.")
        return Tallied(
            tuple(tuple(map(count, counts)) for counts in batch["tally"]),
            tuple((total, count(times)) for total, times in totals),
        )
    return Simulated(
        whole_number("A batch's seed", batch["seed"], 0, MOST_SEED),
        whole_number("A batch's count", batch["count"], 0, MOST_ROLLS),
    )
