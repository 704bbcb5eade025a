"""An experiment and the event that is watched in it, as traits and as a scene."""

from fractions import Fraction
from typing import Any

import traitlets

from kwatlab.core.checks import one_of
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, percent
from kwatlab.experiments.dice_sets import OWN, DiceSet
from kwatlab.experiments.events import Event, events_for, find_event, own_event
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.running import RunningFrequency
from kwatlab.experiments.tallies import tallies_for
from kwatlab.widgets.roller import scene
from kwatlab.widgets.roller.still import experiment_still
from kwatlab.widgets.shared.board import Board

NUMBER_STYLES = ("fraction", "decimal", "percent")
_LONGEST_DENOMINATOR = 10_000


class ExperimentView(Board):
    """Shows whichever experiment `_take_up` was last given. `_publish` follows a change to it."""

    event = traitlets.Any()
    show_as = traitlets.Any("percent")
    rolls = traitlets.Int(read_only=True)
    real_rolls = traitlets.Int(read_only=True)
    counts = traitlets.Dict(read_only=True)
    hits = traitlets.Any(0, read_only=True)
    frequency = traitlets.Float(None, allow_none=True, read_only=True)
    chance = traitlets.Any(read_only=True)

    def __init__(self, **board_options: Any) -> None:
        self._own_events: dict[str, Event] = {}
        self._own_tests: dict[str, object] = {}
        super().__init__(**board_options)

    def _events_for(self, dice: DiceSet) -> dict[str, Event]:
        own = self._own_events.get(dice.key)
        return ({OWN: own} if own else {}) | events_for(dice)

    def _take_up(self, experiment: Experiment, event: object, show_as: object) -> None:
        """Show another experiment, or raise and change nothing. No event means the first."""
        events = self._events_for(experiment.dice)
        if not callable(event):
            event = next(iter(events)) if event is None else find_event(event, events).key
        one_of("The way to show numbers", show_as, NUMBER_STYLES)
        self._experiment, self._events = experiment, events
        self._tallies = tallies_for(experiment.dice)
        self._running = RunningFrequency(experiment.dice, next(iter(events.values())))
        with self._batch():
            self.event = event
            self.show_as = show_as
            self._publish()

    @traitlets.validate("event")
    def _valid_event(self, proposal: traitlets.Bunch) -> object:
        dice, wanted = self._experiment.dice, proposal.value
        if not callable(wanted):
            key = find_event(wanted, self._events).key
            return self._own_tests[dice.key] if key == OWN else key
        if wanted is not self._own_tests.get(dice.key):
            self._own_events[dice.key] = own_event(wanted, dice)
            self._own_tests[dice.key] = wanted
            self._events = self._events_for(dice)
        return wanted

    @traitlets.validate("show_as")
    def _valid_style(self, proposal: traitlets.Bunch) -> str:
        return one_of("The way to show numbers", proposal.value, NUMBER_STYLES)

    @traitlets.observe("event", "show_as")
    def _publish(self, change: traitlets.Bunch | None = None) -> None:
        values = self._values()
        # Another view of the same rolls must not cancel an Undo, or a roll on its way.
        if change is None or not self._opened:
            self._revision += 1
        # Held, so that an observer of one trait finds the others up to date.
        with self._batch(), self.hold_trait_notifications():
            for name, value in values.items():
                self.set_trait(name, value)

    def _values(self) -> dict[str, Any]:
        """The read-only traits, brought up to date."""
        experiment = self._experiment
        event = self._events[OWN if callable(self.event) else self.event]
        if event is not self._running.event:
            self._running = RunningFrequency(experiment.dice, event)
        running = self._running
        running.catch_up(experiment.codes)
        hits = running.hits
        return {
            "rolls": experiment.rolls,
            "real_rolls": experiment.real_counts.total() + experiment.tallied.count,
            "counts": {tally.name: _plain(tally.seen(experiment)) for tally in self._tallies},
            "hits": hits.numerator if hits.denominator == 1 else hits,
            "frequency": float(hits / running.trials) if running.trials else None,
            "chance": running.chance,
        }

    def _draw(self) -> dict[str, Any]:
        experiment = self._experiment
        return {
            "dice": scene.dice_scene(experiment),
            "rolls": self.rolls,
            "realRolls": self.real_rolls,
            "tallies": [scene.tally_scene(tally, experiment) for tally in self._tallies],
            "events": [[event.key, event.name] for event in self._events.values()],
            "event": scene.event_scene(self._running, experiment),
            "showAs": self.show_as,
            "announce": scene.announcement(experiment),
        }

    def _still(self) -> Picture:
        return experiment_still(self._experiment, self._tallies, self._summary())

    def _summary(self) -> str:
        running = self._running
        return (
            f"{self._experiment.dice.key} dice, {counted(self.rolls, 'roll')}; "
            f"{running.event.name}: {self.hits} of {running.trials}, "
            f"exact chance {chance_text(self.chance)}"
        )


def chance_text(chance: Fraction | None) -> str:
    """A chance as a fraction, or as a percentage if that would be too long to read."""
    if chance is None:
        return "none"
    return str(chance) if chance.denominator <= _LONGEST_DENOMINATOR else percent(chance)


def _plain(counts: dict[Any, int]) -> dict[Any, int]:
    """Counts whose Awatese faces are plain words, which print as they are typed."""
    return {str(side) if isinstance(side, str) else side: n for side, n in counts.items()}
