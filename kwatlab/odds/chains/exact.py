"""Exact odds of a small chain, by numeric-symbolic iterative refinement (Wan's method).

Elimination in fractions is slow because they grow. Instead a floating-point inverse yields a few
bits of the answer at a time, against an exact residual, until only one fraction can fit. Rational
reconstruction, by continued fractions, then finds it.
"""

import math
from fractions import Fraction
from typing import Any

import numpy as np

from kwatlab.core.work import Work
from kwatlab.odds.chains.limits import too_long
from kwatlab.odds.chains.listing import Listing

# Under half of a float's 53 bits, which leaves the rest for the matrix's condition number.
_BITS_A_STEP = 24
# Two fractions with denominators up to d differ by at least 1/d², so twice d's bits would do.
# These cover the error that is left in the visits, and its growth as they are summed.
_SPARE_BITS = 128
# A sound residual is about as large as the rows' totals. So many bits more, and it is diverging.
_RUNAWAY_BITS = 32


def exact_odds(listing: Listing, players: int) -> Work[tuple[tuple[Fraction, ...], Fraction]]:
    """Each seat's chance to win and the mean number of turns, in a game that is sure to end."""
    rows = [_lowest_terms(row) for row in listing.rows]
    totals = [sum(row.values()) for row in rows]
    # Every denominator divides the determinant, which is at most the diagonal's product.
    largest = math.prod(totals) * math.lcm(*range(1, players + 1))
    visits, scale = yield from _visits(rows, totals, 2 * largest.bit_length() + _SPARE_BITS)

    win = [Fraction()] * players
    for ending, winners in enumerate(listing.endings):
        reached = sum(often * row.get(~ending, 0) for often, row in zip(visits, rows, strict=True))
        for seat in winners:
            win[seat] += Fraction(reached, scale * len(winners))
    turns = Fraction(sum(often * total for often, total in zip(visits, totals, strict=True)), scale)
    return tuple(w.limit_denominator(largest) for w in win), turns.limit_denominator(largest)


def _visits(
    rows: list[dict[int, int]], totals: list[int], bits: int
) -> Work[tuple[list[int], int]]:
    """The mean visits to each position over its row's total, as numerators and a power of two."""
    ways = [(at, to, w) for at, row in enumerate(rows) for to, w in row.items() if to >= 0]
    sources, targets = (np.array([way[end] for way in ways], np.intp) for end in (0, 1))
    weights, diagonal = np.array([way[2] for way in ways], object), np.array(totals, object)
    matrix = np.diag(diagonal.astype(float))
    matrix[targets, sources] -= weights.astype(float)
    inverse = np.linalg.inv(matrix)

    visits: Any = np.zeros(len(rows), object)
    residual: Any = np.zeros(len(rows), object)
    residual[0] = 1
    steps, runaway = bits // _BITS_A_STEP + 1, sum(totals) << _RUNAWAY_BITS
    for step in range(steps):
        residual <<= _BITS_A_STEP
        digits = np.array([round(x) for x in (inverse @ residual.astype(float)).tolist()], object)
        visits = (visits << _BITS_A_STEP) + digits
        residual -= diagonal * digits
        np.add.at(residual, targets, weights * digits[sources])
        if np.abs(residual).max() > runaway:
            raise too_long()
        yield step / steps
    return visits.tolist(), 1 << steps * _BITS_A_STEP


def _lowest_terms(row: dict[int, int]) -> dict[int, int]:
    common = math.gcd(*row.values())
    return {to: weight // common for to, weight in row.items()}
