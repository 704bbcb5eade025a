"""One set-up in the odds lab, with what has been found out about it so far."""

from kwatlab.core.bots import Bots, policies, seat_bots
from kwatlab.core.errors import BadSetting, KwatlabError
from kwatlab.core.text import quote
from kwatlab.core.work import Job, Work
from kwatlab.games.kwat.bots import roller
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.chains.limits import TooLarge
from kwatlab.odds.kwat.atlas import opening_odds
from kwatlab.odds.simulation.results import Simulation
from kwatlab.odds.solved import Odds
from kwatlab.widgets.odds.budget import TURN_CAP, affordable_games
from kwatlab.widgets.odds.figures import Figure, figure


class Trial:
    """A table and its bots. Its two jobs, simulating and solving, are None when not under way.

    They import numpy as they start, so that the atlas's odds are on screen before it loads.
    """

    def __init__(self, game: Kwat, bots: Bots, most_positions: int) -> None:
        if not isinstance(game, Kwat):
            raise BadSetting(f"The odds lab takes tables such as Kwat(), not {quote(game)}.")
        self.game, self.bots = game, seat_bots(game, bots)
        if None in self.bots:
            raise BadSetting("The odds lab needs a bot in every seat.")
        self._seated = policies(game, self.bots)
        self._most_positions = most_positions
        self.nobody_passes = game.pass_limit == 0 or all(bot is roller for bot in self._seated)
        self.odds: Odds | None = opening_odds(game) if self.nobody_passes else None
        self.unsolved_because = self.problem = ""
        self.trail: list[Simulation] = []
        self.games = 0
        self.simulating: Job[None] | None = None
        self.solving: Job[None] | None = None

    @property
    def bot_names(self) -> list[str]:
        """Each seat's bot, a function by its own name."""
        return [b if isinstance(b, str) else getattr(b, "__name__", "your bot") for b in self.bots]

    @property
    def simulation(self) -> Simulation | None:
        """The games played so far."""
        return self.trail[-1] if self.trail else None

    @property
    def win(self) -> list[Figure]:
        """Each seat's chance as well as it is known, or nothing yet."""
        known = self.odds or self.simulation
        return [figure(chance) for chance in known.win] if known else []

    def start(self, games: int, seed: int) -> None:
        """Simulate afresh, and take up solving if that is still to do."""
        self.games, self.trail = affordable_games(games, self._seated), []
        self.problem, self.simulating = "", Job(lambda: self._simulate(seed))
        if not (self.odds or self.solving or self.unsolved_because):
            self.solving = Job(self._solve)

    def stop(self) -> None:
        """Drop both jobs, and keep what they have found."""
        self.simulating = self.solving = None

    def _simulate(self, seed: int) -> Work[None]:
        from kwatlab.odds.simulation.running import simulating

        try:
            yield from simulating(
                self.game, self.bots, self.games, seed, most_turns=TURN_CAP, progress=self._note
            )
        except KwatlabError as error:
            self.problem, self.solving = str(error), None
        self.simulating = None

    def _note(self, so_far: Simulation) -> None:
        # Points stay about a doubling apart, so the trail is short however many games are played.
        if len(self.trail) > 1 and self.trail[-1].games < 2 * self.trail[-2].games:
            self.trail.pop()
        self.trail.append(so_far)

    def _solve(self) -> Work[None]:
        from kwatlab.odds.solver import solving, solving_size

        size = solving_size(self.game, self.bots)
        if size is None or size > self._most_positions:
            count = f"{size:,}" if size and size < 10**12 else "far more"
            self.unsolved_because = (
                f"The lab solves up to {self._most_positions:,} positions, and this has {count}."
            )
        else:
            try:
                self.odds = yield from solving(self.game, self.bots)
            except TooLarge:
                self.unsolved_because = "These games can last too long to solve."
            except KwatlabError as error:
                self.unsolved_because = str(error)
        self.solving = None
