"""kwatlab tally"""

import json
import sys
from fractions import Fraction
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from kwatlab.cli.options import Json
from kwatlab.core.errors import BadFile
from kwatlab.core.files import read_file
from kwatlab.core.text import counted, percent


def tally(
    file: Annotated[Path, Argument(help="A CSV, TSV or xlsx file, or - for standard input.")],
    dice: Annotated[str, Option(help="kwat, 1d6 to 3d6, or colours such as red,purple.")] = "kwat",
    as_json: Json = False,
    reading: Annotated[
        str | None, Option(help="Picks one of the readings that are offered for a file.")
    ] = None,
) -> None:
    """Count the faces in a file of real rolls: a list, a tally or a form’s answers."""
    from kwatlab.experiments.dice_sets import named_dice
    from kwatlab.experiments.experiment import Experiment
    from kwatlab.experiments.reading import read_dice
    from kwatlab.experiments.reading.cells import MOST_BYTES
    from kwatlab.experiments.reading.readings import ChoiceNeeded
    from kwatlab.experiments.tallies import tallies_for

    experiment = Experiment(named_dice(dice))
    data = (
        sys.stdin.buffer.read(MOST_BYTES + 1) if str(file) == "-" else read_file(file, MOST_BYTES)
    )
    try:
        found = read_dice(data, experiment.dice, reading)
    except ChoiceNeeded as question:
        raise BadFile(question.worded("--reading {}")) from None
    experiment.add(found.batches)
    for note in found.account:
        print(note, file=sys.stderr)
    counts = [(one, one.seen(experiment)) for one in tallies_for(experiment.dice)]
    if as_json:
        by_name = {one.name: seen for one, seen in counts}
        print(json.dumps({"rolls": experiment.rolls, **by_name}))
        return
    print(counted(experiment.rolls, "roll"))
    for one, seen in counts:
        if total := sum(seen.values()):
            print(f"\n{one.name:<10}{'count':>9}{'seen':>8}{'if fair':>9}")
            for face, count in seen.items():
                share, exact = percent(Fraction(count, total), 1), percent(one.chances[face], 1)
                print(f"{face:<10}{count:>9,}{share:>8}{exact:>9}")
