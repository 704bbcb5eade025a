"""Friends gathering for a game. People are known by a key that no page is ever sent."""

import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from kwatlab.classroom.door_codes import new_door_code
from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Options, Table
from kwatlab.core.bots import named_bots
from kwatlab.core.checks import one_of, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.game import Game
from kwatlab.core.lineup import BY_LOT, Lineup, likeness
from kwatlab.core.registry import GAMES
from kwatlab.core.text import counted, quote
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.own_games import is_shipped

LONGEST_NAME = 20
MOST_SEATS = 20
_USUAL_SEATS = 3
_MOST_HOSTS = 10


def with_seats(game: Game[Any, Any], seats: int) -> Game[Any, Any]:
    """The same house rules for so many players."""
    rules = {**game.rules(), "players": seats}
    if isinstance(game, Kwat) and game.seat_tokens:
        rules["seat_tokens"] = [*game.seat_tokens, *[game.tokens] * seats][:seats]
    return game if seats == game.players else game.from_rules(rules)


def for_friends(kind: type[Game[Any, Any]], rules: Mapping[str, Any]) -> Game[Any, Any]:
    """The game with those house rules. One that was set up for a lone player gets more seats."""
    game = kind.from_rules({rule: value for rule, value in rules.items() if rule != "challenge"})
    is_lonely = game.players == 1 and _USUAL_SEATS in table_sizes(game)
    return with_seats(game, _USUAL_SEATS) if is_lonely else game


def table_sizes(game: Game[Any, Any]) -> list[int]:
    """The numbers of seats that a game accepts, found by asking it."""

    def accepts(seats: int) -> bool:
        try:
            with_seats(game, seats)
        except ValueError:
            return False
        return True

    return sorted({game.players, *filter(accepts, range(2, MOST_SEATS + 1))})


class Claim(NamedTuple):
    """A seat's move to another browser, in the table's game of that number."""

    name: str
    by_host: bool
    game: int


