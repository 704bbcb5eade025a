"""One learner: their answers, and what follows from them at the time on a clock."""

from bisect import bisect
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import count

from kwatlab.awatese.memory import Memory, remember
from kwatlab.awatese.path import WORDS
from kwatlab.awatese.progress import MOST_ANSWERS, Answer, Outcome, Progress
from kwatlab.core.errors import BadFile

Clock = Callable[[], datetime]

# In milliseconds. Two devices may differ by a time zone, and neither be badly wrong.
_MOST_AHEAD = 24 * 60 * 60 * 1000


class Learner:
    """Answers, word by word. Nothing else is stored: the path and the schedule follow from them."""

    def __init__(self, clock: Clock | None = None) -> None:
        self._clock = clock or datetime.now
        self._begin_era(0)

    def _begin_era(self, era: int) -> None:
        self.era = era
        self._answers: dict[str, set[Answer]] = {word: set() for word in WORDS}
        self._memories = dict.fromkeys(WORDS, Memory())
        self._stale: set[str] = set()
        self._times: list[int] = []
        self._misdated = 0

    def now(self) -> datetime:
        """The clock's time, in UTC."""
        return self._clock().astimezone(UTC)

    def _now_in_milliseconds(self) -> int:
        return round(self.now().timestamp() * 1000)

    @property
    def memories(self) -> dict[str, Memory]:
        """Each word's, in the path's order. Answers dated in the future came from a wrong clock."""
        horizon = self._now_in_milliseconds() + _MOST_AHEAD
        misdated = len(self._times) - bisect(self._times, horizon)
        for word in self._stale if misdated == self._misdated else WORDS:
            ahead = {answer for answer in self._answers[word] if answer.at > horizon}
            self._memories[word] = remember(self._answers[word] - ahead, ahead)
        self._stale, self._misdated = set(), misdated
        return self._memories

    @property
    def progress(self) -> Progress:
        """Every answer."""
        return Progress(self.era, {answer for given in self._answers.values() for answer in given})

    def record(self, word: str, outcome: Outcome) -> list[Answer]:
        """Note an answer given now, and return what was added."""
        taken = {answer.at for answer in self._answers[word]}
        at = next(at for at in count(self._now_in_milliseconds()) if at not in taken)
        return self.add([Answer(at, word, outcome)])

    def add(self, answers: Iterable[Answer]) -> list[Answer]:
        """Take in answers from anywhere, and return those that were new."""
        new = {answer for answer in answers if answer not in self._answers[answer.word]}
        if len(new) + len(self._times) > MOST_ANSWERS:
            raise BadFile(
                f"Progress can hold {MOST_ANSWERS:,} answers, and this would pass that limit. "
                "Export your progress, then erase it to make room."
            )
        for answer in new:
            self._answers[answer.word].add(answer)
            self._stale.add(answer.word)
            self._times.append(answer.at)
        self._times.sort()
        return sorted(new)

    def merge(self, other: Progress) -> None:
        """Take in another tab's copy, unless it is from before an erase."""
        if other.era > self.era:
            self._begin_era(other.era)
        if other.era == self.era:
            self.add(other.answers)

    def known(self) -> list[str]:
        """The words that are known, in the path's order."""
        return [word for word, memory in self.memories.items() if memory.stage == "known"]

    def schedule(self) -> dict[str, datetime]:
        """When each word that has been recalled is next due, the soonest first."""
        dates = {word: memory.due for word, memory in self.memories.items() if memory.due}
        return dict(sorted(dates.items(), key=lambda item: item[1]))

    def due(self) -> list[str]:
        """The words to review now, the longest overdue first."""
        now = self.now()
        return [word for word, date in self.schedule().items() if date <= now]
