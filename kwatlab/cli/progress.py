"""A progress bar for long work."""

from rich.console import Console
from rich.progress import Progress

from kwatlab.chains.work import T, Work, finish


def with_progress(work: Work[T], label: str) -> T:
    """The work's answer. Meanwhile a bar shows on standard error, if that is a terminal."""
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(label, total=1)
        return finish(work, lambda done: bar.update(task, completed=done))
