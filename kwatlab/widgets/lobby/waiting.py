"""The lobby as one browser sees it, before a game and between games."""

from dataclasses import asdict, replace
from typing import Any

from kwatlab.classroom.friends.lobby import for_friends, table_sizes, with_seats
from kwatlab.core.bots import named_bots
from kwatlab.core.checks import one_of, read_settings, write_setting
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.record import Record
from kwatlab.games.own_games import is_plain, is_shipped
from kwatlab.widgets.lobby.visit import Visit
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.live import LiveBoard
from kwatlab.widgets.table.boards import GAME_TITLES, stepper_type


def _title(kind: type[Game[Any, Any]]) -> str:
    return GAME_TITLES.get(kind.name, kind.name) if is_shipped(kind) else kind.__name__


def _kit_for(game: Game[Any, Any]) -> dict[str, Any]:
    """The stepper's kit, which has the bots' labels and all that its form of rules draws with."""
    stepper = stepper_type(game)(Record(game), remember=False)
    return {**stepper.kit, "ownGame": not is_shipped(game)}


class LobbyBoard(LiveBoard):
    _entry = "lobby/waiting.js"

    def __init__(self, visit: Visit) -> None:
        self._visit, self._lobby = visit, visit.lobby
        super().__init__(dashboard=True, kit={})
        self._own_kit = self._kit
        self._kit_is_for: tuple[object, ...] = ()
        self._begin()

    def _draw(self) -> dict[str, Any]:
        lobby, game = self._lobby, self._lobby.game
        # Which bots can play a user's game depends on its number of seats.
        if self._kit_is_for != (offer := (type(game), *named_bots(game))):
            self._kit, self._kit_is_for = _kit_for(game) | self._own_kit, offer
        seats = [
            {"name": name, "bot": one.bot, "here": one.here, "isMine": one.key == self._visit.key}
            for one, name in zip(lobby.seats, lobby.names(), strict=True)
        ]
        people = ", ".join(one.name for one in lobby.people)
        return {
            **self._visit.scene(),
            "game": game.name,
            "games": {name: _title(kind) for name, kind in lobby.games.items()},
            "rules": {rule: write_setting(v) for rule, v in game.rules().items() if is_plain(v)},
            "seats": seats,
            "sizes": table_sizes(game),
            "starter": lobby.starter and lobby.seats.index(lobby.starter),
            "options": asdict(lobby.options),
            "announce": people and f"At the table: {people}.",
        }

    def _summary(self) -> str:
        return ", ".join(self._lobby.names())

    @action("sit")
    def _sit(self, name: str) -> None:
        self._lobby.sit(self._visit.key, name)

    @action("stand up")
    def _stand_up(self) -> None:
        if person := self._lobby.person(self._visit.key):
            self._lobby.unseat(person)

    @action("remove")
    def _remove(self, name: str) -> None:
        self._visit.as_host.unseat(self._lobby.named(name))

    @action("bot")
    def _choose_bot(self, seat: int, bot: str) -> None:
        self._visit.as_host.choose_bot(seat, bot)

    @action("seats")
    def _set_seats(self, seats: int) -> None:
        lobby = self._visit.as_host
        if seats not in table_sizes(lobby.game):
            raise BadSetting(f"This game cannot have {seats} seats. Choose another number.")
        lobby.set_game(with_seats(lobby.game, seats))

    @action("game")
    def _choose_game(self, name: str) -> None:
        lobby = self._visit.as_host
        game = for_friends(lobby.games[one_of("The game", name, lobby.games)], {})
        seats = min(table_sizes(game), key=lambda size: abs(size - len(lobby.seats)))
        lobby.set_game(with_seats(game, seats))

    @action("rules")
    def _set_rules(self, rules: dict[str, str]) -> None:
        lobby = self._visit.as_host
        before = lobby.game.rules()
        # An untouched rule keeps its value, which for a user's game may not survive being text.
        typed = {r: text for r, text in rules.items() if text != write_setting(before.get(r))}
        typed.pop("players", None)
        lobby.set_game(lobby.game.from_rules(before | read_settings(typed)))

    @action("starter")
    def _set_starter(self, seat: int | None) -> None:
        self._visit.as_host.set_starter(seat)

    @action("options")
    def _set_options(self, clock: int | None, awatese: bool, counts_cards: bool) -> None:
        lobby = self._visit.as_host
        lobby.set_options(
            replace(lobby.options, clock=clock, awatese=awatese, counts_cards=counts_cards)
        )

    @action("start")
    def _start(self) -> None:
        self._visit.as_host.start()
