"""kwatlab train"""

from collections import deque
from dataclasses import replace
from pathlib import Path
from statistics import fmean
from typing import Annotated

from typer import Argument, Option

from kwatlab.coach.player.plans import PLANS
from kwatlab.core.checks import one_of, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.libraries import library

_GAMES_AVERAGED = 3000


def train(
    folder: Annotated[Path, Argument(help="Where the weights and checkpoints go.")],
    only: Annotated[
        str | None, Option(help="One network: solo, table, cards or card-table.")
    ] = None,
    games: Annotated[int | None, Option(help="Games per network, if not as shipped.")] = None,
    seed: Annotated[int, Option(help="Makes the training repeat.")] = 0,
) -> None:
    """Train the Qwinto bot "best" by self-play. Run it again to go on from where it stopped."""
    plans = {plan.name: plan for plan in PLANS}
    chosen = [plans[one_of("The network", only, plans)]] if only else PLANS
    whole_number("The seed", seed, 0, 2**32)
    if games is not None:
        whole_number("The number of games", games, 1, 10**9)
    library("numba")

    from rich.progress import MofNCompleteColumn, Progress

    from kwatlab.coach.training.run import Run

    try:
        folder.mkdir(parents=True, exist_ok=True)
        with Progress(*Progress.get_default_columns(), MofNCompleteColumn()) as progress:
            for plan in chosen:
                run = Run(replace(plan, games=games or plan.games), folder, seed)
                bar = progress.add_task(plan.name, total=run.plan.games, completed=run.played)
                scores = deque[float](maxlen=_GAMES_AVERAGED)
                for latest in run.rounds():
                    scores.extend(latest)
                    label = f"{plan.name}, scoring {fmean(scores):.1f}" if scores else plan.name
                    progress.update(bar, completed=run.played, description=label)
    except OSError as error:
        raise BadSetting(f"Cannot write in {folder}: {error.strerror}. Choose another.") from None
    print(f"The weights are in {folder}.")
