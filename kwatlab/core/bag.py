"""Bags of counters, and packs of cards, to draw from with or without replacement."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import accumulate

from kwatlab.core.checks import true_or_false, whole_number
from kwatlab.core.distribution import Distribution, T_co
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote
from kwatlab.core.weights import MOST_OUTCOMES, require_room, weighted_pairs

MOST_OF_A_KIND = 1_000_000_000
MOST_DRAWN = 1000


class Bag(Distribution[T_co]):
    """Things to draw at random. By itself, it is the distribution of one draw.

    Give how many there are of each, as in `{"red": 3, "blue": 2}`, or list them.
    """

    def __init__(self, contents: Mapping[T_co, int] | Iterable[T_co]) -> None:
        pairs = list(weighted_pairs(contents))
        for thing, count in pairs:
            whole_number(f"The number of {quote(thing)} in the bag", count, 0, MOST_OF_A_KIND)
        if not any(count for _, count in pairs):
            raise BadSetting('The bag is empty. Put something in, as in Bag({"red": 3}).')
        self._weigh(pairs)

    def draw(
        self, count: int = 1, replace: bool = False, *, ordered: bool = True
    ) -> Distribution[tuple[T_co, ...]]:
        """The distribution of the tuple drawn. With `replace`, each goes back before the next.

        With `ordered=False`, draws of the same things are one outcome, listed in the bag's order.
        """
        count = whole_number("The number drawn", count, 0, MOST_DRAWN)
        replace, ordered = true_or_false("replace", replace), true_or_false("ordered", ordered)
        if count > self.total and not replace:
            raise BadSetting(
                f"The bag holds {self.total:,}, so {count:,} cannot be drawn. "
                "Draw fewer, or put each back with replace=True."
            )
        things, held = list(self), list(self.weights.values())
        most = [count if replace else min(count, number) for number in held]
        better = "Put alike things under one name, as in Bag({'heart': 13, 'other': 39})"
        outcomes = _count_draws(most, count, ordered)
        require_room(
            f"A draw of {count:,}",
            better + (", or give ordered=False." if ordered else "."),
            outcomes=outcomes,
            steps=outcomes * count,
            bits=count * self.total.bit_length(),
        )
        ways_to_take = pow if replace else math.perm
        weights = {}
        for hand in _hands(most, count):
            ways = math.prod(ways_to_take(held[kind], taken) for kind, taken in hand)
            kinds = [kind for kind, taken in hand for _ in range(taken)]
            if ordered:
                weights.update(dict.fromkeys(_orders(kinds), ways))
            else:
                repeats = math.prod(math.factorial(taken) for _, taken in hand)
                weights[tuple(kinds)] = ways * math.factorial(count) // repeats
        return Distribution(
            {tuple(things[kind] for kind in kinds): weights[kinds] for kinds in sorted(weights)}
        )

    def __repr__(self) -> str:
        return f"Bag({dict(self.weights)})"


def _count_draws(most: Sequence[int], count: int, ordered: bool) -> int:
    """How many different draws there are, or any number past the limit."""
    ways, room = {0: 1}, sum(most)
    for limit in most:
        room -= limit
        # Only draws that the remaining kinds can complete are counted, so the count never falls.
        after: dict[int, int] = {}
        found = 0
        for size, before in ways.items():
            for taken in range(max(0, count - size - room), min(limit, count - size) + 1):
                more = before * (math.comb(size + taken, taken) if ordered else 1)
                after[size + taken] = after.get(size + taken, 0) + more
                found += more
                if found > MOST_OUTCOMES:
                    return found
        ways = after
    return sum(ways.values())


def _hands(most: Sequence[int], count: int) -> Iterator[tuple[tuple[int, int], ...]]:
    """Each way to take that many, as pairs of a kind and how many of it."""
    room = [*accumulate(reversed(most), initial=0)][::-1]
    begun: list[tuple[tuple[tuple[int, int], ...], int]] = [((), count)]
    while begun:
        hand, wanted = begun.pop()
        if not wanted:
            yield hand
            continue
        for kind in range(hand[-1][0] + 1 if hand else 0, len(most)):
            for taken in range(max(1, wanted - room[kind + 1]), min(most[kind], wanted) + 1):
                begun.append(((*hand, (kind, taken)), wanted - taken))


def _orders(kinds: list[int]) -> Iterator[tuple[int, ...]]:
    """Each different order of a sorted list, by Narayana's next-permutation method."""
    while True:
        yield tuple(kinds)
        places = range(len(kinds) - 2, -1, -1)
        rise = next((at for at in places if kinds[at] < kinds[at + 1]), None)
        if rise is None:
            return
        swap = next(at for at in range(len(kinds) - 1, rise, -1) if kinds[at] > kinds[rise])
        kinds[rise], kinds[swap] = kinds[swap], kinds[rise]
        kinds[rise + 1 :] = reversed(kinds[rise + 1 :])
