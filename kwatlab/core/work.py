"""Long work in short slices, so that a kernel without threads can show progress and cancel."""

import threading
import time
from collections.abc import Callable, Generator
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, from 0 to 1, and returns the answer. Drop it to cancel."""

SLICE_SECONDS = 0.1
"""How long a board works before it answers again, and so about the longest that a click waits."""


class Job(Generic[T]):
    """Work that is carried on a slice at a time. If it raises, the next slice starts it afresh.

    Any thread may read `progress`, `done` and `answer` at any time, and never waits to.
    """

    def __init__(self, work: Callable[[], Work[T]]) -> None:
        self._start = work
        self._under_way: Work[T] | None = None
        self._lock = threading.Lock()
        self.progress = 0.0
        self.done = False
        self.answer: T | None = None

    def work_for(self, seconds: float = SLICE_SECONDS) -> None:
        """Carry on to the first pause after that long, or to the end."""
        deadline = time.monotonic() + seconds
        with self._lock:
            if self.done:
                return
            work, self._under_way = self._under_way or self._start(), None
            try:
                self.progress = next(work)
                while time.monotonic() < deadline:
                    self.progress = next(work)
                self._under_way = work
            except StopIteration as stop:
                self.answer, self.progress = stop.value, 1.0
                # Last, so that a reader who sees it also sees the answer.
                self.done = True


def finish(work: Work[T], report: Callable[[float], object] = lambda done: None) -> T:
    """The answer, once all the slices have run."""
    while True:
        try:
            report(next(work))
        except StopIteration as stop:
            answer: T = stop.value
            return answer


def part(work: Work[T], start: float, end: float) -> Work[T]:
    """The same work as one stretch of a larger task. Its progress never goes back."""
    done = 0.0
    while True:
        try:
            done = min(1.0, max(done, next(work)))
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        yield start + (end - start) * done
