"""How words are said, and how sure we are. Only kwąt has a published pronunciation."""

import re
from dataclasses import dataclass
from typing import Literal

from kwatlab.awatese.lexicon import AWATESE, Entry

Certainty = Literal["published", "inferred", "less sure"]


@dataclass(frozen=True)
class Sound:
    """A letter, its symbol in the phonetic alphabet, and what that symbol sounds like."""

    letter: str
    ipa: str
    certainty: Certainty
    hint: str


@dataclass(frozen=True)
class Pronunciation:
    """A word in the phonetic alphabet, with the sounds of its special letters."""

    ipa: str
    certainty: Certainty
    sounds: tuple[Sound, ...]


# The inventory of sounds is published, but not which letter spells which.
SPECIAL_LETTERS = (
    Sound("ą", "ɐ", "published", "close to the u in “nut”"),
    Sound("ł", "ɬ", "inferred", "a breathy l, like Welsh ll"),
    Sound("ng", "ŋ", "inferred", "as in “sing”"),
    Sound("y", "j", "inferred", "as in “yes”"),
    Sound("ř", "r", "less sure", "a rolled r"),
    Sound("r", "ɾ", "less sure", "one tap of the tongue"),
    Sound("x", "s", "less sure", "as in “see”"),
)
_BY_LETTER = {sound.letter: sound for sound in SPECIAL_LETTERS}
_PUBLISHED = {"kwąt": "[kwɐt]"}


def pronounce(known: Entry) -> Pronunciation | None:
    """How to say an entry; None for another language, whose sounds we do not know."""
    if known.language != AWATESE:
        return None
    letters = re.findall("ng|.", known.word)
    special = tuple(_BY_LETTER[letter] for letter in dict.fromkeys(letters) if letter in _BY_LETTER)
    if known.word in _PUBLISHED:
        return Pronunciation(_PUBLISHED[known.word], "published", special)
    doubtful = any(sound.certainty == "less sure" for sound in special)
    ipa = "".join(_BY_LETTER[letter].ipa if letter in _BY_LETTER else letter for letter in letters)
    return Pronunciation(f"/{ipa}/", "less sure" if doubtful else "inferred", special)
