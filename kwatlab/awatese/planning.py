"""What to practise next. Each word climbs from being shown, to being picked out, to being typed."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from kwatlab.awatese.learner import Learner
from kwatlab.awatese.lexicon import entry, side_of
from kwatlab.awatese.memory import RECALLS_TO_KNOW
from kwatlab.awatese.path import TEENS, UNITS, Unit, rivals

Kind = Literal["meet", "meaning", "effect", "face", "word", "alike", "match", "act", "type", "name"]
"""`face` and `word` are picked from a face or a meaning; `name` and `type` are typed from them."""
Task = tuple[Kind, str]
Purpose = Literal["lesson", "check", "review", "practice"]

LONGEST_REVIEW = 12
_EARLIER_WORDS_IN_A_LESSON = 2
_GAMES_IN_A_REVIEW = 2


@dataclass(frozen=True)
class RoundPlan:
    """A round of a few minutes."""

    purpose: Purpose
    title: str
    words: tuple[str, ...]


def next_on_path(learner: Learner) -> RoundPlan | None:
    """The first lesson or check that is not done."""
    return next((plan for unit in UNITS if (plan := next_in_unit(learner, unit))), None)


def next_in_unit(learner: Learner, unit: Unit) -> RoundPlan | None:
    """The unit's first lesson with words never recalled, or else its check, or else nothing."""
    for number, lesson in enumerate(unit.lessons, start=1):
        if words := tuple(word for word in lesson if not learner.memories[word].recalls):
            return RoundPlan("lesson", f"{unit.title}, part {number}", words)
    if any(learner.memories[word].recalls < RECALLS_TO_KNOW for word in unit.words):
        earlier = (word for word in unit.revisits if learner.memories[word].recalls)
        return RoundPlan("check", unit.check_title, (*earlier, *unit.words))
    return None


def review(learner: Learner) -> RoundPlan | None:
    """The words that are due."""
    words = tuple(learner.due()[:LONGEST_REVIEW])
    return RoundPlan("review", "Review", words) if words else None


def practice(learner: Learner, unit: Unit | None = None) -> RoundPlan:
    """A unit's words again, or else those that will be due soonest."""
    if unit:
        return RoundPlan("practice", unit.title, unit.words)
    return RoundPlan("practice", "Extra practice", tuple(learner.schedule())[: LONGEST_REVIEW // 2])


def suggestion(learner: Learner) -> RoundPlan:
    """Reviews come before new words."""
    return review(learner) or next_on_path(learner) or practice(learner)


def tasks(plan: RoundPlan, learner: Learner, rng: Random) -> list[Task]:
    """The plan's exercises, in order."""
    if plan.purpose == "lesson":
        return _lesson(plan.words, learner, rng)
    words = rng.sample(plan.words, len(plan.words))
    # Recall comes first, before any other exercise can give a word away.
    from_faces = plan.purpose == "check"
    recalls = [_recall(word, from_faces or rng.random() < 0.5) for word in words]
    if plan.purpose == "check":
        return recalls
    faces = [word for word in words if side_of(word)][:_GAMES_IN_A_REVIEW]
    return [*recalls, *_each("act", faces), *_contrasts(words, learner)[:1]]


def _lesson(words: Sequence[str], learner: Learner, rng: Random) -> list[Task]:
    new = [word for word in words if not learner.memories[word].met]
    if words[0] in TEENS:
        # These follow a rule, so one example is enough.
        return [*_each("meet", new[:1]), ("match", words[0]), *_each("type", words)]
    # Each word is asked after the next is met, so that it has to be held in mind for a moment.
    opening = _each("meet", new[:1])
    for word, following in zip(new, [*new[1:], None], strict=False):
        opening += _each("meet", [following] if following else [])
        opening.append(("effect" if entry(word).topic == "action" else "meaning", word))
    shakiest = sorted(learner.schedule(), key=lambda word: learner.memories[word].recalls)
    faces = [word for word in words if side_of(word)]
    return [
        *opening,
        *_each("face" if faces else "word", words),
        ("match", words[0]),
        *_each("act", rng.sample(faces, len(faces))),
        *_contrasts(words, learner),
        *(_recall(word, from_face=True) for word in shakiest[:_EARLIER_WORDS_IN_A_LESSON]),
        *_each("type", rng.sample(words, len(words))),
    ]


def _recall(word: str, from_face: bool) -> Task:
    return "name" if from_face and side_of(word) else "type", word


def _contrasts(words: Sequence[str], learner: Learner) -> list[Task]:
    def in_play(word: str) -> bool:
        return word in words or learner.memories[word].met

    return _each("alike", (word for word in words if any(map(in_play, rivals(word)))))


def _each(kind: Kind, words: Iterable[str]) -> list[Task]:
    return [(kind, word) for word in words]
