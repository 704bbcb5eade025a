"""How well one word is known and when it is due, worked out from its answers by FSRS."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import UTC, datetime, timedelta
from typing import Literal

from fsrs import Card, Rating, Scheduler, State

from kwatlab.awatese.progress import Answer

# The second step brings a new word back the next day, even at a somewhat earlier hour.
# Without fuzzing, every copy of the same answers gives the same schedule.
_SCHEDULER = Scheduler(
    learning_steps=(timedelta(minutes=1), timedelta(hours=18)),
    relearning_steps=(timedelta(minutes=1),),
    maximum_interval=365,
    enable_fuzzing=False,
)
_ONE_SITTING = timedelta(hours=12)
_DAY = timedelta(days=1)
_OVERDUE = datetime.fromtimestamp(0, UTC)
RECALLS_TO_KNOW = 2


@dataclass(frozen=True)
class Memory:
    """`recalls` counts the times it was typed from memory; `slipped` is a miss since the last."""

    met: bool = False
    recalls: int = 0
    slipped: bool = False
    due: datetime | None = None

    @property
    def stage(self) -> Literal["new", "learning", "known"]:
        """Known means typed from memory twice, and not missed since."""
        if self.recalls >= RECALLS_TO_KNOW and not self.slipped:
            return "known"
        return "learning" if self.met else "new"


def remember(answers: Iterable[Answer], misdated: Iterable[Answer] = ()) -> Memory:
    """Replay one word's answers. Picking a word out of a list is too easy to count as recall.

    The `misdated` were given at some unknown earlier time. They count, but schedule nothing.
    """
    card, undated = Card(card_id=0), sorted(misdated)
    met, recalls, slipped = False, 0, False
    for place, (at, _, outcome) in enumerate([*undated, *sorted(answers)]):
        met = True
        if outcome in ("met", "picked"):
            continue
        when, missed = datetime.fromtimestamp(at / 1000, UTC), outcome == "wrong"
        # Saying the same again in one sitting tells nothing new about next week.
        repeat = card.last_review and missed == slipped and when - card.last_review < _ONE_SITTING
        if place >= len(undated) and not repeat:
            card = _review(card, outcome, when)
        recalls, slipped = recalls + (not missed), missed
    due = card.due if card.last_review else _OVERDUE
    return Memory(met, recalls, slipped, due if recalls else None)


def _review(card: Card, outcome: str, when: datetime) -> Card:
    # fsrs counts whole days, and would take the next morning for the same sitting.
    if card.last_review and _ONE_SITTING <= when - card.last_review < _DAY:
        card = replace(card, last_review=when - _DAY)
    return _SCHEDULER.review_card(card, _rating(outcome, card), when)[0]


def _rating(outcome: str, card: Card) -> Rating:
    if outcome == "wrong":
        return Rating.Again
    # Hard repeats a learning step, which would trap someone who never types the accents.
    return Rating.Hard if outcome == "accents" and card.state is State.Review else Rating.Good
