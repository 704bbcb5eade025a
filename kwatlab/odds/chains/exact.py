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


def exact_odds(
    listing: Listing, players: int
) -> Work[tuple[tuple[Fraction, ...], Fraction, list[Fraction]]]:
    """Each seat's chance to win, the mean turns and each ending's chance, if the game must end."""
    rows = [_lowest_terms(row) for row in listing.rows]
    totals = [sum(row.values()) for row in rows]
    # Every denominator divides the determinant, which is at most the diagonal's product.
    largest = math.prod(totals)
    visits, scale = yield from _visits(rows, totals, 2 * largest.bit_length() + _SPARE_BITS)

    reached = [0] * len(listing.endings)
    for often, row in zip(visits, rows, strict=True):
        for to in filter(lambda to: to < 0, row):
            reached[~to] += often * row[to]
    chances = [Fraction(ways, scale).limit_denominator(largest) for ways in reached]
    win = [Fraction()] * players
    for ending, chance in zip(listing.endings, chances, strict=True):
        for seat in ending.winners:
            win[seat] += chance / len(ending.winners)
    turns = Fraction(sum(often * total for often, total in zip(visits, totals, strict=True)), scale)
    return tuple(win), turns.limit_denominator(largest), chances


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
