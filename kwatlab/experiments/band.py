"""How far chance alone moves a count."""

from fractions import Fraction
from functools import lru_cache

_TAIL = 0.025
# Counts less likely than this, beside the likeliest, cannot move a limit.
_NEGLIGIBLE = 1e-12


# A large class's charts ask for about a thousand bands, again and again.
@lru_cache(maxsize=4096)
def band(rolls: int, chance: Fraction) -> tuple[int, int]:
    """The fewest and most hits to expect: at most 2.5% of experiments fall on either side.

    These are the binomial distribution's own limits. The usual normal curve would go below zero,
    and cover far less than 95%, for few rolls or a rare event.
    """
    if chance in (0, 1):
        return rolls * int(chance), rolls * int(chance)
    likeliest = int((rolls + 1) * chance)
    odds = float(chance / (1 - chance))
    above = _falling(likeliest, rolls, odds)
    below = _falling(rolls - likeliest, rolls, 1 / odds)
    spare = _TAIL * (sum(below) + 1 + sum(above))
    return likeliest - _reach(below, spare), likeliest + _reach(above, spare)


def _falling(start: int, rolls: int, odds: float) -> list[float]:
    """The chances of the counts after `start`, as multiples of its chance."""
    chances, chance = [], 1.0
    for count in range(start, rolls):
        chance *= odds * (rolls - count) / (count + 1)
        if chance < _NEGLIGIBLE:
            break
        chances.append(chance)
    return chances


def _reach(chances: list[float], spare: float) -> int:
    """How many are left when as many are cut from the far end as `spare` pays for."""
    kept = len(chances)
    while kept and chances[kept - 1] <= spare:
        kept -= 1
        spare -= chances[kept]
    return kept
