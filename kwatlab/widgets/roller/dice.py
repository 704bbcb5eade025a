"""The roller with dice: throwing, choosing and weighting them, and their links and storage."""

from contextlib import suppress

from kwatlab.core.checks import read_setting
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import counted, quote
from kwatlab.experiments import stored
from kwatlab.experiments.dice_sets import DiceSet, named_dice
from kwatlab.experiments.experiment import Experiment, Simulated
from kwatlab.experiments.spreadsheet import write_csv
from kwatlab.widgets.roller.real_rolls import RealRolls
from kwatlab.widgets.shared.actions import Reply, action, download
from kwatlab.widgets.shared.journal import ShelfWork
from kwatlab.widgets.shared.links import Query, take


class DiceBoard(RealRolls):
    """Kwąt, ordinary and Qwinto dice, and any that were given in Python."""

    _own_dice: DiceSet | None

    def roll(self, times: int = 1) -> None:
        """Roll all the dice, so many times."""
        self._experiment.roll(times)
        self._publish()

    def reset(self) -> None:
        """Clear the rolls. With a seed, the same ones will come again."""
        self._new_piece()
        self._take_up(self._fresh(self._experiment.dice), self.event, self.show_as)

    def to_csv(self) -> str:
        """The rolls as CSV text, a row for each."""
        return write_csv(self._experiment)

    def _fresh(self, dice: DiceSet) -> Experiment:
        return Experiment(dice, self._experiment.seed)

    @action("roll")
    def _roll(self, times: int) -> None:
        self.roll(times)

    @action("roll die")
    def _roll_die(self, place: int) -> None:
        self._experiment.roll_die(place)
        self._publish()

    @action("watch")
    def _watch(self, event: str) -> None:
        self.event = event

    @action("show as")
    def _show_numbers_as(self, style: str) -> None:
        self.show_as = style

    @action("reset", once=True)
    def _reset(self) -> Reply:
        return self._start_again(self._experiment.dice, "Started again")

    @action("choose dice")
    def _choose_dice(self, key: str) -> Reply:
        dice = named_dice(key, self._own_dice)
        return {} if dice.key == self._experiment.dice.key else self._start_again(dice, "New dice")

    @action("weigh")
    def _weigh(self, weights: list[list[str]]) -> Reply:
        before = self._experiment.dice
        dice = before.weighted([list(map(read_setting, typed)) for typed in weights])
        return {} if dice.weights == before.weights else self._start_again(dice, "New weights")

    def _start_again(self, dice: DiceSet, cause: str) -> Reply:
        """Begin with no rolls, and offer back any rolls or weights that are dropped."""
        old, event = self._experiment, self.event
        key = self._running.event.key
        self._take_up(
            self._fresh(dice), key if key in self._events_for(dice) else None, self.show_as
        )
        if not (old.batches or old.dice.is_weighted):
            return {}
        notice = f"{cause}: {self._put_away(old.rolls, 'roll')}." if old.rolls else f"{cause}."
        return self._undoable(notice, lambda: self._take_up(old, event, self.show_as))

    @action("download")
    def _download(self) -> Reply:
        name = f"rolls-{self._experiment.dice.key.replace(',', '-')}-{self.rolls}.csv"
        return download(name, "text/csv;charset=utf-8", self.to_csv())

    def _work(self) -> ShelfWork:
        experiment = self._experiment
        view = {"event": self._running.event.key, "show": self.show_as}
        real = f", {self.real_rolls:,} real" if self.real_rolls else ""
        dice = experiment.dice
        name = f"{dice.key.replace('kwat', 'Kwąt').replace(',', ', ')} dice"
        if dice.kind == "ordinary":
            name = counted(len(dice.dice), "ordinary die", "ordinary dice")
        return ShelfWork(
            stored.heading(experiment) | view,
            "batches",
            experiment.batches,
            stored.write_batch,
            title=f"{counted(self.rolls, 'roll')}{real}: {name}",
            expendable=all(isinstance(batch, Simulated) for batch in experiment.batches),
        )

    def _resume(self, text: str) -> Reply:
        content = stored.STORED_ROLLS.read(text)
        self._take_up(stored.read_experiment(content, self._own_dice), None, self.show_as)
        # The rolls matter more than the view of them, whose event the notebook may have dropped.
        with suppress(BadSetting):
            self.show_as = content.get("show")
            self.event = content.get("event")
        return {"notice": "Your rolls are as you left them."} if self.rolls else {}

    def _link_settings(self) -> dict[str, object]:
        dice, seed = self._experiment.dice, self._experiment.seed
        settings: dict[str, object] = {"dice": dice.key}
        if dice.weights != named_dice(dice.key, self._own_dice).weights:
            settings["weights"] = [",".join(map(str, weights)) for weights in dice.weights]
        settings |= {"event": self._running.event.key, "show": self.show_as}
        return settings if seed is None else settings | {"seed": seed}

    def _follow_link(self, query: Query) -> None:
        dice = self._experiment.dice
        if "dice" in query:
            dice = named_dice(take(query, "dice"), self._own_dice)
        if typed := query.pop("weights", None):
            dice = dice.weighted([list(map(read_setting, text.split(","))) for text in typed])
        seed = read_setting(take(query, "seed", str(self._experiment.seed)))
        event, show_as = take(query, "event") or None, take(query, "show", self.show_as)
        if query:
            raise BadSetting(
                f"There is no setting called {quote(next(iter(query)))}. "
                "The settings are dice, weights, event, show and seed."
            )
        self._take_up(Experiment(dice, seed), event, show_as)
