"""Judging a typed word."""

import unicodedata
from typing import Literal

from kwatlab.core.text import fold, tidy

Correctness = Literal["right", "accents", "wrong"]


def check(typed: str, expected: str) -> Correctness:
    """Whether a word is "right", right but for its "accents", or "wrong".

    Case, spaces and the keyboard's way of composing letters never matter.
    """
    given, wanted = _squeezed(typed), _squeezed(expected)
    if not given or fold(given) != fold(wanted):
        return "wrong"
    return "right" if given == wanted else "accents"


def accent_slips(typed: str, expected: str) -> list[tuple[str, bool]]:
    """Each letter of the expected word, and whether it was typed with another accent or none."""
    given = iter(_letters(_squeezed(typed)))
    return [(letter, letter != " " and letter != next(given, "")) for letter in tidy(expected)]


def _squeezed(text: str) -> str:
    # Pasted text can hold invisible characters, such as a zero-width space.
    seen = (sign for sign in str(text) if unicodedata.category(sign) != "Cf")
    return tidy("".join("".join(seen).split()))


def _letters(text: str) -> list[str]:
    letters: list[str] = []
    for sign in text:
        if letters and unicodedata.combining(sign):
            letters[-1] += sign
        else:
            letters.append(sign)
    return letters
