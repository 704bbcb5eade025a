"""A stepper's slow questions about any game, which the page has answered in slices."""

from collections.abc import Callable
from typing import Any

from kwatlab.core.errors import KwatlabError
from kwatlab.core.work import Job, Work
from kwatlab.games.contract import explained


class Question:
    """Slow work whose refusal is an answer too."""

    def __init__(self, work: Callable[[], Work[Any]]) -> None:
        self._job = Job(work)
        self._problem: str | None = None

    @property
    def is_open(self) -> bool:
        """Whether there is work left to do."""
        return not self._job.done and self._problem is None

    def work(self) -> None:
        """Do one slice."""
        try:
            with explained():
                self._job.work_for()
        except KwatlabError as error:
            self._problem = str(error)

    def scene(self) -> dict[str, Any]:
        """How far it has got, and then the answer or the problem."""
        job = self._job
        return {"progress": job.progress, "answer": job.answer, "problem": self._problem}
