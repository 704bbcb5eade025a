"""An answer as a pupil types it: a number among words, or working that ends in one.

Only words that are known to leave a number's meaning alone are passed over. Any other is refused.
"""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from kwatlab.core.errors import IllegalMove
from kwatlab.core.text import fold, quote
from kwatlab.course.arithmetic import evaluate
from kwatlab.course.numbers import LONGEST_ANSWER, Typed, number_in, plain_text, read_number


def _any_of(words: str) -> str:
    return rf"(?:{'|'.join(words.split())})"


def _numbered(words: str, start: int, step: int = 1) -> dict[str, int]:
    return {word: start + step * place for place, word in enumerate(words.split())}


_NUMBER_WORDS = _numbered(
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    0,
) | _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_PART_WORDS = _numbered(
    "half third quarter fifth sixth seventh eighth ninth tenth eleventh twelfth", 2
)

_FILLER = _any_of(
    "a an the it its is be would will should i think guess maybe probably so then still just only "
    "answer ans about around approx approximately roughly exactly on average mean change p chance "
    "chances probability likely likelihood theres there are in total altogether all overall"
)
_THINGS = _any_of(
    "times? ways? rolls? throws? turns? games? try tries goes outcomes? combinations? combos? "
    "possibilities results? orders? squares? cards? faces? sides? dice tokens? points? "
    "nanaras? triangles? heads tails sixes doubles?"
)
_OPENING = re.compile(rf"^(?:(?:{_FILLER}|of)\b(?:[ :]|[.,](?!\d))*|[~:] ?)+")
_CLOSING = re.compile(
    rf"(?:(?<![a-z])(?:{_FILLER}|{_THINGS}|of|per|each|different|possible|ish|x)\b|[ .,!?])+$"
)
_AT_LEAST = re.compile(
    r"(?:\bat ?least|\bminimum(?: of)?|≥|>=) ?(?=\d)"
    r"| ?(?:\b|(?<=\d))(?:or|and) (?:more|above|over|higher|greater|up|upwards)\b"
    r"|(?<=\d) ?\+(?! ?[\d(])"
)
_OUT_OF = re.compile(
    rf"(?<=\d) ?(?:(?:{_THINGS}|chances?) )?(?:out ?of|outta|out|in|over)(?: every| the)? ?(?=\d)"
)
_EQUALS = re.compile(r"=>|->|[=≈→]|\b(?:or|so|equals|which is)\b|, (?=\d)")
_EXAMPLES = {
    "chance": "Type one chance, like 2/5, 0.4 or 40%.",
    "count": "Type one whole number, like 7.",
    "mean": "Type one number, like 2/5 or 0.4, with a minus sign for a loss.",
}