class Lobby:
    """The seats and the host's choices, and the `table` while a game is on.

    Each seat holds a person or a bot, and a newcomer takes a bot's place. `on_change` is called
    after every change, here or at the table.
    """

    def __init__(self, game: Game[Any, Any]) -> None:
        self.code = new_door_code()
        self.invitation = secrets.token_hex(8)
        """The key in a friend's link, which shows that they did not guess the code."""
        self.secret = secrets.token_urlsafe(24)
        """In the host's link. It makes a browser one of the `hosts`."""
        self.hosts: list[str] = []
        self.game, self.options = game, Options()
        self.seats = [self._new_bot() for _ in range(game.players)]
        self.starter: Player | None = None
        """None draws the starter by lot."""
        self.table: Table | None = None
        self.offered: set[str] = set()
        """The keys of absent players whose seats another browser may claim."""
        self.claims: list[Claim] = []
        """Everyone is told of these, since whoever claims a seat sees its hand."""
        self.trouble = ""
        """Why the table cannot be stored, if it cannot."""
        self.on_change: Callable[[], None] = lambda: None

    @property
    def games(self) -> Mapping[str, type[Game[Any, Any]]]:
        """Those that the host may choose. A table for a user's own game keeps to it."""
        kind = type(self.game)
        return GAMES if is_shipped(kind) else {kind.name: kind}

    @property
    def people(self) -> list[Player]:
        return [one for one in (self.table.players if self.table else self.seats) if not one.bot]

    @property
    def is_playing(self) -> bool:
        """Whether a game has started and not finished."""
        return bool(self.table and not self.table.record.result)

    def person(self, key: str) -> Player | None:
        return next((one for one in self.people if one.key == key), None)

    def knows(self, key: str) -> bool:
        """Whether this is a host, or has a seat."""
        return key in self.hosts or self.person(key) is not None

    def named(self, name: str) -> Player:
        for one in self.people:
            if one.name == name:
                return one
        raise IllegalMove(f"Nobody called {quote(name)} has a seat now.")

    def add_host(self, key: str) -> None:
        if key not in self.hosts:
            self.hosts = [*self.hosts, key][-_MOST_HOSTS:]
            self.on_change()

    def set_here(self, key: str, here: bool) -> None:
        """Note that someone has a page open, or has none."""
        if not (person := self.person(key)) or person.here == here:
            return
        self.offered.discard(key)
        if self.table:
            self.table.set_here(key, here)
        else:
            person.here = here
            self.on_change()

    def sit(self, key: str, name: str) -> None:
        """Take the first seat that a bot is keeping, or with a seat already, change one's name."""
        self._require_no_game()
        person, name = self.person(key), _checked_name(name)
        place = person or next((one for one in self.seats if one.bot), None)
        if place is None:
            raise IllegalMove("The table is full. Ask the host to add a seat, or stay and watch.")
        if any(likeness(one.name) == likeness(name) for one in self.people if one is not person):
            raise BadSetting(f"Someone here is already called {quote(name)}. Choose another name.")
        place.name, place.key, place.bot, place.here = name, key, None, True
        self.on_change()

    def unseat(self, person: Player) -> None:
        """Give someone's seat back to a bot."""
        self._require_no_game()
        self.seats[self.seats.index(person)] = self._new_bot()
        if self.starter is person:
            self.starter = None
        self.on_change()

    def choose_bot(self, seat: int, bot: str) -> None:
        self._require_no_game()
        if not (place := self._seat(seat)).bot:
            raise IllegalMove(f"{place.name} has just taken that seat.")
        place.bot = one_of("A bot", bot, named_bots(self.game))
        self.on_change()

    def set_game(self, game: Game[Any, Any]) -> None:
        """Choose the game, its house rules and so its seats. Nobody loses theirs."""
        self._require_no_game()
        if game.players < len(self.people):
            raise BadSetting(
                f"That leaves {counted(game.players, 'seat')} for {len(self.people)} people. "
                "Take someone off the table first."
            )
        self.game, seats = game, self.seats
        while len(seats) > game.players:
            seats.remove([one for one in seats if one.bot][-1])
        seats += [self._new_bot() for _ in range(game.players - len(seats))]
        for one in seats:
            if one.bot and one.bot not in named_bots(game):
                one.bot = self._new_bot().bot
        if self.starter not in seats:
            self.starter = None
        self.on_change()

    def switch_to(self, game: Game[Any, Any]) -> None:
        """Set another game, with more seats than it asks for if more people have come."""
        sizes = [size for size in table_sizes(game) if size >= max(game.players, len(self.people))]
        self.set_game(with_seats(game, sizes[0]) if sizes else game)

    def set_starter(self, seat: int | None) -> None:
        self._require_no_game()
        self.starter = None if seat is None else self._seat(seat)
        self.on_change()

    def set_options(self, options: Options) -> None:
        self._require_no_game()
        self.options = options
        self.on_change()

    def names(self) -> list[str]:
        """Each seat's name. The bots are numbered, past any such name that a person has taken."""
        taken = {likeness(one.name) for one in self.seats}
        numbered = (f"Bot {n}" for n in range(1, len(self.seats) + 1))
        free = (name for name in numbered if likeness(name) not in taken)
        return [next(free) if one.bot else one.name for one in self.seats]

    def start(self) -> None:
        """Deal the game. The seats keep their order round the table, from the starter on."""
        self._require_no_game()
        if not self.people:
            raise IllegalMove("Nobody has a seat yet. Wait for a friend, or take one yourself.")
        named = zip(self.seats, self.names(), strict=True)
        players = [replace(one, name=name) for one, name in named]
        first = self.seats.index(self.starter) if self.starter else secrets.randbelow(len(players))
        players = players[first:] + players[:first]
        self.play_at(Table(self.game, players, self.options, custom="" if self.starter else BY_LOT))

    def play_at(self, table: Table) -> None:
        self.table = table
        table.on_change = self._pass_change_on
        self.on_change()

    def _pass_change_on(self) -> None:
        self.on_change()

    def end_game(self) -> None:
        """Bring everyone back to the lobby, in the seats that they had there."""
        for one in self.seats:
            if not one.bot:
                one.here = any(other.here and other.key == one.key for other in self.people)
        self.table, self.offered, self.claims = None, set(), []
        self.on_change()

    def stand_in(self, name: str) -> None:
        """Let a bot play for someone until they are back."""
        table, player = self._at_table(name)
        table.stand_in(table.players.index(player))

    def offer_seat(self, name: str) -> None:
        """Let another browser claim an absent player's seat, as when their phone has died."""
        _, player = self._at_table(name)
        if player.here:
            raise IllegalMove(f"{player.name} is at the table, so the seat is not free.")
        self.offered.add(player.key)
        self.on_change()

    def claim_seat(self, key: str, name: str) -> None:
        """Take over a seat that the host has offered."""
        table, player = self._at_table(name)
        if player.key not in self.offered or self.person(key):
            raise IllegalMove("That seat is not free. Ask the host to offer it.")
        self.offered.remove(player.key)
        self.claims.append(Claim(name, key in self.hosts, table.games))
        for one in (*self.seats, player):
            if one.name == name:
                one.key = key
        table.set_here(key, True)

    def _at_table(self, name: str) -> tuple[Table, Player]:
        if not self.table:
            raise IllegalMove("No game is being played now.")
        return self.table, self.named(name)

    def _seat(self, seat: int) -> Player:
        return self.seats[whole_number("The seat", seat, 0, len(self.seats) - 1)]

    def _new_bot(self) -> Player:
        return Player("", bot=next(iter(named_bots(self.game))))

    def _require_no_game(self) -> None:
        if self.table:
            raise IllegalMove("The game has started. Wait until the host ends it.")


def _checked_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not likeness(name):
        raise BadSetting("Type your name first.")
    if len(name) > LONGEST_NAME:
        raise BadSetting(f"A name can have {LONGEST_NAME} characters. Shorten {quote(name)}.")
    return Lineup.of(1, [name]).names[0]
