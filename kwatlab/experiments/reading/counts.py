"""Every way to write how often something came up."""

import re

from kwatlab.core.errors import BadFile
from kwatlab.core.text import quote
from kwatlab.experiments.reading.faces import plain

_FIVE = "卌"


def count_in(cell: str) -> int | None:
    """A whole number, which may have marks between its thousands."""
    text = plain(cell)
    # A narrow column shows 1204 as 1.2E+03, so an exponent will do only if no digit is missing.
    if (parts := re.fullmatch(r"(\d)[.,](\d+)e\+?0?(\d)", text)) and (
        len(parts[2]) >= int(parts[3]) and not parts[2][int(parts[3]) :].strip("0")
    ):
        return int(parts[1] + parts[2][: int(parts[3])])
    if not re.fullmatch(r"\d{1,12}|[1-9]\d{0,2}([., '’]\d{3}){1,3}", text):
        return None
    return int(re.sub(r"\D", "", text))


def marks_in(cell: str) -> int | None:
    """The number of strokes in tally marks, such as “IIII/ II”."""
    strokes = plain(cell).replace(" ", "").replace(_FIVE, "i" * 5)
    return len(strokes) if re.fullmatch(r"[il|/\\]+", strokes) else None


def read_count(cell: str) -> int:
    """The count that a cell must hold, in digits or tally marks."""
    count = marks_in(cell) or count_in(cell)
    if count is None:
        raise BadFile(f"A count must be a whole number, 0 or more, not {quote(cell)}.")
    return count
