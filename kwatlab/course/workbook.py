"""One pupil's work on one lesson: each move, and what chance made of it."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, TypeAlias, TypeGuard

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadFile, IllegalMove, KwatlabError
from kwatlab.core.formats import Format
from kwatlab.core.text import quote
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.outcomes import Chance, ChancePart
from kwatlab.course.parts import Part
from kwatlab.course.tables import own_rules
from kwatlab.experiments.experiment import MOST_SEED
from kwatlab.games.kwat.rules import Kwat

ANSWERS = Format("kwatlab-answers", 2, "file of lesson answers", most_bytes=10**6)
# Several times what any of our lessons needs.
MOST_MOVES = 1000

Entry: TypeAlias = tuple[str, Any] | tuple[str, Any, Any]
"""A part's key, the pupil's move, and its outcome if chance had a say."""


@dataclass(frozen=True, eq=False)
class Workbook:
    """Work so far. It never changes; `do` and `turn_to` return new workbooks."""

    lesson: Lesson
    seed: int
    step: int = 0
    moves: tuple[Entry, ...] = ()
    states: Mapping[str, Any] = field(default_factory=dict)

    @classmethod
    def blank(cls, lesson: Lesson, seed: int | None = None) -> Workbook:
        """A new workbook. With no seed, it shares its dice with no other."""
        seed = int(Random().random() * MOST_SEED) if seed is None else seed
        return cls(lesson, whole_number("The seed", seed, 0, MOST_SEED))

    def state(self, part: Part[Any]) -> Any:
        """How far the pupil is with a part."""
        if part.key in self.states:
            return self.states[part.key]
        return part.start(Random(f"{self.seed} {part.key}"))

    @property
    def last_open_step(self) -> int:
        """The first step with a prediction still to lock, or else the last step."""
        waiting = (at for at, part in self.lesson.predictions if part.key not in self.states)
        return next(waiting, len(self.lesson.steps) - 1)

    @property
    def shown_step(self) -> int:
        """The step on screen. A latecomer predicts first, and then joins the others."""
        return min(self.step, self.last_open_step)

    def has_done(self, step: Step) -> bool:
        """Whether nothing that a step asks for is left to do."""
        return step.is_ready and all(part.is_done(self.state(part)) for part in step.parts)

    def turn_to(self, step: object) -> Workbook:
        """The same work, at the step with that place."""
        return replace(self, step=whole_number("The step", step, 0, len(self.lesson.steps) - 1))

    def do(self, key: str, move: Any) -> Workbook:
        """The work after a move in one part. Its outcome comes from the seed, never the pupil."""
        return self._after(key, move, stored=None)

    def _after(self, key: str, move: Any, stored: list[Any] | None) -> Workbook:
        """`stored` has the move's outcome or is empty, if the move is from stored work."""
        at, part = self.lesson.find(key)
        if at > self.last_open_step:
            raise IllegalMove("Lock your prediction first.")
        moves = self.moves
        if part.keeps_last_move_only:
            moves = tuple(earlier for earlier in moves if earlier[0] != key)
        if len(moves) >= MOST_MOVES:
            raise IllegalMove(f"A lesson holds {MOST_MOVES:,} moves. Download, then start again.")
        made = sum(earlier[0] == key for earlier in moves)
        rng = Random(f"{self.seed} {key} {made}")
        outcomes: list[Any] = []
        if _has_outcomes(part):
            state = part.play(self.state(part), move, _noting(outcomes, rng, stored))
        else:
            state = part.act(self.state(part), move, rng)
        if stored is not None and len(stored) != len(outcomes):
            raise IllegalMove(f"A move in {quote(key)} has an outcome too many.")
        entry: Entry = (key, move, outcomes[0]) if outcomes else (key, move)
        return replace(self, moves=(*moves, entry), states={**self.states, key: state})

    @property
    def answers(self) -> dict[str, dict[str, Any]]:
        """The answer or result of each part that has been started, in plain values."""
        return {key: self.lesson.find(key)[1].value(state) for key, state in self.states.items()}

    def heading(self) -> dict[str, Any]:
        """Everything that is stored, apart from the moves."""
        table = self.lesson.table
        rules = table.rules() if table else None
        own = {"game": name} if (name := own_rules(table)) else {}
        return ANSWERS.stamp(
            lesson=self.lesson.key, table=rules, seed=self.seed, step=self.step, **own
        )

    def stored(self) -> str:
        """The whole work, as versioned JSON."""
        return json.dumps({**self.heading(), "moves": self.moves}, separators=(",", ":"))

    def handed_in(self, name: str, attempt: int = 1, first_seed: int | None = None) -> str:
        """The same for a teacher, who can read its `answers`. Opening it marks the moves afresh."""
        who = {"name": name, **(write_attempt(attempt, first_seed) if attempt > 1 else {})}
        content = {**who, "answers": self.answers, **self.heading(), "moves": self.moves}
        return json.dumps(content, indent=1, ensure_ascii=False) + "\n"


