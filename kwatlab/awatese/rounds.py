"""A round of exercises under way. Whatever is missed comes back until it is right."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from kwatlab.awatese.acting import Scenario, scenario
from kwatlab.awatese.answers import Correctness, accent_slips, check
from kwatlab.awatese.learner import Learner
from kwatlab.awatese.lexicon import ENTRIES, entry
from kwatlab.awatese.path import WORDS, rivals
from kwatlab.awatese.planning import Kind, RoundPlan, Task, tasks
from kwatlab.awatese.progress import Answer
from kwatlab.core.errors import IllegalMove
from kwatlab.games.kwat.dice import Roll

PICKED: tuple[Kind, ...] = ("meaning", "effect", "face", "word", "alike")
TYPED: tuple[Kind, ...] = ("type", "name")
_MOST_OPTIONS = 4
_MOST_PAIRS = 6
_STEPS_BEFORE_A_RETRY = 3


@dataclass
class Exercise:
    """One step. `mistaken` is the word given in place of the right one.

    A match pairs its `options` with the meanings of its `partners`, the same words reordered.
    """

    kind: Kind
    word: str
    options: Sequence[str] = ()
    partners: Sequence[str] = ()
    scenario: Scenario | None = None
    verdict: Correctness | None = None
    gave_up: bool = False
    mistaken: str | None = None
    letters: Sequence[tuple[str, bool]] = ()
    acted: Roll | None = None
    matched: list[str] = field(default_factory=list)

    @property
    def mix_up(self) -> tuple[str, str] | None:
        """The word that was wanted and the one given for it, if an answer shows just that."""
        if self.scenario and self.acted:
            wanted, given = str(self.scenario.roll).split(), str(self.acted).split()
            differing = [two for two in zip(wanted, given, strict=False) if two[0] != two[1]]
            return differing[0] if len(wanted) == len(given) and len(differing) == 1 else None
        return (self.word, self.mistaken) if self.mistaken and self.verdict == "wrong" else None


class ExerciseRound:
    """Sets each exercise and judges it. A method that takes an answer returns what it recorded."""

    def __init__(
        self, plan: RoundPlan, learner: Learner, rng: Random, remaining: Sequence[Task] = ()
    ) -> None:
        """With the tasks that were `remaining`, it carries on with an earlier round."""
        self.plan, self._learner, self._rng = plan, learner, rng
        self._queue = list(remaining) or tasks(plan, learner, rng)
        self.done = 0
        self.missed: set[str] = set()
        self.exercise = self._set(*self._queue.pop(0))
        self.finished = False

    @property
    def length(self) -> int:
        """How many steps there are, as things stand."""
        return self.done + (not self.finished) + len(self._queue)

    @property
    def remaining(self) -> list[Task]:
        """The steps that have not been answered."""
        now = self.exercise
        return [*([] if self.finished or now.verdict else [(now.kind, now.word)]), *self._queue]

    def go_on(self) -> list[Answer]:
        """Leave an exercise that has been answered, or a word that has been shown."""
        left = self.exercise
        if self.finished or (left.kind != "meet" and not left.verdict):
            raise IllegalMove("Answer this one first.")
        recorded = self._learner.record(left.word, "met") if left.kind == "meet" else []
        self.done += 1
        self.finished = not self._queue
        if self._queue:
            self.exercise = self._set(*self._queue.pop(0))
        return recorded

    def pick(self, option: str | None) -> list[Answer]:
        """Choose one of the options; none is giving up."""
        exercise = self._open(PICKED) if option is None else self._open(PICKED, option)
        if option == exercise.word:
            return self._judge("right")
        exercise.mistaken, exercise.gave_up = option, option is None
        return self._judge("wrong")

    def type(self, text: str) -> list[Answer]:
        """Type the word; no text is giving up."""
        exercise = self._open(TYPED)
        verdict, exercise.gave_up = check(text, exercise.word), not text
        if verdict == "accents":
            exercise.letters = accent_slips(text, exercise.word)
        elif verdict == "wrong":
            meant = (known.word for known in ENTRIES if check(text, known.word) != "wrong")
            exercise.mistaken = next(meant, None)
        return self._judge(verdict)

    def pair(self, word: str, partner: str) -> None:
        """Join a word to a meaning. Matching is a warm-up, so it is not recorded."""
        exercise = self._open(("match",), word, partner)
        exercise.mistaken = None if word == partner else word
        if word == partner and word not in exercise.matched:
            exercise.matched.append(word)
        if len(exercise.matched) == len(exercise.options):
            exercise.verdict = "right"

    def act(self, piles: Sequence[int]) -> list[Answer]:
        """Show the piles as the roll would leave them."""
        exercise = self._open(("act",))
        assert exercise.scenario
        roll, acted = exercise.scenario.roll, exercise.scenario.read(piles)
        exercise.acted = acted
        if acted == roll:
            return self._judge("right")
        # Only the word that was misread is marked down.
        misread = exercise.word
        if acted and acted.acting is roll.acting:
            misread = str(roll.counting)
        elif acted and roll.counting and acted.counting is roll.counting:
            misread = str(roll.acting)
        return self._judge("wrong", misread if self._learner.memories[misread].met else None)

    def _open(self, kinds: Sequence[Kind], *options: str) -> Exercise:
        exercise = self.exercise
        if exercise.kind not in kinds or exercise.verdict or set(options) - set(exercise.options):
            raise IllegalMove("That is no answer to this exercise. Try the one on screen.")
        return exercise

    def _judge(self, verdict: Correctness, misread: str | None = None) -> list[Answer]:
        kind, word = self.exercise.kind, self.exercise.word
        if verdict != "wrong":
            recorded = self._learner.record(word, verdict if kind in TYPED else "picked")
        else:
            misread = misread or word
            recorded = self._learner.record(misread, "wrong")
            self.missed.add(misread)
            self._queue.insert(_STEPS_BEFORE_A_RETRY, (kind, word))
            if not any((typed, misread) in self._queue for typed in TYPED):
                self._queue.append(("type", misread))
        self.exercise.verdict = verdict
        return recorded

    def _set(self, kind: Kind, word: str) -> Exercise:
        met = [other for other in WORDS if self._learner.memories[other].met]
        in_play = list(dict.fromkeys([*self.plan.words, *self._shuffled(met)]))
        if kind == "act":
            return Exercise(kind, word, scenario=scenario(word, met, self._rng))
        if kind == "alike":
            pool = [other for other in rivals(word) if other in in_play]
        else:
            pool = [o for o in in_play if o != word and entry(o).topic == entry(word).topic]
        if kind == "match":
            words = [word, *pool][:_MOST_PAIRS]
            return Exercise(kind, word, self._shuffled(words), self._shuffled(words))
        if kind in PICKED:
            return Exercise(kind, word, self._shuffled([word, *pool][:_MOST_OPTIONS]))
        return Exercise(kind, word)

    def _shuffled(self, words: Sequence[str]) -> list[str]:
        return self._rng.sample(words, len(words))
