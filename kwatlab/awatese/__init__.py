"""The known words of Awatese, the constructed language in which Kwąt is played."""

from kwatlab.awatese.answers import check
from kwatlab.awatese.lexicon import ENTRIES, Entry, entry
from kwatlab.awatese.search import lookup

__all__ = ["ENTRIES", "Entry", "check", "entry", "lookup"]
