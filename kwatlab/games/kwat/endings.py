"""Whether a redesigned Kwąt can end. Turns are followed as if everyone always rolls."""

import heapq
from collections.abc import Callable, Collection, Iterable

from kwatlab.core.errors import BadSetting
from kwatlab.games.kwat.design import Amount
from kwatlab.games.kwat.state import Position

_MOST_PILES_TRIED = 50_000
_FIX = "Let one face put tokens in the pot, and give the counting die a number above 0 or “all”."


def refuse_if_endless(
    deeds: Collection[tuple[str, Amount | None]],
    start: Position,
    after_a_roll: Callable[[Position], Iterable[Position]],
) -> None:
    """Refuse dice that are proved never to end a game. `deeds` are their effects and amounts.

    A design that is left in doubt is allowed: whatever plays it has a limit on turns.
    """
    emptying = {e for e, amount in deeds if e == "put-all" or amount not in (None, 0, "half")}
    if not emptying:
        raise BadSetting(
            f"With these dice nobody can lose their last token, so the game can never end. {_FIX}"
        )
    # A run of rolls that pay the pot ends any game.
    if not emptying & {"put", "put-all"} and _is_trapped(start, after_a_roll):
        raise BadSetting(
            f"With these dice the tokens only go round, so the game can never end. {_FIX}"
        )


def _is_trapped(start: Position, after_a_roll: Callable[[Position], Iterable[Position]]) -> bool:
    """A best-first search for an ending, which tries the smallest hands first."""
    seen, tried = {start}, 0
    untried = [(sorted(start.hands), 0, start)]
    while untried:
        for position in after_a_roll(heapq.heappop(untried)[-1]):
            hands = sorted(position.hands)
            tried += len(hands)
            if not hands[-2] or tried > _MOST_PILES_TRIED:
                return False
            if position not in seen:
                seen.add(position)
                heapq.heappush(untried, (hands, tried, position))
    return True
