"""Who wins a race in which each throw moves one runner a step."""

from collections.abc import Sequence
from fractions import Fraction
from math import factorial


def winning_chances(weights: Sequence[int], steps: int) -> list[Fraction]:
    """Each runner's exact chance of being first to go so many steps.

    The winner makes the last move. Before it come the winner's other steps and n moves by the
    rest, each of whom has fewer than `steps`. Exponential generating functions count those orders.
    """
    total, last = sum(weights), steps - 1
    # Each series is multiplied by last!, to keep its coefficients whole.
    series = [[w**k * factorial(last) // factorial(k) for k in range(steps)] for w in weights]
    scale, most = factorial(last) ** len(weights), last * (len(weights) - 1)
    chances = []
    for runner, weight in enumerate(weights):
        rest = [1]
        for other in (*series[:runner], *series[runner + 1 :]):
            rest = _product(rest, other)
        ways = sum(term * factorial(last + n) * total ** (most - n) for n, term in enumerate(rest))
        chances.append(Fraction(weight**steps * ways, scale * total ** (steps + most)))
    return chances


def _product(first: Sequence[int], second: Sequence[int]) -> list[int]:
    terms = [0] * (len(first) + len(second) - 1)
    for power, a in enumerate(first):
        for place, b in enumerate(second, power):
            terms[place] += a * b
    return terms
