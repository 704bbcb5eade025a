"""A worksheet's page of rules and words, from the same guide as the lesson's screens."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from kwatlab.core.dice import Die
from kwatlab.core.pictures import Picture
from kwatlab.course.guide.glossary import parts_of, table_in, terms_in
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.guide.qwinto_rules import QwintoRules
from kwatlab.course.guide.terms import Term, face_terms
from kwatlab.course.lesson import Lesson
from kwatlab.course.tables import USUAL_TABLE
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE
from kwatlab.games.qwinto.picture import sheets_picture
from kwatlab.printing.forms import DICE

_MOST_TERMS_ABOVE_TASKS = 6


class Reference(NamedTuple):
    """The rules, the Kwąt dice or the Qwinto sheet that they are about, and the other terms."""

    rules: Sequence[str]
    dice: Sequence[Die[Any]]
    sheet: Picture | None
    terms: Sequence[tuple[Term, Sequence[Picture]]]

    @property
    def needs_a_page(self) -> bool:
        """A few terms alone go above the tasks, which saves a sheet for each pupil."""
        return bool(self.rules or self.dice) or len(self.terms) > _MOST_TERMS_ABOVE_TASKS


def reference_for(lesson: Lesson) -> Reference:
    """What a pupil with only paper needs. Faces are printed as a key, a die to a row."""
    parts = [part for part in parts_of(lesson) if isinstance(part, KwatRules | QwintoRules)]
    sheets = [rule.sheet for part in parts if isinstance(part, QwintoRules) for rule in part.rules]
    terms, faces = terms_in(lesson), face_terms(table_in(lesson) or USUAL_TABLE)
    named = {term.name for term in terms if term in faces}
    return Reference(
        [rule.text for part in parts for rule in part.rules],
        [die for die in (ACTING_DIE, COUNTING_DIE) if named & set(die.faces)],
        sheets_picture([("A Qwinto sheet", sheets[-1].rows, 0)]) if sheets else None,
        [(term, _pictures(term)) for term in terms if term not in faces],
    )


def _pictures(term: Term) -> list[Picture]:
    return [term.picture] if term.picture else [DICE[die].faces[face] for die, face in term.dice]
