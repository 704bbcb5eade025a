"""Working out a lesson's slow answers once for the whole class, before anyone reaches them."""

from threading import Event, Thread

from kwatlab.course.lesson import Later, Lesson


class AnswerWorker:
    """A thread that works on one lesson at a time. Boards only read how far it has come."""

    def __init__(self) -> None:
        self._lesson: Lesson | None = None
        self._bodies: list[Later] = []
        self._dropped = Event()
        self._thread: Thread | None = None

    @property
    def progress(self) -> list[int | None]:
        """How many per cent of each answer are done, and None for one that is ready."""
        return [None if one.done else int(100 * one.progress) for one in self._bodies]

    def work_on(self, lesson: Lesson) -> None:
        """Turn to this lesson, unless it is the one in hand."""
        if lesson is not self._lesson:
            self.stop()
            self._lesson, self._dropped = lesson, Event()
            self._bodies = [step.body for step in lesson.steps if isinstance(step.body, Later)]
            job = self._thread, self._bodies, self._dropped
            self._thread = Thread(target=_work, args=job, daemon=True)
            self._thread.start()

    def stop(self) -> None:
        """Stop after the slice in hand."""
        self._dropped.set()


def _work(earlier: Thread | None, bodies: list[Later], dropped: Event) -> None:
    # The teacher may have come back to the lesson that the earlier thread is just leaving.
    if earlier:
        earlier.join()
    for later in bodies:
        while not later.done and not dropped.is_set():
            later.work_for()
