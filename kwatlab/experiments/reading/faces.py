"""Every way to write a face: its word, its gloss, its letter or its symbol."""

import re
from functools import lru_cache
from typing import Any

from kwatlab.awatese.lexicon import entry
from kwatlab.core.errors import BadFile
from kwatlab.core.text import fold, listing, quote, tidy
from kwatlab.experiments.dice_sets import DiceSet, Faces
from kwatlab.games.kwat.dice import Acting, Counting

_DOTS = "•●·⚫∙⬤"
_SYMBOLS: dict[Any, list[str]] = {
    Acting.XAHAX: ["×"],
    Counting.MWI: ["1", "1 dot", "dot", *_DOTS],
    Counting.RA: ["2", "2 dots", *(dot * 2 for dot in _DOTS)],
    Counting.LI: ["3", "3 dots", "⛬", "∴", *(dot * 3 for dot in _DOTS)],
    Counting.LAM: ["½", *"◆◇♦♢◊⬥⬦"],
    Counting.NANARA: [*"▲△▴▵Δ∆"],
}
_NOT_THROWN = ("", "-", "–", "—", "n/a", "na", "null", "nan")


@lru_cache(maxsize=1024)
def plain(cell: str) -> str:
    """A cell without case, accents, or what a spreadsheet adds to text and whole numbers."""
    text = fold(cell).replace("\N{VARIATION SELECTOR-16}", "").removeprefix("'")
    return re.sub(r"^(\d+)[.,]0{1,2}$", r"\1", text)


def _spellings(side: Any) -> list[str]:
    if not isinstance(side, Acting | Counting):
        return [str(side)]
    gloss = entry(side).gloss
    words = [side, gloss, *gloss.split(", "), f"{side} ({gloss})", side.mark]
    return [*words, *_SYMBOLS.get(side, ())]


class FaceNames:
    """Reads the faces of one set of dice. A fault raises BadFile, for the caller to add its row."""

    def __init__(self, dice: DiceSet) -> None:
        self.dice = dice
        self._names = [
            [(spelling, side) for side in die.faces for spelling in _spellings(side)]
            for die in dice.dice
        ]
        spellings = {spelling for names in self._names for spelling, _ in names}
        self._known = set(map(plain, spellings))
        self.phrases = sorted((one for one in spellings if " " in one), key=len, reverse=True)
        """The names of several words, longest first."""

    def is_face(self, cell: str) -> bool:
        """Whether the cell names a face of any of the dice."""
        return plain(cell) in self._known

    def find(self, place: int, cell: str) -> Any:
        """The face of one die that the cell names, or None."""
        # One's own faces may differ by case or accent alone, so the closest spelling wins.
        for even_out in (str, tidy, plain) if self.dice.kind == "own" else (plain,):
            typed = even_out(cell)
            sides = {side for name, side in self._names[place] if even_out(name) == typed}
            if len(sides) == 1:
                return sides.pop()
        return None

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
        if first in self.dice.short_rolls and plain(cells[-1]) in _NOT_THROWN:
            return first
        return (*first, self.face(len(first), cells[-1]))
