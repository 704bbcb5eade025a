"""The odds lab."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, TypeAlias

import traitlets

from kwatlab.core.bots import Bots, named_bots
from kwatlab.core.checks import one_of, read_settings, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.guard import has_rules_of
from kwatlab.core.pictures import Picture
from kwatlab.core.policy import Policy, seeded
from kwatlab.core.text import quote
from kwatlab.core.work import SLICE_SECONDS
from kwatlab.games.kwat.rules import FEWEST_PLAYERS, MOST_PLAYERS, Kwat
from kwatlab.widgets.odds.any_game import bot_name, describe, with_rules
from kwatlab.widgets.odds.budget import MOST_POSITIONS, TURN_CAP
from kwatlab.widgets.odds.findings import finding
from kwatlab.widgets.odds.scene import lengths_scene, scores_scene, trail_scene, trial_scene
from kwatlab.widgets.odds.still import trial_still
from kwatlab.widgets.odds.trial import KWAT_BOTS, Trial
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.shared.links import Query, take, take_rules

Setup: TypeAlias = Game[Any, Any] | tuple[Game[Any, Any], Bots]

_GAMES, _FIRST_GAMES = (1000, 100_000, 10_000_000), 20_000
# Any other game is played a move at a time.
_SLOW_GAMES, _FIRST_SLOW_GAMES = (1000, 10_000, 100_000), 2000
_LETTERS = "ab"
# A notebook's kernel is not one of thirty on a teacher's laptop.
_MOST_POSITIONS_IN_A_NOTEBOOK = 10 * MOST_POSITIONS


class OddsLab(Board):
    """One or two set-ups of any game, solved and simulated side by side.

    `setups` can be set. `odds` and `simulations` hold what is known of each, or None. All three are
    traits, for `observe` and `link`.
    """

    _entry = "odds/lab.js"

    setups = traitlets.Any()
    odds = traitlets.Tuple(read_only=True)
    simulations = traitlets.Tuple(read_only=True)

    def __init__(
        self, *setups: Setup, seed: int | None = None, dashboard: bool = False, **options: Any
    ) -> None:
        """Each set-up is a game, or a game and its bots. With none, it shows two tables of Kwąt."""
        self._rng = seeded(seed)
        self._most_positions = MOST_POSITIONS if dashboard else _MOST_POSITIONS_IN_A_NOTEBOOK
        self._trials: list[Trial] = []
        self._own_bots: dict[str, Policy] = {}
        self._followed = 0
        self._unticked: Setup | None = None
        kit = {
            "dice": kwat_dice_kit(),
            "seats": [FEWEST_PLAYERS, MOST_PLAYERS],
            "turnCap": TURN_CAP,
        }
        super().__init__(dashboard=dashboard, kit=kit, **options)
        self.setups = setups or (Kwat(), _with_one_passer(Kwat()))
        self._begin()

    @traitlets.validate("setups")
    def _valid_setups(self, proposal: traitlets.Bunch) -> tuple[Setup, ...]:
        given = proposal.value
        if not isinstance(given, list | tuple) or not 1 <= len(given) <= len(_LETTERS):
            raise BadSetting(f"Give a list of one or two set-ups, not {quote(given)}.")
        return tuple((trial.game, tuple(trial.bots)) for trial in map(self._trial, given))

    def _trial(self, setup: Setup) -> Trial:
        game, bots = setup if isinstance(setup, tuple) and len(setup) == 2 else (setup, None)
        return Trial(game, bots, self._most_positions)

    @traitlets.observe("setups")
    def _follow(self, change: traitlets.Bunch) -> None:
        kept = dict(enumerate(self._trials))
        self._trials = []
        for place, (game, bots) in enumerate(self.setups):
            trial = kept.get(place)
            if trial is None or (trial.game, tuple(trial.bots)) != (game, bots):
                trial = self._trial((game, bots))
                games = _FIRST_GAMES if trial.is_kwat else _FIRST_SLOW_GAMES
                trial.start(games, self._rng.getrandbits(32))
            self._own_bots |= {bot_name(bot): bot for bot in bots if callable(bot)}
            self._trials.append(trial)
        self._followed = min(self._followed, *(trial.game.players - 1 for trial in self._trials))
        self._revision += 1
        self._publish()
        self._refresh()

    def _publish(self) -> None:
        with self.hold_trait_notifications():
            self.set_trait("odds", tuple(trial.odds for trial in self._trials))
            self.set_trait("simulations", tuple(trial.simulation for trial in self._trials))

    @property
    def _is_all_kwat(self) -> bool:
        return all(trial.is_kwat for trial in self._trials)

    def _draw(self) -> dict[str, Any]:
        trials = self._trials
        others = reversed(trials) if len(trials) > 1 else [None]
        findings = list(map(finding, trials, others))
        working = any(trial.simulating or trial.solving for trial in trials)
        return {
            "setups": [
                trial_scene(trial, found, self._own_bots)
                for trial, found in zip(trials, findings, strict=True)
            ],
            "sizes": _GAMES if self._is_all_kwat else _SLOW_GAMES,
            "scores": [scores_scene(trial, self._followed) for trial in trials],
            "followed": self._followed,
            "trails": [trail_scene(trial, self._followed) for trial in trials],
            "lengths": lengths_scene(trials),
            "working": working,
            "announce": "Working." if working else " ".join(map(" ".join, findings)),
        }

    def _still(self) -> Picture:
        return stills.card("The odds lab", *map(trial_still, self._trials))

    def _summary(self) -> str:
        return "; ".join(map(_brief, self._trials))

    @action("work")
    def _work_a_moment(self) -> None:
        """Simulations go first, because they soon have something to show."""
        trials = self._trials
        jobs = [t.simulating for t in trials if t.simulating]
        jobs = jobs or [t.solving for t in trials if t.solving]
        for job in jobs:
            job.work_for(SLICE_SECONDS / len(jobs))
        self._publish()

    @action("simulate")
    def _simulate(self, games: int) -> None:
        whole_number("The number of games", games, 1, max(_GAMES))
        for trial in self._trials:
            trial.start(games, self._rng.getrandbits(32))
        self._publish()

    @action("stop")
    def _stop(self) -> None:
        for trial in self._trials:
            trial.stop()

    @action("follow")
    def _follow_seat(self, seat: int) -> None:
        last = min(trial.game.players for trial in self._trials) - 1
        self._followed = whole_number("The seat", seat, 0, last)

    @action("rules")
    def _change_rules(self, places: list[int], rules: dict[str, str]) -> None:
        """Change some rules in some set-ups. New seats get the last seat's bot."""
        setups = list(self.setups)
        for place in map(self._place, places):
            game, bots = setups[place]
            if has_rules_of(game, Kwat):
                game = _table({**game.rules(), **read_settings(rules)})
            else:
                game = with_rules(game, read_settings(rules))
            # The bot named "best" cannot follow a game to more than two seats.
            named = list(named_bots(game))
            kept = [bot if callable(bot) or bot in named else named[0] for bot in bots]
            setups[place] = game, (kept + kept[-1:] * game.players)[: game.players]
        self.setups = setups

    @action("bot")
    def _change_bot(self, place: int, seat: int, bot: str) -> None:
        setups = list(self.setups)
        game, bots = setups[self._place(place)]
        whole_number("The seat", seat, 0, game.players - 1)
        one_of("A bot", bot, [*self._trials[place].offered, *self._own_bots])
        setups[place] = game, (*bots[:seat], self._own_bots.get(bot, bot), *bots[seat + 1 :])
        self.setups = setups

    @action("compare")
    def _compare(self, on: bool) -> None:
        first, *others = self.setups
        second = others[0] if others else self._unticked
        self._unticked = None if on else second
        self.setups = (first, second or _contrast(self._trials[0])) if on else (first,)

    def _place(self, place: int) -> int:
        return whole_number("The set-up", place, 0, len(self._trials) - 1)

    def _link_settings(self) -> dict[str, object]:
        if not self._is_all_kwat:
            return {}
        usual = Kwat().rules()
        settings: dict[str, object] = {}
        trials = self._trials
        if self._unticked and len(trials) == 1:
            # The address is all that the lab stores, so it carries what a tick would bring back.
            trials = [*trials, self._trial(self._unticked)]
            settings["compare"] = False
        for letter, trial in zip(_LETTERS, trials, strict=False):
            rules = {
                name: rule for name, rule in trial.game.rules().items() if rule != usual.get(name)
            }
            for name, value in {**rules, "bots": tuple(trial.bot_names)}.items():
                settings[f"{letter}.{name}"] = value
        return settings

    def _follow_link(self, query: Query) -> None:
        if not self._is_all_kwat:
            return
        compare = one_of("compare", take(query, "compare", "true"), ("true", "false"))
        setups = []
        for letter in sorted({key.partition(".")[0] for key in query}):
            one_of("A setting's prefix", letter, list(_LETTERS))
            if letter in query:
                raise BadSetting(f"It names no rule after {quote(letter)}.")
            named = take(query, f"{letter}.bots", KWAT_BOTS[0]).split(",")
            bots = [one_of("A bot", bot, KWAT_BOTS) for bot in named]
            setups.append((_table(take_rules(query, f"{letter}.")), bots))
        self.setups = setups or self.setups
        self._compare(compare == "true" and len(self.setups) > 1)


def _brief(trial: Trial) -> str:
    game = trial.game
    table = (
        f"{game.players}×{game.seat_tokens or game.tokens}"
        if has_rules_of(game, Kwat)
        else describe(game)
    )
    return ", ".join([table, *trial.bot_names * trial.has_choices])


def _contrast(trial: Trial) -> Setup:
    """What to set beside a set-up: the same game with the default bots, or else with one other."""
    if trial.nobody_passes:
        return _with_one_passer(trial.game)
    usual, *others = trial.offered
    if others and trial.has_choices and all(bot == usual for bot in trial.bots):
        return trial.game, [others[0], *[usual] * (trial.game.players - 1)]
    return trial.game


def _with_one_passer(game: Game[Any, Any]) -> Setup:
    return game, ["passer", *["roller"] * (game.players - 1)]


def _table(rules: Mapping[str, Any]) -> Kwat:
    # The odds are the same however the dice are thrown, so that rule never sets two tables apart.
    return replace(Kwat.from_rules(rules), together=True)
