"""Words that a newcomer of 13 may not know, listed apart from the glossary that must cover them."""

import re

from kwatlab.games.kwat.dice import Acting, Counting

_GAME_WORDS = (
    "acting|counting die|antes?|bonus(?:es)?|coach|hands? go|in a hand|miss box|pass(?:es|ing)?|"
    "pentagons?|pot|qwinto|re-rolls?|reviv(?:e|al)|roller|seats?|sheet|tokens?|weighted"
)
_TERMS = (
    "band|bias(?:ed)?|brackets?|complement|conditional|dependent|distribution|expected|frequency|"
    r"given|independent|intervals?|less worst|outcomes?|p(?=\()|pivot|points|probability|"
    "sample|significant|simulat(?:e|ed|ion)|trials?|variance"
)
# Any word with a letter that English lacks is taken for Awatese.
_AWATESE = "|".join([*Acting, *Counting, r"\w*(?-i:[Ā-ɏ])\w*"])
_JARGON = re.compile(rf"(?<!\w)(?:{_GAME_WORDS}|{_TERMS}|{_AWATESE})(?!\w)", re.IGNORECASE)


def unexplained(text, terms):
    """The jargon in a text that lies in no use of those terms."""
    patterns = (rf"(?<!\w)(?:{term.pattern})(?!\w)" for term in terms)
    uses = [use.span() for pattern in patterns for use in re.finditer(pattern, text, re.IGNORECASE)]
    return {
        word[0]
        for word in _JARGON.finditer(text)
        if not any(start <= word.start() < end for start, end in uses)
    }
