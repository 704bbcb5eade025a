"""The rules of Qwinto, one at a time, each with a roll that a real sheet accepts or refuses."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import NamedTuple

from kwatlab.core.checks import one_of
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import listing
from kwatlab.course.parts import Part
from kwatlab.games.qwinto.layout import CELLS, COLOURS, Cell
from kwatlab.games.qwinto.sheet import MISS_COST, MOST_MISSES, Sheet

ROWS_RISE = "The numbers in a row must rise from left to right. You may leave cells for later."
ROW_SCORE = "A full row scores its last number. Any other row scores 1 for each number in it."
COLUMNS = "A column never holds the same number twice."
COLUMN_SCORE = "A full column of three scores the number in its pentagon."
MISSES = (
    f"If you write nothing on your turn, you cross a miss box. Each miss takes {MISS_COST} off "
    "your score."
)
ENDING = f"The game ends when you have two full rows, or {MOST_MISSES} misses."

_NEAR_THE_END = Sheet(
    red=[2, 4, 5, 7, 9, 10, 12, 14, 16],
    yellow=[1, 3, 6, 8, 10, 11, 12, 13, None],
    purple=[None, 3, 5, 7, *[None] * 4, 14],
)
_ONE_GAP = Sheet(red=[2, 4, None, 7, 9, 10, 12, 14, 16])


class QwintoRule(NamedTuple):
    """A rule, and a roll to write on a `sheet`. `why` explains where it may go."""

    text: str
    sheet: Sheet
    dice: Sequence[tuple[str, int]]
    why: str = ""
    scored: bool = False
    """Whether the score is added up afterwards. The total must then fit in just one cell."""

    @property
    def total(self) -> int:
        """What the dice add up to."""
        return sum(face for _, face in self.dice)

    @property
    def places(self) -> list[Cell]:
        """Where the total may go."""
        return self.sheet.places(self.total, [colour for colour, _ in self.dice])

    @property
    def story(self) -> str:
        """The roll, and what can be done with it."""
        dice = listing([f"{colour} {face}" for colour, face in self.dice])
        return f"You rolled {dice}. The total is {self.total}. {self.why}".strip()

    @property
    def score(self) -> str:
        """The score once the total is written, part by part, if the rule is about scoring."""
        if not self.scored:
            return ""
        (cell,) = self.places
        points = self.sheet.write(cell.row, cell.index, self.total).points
        parts = [f"{colour} {score}" for colour, score in zip(COLOURS, points.rows, strict=True)]
        parts += [f"pentagon {bonus}" for bonus in points.bonuses if bonus]
        return f"That ends the game. Your score is {' + '.join(parts)} = {points.total}."


def _total() -> QwintoRule:
    text = (
        "Qwinto is a game with a red, a yellow and a purple die. You roll, add up the dice, and "
        "write the total in a cell of your sheet."
    )
    return QwintoRule(text, Sheet(), [("red", 1), ("yellow", 2), ("purple", 6)])


def _colours() -> QwintoRule:
    text = (
        "In Qwinto you choose one, two or three of the coloured dice, and roll them. You write "
        "their total once on your sheet, in a row whose colour you rolled."
    )
    why = "You did not roll the purple die, so the purple row is closed."
    return QwintoRule(text, Sheet(), [("red", 4), ("yellow", 5)], why)


def _rows() -> QwintoRule:
    why = "It is more than 4 and less than 7, so it fits in the red row."
    return QwintoRule(ROWS_RISE, _ONE_GAP, [("red", 6)], why)


def _columns() -> QwintoRule:
    sheet = Sheet(red=[None, 6, *[None] * 7], yellow=[1, 3, None, None, 9, *[None] * 4])
    obstacle = sheet.obstacle(CELLS["yellow"][2], 6)
    assert obstacle
    return QwintoRule(COLUMNS, sheet, [("yellow", 6)], f"But {obstacle.reason}")


def _misses() -> QwintoRule:
    text = f"You may roll the same dice once more: this is the re-roll. {MISSES}"
    why = "Suppose that this was your re-roll. It fits nowhere in the red row."
    return QwintoRule(text, _ONE_GAP, [("red", 3)], why)


def _scoring() -> QwintoRule:
    text = f"{ROW_SCORE} {COLUMN_SCORE} {ENDING} The highest score wins."
    return QwintoRule(text, _NEAR_THE_END, [("red", 6), ("yellow", 6), ("purple", 3)], scored=True)


_TOPICS: dict[str, Callable[[], QwintoRule]] = {
    "total": _total,
    "colours": _colours,
    "rows": _rows,
    "misses": _misses,
    "columns": _columns,
    "scoring": _scoring,
}


@dataclass(frozen=True, eq=False)
class QwintoRules(Part[None]):
    """The rules on those `topics`. The pupil rolls each one's example, and writes it on a sheet.

    The topics are "colours", "rows", "misses", "columns" and "scoring", and for a lesson about
    the dice alone, "total".
    """

    topics: Sequence[str] = ("colours", "rows", "misses", "columns", "scoring")

    def __post_init__(self) -> None:
        if not self.topics:
            raise BadSetting("Give one or more topics of the rules, such as “rows”.")
        for topic in self.topics:
            one_of("A topic of the rules", topic, list(_TOPICS))

    @cached_property
    def rules(self) -> list[QwintoRule]:
        """The rules in order."""
        return [_TOPICS[topic]() for topic in self.topics]

    def start(self, rng: Random) -> None:
        return None
