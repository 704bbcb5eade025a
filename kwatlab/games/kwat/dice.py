"""The two Kwąt dice, and how a roll of them is written."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from kwatlab.core.dice import Die
from kwatlab.core.errors import IllegalMove
from kwatlab.core.pictures import Picture, dots, face, label
from kwatlab.core.text import fold, listing, quote

_ACTING_INK = "#a5351a"
_COUNTING_INK = "#173f5f"
# The dice differ in paint because each has a blank face.
_COUNTING_PAINT = "#d9eaf5"


class Acting(StrEnum):
    """A face of the acting die, which says what happens."""

    OYO = "oyo"
    RAHI = "rahi"
    RAHA = "řąha"
    PORYA = "poryą"
    XAHAX = "xahąx"
    ZERA = "zerą"

    @property
    def needs_amount(self) -> bool:
        """Whether the counting die matters after this face, with the usual dice."""
        return self not in (Acting.XAHAX, Acting.ZERA)

    @property
    def mark(self) -> str:
        """The letter on the face, or "blank"."""
        return _LETTERS.get(self, "blank")

    @property
    def picture(self) -> Picture:
        """The face, drawn."""
        letter = label(_LETTERS.get(self, ""), 50, 46, 50, _ACTING_INK)
        return face(self, f'<g font-family="Georgia, serif" font-weight="700">{letter}</g>')


class Counting(StrEnum):
    """A face of the counting die, which says how many tokens move."""

    MWI = "mwi"
    RA = "řą"
    LI = "łi"
    LAM = "łam"
    NANARA = "nanarą"
    PELINAT = "pełinat"

    def amount(self, pile: int) -> int:
        """How many tokens leave a pile of that size, with the usual dice."""
        if self is Counting.NANARA:
            return pile
        return pile // 2 if self is Counting.LAM else min(pile, _FIXED_AMOUNTS[self])

    @property
    def mark(self) -> str:
        """The symbol on the face, in words."""
        return _SYMBOLS[self][0]

    @property
    def picture(self) -> Picture:
        """The face, drawn."""
        return face(self, _SYMBOLS[self][1], _COUNTING_PAINT)


_LETTERS = {
    Acting.OYO: "O",
    Acting.RAHI: "r",
    Acting.RAHA: "Ro",
    Acting.PORYA: "po",
    Acting.XAHAX: "x",
}
_FIXED_AMOUNTS = {Counting.MWI: 1, Counting.RA: 2, Counting.LI: 3, Counting.PELINAT: 0}
_SYMBOLS = {
    Counting.MWI: ("one dot", dots([(50, 48)], _COUNTING_INK)),
    Counting.RA: ("two dots", dots([(34, 48), (66, 48)], _COUNTING_INK)),
    Counting.LI: ("three dots", dots([(50, 31), (32, 62), (68, 62)], _COUNTING_INK)),
    Counting.LAM: ("diamond", f'<path d="M50 19 72 48 50 77 28 48z" fill="{_COUNTING_INK}"/>'),
    Counting.NANARA: ("triangle", f'<path d="M50 21 78 70H22z" fill="{_COUNTING_INK}"/>'),
    Counting.PELINAT: ("blank", ""),
}

ACTING_DIE = Die("acting die", {side: side.picture for side in Acting})
COUNTING_DIE = Die("counting die", {side: side.picture for side in Counting})

_FACES: dict[str, Acting | Counting] = {fold(side): side for side in (*Acting, *Counting)}


@dataclass(frozen=True, slots=True)
class Roll:
    """Both dice, read together. There is no counting face where it does not matter."""

    acting: Acting
    counting: Counting | None = None

    @classmethod
    def of(cls, acting: Acting, counting: Counting | None) -> Roll:
        """The roll that two of the usual faces make. `Kwat.roll` is for any table."""
        return cls(acting, counting if acting.needs_amount else None)

    def __str__(self) -> str:
        return f"{self.acting} {self.counting}" if self.counting else str(self.acting)


def read_faces(text: str) -> tuple[Acting | None, Counting | None]:
    """The acting face, the counting face or both, typed with or without accents."""
    faces = []
    for word in text.split():
        if fold(word) not in _FACES:
            raise IllegalMove(
                f"{quote(word)} is not on the dice. The acting die has {listing(Acting)}; "
                f"the counting die has {listing(Counting)}."
            )
        faces.append(_FACES[fold(word)])
    match faces:
        case [Acting() as acting]:
            return acting, None
        case [Counting() as counting]:
            return None, counting
        case [Acting() as acting, Counting() as counting]:
            return acting, counting
    raise IllegalMove(
        f"{quote(text)} is not one roll. Write the acting face, then the counting face, "
        "with a comma between rolls: “oyo łam, xahąx”."
    )
