"""python -m tests.benchmarks.best_bot: the Qwinto bot's strength, forecasts and speed."""

import time
from dataclasses import replace
from random import Random
from statistics import fmean, linear_regression, median, stdev

import typer

from kwatlab import Qwinto, QwintoCards, Record, advise, review, simulate
from kwatlab.coach.player import search
from kwatlab.coach.player.bots import best
from tests.support.coached import decisions_in, many_records, played_out

SEED = 2026
TABLES = {
    "dice-1": (Qwinto(1), "best"),
    "dice-2": (Qwinto(2), "best"),
    "dice-5": (Qwinto(5), "best"),
    "cards-1": (QwintoCards(1), "best"),
    "cards-2": (QwintoCards(2), "best,simple"),
}

app = typer.Typer(add_completion=False)


def print_row(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def with_interval(values):
    return f"{fmean(values):+.1f} ± {1.96 * stdev(values) / len(values) ** 0.5:.1f}"


@app.command()
def strength(tables: list[str], games: int = 10_000, bots: str = ""):
    """Each seat's mean score at dice-1, dice-2, dice-5, cards-1 or cards-2."""
    for name in tables:
        game, seated = TABLES[name]
        scores = simulate(game, bots or seated, games, SEED).mean_score
        seats = (f"{score.value:.2f} ± {score.high - score.value:.2f}" for score in scores)
        print_row(name, bots or seated, f"{games:,}", f"{fmean(map(float, scores)):.2f}", *seats)


@app.command()
def forecasts(tables: list[str], games: int = 200, bots: str = "best"):
    """The first seat's reviews: their mean parts, and how the forecasts match the scores."""
    for name in tables:
        reviews = list(map(review, many_records(TABLES[name][0], bots, games, SEED)))
        cells = [name, bots, f"{games:,}"]
        for part in ("luck", "decisions", "rest"):
            cells.append(with_interval([float(getattr(one, part)) for one in reviews]))
        # A forecast is for a seat that goes on to play well.
        for turn in (8, 16) if bots.startswith("best") else ():
            guesses = [one.forecasts[min(turn, len(one.forecasts) - 1)] for one in reviews]
            errors = [one.score - guess for one, guess in zip(reviews, guesses, strict=True)]
            slope = linear_regression(guesses, [one.score for one in reviews]).slope
            cells.append(f"{with_interval(errors)}, slope {slope:.2f}, spread {stdev(errors):.1f}")
        print_row(*cells)


def slope_of(xs, ys, proportional=False):
    """The least-squares slope, with a 95% interval that allows the spread to vary with x."""
    slope, intercept = linear_regression(xs, ys, proportional=proportional)
    middle = 0 if proportional else fmean(xs)
    pulls = [(x - middle) * (y - slope * x - intercept) for x, y in zip(xs, ys, strict=True)]
    error = sum(pull**2 for pull in pulls) ** 0.5 / sum((x - middle) ** 2 for x in xs)
    return f"{slope:.2f} ± {1.96 * error:.2f}"


@app.command()
def differences(tables: list[str], games: int = 400):
    """How a choice's cost, a game's luck and its first forecast match what then happens.

    One choice of each game is changed at random, and the game is played out again from there.
    """
    for name in tables:
        (game, bots), rng = TABLES[name], Random(SEED)
        # A challenge gives both endings of a solo game the same luck.
        alike = [
            replace(game, challenge=n + 1) if game.players == 1 else game for n in range(games)
        ]
        records = played_out(list(map(Record, alike)), bots, SEED)
        costs, taken, changed = [], [], []
        for record in records:
            own = [
                made
                for made, step in enumerate(record.steps, 1)
                if game.mover(step.state) == 0 and len(game.choices(step.state)) > 1
            ]
            then = Record(record.game).extend(record.moves[: rng.choice(own)])
            advised, *others = advise(then)
            other = rng.choice(others)
            costs.append(other.cost)
            taken.append(then.extend([advised.move]))
            changed.append(then.extend([other.move]))
        scores = [one.result.scores[0] for one in played_out(taken + changed, bots, SEED + 1)]
        losses = [good - bad for good, bad in zip(scores[:games], scores[games:], strict=True)]
        cells = [f"cost {slope_of(costs, losses, proportional=True)}"]
        reviews = list(map(review, records))
        for part in ("luck", "expected"):
            told = [float(getattr(one, part)) for one in reviews]
            cells.append(f"{part} {slope_of(told, [one.score for one in reviews])}")
        print_row(name, bots, f"{games:,}", *cells)


def cpu_seconds(job, *arguments):
    search._recent.clear()
    began = time.process_time()
    job(*arguments)
    return time.process_time() - began


@app.command()
def speed():
    """Games a second in batches and one position at a time, and a hint's time."""
    game = Qwinto()
    simulate(game, best, 1)
    rates = {
        name: games / cpu_seconds(simulate, game, bot, games, SEED)
        for name, bot, games in [
            ("best, one position at a time", best.__call__, 40),
            ("best, in batches", best, 500),
            ("simple, for comparison", "simple", 250),
        ]
    }
    alone, *_ = rates.values()
    for name, rate in rates.items():
        print_row(name, f"{rate:.0f} games a second", f"{rate / alone:.1f}×")
    for name, (table, _) in TABLES.items():
        times = [1000 * cpu_seconds(advise, decision) for decision in decisions_in(table)]
        print_row(
            f"a hint at {name}", f"median {median(times):.1f} ms", f"most {max(times):.1f} ms"
        )


if __name__ == "__main__":
    app()
