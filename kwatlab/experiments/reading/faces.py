"""Every way to write a face: its word, its gloss, its letter or its symbol."""

import re
from functools import lru_cache
from typing import Any

from kwatlab.awatese.lexicon import entry
from kwatlab.core.errors import BadFile
from kwatlab.core.text import fold, listing, quote, tidy
from kwatlab.experiments.dice_sets import DiceSet, Faces
from kwatlab.games.kwat.dice import Acting, Counting

# The last is what a Mac's bullet is garbled to.
_DOTS = "•●·⚫∙⬤¥"
_SYMBOLS: dict[Any, list[str]] = {
    Acting.XAHAX: ["×"],
    Counting.MWI: ["1", "1 dot", "dot", *_DOTS],
    Counting.RA: ["2", "2 dots", *(dot * 2 for dot in _DOTS)],
    Counting.LI: ["3", "3 dots", "⛬", "∴", *(dot * 3 for dot in _DOTS)],
    Counting.LAM: ["½", *"◆◇♦♢◊⬥⬦"],
    Counting.NANARA: [*"▲△▴▵Δ∆"],
}
_NOT_THROWN = ("", "-", "–", "—", "n/a", "na", "null", "nan")
_NUMERALS = dict(enumerate(("⚀ one", "⚁ two", "⚂ three", "⚃ four", "⚄ five", "⚅ six"), 1))
# What an accented letter becomes when it is saved or opened in the wrong encoding.
_GARBLED = r"(?-i:[?\x80-\u036f\u2010-\u2122\u2500-\u259f\ufffd])"
_MOST_REMEMBERED = 4096


@lru_cache(maxsize=1024)
def plain(cell: str) -> str:
    """A cell without case, accents, or what a spreadsheet adds to text and whole numbers."""
    text = fold(cell).replace("\N{VARIATION SELECTOR-16}", "").removeprefix("'")
    return re.sub(r"^(\d+)([.,]0{1,2}|([.,]0+)?e\+00)$", r"\1", text)


def is_empty(cell: str) -> bool:
    """Whether a cell has nothing in it, or a dash or the like."""
    return plain(cell) in _NOT_THROWN


def _spellings(side: Any) -> list[str]:
    if not isinstance(side, Acting | Counting):
        return [str(side), *_NUMERALS.get(side, "").split()]
    gloss = entry(side).gloss
    words = [side, gloss, *gloss.split(", "), f"{side} ({gloss})", side.mark]
    return [*words, *_SYMBOLS.get(side, ())]


def _damaged(spelling: str) -> str:
    """A pattern for a word whose accented letters are garbled, or lost if two others remain."""
    # UTF-8 has two bytes for such a letter, and each may have become a character.
    stand_ins = [_GARBLED, _GARBLED * 2, *[""] * (sum(map(str.isascii, spelling)) > 1)]
    return "|".join(
        "".join(re.escape(one) if one.isascii() else stand_in for one in spelling)
        for stand_in in stand_ins
    )


class FaceNames:
    """Reads the faces of one set of dice. A fault raises BadFile, for the caller to add its row."""

    def __init__(self, dice: DiceSet) -> None:
        self.dice = dice
        self._names = [
            [(spelling, side) for side in die.faces for spelling in _spellings(side)]
            for die in dice.dice
        ]
        spellings = {spelling for names in self._names for spelling, _ in names}
        self.phrases = sorted((one for one in spellings if " " in one), key=len, reverse=True)
        """The names of several words, longest first."""
        self.totals = {str(sum(roll)): sum(roll) for roll in dice.rolls if dice.has_total}
        """Every total that the dice can make, by its digits."""
        self.mended: dict[str, Any] = {}
        """The damaged words that have been read as faces."""
        self.find = lru_cache(_MOST_REMEMBERED)(self._find)
        """The face of the die at a place that a cell names, or None."""

    def is_face(self, cell: str) -> bool:
        """Whether the cell names a face of any of the dice."""
        return any(self.find(place, cell) is not None for place in range(len(self._names)))

    def _find(self, place: int, cell: str) -> Any:
        # One's own faces may differ by case or accent alone, so the closest spelling wins.
        for even_out in (plain,) if self.dice.kind == "kwat" else (str, tidy, plain):
            typed = even_out(cell)
            sides = {side for name, side in self._names[place] if even_out(name) == typed}
            if len(sides) == 1:
                return sides.pop()
        return self._find_damaged(place, cell.strip())

    def _find_damaged(self, place: int, cell: str) -> Any:
        accented = [(name, side) for name, side in self._names[place] if not name.isascii()]
        # A symbol has no letters to know it by, so only its exact garbling will do.
        sides = {s for name, s in accented if name.encode().decode("cp1252", "replace") == cell}
        if not sides and not any(cell == name for names in self._names for name, _ in names):
            words = ((n, s) for n, s in accented if len(n) > 1 and n[0].isalpha())
            sides = {s for name, s in words if re.fullmatch(_damaged(name), cell, re.IGNORECASE)}
        if len(sides) != 1:
            return None
        self.mended[cell] = side = sides.pop()
        return side

    def total(self, cell: str) -> int:
        """The total that the cell must hold."""
        if plain(cell) not in self.totals:
            lowest, *_, highest = sorted([*self.totals.values()] * 2)
            raise BadFile(
                f"{quote(cell.strip())} is not a total of these dice, "
                f"which make {lowest} to {highest}."
            )
        return self.totals[plain(cell)]

    def tallied(self, cell: str, die: int | None = None) -> tuple[int, Any]:
        """A face with the place of its die, which the face alone must settle if none is given."""
        if not cell.strip():
            raise BadFile("The face is missing. Write it in, or remove the row.")
        if die is not None:
            return die, self.face(die, cell)
        places = list(range(len(self._names)))
        found = [(at, side) for at in places if (side := self.find(at, cell)) is not None]
        if not found:
            raise self.unknown(cell, places)
        if len(found) > 1:
            words = dict.fromkeys(side for _, side in found)
            write = f"Write {listing(words, 'or')}, or add" if len(words) > 1 else "Add"
            raise BadFile(
                f"{quote(cell)} is on more than one die. {write} a column “die” that says "
                f"{listing(self.dice.columns, 'or')}."
            )
        return found[0]

    def face(self, place: int, cell: str) -> Any:
        """The face of one die that the cell must name."""
        die = self.dice.dice[place]
        if (side := self.find(place, cell)) is not None:
            return side
        if not cell.strip():
            blank = ", or “blank” for the blank one" * self.is_face("blank")
            raise BadFile(f"The face of the {die.name} is missing. Write it in{blank}.")
        raise self.unknown(cell, [place])

    def unknown(self, cell: str, places: list[int]) -> BadFile:
        """The error for a cell that is on none of those dice."""
        dice = (self.dice.dice[place] for place in places)
        has = ", or ".join(f"the {die.name}, which has {listing(die.faces)}" for die in dice)
        lost = " If saving lost its accents, save as CSV UTF-8 or xlsx." * ("?" in cell)
        return BadFile(f"{quote(cell.strip())} is not on {has}.{lost}")

    def roll(self, cells: tuple[str, ...]) -> Faces:
        """The roll in a cell for each die. The last may be empty if it need not be thrown."""
        first = tuple(self.face(place, cell) for place, cell in enumerate(cells[:-1]))
        if first in self.dice.short_rolls and is_empty(cells[-1]):
            return first
        roll = (*first, self.face(len(first), cells[-1]))
        if roll not in self.dice.codes:
            raise BadFile(f"{listing(roll)} cannot come up together.")
        return roll
