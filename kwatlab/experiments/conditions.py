"""Events built from menus: clauses about a throw, joined by "and" or by "or"."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from kwatlab.core.checks import one_of, true_or_false
from kwatlab.core.errors import BadSetting
from kwatlab.experiments.devices import Face, aliases, read_face

MOST_CLAUSES = 4
TESTS = {"is": "is {}", "at least": "is {} or more", "at most": "is {} or less", "even": "is even"}
_DENIALS = {
    "is": "is not {}",
    "at least": "is less than {}",
    "at most": "is more than {}",
    "even": "is odd",
}


@dataclass(frozen=True)
class Subject:
    """What a clause can speak of, and the values that it can have."""

    name: str
    values: Sequence[Face]

    @property
    def is_numeric(self) -> bool:
        """Whether it can be compared, and be even."""
        return bool(self.values) and all(isinstance(value, int) for value in self.values)


@dataclass(frozen=True)
class Clause:
    """`subject` is "result", "total", "any", "every", "same", or a draw's number from "1"."""

    subject: str
    test: str = "is"
    value: Face = ""
    negated: bool = False

    def holds(self, faces: Sequence[Any], result: Face) -> bool:
        """Whether it is true of a throw's faces and what was measured in them."""
        match self.subject:
            case "result":
                truth = self._passes(result)
            case "total":
                truth = self._passes(sum(faces))
            case "any":
                truth = any(map(self._passes, faces))
            case "every":
                truth = all(map(self._passes, faces))
            case "same":
                truth = len(set(faces)) == 1
            case draw:
                truth = self._passes(faces[int(draw) - 1])
        return truth != self.negated

    def _passes(self, face: Any) -> bool:
        if self.test == "is":
            return self.value in aliases(face)
        if self.test == "even":
            return bool(face % 2 == 0)
        return bool(face >= self.value if self.test == "at least" else face <= self.value)

    def words(self, subjects: Mapping[str, Subject]) -> str:
        """The clause in a sentence."""
        name = subjects[self.subject].name
        if self.subject == "same":
            return f"not {name}" if self.negated else name
        if self.negated and self.subject in ("any", "every"):
            name = "none" if self.subject == "any" else f"not {name}"
            return f"{name} {TESTS[self.test].format(self.value)}"
        return f"{name} {(_DENIALS if self.negated else TESTS)[self.test].format(self.value)}"

    def fits(self, subjects: Mapping[str, Subject]) -> bool:
        """Whether it makes sense of these subjects."""
        if not (subject := subjects.get(self.subject)):
            return False
        if self.subject == "same":
            return True
        if self.test != "is" and not subject.is_numeric:
            return False
        return self.test == "even" or self.value in subject.values


@dataclass(frozen=True)
class Condition:
    """Clauses of which all, or at least one, must hold. With no clauses it always holds."""

    clauses: tuple[Clause, ...] = ()
    join: str = "and"

    def holds(self, faces: Sequence[Face], result: Face) -> bool:
        """Whether it is true of a throw's faces and what was measured in them."""
        truths = (clause.holds(faces, result) for clause in self.clauses)
        return any(truths) if self.join == "or" and self.clauses else all(truths)

    def words(self, subjects: Mapping[str, Subject]) -> str:
        """The condition in a sentence."""
        return f" {self.join} ".join(clause.words(subjects) for clause in self.clauses)

    def fits(self, subjects: Mapping[str, Subject]) -> bool:
        """Whether every clause makes sense of these subjects."""
        return all(clause.fits(subjects) for clause in self.clauses)

    @property
    def needs_order(self) -> bool:
        """Whether it tells one draw from another."""
        return any(clause.subject.isdigit() for clause in self.clauses)

    def form(self) -> dict[str, Any]:
        """The condition as `read_condition` takes it."""
        clauses = [vars(clause) | {"value": str(clause.value)} for clause in self.clauses]
        return {"join": self.join, "clauses": clauses}


def read_condition(form: Mapping[str, Any]) -> Condition:
    """A condition from a form. Its set-up checks that it fits."""
    if len(form["clauses"]) > MOST_CLAUSES:
        raise BadSetting(f"An event has at most {MOST_CLAUSES} parts. Take one out.")
    clauses = (
        Clause(
            str(clause["subject"]),
            one_of("A test", clause["test"], TESTS),
            read_face(str(clause["value"])),
            true_or_false("“Not”", clause["negated"]),
        )
        for clause in form["clauses"]
    )
    return Condition(tuple(clauses), one_of("The joining word", form["join"], ("and", "or")))
