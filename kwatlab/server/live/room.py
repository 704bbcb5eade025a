"""The running class: who sits where, and pushing each change to those whom it concerns."""

import secrets
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.results import MOST_RESULTS
from kwatlab.classroom.store import Store
from kwatlab.server.live.chores import HEARTBEAT_SECONDS, Chores
from kwatlab.server.live.doors import TEACHER
from kwatlab.server.live.limits import SOCKETS_FOR_VISITORS, TABS, WrongCodes, most_sockets
from kwatlab.server.live.phones import Phones
from kwatlab.server.live.register import Register
from kwatlab.server.live.relay import Relay
from kwatlab.widgets.classroom.desk import Desk
from kwatlab.widgets.classroom.kinds import Classroom, LiveRound, kind_of
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.entrance import Entrance

# A closing page may be reloading. A silent one may be on a sleeping phone.
RELOAD_SECONDS = 15
SLEEP_SECONDS = 20 * 60
SPARE_SEATS = 10

_NEWS_SECONDS = 0.4
_DESK_SECONDS = 1
# Python's usual 5 ms would be added to each system call of a click while a thread is busy.
_THREAD_SWITCH_SECONDS = 0.0005


class Links(NamedTuple):
    pupils: str
    teacher: str
    news: str = ""
    """A warning, if the pupils' link is not the one that they had."""


class Room:
    """Clicks are answered on the event loop. Whatever takes longer has a thread."""

    def __init__(
        self, data: Path, entrance: Entrance, on_activity: Callable[[], None] = lambda: None
    ) -> None:
        """Carries on with the class that was open, or starts the first. Needs a running loop."""
        store = Store(data.resolve() / "classes.sqlite")
        store.check_writable()
        if not store.rounds():
            store.start_class(make_plan())
        entrance = entrance._replace(last_address=store.move_to(entrance.address))
        self.store, self.entrance, self.on_activity = store, entrance, on_activity
        self.wrong_codes = WrongCodes(shared_addresses=entrance.is_hosted)
        self.connections = 0
        """How many websockets are open, seated or not."""
        self.pupils: dict[str, Relay] = {}
        self._secret, self._round = store.secret, store.playing()
        self._most_seats = entrance.expected + SPARE_SEATS if entrance.expected else MOST_RESULTS
        self._most_pages = most_sockets() - SOCKETS_FOR_VISITORS
        self._slow_lane, self._teachers_lane = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self.teacher = Relay(self._teachers_board, self._teachers_lane_for)
        make_desk = partial(Desk, store, self._present, self._standings)
        self.desk = Relay(make_desk, lambda _: self._teachers_lane)
        self.phones, self._register = Phones(), Register(store)
        self._tokens: dict[int, str] = {}
        self._seen: tuple[object, ...] = ()
        self._chores = Chores()
        self.live = self._live_round()
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        self._chores.every(_NEWS_SECONDS, self.spread_news)
        self._chores.every(_DESK_SECONDS, lambda: self._chores.start(self.desk.catch_up()))
        self._chores.every(HEARTBEAT_SECONDS, self.sweep)

    @property
    def links(self) -> Links:
        """Where the open class's pupils go, and where its teacher does."""
        code = self.store.playing().code
        pupils = self.entrance.link(code, self.store.invitation(code))
        return Links(pupils, f"{self.entrance.address}{TEACHER}/{self._secret}", self.entrance.news)

    def dismiss(self) -> None:
        """Tell every page that the class is over, and pupils' pages to wait in case it reopens."""
        for page in [page for relay in self.pupils.values() for page in relay.pages]:
            page.post('{"waits": true}')
        for relay in (self.teacher, self.desk, *self.pupils.values()):
            for page in list(relay.pages):
                page.send_away("The class is closed. All work is saved.")

    def close(self) -> None:
        """Stop all work. Pages that are still open keep trying to come back."""
        self._chores.stop()
        self.live.close()
        for lane in (self._slow_lane, self._teachers_lane):
            lane.shutdown(cancel_futures=True)
        self.store.close()

    def is_secret(self, text: str) -> bool:
        """Whether this is the teacher's secret."""
        return secrets.compare_digest(text.encode(errors="replace"), self._secret.encode())

    def has_room_for(self, token: str, *, is_new: bool) -> bool:
        """Whether this pupil can be seated. Newcomers cannot crowd out one who has joined."""
        relay = self.pupils.get(token)
        if self.connections >= self._most_pages and not (relay and relay.pages):
            return False
        return not is_new or len(self.pupils) < self._most_seats

    def relay_for(self, token: str) -> tuple[Relay, int]:
        """This pupil's relay, and how many pages it may have."""
        if token not in self.pupils:
            pupil = self.store.enrol(token).id
            self._tokens[pupil], lane_for = token, partial(self._lane_for, token)
            self.pupils[token] = Relay(lambda: self.live.pupil(pupil, token), lane_for)
        return self.pupils[token], TABS if self.connections < self._most_pages else 1

    def _lane_for(self, token: str, text: str | None) -> Executor | None:
        return self._slow_lane if self.live.is_slow(token, text) else None

    def _teachers_board(self) -> Board:
        return self.live.teacher()

    def _teachers_lane_for(self, text: str | None) -> Executor | None:
        return self._teachers_lane if self.live.teacher_has_thread else None

    def _live_round(self) -> LiveRound:
        room = Classroom(self.store, self.entrance, self._wake, self._present, self._relays)
        return kind_of(self._round.plan)(room, self._round)

    def _relays(self) -> dict[int, Relay]:
        relays = ((one, self.pupils.get(token)) for one, token in self._tokens.copy().items())
        return {pupil: relay for pupil, relay in relays if relay}

    def _standings(self) -> dict[int, str]:
        return self.live.standings()

    def _present(self) -> set[int]:
        return {pupil for pupil, relay in self._relays().items() if relay.pages}

    def _wake(self, pupils: Iterable[int]) -> None:
        self._seen = ()
        for pupil in pupils:
            if relay := self.pupils.get(self._tokens.get(pupil, "")):
                self._chores.start(relay.catch_up())

    def spread_news(self) -> None:
        """Push to the teacher whatever has changed, and to pupils what the teacher has changed."""
        before, now = self._round, self.store.playing()
        self._round = now
        if now.class_id != before.class_id:
            gone, self.pupils, self._tokens = self.pupils, {}, {}
            for page in [page for relay in gone.values() for page in relay.pages]:
                page.send_away()
        for removed in self._register.call(self._relays(), asks_names=bool(now.asks_names)):
            del self.pupils[self._tokens.pop(removed)]
        if not self.live.carries_on_into(now):
            self.live.close()
            self.live = self._live_round()
            for relay in (self.teacher, *self.pupils.values()):
                self._chores.start(relay.change_board())
        elif now != before:
            self._wake(self._tokens)
        self.live.tick(now)
        seen = self.store.edition, self.store.trouble, len(self.pupils)
        if seen != self._seen:
            self._seen = seen
            self._chores.start(self.teacher.catch_up())

    def sweep(self) -> None:
        """Free the seats of those who have gone, and show all others that the server is there."""
        for token, relay in list(self.pupils.items()):
            if relay.away_for > (RELOAD_SECONDS if relay.has_left else SLEEP_SECONDS):
                del self.pupils[token]
        for relay in (self.teacher, self.desk, *self.pupils.values()):
            for page in relay.pages:
                page.post("{}")
