"""Reading what people type, and writing for them."""

import unicodedata
from collections.abc import Iterable
from fractions import Fraction

_QUOTE_LENGTH = 40
# A float's later digits are rounding noise, which must not decide a half.
_FLOAT_DIGITS = 12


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


def percent(chance: Fraction | float, places: int | None = None) -> str:
    """A chance as a percentage, which says 0% or 100% only of the impossible or the certain.

    Halves go up, as they do at school but not in Python, so give counts as a `Fraction`. Without
    `places`, two figures or more show. `widgets/shared/numbers.js` has the same for views.
    """
    exact = chance if isinstance(chance, Fraction) else Fraction(f"{chance:.{_FLOAT_DIGITS}f}")
    margin = min(exact, 1 - exact)
    if places is not None:
        least = Fraction(1, 10 ** (places + 2))
        if 0 < margin == exact < least / 2:
            return f"<{percent(least, places)}"
        if 0 < margin < exact and margin <= least / 2:
            return f">{percent(1 - least, places)}"
        return f"{int(exact / least + Fraction(1, 2)) / 10**places:.{places}f}%"
    if 0 < margin < Fraction(1, 10**6):
        return "almost 0%" if margin == exact else "almost 100%"
    places = 1
    while 0 < margin * 10 ** (places + 1) < 1:
        places += 1
    written = percent(exact, places)
    # "6%" for 5.97% would have too few figures to be marked right.
    keeps_zero = len(written) == len("6.0%") and (100 * exact).denominator > 1
    return written if keeps_zero else written.replace(".0%", "%")
