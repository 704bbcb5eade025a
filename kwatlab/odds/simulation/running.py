"""Running a simulation: all at once, on an executor, or a slice at a time."""

import pickle
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future
from dataclasses import replace
from typing import Any

from kwatlab.core.bots import Bots
from kwatlab.core.checks import true_or_false, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.policy import seeded
from kwatlab.core.record import Record
from kwatlab.core.text import quote
from kwatlab.core.work import Work, finish, part
from kwatlab.odds.kwat import array_simulation
from kwatlab.odds.setups import advising, read_setup
from kwatlab.odds.simulation import any_game
from kwatlab.odds.simulation.endless import refuse_if_endless
from kwatlab.odds.simulation.matchup import Matchup, chunks
from kwatlab.odds.simulation.results import Counts, Simulation
from kwatlab.odds.simulation.rows import MOST_ROWS

GAMES = 10_000
MOST_GAMES = 10**10
TURN_CAP = 10_000
HIGHEST_TURN_CAP = 10**6
_MOST_CHUNKS_OUT = 256


@advising()
def simulate(
    game: Game[Any, Any] | Record[Any, Any],
    bots: Bots = None,
    games: int = GAMES,
    seed: int | None = None,
    *,
    most_turns: int = TURN_CAP,
    rows: bool = False,
    executor: Executor | None = None,
    progress: Callable[[Simulation], object] | None = None,
) -> Simulation:
    """Estimate the odds by letting bots play many games, from the start or on from a record.

    A game still going after `most_turns` is cut off and counted. A seed gives the same result with
    any `concurrent.futures` executor or none. `progress` is given the result after each chunk.
    With `rows`, every game is kept, for `to_pandas`.
    """
    games = whole_number("The number of games", games, 1, MOST_GAMES)
    if true_or_false("rows", rows) and games > MOST_ROWS:
        raise BadSetting(
            f"Rows are kept for up to {MOST_ROWS:,} games. Play fewer, or leave out rows=True."
        )
    matchup = replace(_matchup(game, bots, seed, most_turns), keeps_rows=rows)
    _, size = _player(matchup)
    every = chunks(games, size, size)
    if executor is None:
        played: Iterable[Counts] = (_play(matchup, numbers) for numbers in every)
    elif hasattr(executor, "submit"):
        played = _play_on(executor, matchup, every)
    else:
        raise BadSetting(f"Give an executor, such as ProcessPoolExecutor(), not {quote(executor)}.")
    total, began = Counts(), time.perf_counter()
    for counts in played:
        total += counts
        so_far = Simulation(matchup.game.players, total, matchup.seed, time.perf_counter() - began)
        if progress:
            progress(so_far)
    return so_far


def simulating(
    game: Game[Any, Any] | Record[Any, Any],
    bots: Bots = None,
    games: int = GAMES,
    seed: int | None = None,
    *,
    most_turns: int = TURN_CAP,
    first_chunk: int = 25,
    progress: Callable[[Simulation], object] = lambda so_far: None,
) -> Work[Simulation]:
    """`simulate` in slices. Chunks start small and double, so there is soon something to show."""
    games = whole_number("The number of games", games, 1, MOST_GAMES)
    matchup = _matchup(game, bots, seed, most_turns)
    play_chunk, size = _player(matchup)
    total, began = Counts(), time.perf_counter()
    for numbers in chunks(games, first_chunk, size):
        playing = play_chunk(matchup, numbers)
        total += yield from part(playing, numbers.start / games, numbers.stop / games)
        so_far = Simulation(matchup.game.players, total, matchup.seed, time.perf_counter() - began)
        progress(so_far)
    return so_far


def _matchup(
    game: Game[Any, Any] | Record[Any, Any], bots: Bots, seed: int | None, cap: int
) -> Matchup:
    table, start, seated = read_setup(game, bots)
    cap = whole_number("The turn cap", cap, 1, HIGHEST_TURN_CAP)
    fresh_seed = seeded(seed).getrandbits(32)
    matchup = Matchup(table, tuple(seated), start, fresh_seed if seed is None else int(seed), cap)
    refuse_if_endless(matchup)
    return matchup


def _player(matchup: Matchup) -> tuple[Callable[[Matchup, range], Work[Counts]], int]:
    """The quickest way to play a matchup's chunks, and the size that suits it."""
    if array_simulation.can_play(matchup):
        return array_simulation.play_chunk, array_simulation.chunk_size(matchup)
    return any_game.play_chunk, any_game.CHUNK


def _play(matchup: Matchup, numbers: range) -> Counts:
    play_chunk, _ = _player(matchup)
    return finish(play_chunk(matchup, numbers))


def _play_on(executor: Executor, matchup: Matchup, every: Iterable[range]) -> Iterator[Counts]:
    """Unlike `executor.map`, this holds only so many chunks at once."""
    _refuse_if_unsendable(executor, matchup)
    out: deque[Future[Counts]] = deque()
    try:
        for numbers in every:
            out.append(executor.submit(_play, matchup, numbers))
            if len(out) == _MOST_CHUNKS_OUT:
                yield out.popleft().result()
        while out:
            yield out.popleft().result()
    finally:
        for future in out:
            future.cancel()


def _refuse_if_unsendable(executor: Executor, matchup: Matchup) -> None:
    # Imported here because it brings in multiprocessing, which a browser's Python cannot use.
    from concurrent.futures import ProcessPoolExecutor

    if isinstance(executor, ProcessPoolExecutor):
        try:
            pickle.dumps(matchup)
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise BadSetting(
                f"The game or a bot cannot be sent to another process ({error}). "
                "Define it at the top level of a module, or leave out the executor."
            ) from None
