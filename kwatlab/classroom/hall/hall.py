"""A round's tables. A change at one of them stores that table and wakes its pupils, and no more."""

import json
import math
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from random import Random
from typing import Any

from kwatlab.classroom.hall.place import Place
from kwatlab.classroom.hall.played import PlayedGame, read_games
from kwatlab.classroom.store import Store
from kwatlab.classroom.tables import stored
from kwatlab.classroom.tables.players import Player
from kwatlab.classroom.tables.table import Chance, Options, Table
from kwatlab.core.bots import named_bots
from kwatlab.core.checks import true_or_false, whole_number
from kwatlab.core.errors import BadFile, IllegalMove
from kwatlab.core.formats import Format
from kwatlab.core.game import Game
from kwatlab.core.lineup import BY_LOT

HALL = Format("kwatlab-hall", version=1, noun="round of games", most_bytes=10**6)
MOST_DEALS = 1000

_HALL, _TABLE = "hall", "table "

_HURRIED_AT_ONCE = 8
"""Tables that bots are finishing. They move on the event loop, which every page shares."""


@dataclass(frozen=True)
class Setting:
    """What every table of a round has in common."""

    game: Game[Any, Any]
    options: Options
    chance: Chance | None = None


@dataclass
class Kept:
    """A hall as the store has it. It is `closed` from the teacher's last call to the next deal."""

    deals: int = 0
    closed: bool = False
    places: list[Place] = field(default_factory=list)
    games: list[PlayedGame] = field(default_factory=list)


def read_hall(kept: Mapping[str, Any], setting: Setting) -> Kept:
    """The hall in a round's kept values, which may come from anyone's file."""
    if _HALL not in kept:
        return Kept()
    facts, places = HALL.read(json.dumps(kept[_HALL])), list[Place]()
    while table := kept.get(f"{_TABLE}{len(places) + 1}"):
        load = partial(stored.loads, json.dumps(table), chance=setting.chance)
        places.append(place := Place(len(places) + 1, load))
        if place.table.game != setting.game or not place.pupils:
            raise HALL.damaged("one of its tables does not belong to it.")
    return Kept(
        whole_number("The number of deals", facts["deals"], 1, MOST_DEALS),
        true_or_false("Its closing", facts["closed"]),
        places,
        read_games(kept, setting.game.players),
    )


