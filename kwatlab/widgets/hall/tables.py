"""A round in which the class plays at tables for as long as the teacher likes."""

from collections.abc import Mapping
from dataclasses import fields
from functools import partial
from typing import Any, ClassVar

from kwatlab.classroom.hall.expected import EXPECTED, expecting, read_expected
from kwatlab.classroom.hall.hall import Setting
from kwatlab.classroom.store import Round, Store
from kwatlab.classroom.tables.table import Options
from kwatlab.core.checks import one_of, whole_number
from kwatlab.core.game import Game
from kwatlab.core.registry import GAMES
from kwatlab.core.text import counted
from kwatlab.core.work import Job
from kwatlab.course.whole_games import require_whole_games
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.classroom.kinds import KWAT_RULES, Classroom, Field
from kwatlab.widgets.classroom.panels import Scene
from kwatlab.widgets.hall.base import HallRound
from kwatlab.widgets.hall.pictures import game_pictures
from kwatlab.widgets.table.boards import GAME_TITLES

_MOST_SEATS = 6
_IS_KWAT = ("game", "kwat")
_CLOCKS = (("20", "20 seconds"), ("45", "45 seconds"), ("90", "90 seconds"), ("none", "No limit"))
_KWAT_RULES = {rule.name for rule in fields(Kwat)}


class TablesRound(HallRound):
    """Each table plays again when it likes, and the projector pools all the games."""

    title = "Games at tables"
    about = (
        "Pupils are dealt into tables and play on their own phones, with bots in the odd seats. "
        "The projector pools their games. Lessons 8 and 10 show games of Kwąt too."
    )
    usual: ClassVar = {"game": "kwat", **Kwat(players=4).rules(), "clock": 45, "awatese": False}
    fields: ClassVar[tuple[Field, ...]] = (
        Field("game", "Game", tuple(GAME_TITLES.items())),
        Field("players", "Seats at a table", [(str(n),) * 2 for n in range(2, _MOST_SEATS + 1)]),
        Field("clock", "Time for a move", _CLOCKS),
        Field("awatese", "Call rolls in Awatese", (("false", "No"), ("true", "Yes")), _IS_KWAT),
        KWAT_RULES._replace(when=_IS_KWAT),
    )
    rematch: ClassVar[bool] = True

    def __init__(self, room: Classroom, now: Round) -> None:
        super().__init__(room, now)
        game = self.hall.setting.game
        self._expected = read_expected(self._kept, game.players)
        self._expecting = Job(partial(expecting, game))
        self._pooled: tuple[object, list[Scene]] = None, []

    @classmethod
    def check(cls, rules: dict[str, Any]) -> dict[str, Any]:
        for rule in rules:
            one_of(
                "A rule of this round", rule, [*dict.fromkeys([*cls.usual, *sorted(_KWAT_RULES)])]
            )
        one_of("The game", rules["game"], GAME_TITLES)
        whole_number("The number of seats at a table", rules["players"], 2, _MOST_SEATS)
        game = cls.setting(rules, {}).game
        own = {rule: value for rule, value in rules.items() if rule not in _KWAT_RULES}
        if not isinstance(game, Kwat):
            return {rule: own[rule] for rule in own if rule != "awatese"} | {
                "players": game.players
            }
        require_whole_games(game, cls.title)
        return own | game.rules()

    @classmethod
    def setting(cls, rules: Mapping[str, Any], kept: Mapping[str, Any]) -> Setting:
        is_kwat = rules["game"] == Kwat.name
        own = _KWAT_RULES if is_kwat else {"players"}
        kind: type[Game[Any, Any]] = GAMES[rules["game"]]
        game = kind.from_rules({rule: rules[rule] for rule in rules if rule in own})
        awatese = is_kwat and rules["awatese"]
        return Setting(game, Options(rules["clock"], awatese, rematch=cls.rematch))

    @classmethod
    def check_kept(cls, rules: dict[str, Any], kept: dict[str, Any]) -> None:
        super().check_kept(rules, kept)
        read_expected(kept, rules["players"])

    @classmethod
    def pictures(cls, store: Store, played: Round) -> list[Scene]:
        setting, games, kept = cls.stored(store, played)
        return game_pictures(setting.game, games, read_expected(kept, setting.game.players))

    def next_step(self) -> Scene:
        hall = self.hall
        status = f"{counted(len(hall.games), 'game')} finished, {hall.under_way} being played"
        if hall.under_way:
            finish = None if hall.closed else "finish"
            return {"status": status, "action": finish, "label": "Finish the games"}
        label = "Deal new tables" if hall.deals else "Deal the tables"
        return {"status": status, "action": "deal", "label": label}

    def results(self) -> list[Scene]:
        games = self.hall.games
        if self._pooled[0] != (edition := (len(games), self._expected)):
            pictures = game_pictures(self.hall.setting.game, [*games.values()], self._expected)
            self._pooled = edition, pictures
        return self._pooled[1]

    def note(self, pupil: int) -> str:
        return "Wait for the next deal." if self.hall.closed else ""

    def _work(self) -> None:
        if self._expected or not self.hall.deals:
            return
        self._carry_on(self._expecting)
        if self._expecting.done:
            self._expected = self._expecting.answer
            self.hall.keep(EXPECTED, vars(self._expected))
