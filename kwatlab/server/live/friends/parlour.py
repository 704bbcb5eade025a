"""The running table: a relay for each browser, the bots' time, and keeping every change."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any, NamedTuple

from kwatlab.classroom.friends.lobby import Lobby
from kwatlab.classroom.friends.store import LobbyFile
from kwatlab.core.game import Game
from kwatlab.core.record import Record
from kwatlab.server.live.chores import HEARTBEAT_SECONDS, Chores
from kwatlab.server.live.friends.doors import HOST
from kwatlab.server.live.limits import WrongCodes
from kwatlab.server.live.relay import Page, Relay
from kwatlab.widgets.lobby.playing import PlayingBoard, playing_board
from kwatlab.widgets.lobby.visit import Visit
from kwatlab.widgets.lobby.waiting import LobbyBoard
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.entrance import Entrance
from kwatlab.widgets.stepper.stepper import Stepper
from kwatlab.widgets.table.boards import review_board

MOST_BROWSERS = 40
"""Those that may be at a table before one with no seat is turned away."""
RELOAD_SECONDS = 3
"""How long someone may have no page before they are said to be away."""

_TICK_SECONDS = 0.2


class Review(NamedTuple):
    record: Record[Any, Any]
    board: Stepper
    relay: Relay

    @property
    def entry(self) -> str:
        return self.board._entry


class Parlour:
    """All of it runs on the event loop, but for bots' thinking and the reviews."""

    def __init__(
        self,
        lobby: Lobby,
        file: LobbyFile,
        entrance: Entrance,
        on_activity: Callable[[], None] = lambda: None,
    ) -> None:
        """Needs a running loop."""
        self.lobby, self.entrance, self.on_activity = lobby, entrance, on_activity
        self.wrong_codes = WrongCodes(shared_addresses=entrance.is_hosted)
        self.connections = 0
        self._file, self._shown_table = file, lobby.table
        self._relays: dict[str, Relay] = {}
        self._reviews: dict[str, Review] = {}
        self._review_lane = ThreadPoolExecutor(1)
        self._was_deserted = True
        self._chores = Chores()
        self._chores.every(_TICK_SECONDS, self._tick)
        self._chores.every(HEARTBEAT_SECONDS, self._sweep)
        lobby.on_change = self._spread_change
        self._keep()

    @property
    def friends_link(self) -> str:
        return self.entrance.link(self.lobby.code, self.lobby.invitation)

    @property
    def hosts_link(self) -> str:
        return f"{self.entrance.address}{HOST}/{self.lobby.secret}"

    @property
    def entry(self) -> str:
        """The module that a page of this table needs now."""
        return (PlayingBoard if self.lobby.table else LobbyBoard)._entry

    def suggest(self, game: Game[Any, Any]) -> None:
        """Set the table for that game, unless one is being played."""
        if not self.lobby.is_playing:
            self.lobby.end_game()
            self.lobby.switch_to(game)

    def has_room_for(self, key: str) -> bool:
        return len(self._relays) < MOST_BROWSERS or key in self._relays or self.lobby.knows(key)

    def relay_for(self, key: str) -> Relay:
        """This browser's relay, for a page that has just opened."""
        if key not in self._relays:
            self._relays[key] = Relay(partial(self._board_for, key), lambda _: None)
        # A sleeping phone's socket stays half open, so its owner may not have been missed yet.
        self.lobby.set_here(key, False)
        self.lobby.set_here(key, True)
        return self._relays[key]

    def review_for(self, key: str) -> Review | None:
        """This browser's own stepper on the game that has ended, or on the last that it saw."""
        table, review = self.lobby.table, self._reviews.get(key)
        if table and table.record.result and not (review and review.record is table.record):
            for page in list(review.relay.pages) if review else ():
                page.send_away("A later game is open in another tab.")
            board = review_board(table, key)
            relay = Relay(lambda: board, lambda _: self._review_lane)
            review = self._reviews[key] = Review(table.record, board, relay)
        return review

    def _board_for(self, key: str) -> Board:
        visit, table = Visit(self.lobby, key, self.entrance), self.lobby.table
        return playing_board(visit, table) if table else LobbyBoard(visit)

    def _spread_change(self) -> None:
        self._keep()
        needs_other_board = self.lobby.table is not self._shown_table
        self._shown_table = self.lobby.table
        for relay in self._relays.values():
            self._chores.start(relay.change_board() if needs_other_board else relay.catch_up())
        self._call_back_reviewers()

    def _call_back_reviewers(self) -> None:
        """Someone in a review counts as away, so the next game can start without them."""
        is_playing = self.lobby.is_playing
        for _, board, relay in self._reviews.values():
            if board.kit["tableWaits"] != is_playing:
                board._say_table_waits(is_playing)
                self._chores.start(relay.catch_up())

    def _keep(self) -> None:
        try:
            self._file.write(self.lobby)
        except OSError as error:
            self.lobby.trouble = (
                f"This table cannot be stored: {error.strerror}. You can play on, but it would "
                "not outlast a restart. Check that the disk has room and may be written to."
            )
        else:
            self.lobby.trouble = ""

    def _tick(self) -> None:
        for key, relay in self._relays.items():
            if relay.away_for > RELOAD_SECONDS:
                self.lobby.set_here(key, False)
        # With nobody there, as after a restart, bots and the clock would play the game away.
        table, is_deserted = self.lobby.table, not any(one.pages for one in self._relays.values())
        if table and not is_deserted:
            if self._was_deserted:
                table.resume(table.record, table.entries)
            table.tick()
        self._was_deserted = is_deserted

    def _sweep(self) -> None:
        for key, relay in list(self._relays.items()):
            if relay.away_for > RELOAD_SECONDS:
                self.lobby.set_here(key, False)
                del self._relays[key]
        by_absence = sorted(self._reviews, key=lambda key: self._reviews[key].relay.away_for)
        for key in by_absence[MOST_BROWSERS:]:
            del self._reviews[key]
        for page in self._pages():
            page.post("{}")

    def _pages(self) -> list[Page]:
        relays = *self._relays.values(), *(review.relay for review in self._reviews.values())
        return [page for relay in relays for page in relay.pages]

    def dismiss(self) -> None:
        """End the table for good, and tell every page, so that none tries to come back."""
        self.lobby.on_change = lambda: None
        self._file.delete()
        for page in self._pages():
            page.send_away("The host has closed the table. Thank you for playing.")

    def close(self) -> None:
        """Stop all work. Pages that are still open keep trying to come back."""
        self._chores.stop()
        self._review_lane.shutdown(wait=False, cancel_futures=True)
