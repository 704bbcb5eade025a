"""Adding the rolls of real dice to an experiment, from text or a file."""

from pathlib import Path

from kwatlab.core.errors import BadFile
from kwatlab.core.text import counted
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.reading import read_dice
from kwatlab.experiments.reading.cells import MOST_BYTES, file_content
from kwatlab.widgets.roller.view import ExperimentView
from kwatlab.widgets.shared.actions import Reply, action, unpacked


class RealRolls(ExperimentView):
    """The part of the roller that takes in rolls recorded elsewhere."""

    def add_rolls(self, text: str) -> None:
        """Add rolls of real dice, such as "oyo łam, xahąx" or "3 4, 6 6", or a pasted table."""
        self._add(text)

    def add_file(self, path: str | Path) -> None:
        """Add the rolls or the tally in a CSV, TSV or xlsx file."""
        self._add(file_content(Path(path)))

    def _add(self, data: str | bytes) -> tuple[str, ...]:
        """Returns the notes on rows that were passed over."""
        try:
            reading = read_dice(data, self._experiment.dice)
        except BadFile as error:
            raise BadFile(f"Nothing was added. {error}") from None
        self._experiment.add(reading.batches)
        self._publish()
        return reading.notes

    @action("add rolls", once=True)
    def _add_rolls(self, text: str) -> Reply:
        return self._add_undoably(text)

    @action("add file", once=True)
    def _add_file(self, file: str) -> Reply:
        return self._add_undoably(unpacked(file, MOST_BYTES))

    def _add_undoably(self, data: str | bytes) -> Reply:
        dice, seed = self._experiment.dice, self._experiment.seed
        batches, before = list(self._experiment.batches), self.rolls
        notes = self._add(data)
        return self._undoable(
            " ".join([f"{counted(self.rolls - before, 'roll')} added.", *notes]),
            lambda: self._take_up(
                Experiment.replayed(dice, seed, batches), self.event, self.show_as
            ),
        )
