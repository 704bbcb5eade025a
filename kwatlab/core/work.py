"""Long work in short slices, so that a kernel without threads can show progress and cancel."""

from collections.abc import Callable, Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Work: TypeAlias = Generator[float, None, T]
"""Yields the share that is done, from 0 to 1, and returns the answer. Drop it to cancel."""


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
