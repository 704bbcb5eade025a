"""One set-up in the odds lab, with what has been found out about it so far."""

from typing import Any

from kwatlab.core.bots import Bots, named_bots, policies, seat_bots
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.game import Game
from kwatlab.core.guard import has_rules_of
from kwatlab.core.policy import Policy
from kwatlab.core.record import checked_game
from kwatlab.core.work import Job, Work
from kwatlab.games.contract import explained
from kwatlab.games.kwat.bots import roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.bots import optimal
from kwatlab.odds.chains.limits import MOST_STATES, TooLarge
from kwatlab.odds.chains.size import estimate_size
from kwatlab.odds.kwat.atlas import opening_odds
from kwatlab.odds.setups import advising
from kwatlab.odds.simulation.results import Simulation
from kwatlab.odds.solved import Odds
from kwatlab.widgets.odds.any_game import bot_name, has_choices
from kwatlab.widgets.odds.budget import TURN_CAP, affordable_games
from kwatlab.widgets.odds.figures import Figure, figure

KWAT_BOTS = ("roller", "passer")
# Beside one of Kwąt's positions, a state of another game is slower to solve, as it must be listed.
_LISTING_COST = 5
# The bot named "best" is worth a longer wait than the odds, which can be estimated instead.
_STATES_FOR_THE_BOT = 12
_GAMES_TO_GIVE_UP = 25


class Trial:
    """A table and its bots. Its two jobs, simulating and solving, are None when not under way.

    They import numpy as they start, so that the atlas's odds are on screen before it loads.
    """

    @advising()
    def __init__(self, game: Game[Any, Any], bots: Bots, most_positions: int) -> None:
        self.game, self.bots = checked_game(game), seat_bots(game, bots)
        if None in self.bots:
            raise BadSetting("The odds lab needs a bot in every seat.")
        self._seated = policies(game, self.bots)
        self._most_positions = most_positions
        self.odds: Odds | None = None
        self.is_kwat, self.nobody_passes = has_rules_of(game, Kwat), False
        self.has_choices = self.is_kwat or has_choices(game)
        if has_rules_of(game, Kwat):
            self.nobody_passes = game.pass_limit == 0 or all(bot is roller for bot in self._seated)
            self.odds = opening_odds(game) if self.nobody_passes else None
        is_one_bot = all(bot == self.bots[0] for bot in self.bots)
        self.play_alike = is_one_bot or self.nobody_passes or not self.has_choices
        self.preparing: float | None = None
        self.unsolved_because = self.problem = ""
        self.trail: list[Simulation] = []
        self.games = 0
        self.simulating: Job[None] | None = None
        self.solving: Job[None] | None = None

    @property
    def bot_names(self) -> list[str]:
        """Each seat's bot, a function by its own name."""
        return list(map(bot_name, self.bots))

    @property
    def offered(self) -> list[str]:
        """The named bots that the page offers, the default first."""
        if self.is_kwat:
            return list(KWAT_BOTS)
        return [n for n, bot in named_bots(self.game).items() if not self._would_cheat(bot)]

    def _would_cheat(self, bot: Policy) -> bool:
        return bot is optimal and self.game.hides

    @property
    def simulation(self) -> Simulation | None:
        """The games played so far."""
        return self.trail[-1] if self.trail else None

    @property
    def no_game_ends(self) -> bool:
        """Whether so many games have all been cut off that more are not worth the wait."""
        played = self.simulation
        return played is not None and played.cut_off == played.games >= _GAMES_TO_GIVE_UP

    @property
    def win(self) -> list[Figure]:
        """Each seat's chance as well as it is known, or nothing yet."""
        known = self.odds or self.simulation
        return [figure(chance) for chance in known.win] if known else []

    def start(self, games: int, seed: int) -> None:
        """Simulate afresh, and take up solving if that is still to do."""
        self.games = affordable_games(games, self._seated) if self.is_kwat else games
        self.trail = []
        self.problem, self.simulating = "", Job(lambda: self._guarded(self._simulate(seed)))
        if not (self.odds or self.solving or self.unsolved_because):
            self.solving = Job(lambda: self._guarded(self._solve()))

    def stop(self) -> None:
        """Drop both jobs, and keep what they have found."""
        self.simulating = self.solving = self.preparing = None

    def _guarded(self, work: Work[None]) -> Work[None]:
        """A refusal, or a crash in a game or bot of the user's, ends both jobs and is shown."""
        try:
            with explained():
                yield from work
        except KwatlabError as error:
            self.problem = str(error)
            self.stop()

    def _simulate(self, seed: int) -> Work[None]:
        from kwatlab.odds.simulation.running import simulating

        yield from self._prepare()
        for done in simulating(
            self.game, self.bots, self.games, seed, most_turns=TURN_CAP, progress=self._note
        ):
            if self.no_game_ends:
                break
            yield done
        self.simulating = None

    def _prepare(self) -> Work[None]:
        """Solve the game for the bot named "best", which would otherwise stop the page to do so."""
        if optimal in self._seated:
            from kwatlab.odds.strategy import optimal_play

            most = min(MOST_STATES, _STATES_FOR_THE_BOT * self._most_positions)
            try:
                for done in optimal_play(self.game, self.game.start(), most):
                    self.preparing = done
                    yield 0
            except TooLarge:
                raise BadSetting(
                    "This game is too large for the bot “best” to solve here. "
                    "Choose another bot, or make the game smaller."
                ) from None
            self.preparing = None

    def _note(self, so_far: Simulation) -> None:
        # Points stay about a doubling apart, so the trail is short however many games are played.
        if len(self.trail) > 1 and self.trail[-1].games < 2 * self.trail[-2].games:
            self.trail.pop()
        self.trail.append(so_far)

    def _solve(self) -> Work[None]:
        from kwatlab.odds.solver import solving, solving_size

        size, most = solving_size(self.game, self.bots), self._most_positions
        count = f"{size:,}" if size and size < 10**12 else "far more"
        if size is None:
            most //= _LISTING_COST
            size = yield from estimate_size(self.game, self.game.start(), self._seated, most)
            count = "more"
        if size > most:
            self.unsolved_because = (
                f"The lab solves up to {most:,} positions, and this has {count}."
            )
        else:
            try:
                self.odds = yield from solving(self.game, self.bots)
            except TooLarge:
                self.unsolved_because = "These games are too long or too varied to solve."
            except KwatlabError as error:
                self.unsolved_because = str(error)
        self.solving = None
