"""A random generator whose place in its sequence is one small number."""

from random import Random

from kwatlab.core.checks import whole_number
from kwatlab.core.policy import seeded

_WORD_BITS = 32
_MOST_WORDS = 10**7


class CountedRandom(Random):
    """Gives what `Random(seed)` gives, and counts the 32-bit words that it has used."""

    def __init__(self, seed: int | None, used: int = 0) -> None:
        super().__init__()
        self.setstate(seeded(seed).getstate())
        self.used = 0
        self.getrandbits(_WORD_BITS * whole_number("The place in the dice", used, 0, _MOST_WORDS))

    def random(self) -> float:
        """A number from 0 up to 1, whose 53 bits take two words."""
        self.used += 2
        return super().random()

    def getrandbits(self, k: int, /) -> int:
        """A whole number of `k` random bits."""
        self.used += -(-k // _WORD_BITS)
        return super().getrandbits(k)
