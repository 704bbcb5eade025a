"""Every word we have a source for. Nothing here is invented."""

from dataclasses import dataclass, field
from typing import Literal

from kwatlab.awatese import sources
from kwatlab.awatese.sources import Source
from kwatlab.core.errors import KwatlabError
from kwatlab.core.text import quote, tidy
from kwatlab.games.kwat.dice import Acting, Counting

Topic = Literal["action", "amount", "name", "number", "other language"]

AWATESE = "Awatese"


@dataclass(frozen=True)
class Entry:
    """A word. `gloss` is its literal meaning; `effect` is what it does, if it is on a die."""

    word: str
    gloss: str
    topic: Topic = field(repr=False)
    source: Source = field(default=sources.GAME, repr=False)
    language: str = field(default=AWATESE, repr=False)
    number: int | None = field(default=None, repr=False)
    effect: str | None = field(default=None, repr=False)


_TO_TEN = (
    Entry("mwi", "one", "amount", number=1, effect="One token moves."),
    Entry("řą", "two", "amount", number=2, effect="Two tokens move."),
    Entry("łi", "three", "amount", number=3, effect="Three tokens move."),
    Entry("exe", "four", "number", sources.NUMBERS, number=4),
    Entry("ahą", "five", "number", sources.NUMBERS, number=5),
    Entry("ngunim", "six", "number", sources.NUMBERS, number=6),
    Entry("ngunrą", "seven", "number", sources.NUMBERS, number=7),
    Entry("ngunłi", "eight", "number", sources.NUMBERS, number=8),
    Entry("ngukunum", "nine", "number", sources.NUMBERS, number=9),
    Entry("ziya", "ten", "number", sources.NUMBERS, number=10),
)
_TEEN_GLOSSES = (
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
)
# The source gives a rule for these, not a list: ten, then the unit.
_TEENS = tuple(
    Entry(f"ziya {unit.word}", gloss, "number", sources.NUMBERS, number=number)
    for number, unit, gloss in zip(range(11, 20), _TO_TEN[:9], _TEEN_GLOSSES, strict=True)
)

ENTRIES: tuple[Entry, ...] = (
    Entry("oyo", "take", "action", effect="Take tokens from the pot."),
    Entry("rahi", "put", "action", effect="Put tokens into the pot."),
    Entry("řąha", "give", "action", effect="Give tokens to the player on your right."),
    Entry(
        "poryą", "offer thanks", "action", effect="Receive tokens from the player on your right."
    ),
    Entry("xahąx", "go around", "action", effect="Everyone hands all their tokens to the right."),
    Entry("zerą", "push", "action", effect="Nothing happens."),
    *_TO_TEN[:3],
    Entry("łam", "half", "amount", effect="Half the pile moves, rounded down."),
    Entry("nanarą", "all, every", "amount", effect="The whole pile moves."),
    Entry("pełinat", "nothing", "amount", effect="No tokens move."),
    Entry("kwąt", "partners", "name"),
    Entry("nguniřął", "dice", "name"),
    Entry("nguniřął pamąxuhą", "gambling dice game", "name"),
    Entry("nguniřął a pemehąn", "acting die", "name"),
    Entry("nguniřął a peząhąn", "counting die", "name"),
    *_TO_TEN[3:],
    *_TEENS,
    Entry("dùùrang", "stones", "other language", language="Ngigu"),
    Entry("dyna", "stones", "other language", language="Bilemã"),
)

LOOK_ALIKES = (
    ("rahi", "řąha", "řą"),
    ("łi", "łam"),
    ("nguniřął a pemehąn", "nguniřął a peząhąn"),
)

_BY_WORD = {known.word: known for known in ENTRIES}
_SIDES: dict[str, Acting | Counting] = {str(side): side for side in (*Acting, *Counting)}


def entry(word: str) -> Entry:
    """The entry for a word spelt with its accents."""
    found = _BY_WORD.get(tidy(str(word)))
    if found is None:
        raise KwatlabError(
            f"{quote(word)} is not in the lexicon. "
            "To search in English or without accents, use awatese.lookup()."
        )
    return found


def side_of(word: str) -> Acting | Counting | None:
    """The side of a Kwąt die that a word names, if there is one."""
    return _SIDES.get(word)
