"""The order in which the words are taught, and aids for remembering them."""

from dataclasses import dataclass

from kwatlab.awatese.lexicon import ENTRIES, LOOK_ALIKES, entry


@dataclass(frozen=True)
class Unit:
    """Lessons of a few words each, then a check on those words and on any it `revisits`."""

    title: str
    lessons: tuple[tuple[str, ...], ...]
    check_title: str
    revisits: tuple[str, ...] = ()

    @property
    def words(self) -> tuple[str, ...]:
        """The words that this unit brings in."""
        return tuple(word for lesson in self.lessons for word in lesson)

    @property
    def second_hand(self) -> bool:
        """Whether its words come from a source that only repeats them."""
        return any(entry(word).source.second_hand for word in self.words)


def _numbers(first: int, last: int) -> tuple[str, ...]:
    return tuple(known.word for known in ENTRIES if first <= (known.number or 0) <= last)


# Look-alike faces are met in different lessons, and set against each other once both are met.
_ACTIONS = Unit(
    "The six actions", (("oyo", "rahi", "xahąx"), ("řąha", "poryą", "zerą")), "All six actions"
)
UNITS = (
    _ACTIONS,
    Unit(
        "The six amounts",
        (_numbers(1, 3), ("łam", "nanarą", "pełinat")),
        "All twelve faces",
        revisits=_ACTIONS.words,
    ),
    Unit(
        "The game and its dice",
        (
            ("kwąt", "nguniřął", "nguniřął pamąxuhą"),
            ("nguniřął a pemehąn", "nguniřął a peząhąn"),
        ),
        "All five names",
    ),
    Unit("Four to ten", (_numbers(4, 6), _numbers(7, 10)), "One to ten", revisits=_numbers(1, 3)),
    Unit("Eleven to nineteen", (_numbers(11, 14), _numbers(15, 19)), "All the teens"),
)
WORDS = tuple(word for unit in UNITS for word in unit.words)
FACE_UNITS = UNITS[:2]
FACES = tuple(word for unit in FACE_UNITS for word in unit.words)
TEENS = _numbers(11, 19)

# The two blank faces look alike, though their words do not.
CONTRASTS = (*LOOK_ALIKES, ("zerą", "pełinat"))

# English puns on the spellings and marks. They say nothing of where the words come from.
MEMORY_AIDS = {
    "oyo": "“Oh, yours!” says the pot, and you take.",
    "rahi": "The lone r is for “return”: put tokens back in the pot.",
    "řąha": "Ro is for “right, out”: you hand tokens out to your right.",
    "poryą": "“For ya!” says your neighbour, and you offer thanks.",
    "xahąx": "It starts at x and goes around to x again.",
    "zerą": "It looks like “zero”: a blank face, and nothing happens.",
    "mwi": "Think of “me”: just the one.",
    "řą": "Two letters, two accents, two dots.",
    "łi": "It ends like “three”.",
    "łam": "It ends in m, for “middle”, where you cut a pile in half.",
    "nanarą": "“Na na, they’re all mine!”",
    "pełinat": "It ends in “nat”: not a thing.",
    "nguniřął a pemehąn": "Look for “me”: this die tells me what to do.",
    "nguniřął a peząhąn": "Look for the z, as in “dozen”: this die counts.",
    "ngunrą": "It ends much like řą (two), and seven is five and two.",
    "ngunłi": "It ends in łi (three), and eight is five and three.",
    **{word: f"Say ziya (ten), then {word.split()[1]}." for word in TEENS},
}


def rivals(word: str) -> tuple[str, ...]:
    """The words that this one is easily taken for."""
    return tuple(other for group in CONTRASTS if word in group for other in group if other != word)
