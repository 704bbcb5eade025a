"""How many states a game has, estimated by capture and recapture (Chao's lower bound).

Random games are played. If most of the states that they meet are met by no other game, then many
more are still unmet. The estimate errs on the low side, so it does not refuse what can be solved.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import chain, islice
from random import Random
from typing import Any, TypeAlias

from kwatlab.core.game import Game
from kwatlab.core.policy import Policy, next_moves
from kwatlab.core.work import Work
from kwatlab.odds.chains.limits import TooLarge

LISTED_BEFORE_ESTIMATING = 2000
"""A game with fewer states is listed sooner than its size is estimated."""

# The estimate rises with the sample, so it goes on for longer the larger the game seems to be.
_FEWEST_MOVES, _STATES_A_MOVE = 10_000, 4
_LONGEST_GAME = 2000
# Recaptures come in runs, as games that meet once may go on together. So many whole games are
# added to them, so that a few runs fewer by luck cannot inflate the estimate.
_CAUTION = 3
_LEANINGS, _MOVES_A_LEANING = 8, 10
_RETRIES, _NEAR_THE_LIMIT = 3, 10

_Steps: TypeAlias = Iterator[tuple[Hashable, bool]]


def estimate_size(
    game: Game[Any, Any],
    start: Hashable,
    seated: Sequence[Policy | None],
    enough: int,
    *,
    between_turns: bool = False,
) -> Work[int]:
    """About the fewest states that there can be. It stops as soon as that is over `enough`.

    A seat with no bot may make any move.
    """

    def sample(retries: int) -> Work[int]:
        play = partial(wander, game, start, seated, Random(0), retries)
        return _recapture(play, enough, between_turns)

    size = yield from sample(0)
    if size <= enough < size * _NEAR_THE_LIMIT:
        # Longer turns find more states in some games, and fewer in others.
        size = max(size, (yield from sample(_RETRIES)))
    return size


def _recapture(play: Callable[[], _Steps], enough: int, between_turns: bool) -> Work[int]:
    games, moves, captures, size, seems = 0, 0, 0, 0, 0
    met: Counter[Hashable] = Counter()
    by_times: Counter[int] = Counter()
    while moves < max(_FEWEST_MOVES, seems // _STATES_A_MOVE) and size <= enough:
        steps = list(play())
        # The last step is left out, since a finished game takes no solving.
        states = {state for state, ends_turn in steps[:-1] if ends_turn or not between_turns}
        for state in states:
            by_times[met[state]] -= 1
            met[state] += 1
            by_times[met[state]] += 1
        games, moves, captures = games + 1, moves + len(steps) + 1, captures + len(states)
        seems, size = (
            len(met) + by_times[1] ** 2 // (2 * (by_times[2] + 1 + added))
            for added in (0, _CAUTION * captures // games)
        )
        yield 0
    return size


def too_many(what: str, limit: int, *, estimated: bool, when: str = "") -> TooLarge:
    """The error for a game that is past a limit on its size."""
    how = ", judging by a sample of random games" if estimated else ""
    return TooLarge(f"This game has more than {limit:,} {what}{how}, and that is the limit{when}.")


def some_states(game: Game[Any, Any], start: Hashable, count: int) -> Iterator[Hashable]:
    """So many states from one random game after another, the same at every call."""
    rng, nobody = Random(0), [None] * game.players
    games = (chain([(start, False)], wander(game, start, nobody, rng)) for _ in range(count))
    return (state for state, _ in islice(chain.from_iterable(games), count))


def wander(
    game: Game[Any, Any],
    state: Hashable,
    seated: Sequence[Policy | None],
    rng: Random,
    retries: int = 0,
) -> _Steps:
    """One game that reaches further into the corners than random play does.

    Every mover leans one way for a while. With `retries`, it may also try again rather than end
    a turn, which finds the states that only a long turn reaches.
    """
    leanings: dict[object, list[float]] = {}
    lingering = rng.random()
    for _ in range(_LONGEST_GAME):
        if (mover := game.mover(state)) is None:
            return
        moves = list(next_moves(game, state, seated) or game.choices(state))
        if not moves:
            return
        if mover not in leanings or rng.random() * _MOVES_A_LEANING < 1:
            leanings[mover] = [rng.expovariate(1) ** 2 for _ in range(_LEANINGS)]
        weights = (leanings[mover] * (len(moves) // _LEANINGS + 1))[: len(moves)]
        step = game.advance(state, rng.choices(moves, weights)[0])
        for _ in range(retries):
            if step.ends_turn and rng.random() < lingering:
                step = game.advance(state, rng.choice(moves))
        if step.ends_turn:
            lingering = rng.random() ** 0.5
        state = step.state
        yield state, step.ends_turn
