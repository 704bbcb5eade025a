"""A progress bar for long work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import Progress

from kwatlab.core.work import T, Work, finish


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """A function that shows the share done on standard error, if that is a terminal."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=1)
        yield lambda done: bar.update(task, completed=done)


def with_progress(work: Work[T], label: str) -> T:
    """The work's answer, with a bar meanwhile."""
    with progress_bar(label) as show:
        return finish(work, show)