@dataclass(frozen=True)
class Wanted:
    """What a question asks for. A count may be `out_of` a total, and may stand for `or_more`."""

    kind: Literal["chance", "count", "mean"]
    out_of: int | None = None
    or_more: bool = False

    def read(self, text: str) -> Typed:
        """The one number that the text gives. Anything unclear raises IllegalMove."""
        try:
            return self._read(text)
        except IllegalMove:
            # Whatever is a bare number must count as a try, because stored work may hold it.
            with suppress(IllegalMove):
                return read_number(text)
            raise

    def _read(self, text: str) -> Typed:
        if len(text) > LONGEST_ANSWER:
            raise self._refusal(f"An answer has at most {LONGEST_ANSWER} characters.")
        plain = self._in_figures(text)
        if bound := _AT_LEAST.search(plain):
            if not self.or_more:
                raise self._refusal(f"{quote(bound[0].strip())} makes it a range of answers.")
            plain = _AT_LEAST.sub("", plain)
        sides = [side for side in _EQUALS.split(plain) if _trimmed(side)]
        terms = [self._term(side, text, alone=len(sides) == 1) for side in sides]
        if not terms:
            raise self._refusal(f"{quote(text)} has no number in it." if text.strip() else "")
        for reading in ([self._as_count(term) for term in terms], terms):
            if agreed := _agreed(reading):
                return agreed
        raise self._refusal(f"The parts of {quote(text)} are not equal.")

    def _in_figures(self, text: str) -> str:
        powers = re.sub(r"(?<=[0-9)])([²³])(?![⁰-⁹¹²³])", r"^\1", text)
        plain = re.sub(r"[^\W\d_]+", lambda word: fold(word[0]), plain_text(powers))
        plain = re.sub(r"['’]|\bp ?\(\w+\)", "", plain)
        plain = re.sub(r"[a-z]+", lambda word: str(_NUMBER_WORDS.get(word[0], word[0])), plain)
        plain = re.sub(
            rf"(?:(\d+)[ -]|\b)({'|'.join(_PART_WORDS)})s?\b",
            lambda part: f"{part[1] or 1}/{_PART_WORDS[part[2]]}",
            plain,
        )
        plain = re.sub(r"(/ ?\d+)(?:th|rd|nd)s?\b", r"\1", plain)
        plain = re.sub(r"\b(?:minus|negative) ?", "-", plain)
        # A last bracket after a number says that number another way, as in "1/12 (8.3%)".
        plain = re.sub(r"(?<=[\w%]) \(([^()]*)\)[.!]?$", r" = \1", plain)
        if self.kind == "chance":
            plain = re.sub(r"^50 ?[-/: ] ?50\b|\bevens\b", "1/2", plain)
            plain = re.sub(r"\bimpossible\b", "0", re.sub(r"\bcertain\b", "1", plain))
        return plain

    def _term(self, side: str, text: str, *, alone: bool) -> Typed:
        bare = _OUT_OF.sub(" out of ", _trimmed(side))
        if number := number_in(bare):
            is_whole = number.unit == 1 and not number.over
            if self.kind == "chance" and is_whole and re.search(rf"\d ?{_THINGS}\b", side):
                raise self._refusal(f"{quote(text)} is a count. Out of how many?")
            return number
        working = re.sub(r"(?<=[\d)]) ?(?:[x×·]|times|of) ?(?=[\d(])", "*", bare).replace("÷", "/")
        if (value := evaluate(working)) is None:
            raise self._refusal(_cause(working, text))
        # On its own, "15-16" may be a range, and "1/2/3" is anyone's guess.
        if alone and (
            re.search(r"[\d)] ?[-+]", working) or working.count("/") > 1 + working.count("*")
        ):
            raise self._refusal(f"{quote(text)} is not one number. If it is a sum, finish it.")
        return Typed(value, Fraction(0))

    def _as_count(self, term: Typed) -> Typed:
        """Reads "10 out of 60" as 10 where a count out of 60 is wanted."""
        if self.kind == "count" and term.over and term.over == self.out_of:
            return Typed(term.value * term.over, Fraction(0))
        return term

    def _refusal(self, cause: str) -> IllegalMove:
        advice = "Type the lowest count that is enough." if self.or_more else _EXAMPLES[self.kind]
        return IllegalMove(f"{cause} {advice}".strip())


def _trimmed(side: str) -> str:
    return _CLOSING.sub("", _OPENING.sub("", side.strip()))


def _cause(working: str, text: str) -> str:
    if re.fullmatch(r"\d+ ?(?::|to) ?\d+", working):
        return f"{quote(text)} could be a ratio or a range."
    if not re.search(r"\d", working + text):
        return f"{quote(text)} is not a number."
    if words := re.search(r"[^\W\d_]+(?: [^\W\d_]+)*|[<>≤≠]=?", working.replace("out of", "/")):
        return f"{quote(words[0])} could change what your answer means."
    return f"{quote(text)} is not one number."


def _agreed(terms: Sequence[Typed]) -> Typed | None:
    """The most exact of the terms, if each of the others is the same number or rounds it."""
    best = min(terms, key=lambda term: term.unit)

    def agrees(term: Typed) -> bool:
        if term.unit == 1 or not term.value:
            return term.value == best.value
        return term.means(best.value) or abs(term.value - best.value) <= term.unit / 2

    return best if all(map(agrees, terms)) else None
