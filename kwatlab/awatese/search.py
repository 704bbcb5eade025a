"""Finding entries by Awatese, by English, or by what their face of a die shows."""

import re

from kwatlab.awatese.lexicon import ENTRIES, Entry, side_of
from kwatlab.core.text import fold, tidy

# Anything shorter is inside too many words to mean much.
_SHORTEST_FRAGMENT = 3


def lookup(text: str | int) -> list[Entry]:
    """The entries that match, best first. Accents, case and stray spaces are optional."""
    typed = tidy(str(text))
    if not fold(typed):
        return []
    matches = {known: _ways_of_matching(known, typed) for known in ENTRIES}
    found = [known for known, ways in matches.items() if any(ways)]
    return sorted(found, key=lambda known: matches[known].index(True))


def _ways_of_matching(known: Entry, typed: str) -> list[bool]:
    """Whether the entry matches in each way, from the most telling to the least."""
    plain, word = fold(typed), fold(known.word)
    long_enough = len(plain) >= _SHORTEST_FRAGMENT
    side = side_of(known.word)
    mark = fold(side.mark) if side else ""
    return [
        plain == word,
        plain in (known.gloss, *known.gloss.split(", ")),
        known.number is not None and plain == str(known.number),
        plain == mark,
        known.word.startswith(typed),
        word.startswith(plain),
        _starts_a_word(plain, known.gloss),
        _starts_a_word(plain, word),
        long_enough and plain in word,
        long_enough and _starts_a_word(plain, mark),
        # Someone who saw poryą played will look for "receive", which is not its gloss.
        long_enough and _starts_a_word(plain, fold(known.effect or "")),
    ]


def _starts_a_word(start: str, text: str) -> bool:
    return re.search(rf"(?:^| ){re.escape(start)}", text) is not None
