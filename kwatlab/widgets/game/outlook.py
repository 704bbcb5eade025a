"""Any game's live chances, hint and best bot, worked out a slice at a time."""

from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import partial
from typing import Any

from kwatlab.core.bots import at_random
from kwatlab.core.errors import KwatlabError
from kwatlab.core.game import Game
from kwatlab.core.policy import Policy
from kwatlab.core.record import Record
from kwatlab.core.work import Work
from kwatlab.odds.simulation.running import simulating
from kwatlab.odds.strategy import optimising, tabulating
from kwatlab.widgets.odds.budget import MOST_POSITIONS, TURN_CAP
from kwatlab.widgets.odds.figures import Figure, figure

BEST = "best"
_GAMES = 400
_MOST_CHOICES_SIMULATED, _MOST_CHOICES_SHOWN = 12, 6
_AT_RANDOM = "It assumes that people choose at random."
_AT_BEST = "It assumes that people make the best choices."


class Outlook:
    """The odds of one table. A seat holds a bot, BEST for optimal play, or None for a person."""

    def __init__(self, game: Game[Any, Any], seated: Sequence[Policy | str | None]) -> None:
        self._game, self._seated = game, seated
        self._people = [seat for seat, bot in enumerate(seated) if bot is None]
        self._is_duel = len(seated) == 2 and all(bot in (None, BEST) for bot in seated)
        self._under_way: dict[Hashable, Work[Any]] = {}
        self._solved: dict[Hashable, Any] = {}
        self._refused: dict[Hashable, KwatlabError] = {}

    @property
    def best_bot(self) -> Policy | None:
        """Optimal play for two, once it is solved."""
        return self._solved.get(BEST)

    def finding_best_bot(self) -> Work[Any]:
        """Solve for `best_bot`."""
        return self._solving(BEST, partial(optimising, self._game, BEST))

    def chances(self, shown: Record[Any, Any]) -> Work[dict[str, Any]]:
        """Each seat's chance to win: solved if that is quick or done already, else estimated."""
        if result := shown.result:
            share = Fraction(1, len(result.winners) or 1)
            seats = range(self._game.players)
            return {"win": [figure(share * (seat in result.winners)) for seat in seats], "note": ""}
        note = _AT_RANDOM if self._people else ""
        try:
            if self._people and (self._is_duel or len(self._people) == 1):
                table = yield from self._strategy(self._people[0], most=MOST_POSITIONS)
                note = _AT_BEST
            elif self._is_duel:
                table = yield from self.finding_best_bot()
            else:
                fixed = partial(tabulating, self._game, self._bots(), most=MOST_POSITIONS)
                table = yield from self._solving("fixed", fixed)
            return {"win": [figure(chance) for chance in table.win(shown.state)], "note": note}
        except KwatlabError:
            win, cut_off = yield from self._estimating(shown)
            return {"win": win, "note": f"{_AT_RANDOM if self._people else ''} {cut_off}".strip()}

    def hint(self, shown: Record[Any, Any], seat: int) -> Work[dict[str, Any]]:
        """The seat's chance to win after each choice, the best first."""
        game = self._game
        try:
            strategy = yield from self._strategy(seat)
            worth = {move: figure(win) for move, win in strategy.worth(shown.state).items()}
            best = strategy.hint(shown.state)
            others = "" if self._is_duel or len(self._people) == 1 else " Others choose at random."
            note = _AT_BEST if self._is_duel else f"It assumes the best choices later on.{others}"
        except KwatlabError:
            if len(choices := game.choices(shown.state)) > _MOST_CHOICES_SIMULATED:
                raise
            worth = {}
            for move in choices:
                win, _ = yield from self._estimating(shown.extend([move]))
                worth[game.write_move(move)] = win[seat]
            best, note = _clear_leader(worth), _AT_RANDOM
        ranked = sorted(worth, key=lambda move: -worth[move]["value"])[:_MOST_CHOICES_SHOWN]
        return {"best": best, "worth": [[move, worth[move]] for move in ranked], "note": note}

    def _bots(self) -> list[Policy]:
        best = self.best_bot or at_random
        return [best if isinstance(bot, str) else bot or at_random for bot in self._seated]

    def _strategy(self, seat: int, **limit: int) -> Work[Any]:
        """A full solution serves a request with a limit too."""
        key, against = (BEST, BEST) if self._is_duel else (seat, self._bots())
        small = (key, "small")
        if small in self._solved:
            return self._solved[small]
        start = partial(optimising, self._game, against, seat, **limit)
        return (
            yield from self._solving(small if limit and key not in self._solved else key, start)
        )

    def _solving(self, key: Hashable, start: Callable[[], Work[Any]]) -> Work[Any]:
        """The work is kept here, so that it goes on after a move is made."""
        while key not in self._solved:
            if key in self._refused:
                raise self._refused[key]
            try:
                work = self._under_way.pop(key, None) or start()
                progress = next(work)
            except StopIteration as stop:
                self._solved[key] = stop.value
            except KwatlabError as error:
                self._refused[key] = error
            else:
                self._under_way[key] = work
                yield progress
        return self._solved[key]

    def _estimating(self, shown: Record[Any, Any]) -> Work[tuple[list[Figure], str]]:
        played = yield from simulating(
            shown, self._bots(), _GAMES, seed=0, most_turns=TURN_CAP, first_chunk=_GAMES
        )
        cut_off = f"{played.cut_off:,} were cut off with no winner." if played.cut_off else ""
        return [figure(win) for win in played.win], cut_off


def _clear_leader(worth: dict[str, Figure]) -> str | None:
    """The choice whose interval lies above all the others."""
    best = max(worth, key=lambda move: worth[move]["value"])
    rivals = (chance["high"] for move, chance in worth.items() if move != best)
    return best if all(high < worth[best]["low"] for high in rivals) else None
