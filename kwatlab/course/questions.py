"""Predictions, the verdicts on them, and questions that answer a wrong answer."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from kwatlab.core.checks import one_of, take_ints, whole_number
from kwatlab.core.errors import BadSetting, IllegalMove
from kwatlab.core.text import quote
from kwatlab.course.numbers import both_ways, fraction
from kwatlab.course.parts import Part
from kwatlab.course.reading import Wanted

LONGEST_REASON = 300
TRIES_BEFORE_HELP = 2
MOST_TRIES = 12

# A pupil's answers are read and marked again after every later click.
_read = lru_cache(maxsize=4096)(Wanted.read)


@lru_cache(maxsize=4096)
def _means(wanted: Wanted, text: str, answer: Fraction | int) -> bool:
    return _read(wanted, text).means(Fraction(answer))


@dataclass(frozen=True)
class Guess:
    """A locked prediction."""

    answer: str | int
    reason: str


@dataclass(frozen=True, eq=False)
class Prediction(Part[Guess | None]):
    """One of the `options`, by key, or with none a whole number from 0 to `out_of`.

    It holds no answer: that is in a later Verdict. No later step opens until it is locked.
    """

    options: Mapping[str, str] = field(default_factory=dict)
    out_of: int = 100

    def start(self, rng: Random) -> Guess | None:
        return None

    def act(self, state: Guess | None, move: Any, rng: Random) -> Guess | None:
        if state:
            raise IllegalMove("Your prediction is locked. Go on, and see how it turns out.")
        match move:
            case [None, str()]:
                raise IllegalMove("Make your prediction first. A guess is fine.")
            case [answer, str(reason)]:
                if self.options:
                    one_of("Your prediction", answer, self.options)
                else:
                    whole_number("Your prediction", answer, 0, self.out_of)
                if not reason.strip():
                    raise IllegalMove("Say why you think so. A few words are enough.")
                if len(reason) > LONGEST_REASON:
                    raise IllegalMove(f"Shorten your reason to {LONGEST_REASON} characters.")
                if any("\ud800" <= letter <= "\udfff" for letter in reason):
                    raise IllegalMove("Your reason has half an emoji in it. Delete that.")
                return Guess(answer, " ".join(reason.split()))
        raise self.refusal()

    def is_done(self, state: Guess | None) -> bool:
        return state is not None

    def value(self, state: Guess | None) -> dict[str, Any]:
        return {"prediction": state.answer, "reason": state.reason} if state else {}

    def summary(self, state: Guess | None) -> str:
        if state is None:
            return ""
        return self.options.get(str(state.answer), f"{state.answer} out of {self.out_of}")


@dataclass(frozen=True, eq=False)
class Verdict(Part[None]):
    """Sets the prediction named by `of` beside the pupil's `experiment` and the truth.

    Its prompt is the truth in a few words. `replies` has a sentence for each possible prediction.
    """

    of: str
    right: Collection[str | int]
    replies: Mapping[Any, str] = field(default_factory=dict)
    experiment: str | None = None

    def start(self, rng: Random) -> None:
        return None

    @property
    def solution(self) -> str:
        return self.prompt


@dataclass(frozen=True)
class Option:
    """An answer on offer, and what to say to a pupil who picks it."""

    text: str
    feedback: str
    right: bool = False
    stored_as: str = ""
    """What stands for it among answers, if the text has been reworded since some were stored."""

    @property
    def name(self) -> str:
        """What stands for it among answers."""
        return self.stored_as or self.text


@dataclass(frozen=True, eq=False)
class Choice(Part[tuple[int, ...]]):
    """A question with one right option. Each wrong one should voice a misconception."""

    options: Sequence[Option]

    def __post_init__(self) -> None:
        if sum(option.right for option in self.options) != 1:
            raise BadSetting(f"Mark exactly one option of {quote(self.key)} with right=True.")

    def start(self, rng: Random) -> tuple[int, ...]:
        return ()

    def act(self, state: tuple[int, ...], move: Any, rng: Random) -> tuple[int, ...]:
        if self.is_done(state) or move in state:
            raise self.refusal()
        return (*state, whole_number("The option", move, 0, len(self.options) - 1))

    def is_done(self, state: tuple[int, ...]) -> bool:
        return any(self.options[picked].right for picked in state)

    def value(self, state: tuple[int, ...]) -> dict[str, Any]:
        tries = [self.options[picked].name for picked in state]
        return {"tries": tries, "right": self.is_done(state)}

    @property
    def solution(self) -> str:
        return next(f"{one.text} {one.feedback}" for one in self.options if one.right)


@dataclass(frozen=True)
class Tries:
    """What has been typed, and whether the answer has been shown instead."""

    typed: tuple[str, ...] = ()
    shown: bool = False


@dataclass(frozen=True, eq=False)
class Question(Part[Tries]):
    """A question whose answer is typed. A Fraction is taken for a chance, and an int for a count.

    `slips` gives feedback for wrong values, and `hint` for all others. A slip that equals the
    answer at some table is simply right there.
    """

    answer: Fraction | int
    working: str = ""
    hint: str = "Have another go."
    slips: Mapping[Fraction | int, str] = field(default_factory=dict)
    is_mean: bool = False
    """Whether a Fraction is an average, which unlike a chance may be any size."""
    out_of: int | None = None
    """The total that a count is out of, so that "10 out of 60" can be read as 10."""
    or_more: bool = False
    """Whether a count is the lowest that is enough, so that "16 or more" says the same as 16."""
    near: Fraction | int = 0
    """How far out an estimate may be and still be called close, as an earlier part called it."""

    def __post_init__(self) -> None:
        take_ints(self)
        if not isinstance(self.answer, Fraction | int):
            raise BadSetting(
                f"The answer to {quote(self.key)} must be a whole number or a Fraction, such as "
                f"Fraction(1, 6), not {quote(self.answer)}."
            )

    @property
    def is_chance(self) -> bool:
        """Whether the answer is a probability."""
        return isinstance(self.answer, Fraction) and not self.is_mean

    @cached_property
    def _wanted(self) -> Wanted:
        if self.is_mean:
            return Wanted("mean")
        return Wanted("chance") if self.is_chance else Wanted("count", self.out_of, self.or_more)

    def start(self, rng: Random) -> Tries:
        return Tries()

    def act(self, state: Tries, move: Any, rng: Random) -> Tries:
        # A right answer does not close it: stored work may go on from one that was marked wrong.
        is_open = not state.shown and len(state.typed) < MOST_TRIES
        match move:
            case ["try", str(text)] if is_open:
                right = self.mark(text)[0]
                typed = (*state.typed, text.strip())
                return Tries(typed, shown=not right and len(typed) == MOST_TRIES)
            case "show" if len(state.typed) >= TRIES_BEFORE_HELP and is_open:
                return Tries(state.typed, shown=True)
        raise self.refusal()

    def mark(self, text: str) -> tuple[bool, str]:
        """Whether the text is right, and what to say about it."""
        if _means(self._wanted, text, self.answer):
            return True, self.solution
        typed, answer = _read(self._wanted, text), Fraction(self.answer)
        for slip, feedback in self.slips.items():
            if _means(self._wanted, text, slip):
                return False, feedback
        if self.is_chance and not 0 <= typed.value <= 1:
            return False, "A chance is from 0 to 1. If you mean a percentage, add the % sign."
        if typed.value and typed.rounds(answer):
            return False, "Close, but rounded too far. Give one more digit, or a fraction."
        if self.is_mean and typed.means(-answer):
            return False, "The size is right. Check the sign: is it a gain or a loss?"
        if abs(typed.value - answer) <= self.near:
            return False, f"That is a good estimate, but it is not exact. {self.hint}"
        return False, self.hint

    def is_done(self, state: Tries) -> bool:
        return state.shown or self._is_right(state)

    def _is_right(self, state: Tries) -> bool:
        return bool(state.typed) and self.mark(state.typed[-1])[0]

    def value(self, state: Tries) -> dict[str, Any]:
        number = float(_read(self._wanted, state.typed[-1]).value) if state.typed else None
        return {"tries": list(state.typed), "number": number, "right": self._is_right(state)}

    @property
    def solution(self) -> str:
        if self.working:
            return self.working
        plain = both_ways(Fraction(self.answer)) if self.is_chance else fraction(self.answer)
        return f"The answer is {plain}."
