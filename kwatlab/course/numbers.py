"""Numbers as pupils type them, and as lessons write them."""

import math
import re
import unicodedata
from dataclasses import dataclass
from fractions import Fraction

from kwatlab.core.errors import IllegalMove
from kwatlab.core.text import percent, quote

LONGEST_ANSWER = 40
_DECIMAL = r"\d+(?:[.,]\d*)?|[.,]\d+"
_NUMBER = re.compile(
    rf"(?P<sign>[-+]?) ?(?P<top>{_DECIMAL})"
    rf"(?: ?(?:/|÷|in|out of|of) ?(?P<bottom>{_DECIMAL})| ?(?P<percent>%|per ?cent))?"
)
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})+(?![\d.,]| ?[%p])")


@dataclass(frozen=True)
class Typed:
    """A typed number. `unit` is the size of its last digit, or 0 for a fraction."""

    value: Fraction
    unit: Fraction
    over: Fraction | None = None
    """The bottom of a fraction, as it was typed."""

    def rounds(self, exact: Fraction) -> bool:
        """Whether this is that number, rounded or cut off after the digits that were typed."""
        short_by = (exact - self.value) * (1 if exact > 0 else -1)
        return self.value == exact or -self.unit / 2 <= short_by < self.unit

    def means(self, exact: Fraction) -> bool:
        """Whether this is that number, to two significant figures or better."""
        return self.value == exact or (self.rounds(exact) and abs(self.value) >= 10 * self.unit)


def plain_text(text: str) -> str:
    """Typed text in lower case, with plain digits and signs, and no commas between thousands."""
    # The space keeps "1½" from becoming eleven halves.
    spaced = re.sub(r"(?<=\d)(?=[¼-¾⅐-⅞])", " ", text)
    plain = unicodedata.normalize("NFKC", spaced).lower().translate(str.maketrans("−–⁄", "--/"))
    return _THOUSANDS.sub(lambda match: re.sub("[, ]", "", match[0]), " ".join(plain.split()))


def read_number(text: str) -> Typed:
    """Reads 1/12, 1 in 12, 0.083, 0,083, 8.3% and −¼, among others."""
    plain = plain_text(text[:LONGEST_ANSWER]).lstrip("=≈~ ").removeprefix("about ")
    if len(text) <= LONGEST_ANSWER and (number := number_in(plain)):
        return number
    cause = f"{quote(text)} is not one number. " if plain else ""
    raise IllegalMove(f"{cause}Type a fraction, decimal or percentage, like 2/5, 0.4 or 40%.")


def number_in(plain: str) -> Typed | None:
    """The number that some plain text is, if it is one number and nothing else."""
    if not (match := _NUMBER.fullmatch(plain)):
        return None
    top = match["top"].replace(",", ".")
    value = Fraction(top) * (-1 if match["sign"] == "-" else 1)
    if match["bottom"]:
        if not (bottom := Fraction(match["bottom"].replace(",", "."))):
            raise IllegalMove("A fraction cannot have 0 at the bottom. Check your total.")
        return Typed(value / bottom, Fraction(0), bottom)
    scale = Fraction(1, 100 if match["percent"] else 1)
    return Typed(value * scale, scale / 10 ** len(top.partition(".")[2]))


def nearest_wholes(mean: Fraction) -> list[int]:
    """The whole number nearest to a mean, or both if it is halfway between two."""
    return [n for n in range(math.floor(mean), math.ceil(mean) + 1) if 2 * abs(n - mean) <= 1]


def average(mean: Fraction) -> str:
    """A mean as a decimal, long enough not to pass for a whole number or a half that it is not."""
    places = 1
    while (shown := round(mean, places)) != mean and (2 * shown).denominator == 1:
        places += 1
    return f"{float(shown):.{places}f}".removesuffix(".0").replace("-", "−")


def fraction(number: Fraction | int) -> str:
    """A fraction in its lowest terms, with a true minus sign."""
    return str(number).replace("-", "−")


def signed(number: Fraction | int) -> str:
    """A change, such as +2 or −1/4."""
    return f"+{number}" if number > 0 else fraction(number)


def both_ways(chance: Fraction) -> str:
    """A chance as "1/12 (8.3%)". A fraction too long to mean anything is left out."""
    if chance.denominator == 1:
        return str(chance)
    return f"{chance} ({percent(chance)})" if chance.denominator < 10_000 else percent(chance)


def out_of(part: int, whole: int) -> str:
    """A count as a chance, with the working: "3/36 = 1/12 (8.3%)"."""
    chance = Fraction(part, whole)
    if chance.denominator == whole > 1:
        return f"{part}/{whole} ({percent(chance)})"
    return f"{part}/{whole} = {both_ways(chance)}"