class Hall:
    """Deals pupils into tables, and keeps those going. Pupils are named by their ids."""

    def __init__(
        self,
        store: Store,
        round_id: int,
        setting: Setting,
        wake: Callable[[Iterable[int]], None],
        rng: Random | None = None,
    ) -> None:
        self._store, self._round_id, self._wake = store, round_id, wake
        self.setting, self._rng = setting, rng or Random()
        kept = read_hall(store.kept(round_id), setting)
        self.deals, self.closed, self.places = kept.deals, kept.closed, kept.places
        self.games = {game.key: game for game in kept.games}
        self.mover: int | None = None
        """The pupil whose message is being answered, and who needs no waking."""
        self.trouble = ""
        """Why some moves are not stored yet. Play goes on, and each tick tries again."""
        self._unstored: dict[str, object] = {}
        self._seated: dict[int, Place] = {}
        self._here: set[int] = set()
        for place in self.places:
            self._watch(place)

    @property
    def under_way(self) -> int:
        """How many games are being played."""
        return sum(not place.is_over for place in self.places)

    def place_of(self, pupil: int) -> Place | None:
        """Where a pupil sits."""
        return self._seated.get(pupil)

    def deal(self, pupils: Collection[int]) -> None:
        """Draw lots for tables and seats. The bots are spread over as many tables as can be."""
        if self.under_way:
            raise IllegalMove("Some games are still being played. Finish them first.")
        if not pupils:
            raise IllegalMove("Nobody is here yet. Show Join, and deal when the pupils are in.")
        whole_number("The number of deals", self.deals + 1, 1, MOST_DEALS)
        before = [*self._seated]
        self._unstored |= {f"{_TABLE}{place.number}": None for place in self.places}
        self.deals, self.closed, self.places, self._seated = self.deals + 1, False, [], {}
        self._open_tables(sorted(pupils))
        self._keep_hall()
        self._wake([*before, *pupils])

    def close(self) -> None:
        """Start no more games until the next deal, and let bots finish those under way."""
        if self.deals:
            self.closed = True
            self._keep_hall()
            self._wake([*self._seated, *self._here])

    def take_in(self, latecomers: Iterable[int], *, new_tables: bool) -> None:
        """Give each a bot's seat in the youngest game that has one, or else open more tables."""
        waiting, nicknames = sorted(latecomers), self._nicknames()
        for place in sorted(self.places, key=lambda place: place.table.record.turns):
            while waiting and (seat := place.bots_seat()) is not None:
                pupil = waiting.pop()
                self._seated[pupil] = place
                place.give_seat(seat, Player(nicknames[pupil], str(pupil), here=True))
        if waiting and new_tables:
            self._open_tables(waiting)
            self._flush()
            self._wake(waiting)

    def note_present(self, present: Collection[int]) -> None:
        """Tell the tables who has come or gone."""
        changed, self._here = self._here ^ set(present), set(present)
        for pupil in changed:
            if place := self.place_of(pupil):
                place.table.set_here(str(pupil), pupil in present)

    def run(self, seconds: float) -> None:
        """Let that much time pass at every table."""
        if self.closed:
            for place in [one for one in self.places if not one.is_over][:_HURRIED_AT_ONCE]:
                place.hurry()
        else:
            for place in self.places:
                place.run(seconds)
        self._flush()

    def _nicknames(self) -> dict[int, str]:
        return {pupil.id: pupil.nickname for pupil in self._store.pupils()}

    def _open_tables(self, pupils: Sequence[int]) -> None:
        setting, nicknames = self.setting, self._nicknames()
        seats, bot = setting.game.players, next(iter(named_bots(setting.game)))
        drawn, tables = self._rng.sample(pupils, len(pupils)), math.ceil(len(pupils) / seats)
        for first in range(tables):
            players = [Player(nicknames[one], str(one), here=True) for one in drawn[first::tables]]
            players += [Player(f"Bot {n + 1}", bot=bot) for n in range(seats - len(players))]
            self._rng.shuffle(players)
            table = partial(
                Table,
                *(setting.game, players, setting.options),
                custom=BY_LOT * (seats > 1),
                seed=self._rng.getrandbits(63),
                chance=setting.chance,
            )
            self.places.append(place := Place(len(self.places) + 1, table))
            self._here.update(place.pupils)
            self._watch(place)
            self._note(place)

    def _watch(self, place: Place) -> None:
        place.table.on_change = partial(self._changed, place)
        self._seated |= dict.fromkeys(place.pupils, place)

    def _changed(self, place: Place) -> None:
        games = len(self.games)
        self._note(place)
        self._flush()
        # The last game to end settles everyone's place in the class.
        is_last = len(self.games) > games and not (self.setting.options.rematch or self.under_way)
        self._wake(one for one in (self._seated if is_last else place.pupils) if one != self.mover)

    def _note(self, place: Place) -> None:
        self._unstored[f"{_TABLE}{place.number}"] = stored.stored_facts(place.table)
        if place.is_over:
            game = PlayedGame.at(place.table, self.deals, place.number)
            if game.key not in self.games:
                self.games[game.key], self._unstored[game.key] = game, asdict(game)

    def _keep_hall(self) -> None:
        self.keep(_HALL, HALL.stamp(deals=self.deals, closed=self.closed))

    def keep(self, key: str, value: object) -> None:
        """Store a value with the round, now or as soon as that can be done."""
        self._unstored[key] = value
        self._flush()

    def _flush(self) -> None:
        if not self._unstored:
            return
        try:
            with self._store.changing():
                for key, value in self._unstored.items():
                    self._store.keep(self._round_id, key, value)
        except BadFile as error:
            self.trouble = f"The games go on, but the latest moves are not stored. {error}"
        else:
            self._unstored, self.trouble = {}, ""
