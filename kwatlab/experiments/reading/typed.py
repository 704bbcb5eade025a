"""Text with no headings, as people type it: a list of rolls, or a tally of a whole die."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache, partial
from typing import Any

from kwatlab.core.errors import BadFile
from kwatlab.core.text import counted, quote
from kwatlab.experiments.dice_sets import DiceSet, Faces
from kwatlab.experiments.experiment import Listed, Tallied
from kwatlab.experiments.reading.counts import read_count
from kwatlab.experiments.reading.faces import FaceNames
from kwatlab.experiments.reading.readings import Reading, RowLog

_LONGEST_TALLY = 2000


def read_typed(text: str, names: FaceNames) -> Reading:
    """Rolls with commas, semicolons or new lines between them, and spaces between their faces."""
    code_of, log = names.dice.codes.__getitem__, RowLog()
    read_line = cache(partial(rolls_in, names=names))
    codes: list[int] = []
    for number, line in enumerate(text.split("\n"), 1):
        try:
            codes += map(code_of, read_line(line))
        except BadFile as error:
            if log.fault(number, error):
                break
    return log.reading(
        "list", "a list in which every face belongs to a roll", [Listed(tuple(codes))]
    )


def example(dice: DiceSet) -> str:
    """Two rolls of these dice, as they are typed."""
    rolls = dice.rolls[len(dice.whole_rolls) * 2 // 5], dice.rolls[-2 % len(dice.rolls)]
    return ", ".join(" ".join(map(str, roll)) for roll in rolls)


def read_whole_tally(text: str, names: FaceNames) -> Reading | None:
    """Each face once, with a count. Any less could be a list of rolls with a slip in it."""
    if len(text) > _LONGEST_TALLY:
        return None
    counts: Counter[tuple[int, Any]] = Counter()
    for line in filter(str.strip, text.split("\n")):
        if not (parts := re.fullmatch(r"\s*(.+?)[\s,;:|]+(\d+)\s*", line)):
            return None
        try:
            face, count = names.tallied(parts[1]), read_count(parts[2])
        except BadFile:
            return None
        if face in counts:
            return None
        counts[face] = count
    dice = enumerate(names.dice.dice)
    whole = any(all((place, side) in counts for side in die.faces) for place, die in dice)
    how = "a tally, with a face and its count on each line"
    return Reading("tally", how, (Tallied.of(names.dice, counts),)) if whole else None


def rolls_in(line: str, names: FaceNames) -> list[Faces]:
    """A line's rolls. It may also be one roll with a cell for each die, as in a bare table."""
    dice = names.dice
    cells = tuple(cell.strip(' "') for cell in re.split(r"[,;\t|]", line))
    as_row = None
    if len(cells) == len(dice.dice) > 1:
        with suppress(BadFile):
            as_row = [names.roll(cells)]
    pieces = [piece.strip() for piece in re.split(r"[,;]", line) if piece.strip()]
    if len(dice.dice) == 1 and not names.phrases:
        pieces = [word for piece in pieces for word in piece.split()]
    read, rolls = cache(partial(_roll, names=names)), []
    for number, piece in enumerate(pieces, 1):
        try:
            rolls.append(read(piece))
        except BadFile as error:
            if as_row:
                return as_row
            where = f"Look at roll {number:,}, {quote(piece)}. " * (len(pieces) > 1)
            raise BadFile(f"{where}{error}") from None
    if as_row and as_row != rolls:
        raise BadFile(f"{quote(line)} could be one roll or two. Write each face as its word.")
    return rolls


def _roll(text: str, names: FaceNames) -> Faces:
    dice, cells = names.dice, []
    words = (re.sub(r"(?<=\d) ?[+&] ?(?=\d)", " ", text) if dice.has_total else text).split()
    longest = max((len(phrase.split()) for phrase in names.phrases), default=1)
    for place in range(len(dice.dice)):
        lengths = range(longest, 1, -1)
        fits = (n for n in lengths if names.find(place, " ".join(words[:n])) is not None)
        length = next(fits, 1)
        cells.append(" ".join(words[:length]))
        del words[:length]
    roll = names.roll(tuple(cells))
    if words:
        raise BadFile(
            f"A roll is {counted(len(dice.dice), 'face')}, with a comma before the next roll: "
            f"“{example(dice)}”."
        )
    return roll