def write_attempt(attempt: int, first_seed: int | None) -> dict[str, Any]:
    """Which attempt some work is. The first one's seed tells a teacher whose it is."""
    return {"attempt": attempt} | ({} if first_seed is None else {"first_seed": first_seed})


def read_attempt(content: Mapping[str, Any], seed: int) -> tuple[int, int]:
    """The attempt and the first seed of work with that seed. Unless it says, it is the first."""
    attempt = whole_number("The attempt", content.get("attempt", 1), 1, 10**6)
    return attempt, whole_number("The first seed", content.get("first_seed", seed), 0, MOST_SEED)


def _has_outcomes(part: Part[Any]) -> TypeGuard[ChancePart[Any]]:
    """A teacher's own `act` is given a generator, so its moves are replayed from the seed."""
    return type(part).act is ChancePart.act


def _noting(outcomes: list[Any], rng: Random, stored: list[Any] | None) -> Chance:
    """Chance that speaks from the stored work if there is any, and notes what it said."""

    def chance(simulate: Callable[[Random], Any]) -> Any:
        outcomes.append(simulate(rng) if stored is None else stored[0])
        return outcomes[-1]

    return chance


def read_workbook(data: str | bytes, lesson_for: Callable[[str, Kwat | None], Lesson]) -> Workbook:
    """Stored or handed-in work, checked against the lesson that its key and table call for."""
    content = ANSWERS.read(data)
    try:
        rules = content["table"]
        own = content.get("game")
        table = None if rules is None or own else Kwat.from_rules(dict(rules))
        lesson = lesson_for(str(content["lesson"]), table)
        if own and own != own_rules(lesson.table):
            raise BadFile(
                f"These answers are for the rules of {quote(own)}. Open them in a lesson that "
                "was given that table."
            )
        book = Workbook(lesson, whole_number("Its seed", content["seed"], 0, MOST_SEED))
        if len(content["moves"]) > MOST_MOVES:
            raise ANSWERS.damaged(f"it has more than {MOST_MOVES:,} moves.")
        for entry in content["moves"]:
            if content["version"] == 1:
                # It has no outcomes, so the simulators must still give what they gave then.
                book = book.do(*_composed(entry))
            else:
                key, move, *outcome = _composed(entry)
                book = book._after(key, move, stored=outcome)
        return book.turn_to(content["step"])
    except BadFile:
        raise
    except KwatlabError as error:
        raise ANSWERS.damaged(f"it does not fit the lesson. {error}") from None
    except (LookupError, TypeError, ValueError, RecursionError):
        raise ANSWERS.damaged("part of it is missing or of the wrong kind.") from None


def _composed(value: Any) -> Any:
    """Some programs save “ą” as a letter and an accent, which would name no face of the dice."""
    if isinstance(value, list):
        return [_composed(item) for item in value]
    return unicodedata.normalize("NFC", value) if isinstance(value, str) else value
