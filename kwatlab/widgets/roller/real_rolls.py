"""Adding the rolls of real dice to an experiment, from text or a file."""

import warnings
from pathlib import Path
from typing import Any

from kwatlab.core.errors import BadFile, IllegalMove
from kwatlab.core.files import read_file
from kwatlab.core.text import counted
from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.reading import read_dice
from kwatlab.experiments.reading.cells import MOST_BYTES
from kwatlab.experiments.reading.readings import ChoiceNeeded, Reading
from kwatlab.experiments.tallies import tallies_for
from kwatlab.widgets.roller.view import ExperimentView
from kwatlab.widgets.shared.actions import Reply, action, unpacked

# Fewer typed rolls than this often come up twice.
_FEWEST_TYPED_REPEATS = 8
_MOST_LINES_IN_A_MESSAGE = 3
_PREVIEW_ROWS, _PREVIEW_COLUMNS, _PREVIEW_LETTERS = 5, 14, 24
_TWICE = "The very same rolls were added before, so they are counted twice."


class RealRolls(ExperimentView):
    """The part of the roller that takes in rolls recorded elsewhere."""

    how_read = ""
    """How the latest text or file was read, and what in it was passed over."""

    # What the page shows of the latest file, until the experiment is replaced.
    _report: tuple[Experiment, dict[str, Any]] | None = None
    _offered: tuple[Reading, ...] = ()
    _is_file = False

    def add_rolls(self, text: str, reading: str | None = None) -> None:
        """Add rolls of real dice, such as "oyo łam, xahąx" or "3 4, 6 6", or a pasted table.

        If it can be read in several ways, the error names each, and `reading` picks one.
        """
        self._add_and_warn(text, reading)

    def add_file(self, path: str | Path, reading: str | None = None) -> None:
        """Add the rolls or the tally in a CSV, TSV or xlsx file. `reading` is as in `add_rolls`."""
        self._add_and_warn(read_file(Path(path), MOST_BYTES), reading)

    def _add_and_warn(self, data: str | bytes, key: str | None) -> None:
        for caution in self._add(self._read(data, key)):
            warnings.warn(caution, stacklevel=3)

    def _read(self, data: str | bytes, key: str | None = None) -> Reading:
        self._is_file, self._offered, self._report = isinstance(data, bytes), (), None
        try:
            return read_dice(data, self._experiment.dice, key)
        except BadFile as error:
            error.args = (f"Nothing was added. {error}",)
            raise

    def _add(self, reading: Reading) -> list[str]:
        """Returns what may be amiss."""
        cautions = [*reading.cautions, *[_TWICE] * self._has_already(reading)]
        self._experiment.add(reading.batches)
        self._offered = ()
        self.how_read = " ".join(reading.account)
        is_plain = reading.key == "list" and not (self._is_file or reading.notes or cautions)
        report = {"account": [f"Read as {reading.how}.", *reading.notes], "cautions": cautions}
        self._report = None if is_plain else (self._experiment, report)
        self._publish()
        return cautions

    def _has_already(self, reading: Reading) -> bool:
        if not self._is_file and reading.rolls < _FEWEST_TYPED_REPEATS:
            return False
        held, new = self._experiment.batches, list(reading.batches)
        return any(held[at : at + len(new)] == new for at in range(len(held)))

    @action("add rolls", once=True)
    def _add_rolls(self, text: str) -> Reply:
        return self._add_or_ask(text)

    @action("add file", once=True)
    def _add_file(self, file: str) -> Reply:
        return self._add_or_ask(unpacked(file, MOST_BYTES))

    @action("pick reading", once=True)
    def _pick_reading(self, key: str) -> Reply:
        picked = next((reading for reading in self._offered if reading.key == key), None)
        if picked is None or self._shown_report() is None:
            raise IllegalMove("That reading is not on offer any more. Add the rolls again.")
        return self._add_undoably(picked)

    @action("drop readings")
    def _drop_readings(self) -> None:
        self._offered, self._report = (), None

    def _add_or_ask(self, data: str | bytes) -> Reply:
        try:
            return self._add_undoably(self._read(data))
        except ChoiceNeeded as question:
            self._offered = tuple(question.readings)
            self._report = self._experiment, _question_scene(question, self._experiment.dice)
            return {}
        except BadFile as error:
            lines = str(error).split("\n")
            if len(lines) <= _MOST_LINES_IN_A_MESSAGE:
                raise
            self._report = self._experiment, {"faults": lines}
            raise BadFile(f"{lines[0]} All the bad rows are listed under Add real rolls.") from None

    def _add_undoably(self, reading: Reading) -> Reply:
        dice, seed = self._experiment.dice, self._experiment.seed
        batches, before = list(self._experiment.batches), self.rolls
        cautions = self._add(reading)
        return self._undoable(
            " ".join([f"{counted(self.rolls - before, 'roll')} added.", *cautions]),
            lambda: self._take_up(
                Experiment.replayed(dice, seed, batches), self.event, self.show_as
            ),
            same_piece=True,
        )

    def _shown_report(self) -> dict[str, Any] | None:
        return self._report[1] if self._report and self._report[0] is self._experiment else None

    def _draw(self) -> dict[str, Any]:
        return {**super()._draw(), "reading": self._shown_report()}


def _question_scene(question: ChoiceNeeded, dice: DiceSet) -> dict[str, Any]:
    """The top of the file, and what each reading would count."""
    top = question.top[:_PREVIEW_ROWS]
    return {
        "faults": question.cause.split("\n"),
        "top": [[cell[:_PREVIEW_LETTERS] for cell in row[:_PREVIEW_COLUMNS]] for row in top],
        "choices": [_choice_scene(reading, dice) for reading in question.readings],
    }


def _choice_scene(reading: Reading, dice: DiceSet) -> dict[str, Any]:
    trial = Experiment(dice)
    trial.add(reading.batches)
    # The total, if there is one, tells the most.
    *each, last = tallies_for(dice)
    tallies = [last, *each] if last.place is None else [*each, last]
    seen = next(counts for tally in tallies if any((counts := tally.seen(trial)).values()))
    return {
        "key": reading.key,
        "how": reading.how,
        "rolls": reading.rolls,
        "counts": [[str(side), count] for side, count in seen.items() if count],
    }
