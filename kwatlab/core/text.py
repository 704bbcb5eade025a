"""Reading what people type, and writing for them."""

import unicodedata
from collections.abc import Iterable
from fractions import Fraction

_QUOTE_LENGTH = 40


def tidy(text: str) -> str:
    """Text with case, stray spaces and the keyboard's way of composing letters evened out."""
    return " ".join(unicodedata.normalize("NFC", text.casefold()).split())


def fold(text: str) -> str:
    """Tidy text without its accents, so that "Řąha" matches "raha"."""
    # ł has no decomposition, so it needs a line of its own.
    letters = unicodedata.normalize("NFKD", tidy(text)).replace("ł", "l")
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def quote(value: object) -> str:
    """A user's value, quoted for a message and cut short if it is long."""
    text = str(value)
    return f"“{text if len(text) <= _QUOTE_LENGTH else text[:_QUOTE_LENGTH] + '…'}”"


def listing(items: Iterable[object], conjunction: str = "and") -> str:
    """Items as in a sentence: "Ann, Bo and Cy"."""
    *first, last = [str(item) for item in items] or [""]
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def counted(number: int, noun: str, plural: str = "") -> str:
    """A number with its noun: "1 token", "2 tokens"."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def in_percent(chance: Fraction | float, places: int = 0) -> str:
    """A chance as a percentage. Halves go up, as they do at school but not in Python."""
    steps = int(Fraction(chance) * 10 ** (places + 2) + Fraction(1, 2))
    return f"{steps / 10**places:.{places}f}%"


def whole_percent(chance: Fraction) -> str:
    """Says 0% or 100% only of the impossible or the certain."""
    written = in_percent(chance)
    return {"0%": "<1%", "100%": ">99%"}.get(written, written) if 0 < chance < 1 else written
