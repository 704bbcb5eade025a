"""A round in which every pupil plays one game of Qwinto alone, and all get the same dice."""

import secrets
from collections.abc import Mapping
from concurrent.futures import Future
from functools import partial
from typing import Any, ClassVar

from kwatlab.classroom.hall.challenge import (
    SECRET_BITS,
    VERDICT,
    Verdict,
    judge,
    read_verdicts,
    same_chance,
)
from kwatlab.classroom.hall.hall import Setting
from kwatlab.classroom.hall.standings import ranked, scores_of
from kwatlab.classroom.store import Round, Store
from kwatlab.classroom.tables.table import Options
from kwatlab.core.checks import one_of
from kwatlab.core.errors import IllegalMove
from kwatlab.core.registry import GAMES
from kwatlab.course.numbers import fraction
from kwatlab.widgets.classroom.kinds import Classroom, Field
from kwatlab.widgets.classroom.panels import Scene
from kwatlab.widgets.hall.base import HallRound
from kwatlab.widgets.hall.rankings import challenge_picture, ranking, rankings_screen
from kwatlab.widgets.table.boards import GAME_TITLES

_GAMES = {name: GAME_TITLES[name] for name in ("qwinto", "qwinto-cards")}
_SECRET = "secret"


class ChallengeRound(HallRound):
    """The tables play the ordinary game, so only the round knows the secret that fixes the dice."""

    title = "A Qwinto challenge"
    about = (
        "Everyone plays one game alone, and gets the same dice or cards. The projector ranks the "
        "class by score, and by the coach’s verdict on their decisions."
    )
    usual: ClassVar = {"game": "qwinto"}
    fields = (Field("game", "Game", tuple(_GAMES.items())),)
    waiting_note = "Your teacher will start the challenge."

    def __init__(self, room: Classroom, now: Round) -> None:
        super().__init__(room, now)
        self._verdicts = read_verdicts(self._kept)
        self._judging: dict[int, Future[Verdict]] = {}
        self._was_awaiting = False

    @classmethod
    def check(cls, rules: dict[str, Any]) -> dict[str, Any]:
        one_of("The game", rules["game"], _GAMES)
        return rules

    @classmethod
    def setting(cls, rules: Mapping[str, Any], kept: Mapping[str, Any]) -> Setting:
        chance = partial(same_chance, int(kept[_SECRET], 16)) if kept else None
        return Setting(GAMES[rules["game"]].from_rules({}), Options(rematch=False), chance)

    @classmethod
    def check_kept(cls, rules: dict[str, Any], kept: dict[str, Any]) -> None:
        super().check_kept(rules, kept)
        read_verdicts(kept)

    @classmethod
    def pictures(cls, store: Store, played: Round) -> list[Scene]:
        _, games, kept = cls.stored(store, played)
        return [challenge_picture(scores_of(games, store.counted_pupils()), read_verdicts(kept))]

    def deal(self) -> None:
        if self.hall.deals:
            raise IllegalMove("The challenge has begun. For new dice, start another round.")
        secret = secrets.token_hex(SECRET_BITS // 8)
        self.room.store.keep(self.id, _SECRET, secret)
        self.hall.setting = self.setting(self.rules, {_SECRET: secret})
        super().deal()

    def next_step(self) -> Scene:
        hall = self.hall
        status = f"{len(hall.games)} of {len(hall.places)} finished"
        if hall.deals and not hall.under_way:
            status = "Everyone has finished. Open Results."
        action = None if hall.deals else "deal"
        return {"status": status, "action": action, "label": "Start the challenge"}

    def _standings(self) -> tuple[dict[int, int], dict[int, float]]:
        scores = scores_of(self.hall.games.values(), self.counted)
        return scores, {one: -self._verdicts[one].cost for one in scores if one in self._verdicts}

    def results(self) -> list[Scene]:
        scores, decisions = self._standings()
        lost = {pupil: f"{-cost:.1f} lost" for pupil, cost in decisions.items()}
        by_score = {pupil: fraction(score) for pupil, score in scores.items()}
        playing = self.hall.under_way
        so_far = f" so far, with {playing} still playing" if playing else ""
        rankings = [
            ranking(f"By score{so_far}", ranked(scores), self.counted, by_score),
            ranking(
                "By decisions: fewest points lost, as the coach estimates",
                *(ranked(decisions), self.counted, lost),
            ),
        ]
        return [
            rankings_screen("Rankings", *rankings),
            challenge_picture(scores, self._verdicts),
        ]

    def note(self, pupil: int) -> str:
        place = self.hall.place_of(pupil)
        if not (place and place.is_over):
            return "Everyone has the same luck. No telling!" if place else ""
        if not (verdict := self._verdicts.get(pupil)):
            return "The coach is looking through your game."
        said = (
            f"The coach estimates that your choices lost {verdict.cost:.1f} points. {verdict.slip}"
        )
        if self._awaits_more:
            return f"{said} Your places will show when everyone has finished."
        scores, decisions = self._standings()
        if pupil not in scores:
            return said
        return (
            f"You are in place {ranked(scores)[pupil]} of {len(scores)} by score, and in place "
            f"{ranked(decisions)[pupil]} by decisions. {said}"
        )

    def _work(self) -> None:
        for place in self.hall.places:
            [pupil] = place.pupils
            if place.is_over and pupil not in self._verdicts and pupil not in self._judging:
                self._judging[pupil] = self._thread.submit(judge, place.table.record)
        for pupil in [pupil for pupil, judging in self._judging.items() if judging.done()]:
            self._verdicts[pupil] = self._judging.pop(pupil).result()
            self.hall.keep(f"{VERDICT}{pupil}", self._verdicts[pupil])
            self.room.wake([pupil] if self._awaits_more else self._verdicts)
        # The wait also ends when the last who is still playing goes away.
        if self._was_awaiting != (is_awaiting := self._awaits_more):
            self._was_awaiting = is_awaiting
            self.room.wake(self._verdicts)

    @property
    def _awaits_more(self) -> bool:
        """Until the last verdict is in, each would have the whole class's places redrawn."""
        return any(self.hall.place_of(one) and one not in self._verdicts for one in self.present)
