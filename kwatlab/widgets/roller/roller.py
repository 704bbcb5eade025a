"""The dice roller widget."""

import zlib
from collections.abc import Callable, Sequence
from typing import Any

from kwatlab.core.dice import MOST_WEIGHT, Die
from kwatlab.core.errors import BadSetting
from kwatlab.experiments.classics import CLASSICS, TITLES, setup_in_link
from kwatlab.experiments.conditions import MOST_CLAUSES
from kwatlab.experiments.dice_sets import OWN, dice_set
from kwatlab.experiments.experiment import MOST_ROLLS, Experiment
from kwatlab.experiments.measures import MEASURES
from kwatlab.experiments.reading.cells import MOST_BYTES
from kwatlab.experiments.sampling import MOST_TRIALS, Sampling
from kwatlab.experiments.setups import MOST_DEVICES, TRIALS
from kwatlab.games.qwinto.dice import QWINTO_DICE
from kwatlab.widgets.roller import scene
from kwatlab.widgets.roller.sampler import SamplerBoard


class DiceRoller(SamplerBoard):
    """Roll dice, and compare what comes up with the exact chances.

    `dice`, `event` and `show_as` can be set. `rolls`, `real_rolls`, `counts`, `hits`,
    `frequency` and `chance` can be read. All but `dice` are traits, for `observe` and `link`.
    """

    _entry = "roller/main.js"

    def __init__(
        self,
        dice: str | Die[Any] | Sequence[Die[Any]] = "kwat",
        *,
        weights: Sequence[Sequence[int]] | None = None,
        event: str | Callable[..., object] | None = None,
        show_as: str = "percent",
        seed: int | None = None,
        remember: bool = True,
        dashboard: bool = False,
        **widget_options: Any,
    ) -> None:
        """`dice` is "kwat", "1d6" to "3d6", Qwinto colours such as "red,purple", or your own.

        It may instead be a sampler's set-up: a key such as "horse-race", or a shared link.
        `event` is an event's key, or a function of the roll. With `remember` the rolls are kept
        in the browser, unless a notebook gives a seed and so must run alike again.
        """
        setup = setup_in_link(dice) if isinstance(dice, str) else None
        if setup and (weights is not None or event is not None):
            raise BadSetting("A set-up has its own weights and event. Leave those arguments out.")
        chosen = dice_set("kwat" if setup else dice)
        chosen = chosen if weights is None else chosen.weighted(weights)
        experiment = Experiment(chosen, seed)
        self._own_dice = chosen if chosen.kind == OWN else None
        super().__init__(dashboard=dashboard, kit=self._make_kit(), **widget_options)
        self._take_up(experiment, event, show_as)
        if setup:
            self._show_sampling(Sampling(setup, seed))
        name = f"roller-{zlib.crc32(repr(chosen.dice).encode()):x}"
        self._begin(remember_as=name if remember and (dashboard or seed is None) else None)

    def _make_kit(self) -> dict[str, Any]:
        return {
            "faces": scene.faces_kit(self._own_dice),
            "colours": list(QWINTO_DICE),
            "hasOwnDice": self._own_dice is not None,
            "mostRolls": MOST_ROLLS,
            "mostBytes": MOST_BYTES,
            "mostWeight": MOST_WEIGHT,
            "classics": list(TITLES.items()),
            "measures": list(MEASURES.items()),
            "kindsOfTrial": list(TRIALS.items()),
            "mostTrials": MOST_TRIALS,
            "mostDevices": MOST_DEVICES,
            "mostClauses": MOST_CLAUSES,
        }

    @property
    def dice(self) -> str | list[Die[Any]]:
        """What is thrown, as the argument takes it. Setting it starts a new experiment."""
        if self._sampling:
            name = self._link_settings()["setup"]
            return str(name) if name in CLASSICS else f"?setup={name}"
        dice = self._experiment.dice
        is_plain = dice.kind != OWN and not dice.is_weighted
        return dice.key if is_plain else list(dice.dice)

    @dice.setter
    def dice(self, dice: str | Die[Any] | Sequence[Die[Any]]) -> None:
        if isinstance(dice, str) and (setup := setup_in_link(dice)):
            self._new_piece()
            self._show_sampling(Sampling(setup, self._experiment.seed))
            return
        chosen = dice_set(dice)
        with self._batch():
            if chosen.kind == OWN:
                self._own_dice = chosen
                self._own_events.pop(OWN, None)
                self._own_tests.pop(OWN, None)
            self._start_again(chosen, "New dice")
            self._kit = self._kit | self._make_kit()
