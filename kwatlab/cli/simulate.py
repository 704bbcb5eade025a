"""`kwatlab simulate`: the odds of any game, estimated by playing it many times."""

from __future__ import annotations

import json
import math
from contextlib import ExitStack
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kwatlab.cli import options
from kwatlab.core.checks import one_of, read_setting, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.registry import GAMES
from kwatlab.core.text import listing, quote

if TYPE_CHECKING:
    from kwatlab.odds.simulation.estimates import Estimate
    from kwatlab.odds.simulation.results import Simulation

_MOST_WORKERS = 61  # Windows allows no more.


@options.with_house_rules
def simulate(
    rules: options.Rules,
    game: Annotated[str, typer.Argument(metavar="GAME", help=f"{listing(GAMES, 'or')}.")],
    games: Annotated[int, typer.Option(help="How many games to play.")] = 10_000,
    seed: options.Seed = None,
    bots: options.BotNames = None,
    rule: Annotated[
        list[str] | None, typer.Option(help="Any house rule, as NAME=VALUE. May be repeated.")
    ] = None,
    most_turns: Annotated[int, typer.Option(help="Cut a game off at this length.")] = 10_000,
    workers: Annotated[int, typer.Option(help="Processes to share the work.")] = 1,
    as_json: options.Json = False,
) -> None:
    """Estimate each seat's chance to win, and the game's length, by playing many games."""
    kind = GAMES[one_of("The game", game, GAMES)]
    table = kind.from_rules(rules | dict(map(_named_rule, rule or ())))
    whole_number("The number of workers", workers, 1, _MOST_WORKERS)
    result = _run(table, bots, games, seed, most_turns, workers)
    if as_json:
        print(json.dumps(_summary(result)))
    else:
        print(f"{result}\nPlayed in {result.seconds:.2f} s. Repeat it with --seed {result.seed}.")


def _named_rule(text: str) -> tuple[str, object]:
    name, equals, value = text.partition("=")
    if not equals:
        raise BadSetting(f"Write a rule as NAME=VALUE, such as players=2, not {quote(text)}.")
    return name.strip().replace("-", "_"), read_setting(value)


def _run(
    game: Game[Any, Any], bots: str | None, games: int, seed: int | None, cap: int, workers: int
) -> Simulation:
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    from kwatlab.cli.progress import progress_bar
    from kwatlab.odds.simulation import running

    with ExitStack() as stack:
        show = stack.enter_context(progress_bar("Playing"))
        # Forking is unsafe while the progress bar's thread runs.
        pool = ProcessPoolExecutor(workers, get_context("spawn")) if workers > 1 else None
        return running.simulate(
            game,
            bots,
            games,
            seed,
            most_turns=cap,
            executor=pool and stack.enter_context(pool),
            progress=lambda so_far: show(so_far.games / games),
        )


def _summary(result: Simulation) -> dict[str, Any]:
    turns, scores = result.mean_turns, result.mean_score
    summary = {
        "games": result.games,
        "cut_off": result.cut_off,
        "win": [win.value for win in result.win],
        "win_interval": list(map(_interval, result.win)),
        "mean_turns": turns and turns.value,
        "mean_turns_interval": turns and _interval(turns),
        "median_turns": result.median_turns,
        "seed": result.seed,
        "seconds": result.seconds,
    }
    if scores:
        summary["mean_score"] = [score.value for score in scores]
        summary["mean_score_interval"] = list(map(_interval, scores))
    return summary


def _interval(estimate: Estimate) -> list[float] | None:
    return [estimate.low, estimate.high] if math.isfinite(estimate.low) else None
