"""The roller as a sampler: any set-up takes the place of the dice, until dice are chosen again."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import traitlets

from kwatlab.core.checks import one_of, read_setting
from kwatlab.core.errors import BadSetting
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, listing, quote
from kwatlab.experiments.classics import CLASSICS, TITLES, classic_key, named_setup, setup_of
from kwatlab.experiments.dice_sets import named_dice
from kwatlab.experiments.experiment import Experiment
from kwatlab.experiments.samplers import fitted
from kwatlab.experiments.sampling import STORED_TRIALS, Sampling
from kwatlab.experiments.setups import Setup, read_setup
from kwatlab.widgets.roller import sampler_scene
from kwatlab.widgets.roller.dice import DiceBoard
from kwatlab.widgets.roller.still import sampler_still
from kwatlab.widgets.roller.view import NUMBER_STYLES, chance_text
from kwatlab.widgets.shared.actions import BadMessage, Reply, action, download
from kwatlab.widgets.shared.journal import ShelfWork
from kwatlab.widgets.shared.links import Query, take, write_link


class SamplerBoard(DiceBoard):
    """Shows `_sampling` if there is one. Without it, everything is left to the dice."""

    _sampling: Sampling | None = None

    def roll(self, times: int = 1) -> None:
        """Roll all the dice, or make a sampler's trial, so many times."""
        if not self._sampling:
            return super().roll(times)
        self._sampling.run(times)
        return self._publish()

    def reset(self) -> None:
        """Clear the rolls. With a seed, the same ones will come again."""
        if self._sampling:
            self._new_piece()
            self._show_sampling(Sampling(self._sampling.setup, self._sampling.seed))
        else:
            super().reset()

    def to_csv(self) -> str:
        """The rolls as CSV text, a row for each."""
        return self._sampling.to_csv() if self._sampling else super().to_csv()

    def add_rolls(self, text: str, reading: str | None = None) -> None:
        """Add rolls of real dice, such as "oyo łam, xahąx" or "3 4, 6 6", or a pasted table."""
        self._require_dice("Real rolls")
        super().add_rolls(text, reading)

    def add_file(self, path: str | Path, reading: str | None = None) -> None:
        """Add the rolls or the tally in a CSV, TSV or xlsx file."""
        self._require_dice("Real rolls")
        super().add_file(path, reading)

    def _require_dice(self, what: str) -> None:
        if self._sampling:
            raise BadSetting(f"{what} go with dice, not a sampler’s set-up. Set `dice` first.")

    def _take_up(self, experiment: Experiment, event: object, show_as: object) -> None:
        before, self._sampling = self._sampling, None
        try:
            super()._take_up(experiment, event, show_as)
        except BadSetting:
            self._sampling = before
            raise

    def _show_sampling(self, sampling: Sampling) -> None:
        """Show a sampling in place of whatever is shown."""
        self._experiment = Experiment(self._experiment.dice, sampling.seed)
        self._sampling = sampling
        with self._batch():
            self.event = None
            self._publish()

    @traitlets.validate("event")
    def _valid_event(self, proposal: traitlets.Bunch) -> object:
        if self._sampling and proposal.value is None:
            return None
        self._require_dice("Events given in Python")
        return super()._valid_event(proposal)

    def _values(self) -> dict[str, Any]:
        if not (sampling := self._sampling):
            return super()._values()
        sampler, counted_trials = sampling.sampler, len(sampling.hits) - 1
        return {
            "rolls": sampling.trials,
            "real_rolls": 0,
            "counts": {"result": dict(sampling.seen)},
            "hits": sampling.hits[-1],
            "frequency": sampling.hits[-1] / counted_trials if counted_trials else None,
            "chance": None if sampling.setup.is_hidden else sampler.chance,
        }

    def _draw(self) -> dict[str, Any]:
        if not self._sampling:
            return super()._draw()
        return {
            "sampler": sampler_scene.sampler_scene(self._sampling),
            "rolls": self.rolls,
            "showAs": self.show_as,
            "announce": sampler_scene.announcement(self._sampling),
        }

    def _still(self) -> Picture:
        return sampler_still(self.scene, self._summary()) if self._sampling else super()._still()

    def _summary(self) -> str:
        if not (sampling := self._sampling):
            return super()._summary()
        exact = "hidden" if sampling.setup.is_hidden else chance_text(self.chance)
        return (
            f"{counted(self.rolls, sampling.sampler.noun)}; {sampling.sampler.event_name}: "
            f"{self.hits} of {len(sampling.hits) - 1}, exact chance {exact}"
        )

    def _require_sampling(self) -> Sampling:
        if not self._sampling:
            raise BadMessage
        return self._sampling

    def _open_setup(self) -> Setup:
        """What is on the table, as a set-up that may be looked at and changed."""
        if not self._sampling:
            return setup_of(self._experiment.dice)
        if self._sampling.setup.is_hidden:
            raise BadSetting("The contents are hidden, so the set-up cannot be changed.")
        return self._sampling.setup

    def _change_to(self, show: Callable[[], object], cause: str) -> Reply:
        """Show something else, and offer back any rolls or set-up that it replaces."""
        sampling, experiment = self._sampling, self._experiment
        event, rolls = self.event, self.rolls
        is_own = not classic_key(sampling.setup) if sampling else experiment.dice.is_weighted
        show()
        if not (is_own or (sampling or experiment).batches):
            return {}
        noun = sampling.sampler.noun if sampling else "roll"
        return self._undoable(
            f"{cause}: {self._put_away(rolls, noun)}." if rolls else f"{cause}.",
            lambda: (
                self._show_sampling(sampling)
                if sampling
                else self._take_up(experiment, event, self.show_as)
            ),
        )

    def _start(self, setup: Setup, cause: str = "New experiment") -> Reply:
        sampling = Sampling(setup, self._experiment.seed)
        return self._change_to(lambda: self._show_sampling(sampling), cause)

    def _reset(self) -> Reply:
        if self._sampling:
            return self._start(self._sampling.setup, "Started again")
        return super()._reset()

    def _choose_dice(self, key: str) -> Reply:
        if not self._sampling:
            return super()._choose_dice(key)
        fresh = self._fresh(named_dice(key, self._own_dice))
        return self._change_to(lambda: self._take_up(fresh, None, self.show_as), "New dice")

    @action("choose classic")
    def _choose_classic(self, key: str) -> Reply:
        setup = CLASSICS[one_of("The experiment", key, CLASSICS)]
        return {} if self._sampling and self._sampling.setup == setup else self._start(setup)

    @action("edit")
    def _send_form(self) -> Reply:
        return {"form": self._open_setup().form()}

    @action("set up")
    def _set_up(self, form: dict[str, Any]) -> Reply:
        """Trials go on counting if only the cover changes."""
        before, setup = self._open_setup(), fitted(read_setup(form))
        if not self._sampling or replace(setup, cover=before.cover) != before:
            return self._start(setup)
        self._sampling.watch(setup)
        self._publish()
        return {}

    @action("choose rivals")
    def _choose_rivals(self, names: list[str]) -> Reply:
        setup = self._open_setup()
        devices = (
            replace(one, draws=(one.draws or 1) if one.name in names else 0)
            for one in setup.devices
        )
        return self._start(fitted(read_setup(replace(setup, devices=tuple(devices)).form())))

    @action("wait for")
    def _wait_for(self, until: dict[str, Any]) -> Reply:
        return self._start(read_setup(self._open_setup().form() | {"until": until}))

    @action("build event")
    def _build_event(self, event: dict[str, Any], given: dict[str, Any]) -> None:
        sampling = self._require_sampling()
        sampling.watch(read_setup(sampling.setup.form() | {"event": event, "given": given}))
        self._publish()

    @action("reveal")
    def _reveal(self) -> None:
        sampling = self._require_sampling()
        if sampling.setup.cover == "locked":
            raise BadSetting("Only the page that hid the contents can reveal them.")
        sampling.watch(replace(sampling.setup, cover="open"))
        self._publish()

    @action("choose samples")
    def _choose_samples(self, statistic: str, size: int) -> None:
        self._require_sampling().choose_samples(statistic, size)

    @action("take samples")
    def _take_samples(self, times: int) -> None:
        self._require_sampling().take_samples(times)
        self._publish()

    def _download(self) -> Reply:
        if not self._sampling:
            return super()._download()
        name = f"{self._sampling.sampler.plural}-{self.rolls}.csv"
        return download(name, "text/csv;charset=utf-8", self.to_csv())

    @property
    def _secret_work(self) -> bool:  # type: ignore[override]
        return bool(self._sampling and self._sampling.setup.is_hidden)

    def _work(self) -> ShelfWork:
        if not (sampling := self._sampling):
            return super()._work()
        heading = sampling.heading() | {"show": self.show_as}
        key, devices = classic_key(sampling.setup), sampling.setup.devices
        name = TITLES[key] if key else listing(one.name for one in devices if one.draws)
        return ShelfWork(
            heading,
            "batches",
            sampling.batches,
            sampling.write_batch,
            title=f"{counted(self.rolls, sampling.sampler.noun)}: {name}",
            expendable=True,
        )

    def _resume(self, text: str) -> Reply:
        if f'"{STORED_TRIALS.tag}"' not in text:
            return super()._resume(text)
        content = STORED_TRIALS.read(text)
        self._show_sampling(Sampling.resumed(content))
        if content.get("show") in NUMBER_STYLES:
            self.show_as = content["show"]
        return {"notice": "Your experiment is as you left it."} if self.rolls else {}

    def _link_settings(self) -> dict[str, object]:
        if not (sampling := self._sampling):
            return super()._link_settings()
        names = (key for key, classic in CLASSICS.items() if classic == sampling.setup)
        settings: dict[str, object] = {"setup": next(names, None) or sampling.setup.code}
        settings |= {"show": self.show_as}
        if sampling.sample_sums:
            settings |= {"sample": sampling.statistic, "size": sampling.sample_size}
        return settings if sampling.seed is None else settings | {"seed": sampling.seed}

    @action("link for pupils")
    def _send_locked_link(self) -> Reply:
        locked = replace(self._require_sampling().setup, cover="locked")
        secret = {"setup": locked.code}  # No view reads this.
        return {"query": write_link(self._link_settings() | secret)}

    def _follow_link(self, query: Query) -> None:
        if "setup" not in query:
            return super()._follow_link(query)
        seed = read_setting(take(query, "seed", str(self._experiment.seed)))
        sampling = Sampling(named_setup(take(query, "setup")), seed)
        size = read_setting(take(query, "size", str(sampling.sample_size)))
        sampling.choose_samples(take(query, "sample", sampling.statistic), size)
        show_as = one_of(
            "The way to show numbers", take(query, "show", self.show_as), NUMBER_STYLES
        )
        if query:
            raise BadSetting(
                f"There is no setting called {quote(next(iter(query)))} beside a set-up. "
                "The others are show, sample, size and seed."
            )
        self._show_sampling(sampling)
        self.show_as = show_as
        return None
