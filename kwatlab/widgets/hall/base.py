"""What the rounds of games share: a hall of tables, the time, and slow work on a thread."""

import json
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, ClassVar

from kwatlab.classroom.hall.hall import Hall, Setting, read_hall
from kwatlab.classroom.hall.played import PlayedGame, read_games
from kwatlab.classroom.hall.rows import game_rows
from kwatlab.classroom.store import Round, Store
from kwatlab.core.work import Job
from kwatlab.widgets.classroom.kinds import Classroom, LiveRound
from kwatlab.widgets.classroom.panels import Scene
from kwatlab.widgets.hall.pupil import HallSeat, hall_seat
from kwatlab.widgets.hall.teacher import HallTeacher
from kwatlab.widgets.shared.board import Board

# A longer gap between ticks means that the computer slept, which is no pupil's fault.
_LONGEST_TICK = 2


class HallRound(LiveRound):
    """A subclass says what is played, when pupils are dealt, and what the games add up to."""

    pupil_entry, teacher_entry = HallSeat._entry, HallTeacher._entry
    waiting_note: ClassVar[str] = "Your teacher will deal you to a table."

    def __init__(self, room: Classroom, now: Round) -> None:
        super().__init__(room, now)
        self._kept = room.store.kept(now.id)
        self.hall = Hall(room.store, now.id, self.setting(self.rules, self._kept), room.wake)
        self.paused = bool(now.paused)
        self.present: set[int] = set()
        self.counted = room.store.counted_pupils()
        self._ticked = time.monotonic()
        self._thread = ThreadPoolExecutor(1, "kwatlab-hall")
        self._slice: Future[None] | None = None

    @classmethod
    def setting(cls, rules: Mapping[str, Any], kept: Mapping[str, Any]) -> Setting:
        """What its tables play."""
        raise NotImplementedError

    def next_step(self) -> Scene:
        """Its `status` in words, and the teacher's button: an `action` and its `label`, or None."""
        raise NotImplementedError

    def results(self) -> list[Scene]:
        """The screens under Results. Each is a picture, or has `rankings`."""
        raise NotImplementedError

    def note(self, pupil: int) -> str:
        """Where a pupil stands, for their own phone."""
        raise NotImplementedError

    def _take_in(self, latecomers: set[int]) -> None:
        self.hall.take_in(latecomers, new_tables=True)

    def _work(self) -> None:
        """Start or collect whatever is worked out on the thread."""

    @classmethod
    def check_kept(cls, rules: dict[str, Any], kept: dict[str, Any]) -> None:
        setting = cls.setting(rules, kept)
        read_hall(kept, setting)
        read_games(kept, setting.game.players)

    @classmethod
    def stored(cls, store: Store, played: Round) -> tuple[Setting, list[PlayedGame], Scene]:
        """Any such round's setting, its finished games, and all its kept values."""
        kept = store.kept(played.id)
        setting = cls.setting(json.loads(played.plan)["rules"], kept)
        return setting, read_games(kept, setting.game.players), kept

    @classmethod
    def rows(cls, store: Store, played: Round) -> Iterator[Mapping[str, object]]:
        _, games, kept = cls.stored(store, played)
        return game_rows(games, store.pupils(), kept)

    def pupil(self, pupil: int, token: str) -> Board:
        return hall_seat(self, pupil)

    def teacher(self) -> Board:
        return HallTeacher(self)

    def deal(self) -> None:
        """Seat everyone who has a page open."""
        self.hall.deal(self.room.present())

    def tick(self, now: Round) -> None:
        before, self._ticked = self._ticked, time.monotonic()
        self.paused = bool(now.paused)
        self.run(min(self._ticked - before, _LONGEST_TICK))

    def run(self, seconds: float) -> None:
        """Let that much time pass."""
        hall, present = self.hall, set(self.room.present())
        if present != self.present or hall.trouble:
            self.room.wake(())
        self.present, self.counted = present, self.room.store.counted_pupils()
        hall.note_present(present)
        latecomers = {pupil for pupil in present if not hall.place_of(pupil)}
        if latecomers and hall.deals and not hall.closed:
            self._take_in(latecomers)
        if not self.paused:
            hall.run(seconds)
        self._work()

    def _carry_on(self, job: Job[Any]) -> None:
        """One slice a tick, so that the thread leaves most of the time to the players."""
        if self._slice and self._slice.done():
            done, self._slice = self._slice, None
            done.result()
        if not (job.done or self._slice):
            self._slice = self._thread.submit(job.work_for)

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)
