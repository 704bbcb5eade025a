"""One learner: their answers, and what follows from them at the time on a clock."""

from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from itertools import count

from kwatlab.awatese.memory import Memory, remember
from kwatlab.awatese.path import WORDS
from kwatlab.awatese.progress import MOST_ANSWERS, Answer, Outcome, Progress
from kwatlab.core.errors import BadFile

Clock = Callable[[], datetime]


class Learner:
    """Answers, word by word. Nothing else is stored: the path and the schedule follow from them."""

    def __init__(self, clock: Clock | None = None) -> None:
        self._clock = clock or datetime.now
        self._begin_era(0)

    def _begin_era(self, era: int) -> None:
        self.era = era
        self._answers: dict[str, set[Answer]] = {word: set() for word in WORDS}
        self.memories = dict.fromkeys(WORDS, Memory())

    def now(self) -> datetime:
        """The clock's time, in UTC."""
        return self._clock().astimezone(UTC)

    @property
    def progress(self) -> Progress:
        """Every answer."""
        return Progress(self.era, {answer for given in self._answers.values() for answer in given})

    def record(self, word: str, outcome: Outcome) -> list[Answer]:
        """Note an answer given now, and return what was added."""
        taken = {answer.at for answer in self._answers[word]}
        at = next(at for at in count(round(self.now().timestamp() * 1000)) if at not in taken)
        return self.add([Answer(at, word, outcome)])

    def add(self, answers: Iterable[Answer]) -> list[Answer]:
        """Take in answers from anywhere, and return those that were new."""
        new = {answer for answer in answers if answer not in self._answers[answer.word]}
        if len(new) + sum(map(len, self._answers.values())) > MOST_ANSWERS:
            raise BadFile(
                f"Progress can hold {MOST_ANSWERS:,} answers, and this would pass that limit. "
                "Export your progress, then erase it to make room."
            )
        for answer in new:
            self._answers[answer.word].add(answer)
        for word in {answer.word for answer in new}:
            self.memories[word] = remember(self._answers[word])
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
