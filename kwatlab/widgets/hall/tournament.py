"""A few games at new tables each time, with standings, and then what luck alone would give."""

from collections import Counter
from functools import partial
from random import Random
from typing import Any, ClassVar

from kwatlab.classroom.hall.standings import Lead, lead_of, lucky_leads, ranked, wins_of
from kwatlab.classroom.store import Round, Store
from kwatlab.core.checks import whole_number
from kwatlab.core.errors import IllegalMove
from kwatlab.core.text import counted
from kwatlab.core.work import Job
from kwatlab.widgets.classroom.kinds import Classroom, Field
from kwatlab.widgets.classroom.panels import Scene
from kwatlab.widgets.hall.rankings import luck_picture, ranking, rankings_screen, wins_picture
from kwatlab.widgets.hall.tables import TablesRound

_MOST_GAMES = 12


class TournamentRound(TablesRound):
    """The teacher deals each game, and a win is worth one point."""

    title = "A tournament"
    about = (
        "Everyone plays a few games, at new tables each time. The projector keeps the standings, "
        "and at the end shows how often luck alone gives such a lead."
    )
    usual: ClassVar = {**TablesRound.usual, "games": 4}
    fields = (*TablesRound.fields[:2], Field("games", "Games each"), *TablesRound.fields[2:])
    rematch = False

    def __init__(self, room: Classroom, now: Round) -> None:
        super().__init__(room, now)
        self._edition: object = None
        self._wins: dict[int, int] = {}
        self._ranks: dict[int, int] = {}
        self._luck: Job[Counter[Lead]] | None = None
        self._lucky: Counter[Lead] | None = None

    @classmethod
    def check(cls, rules: dict[str, Any]) -> dict[str, Any]:
        whole_number("The number of games", rules["games"], 1, _MOST_GAMES)
        return super().check(rules)

    @classmethod
    def pictures(cls, store: Store, played: Round) -> list[Scene]:
        wins = wins_of(cls.stored(store, played)[1], store.counted_pupils())
        return [wins_picture(wins), *super().pictures(store, played)]

    @property
    def _is_over(self) -> bool:
        return self.hall.deals >= self.rules["games"] and not self.hall.under_way

    def _stand(self) -> None:
        """Bring the standings up to date. Those of a removed pupil change what luck would give."""
        games = self.hall.games
        if self._edition != (edition := (len(games), self.counted)):
            self._edition, self._wins = edition, wins_of(games.values(), self.counted)
            self._ranks, self._lucky = ranked(self._wins), None
            self._luck = Job(partial(lucky_leads, [*games.values()], self._wins, Random(1)))

    def deal(self) -> None:
        if self._is_over:
            raise IllegalMove("The tournament is over. Start another round under Set up.")
        super().deal()

    def next_step(self) -> Scene:
        hall, games = self.hall, self.rules["games"]
        if self._is_over:
            return {"status": "The tournament is over. Open Results.", "action": None, "label": ""}
        playing = counted(hall.under_way, "table")
        status = f"Game {hall.deals} of {games}: {playing} still playing"
        if hall.under_way:
            return super().next_step() | {"status": status}
        status, label = f"Game {hall.deals} of {games} is over", f"Deal game {hall.deals + 1}"
        return {"status": status, "action": "deal", "label": label}

    def results(self) -> list[Scene]:
        self._stand()
        heading = "Final standings" if self._is_over else "Standings so far"
        said = {pupil: counted(wins, "win") for pupil, wins in self._wins.items()}
        table = ranking(heading, self._ranks, self.counted, said)
        screens = [rankings_screen("Standings", table)]
        if self._is_over and self._wins:
            screens.append(luck_picture(lead_of(self._wins.values()), self._lucky, len(self._wins)))
        return [*screens, *super().results()]

    def note(self, pupil: int) -> str:
        self._stand()
        if not self.hall.deals:
            return ""
        which = f"Game {self.hall.deals} of {self.rules['games']}."
        if pupil not in self._wins:
            return which
        own = f"You have {counted(self._wins[pupil], 'win')}"
        place = self.hall.place_of(pupil)
        if (place and not place.is_over) or self.hall.under_way:
            return f"{which} {own}."
        own += f", and are in place {self._ranks[pupil]} of {len(self._ranks)}."
        if self._is_over:
            return f"The tournament is over. {own}"
        return f"{which} {own} Your teacher will deal the next game."

    def _take_in(self, latecomers: set[int]) -> None:
        # A new table would keep those who have finished waiting for a whole game.
        self.hall.take_in(latecomers, new_tables=self.hall.under_way == len(self.hall.places))

    def _work(self) -> None:
        self._stand()
        if self._is_over and self._luck and not self._lucky:
            self._carry_on(self._luck)
            if self._luck.done:
                self._lucky = self._luck.answer
                self.room.wake(())
        else:
            super()._work()
