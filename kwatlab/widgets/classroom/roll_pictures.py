"""A class's pictures of activities that count rolls or games."""

import math
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import singledispatch
from typing import Any, NamedTuple

from kwatlab.core.text import listing, percent
from kwatlab.course.activities.games import Match, SeatWins
from kwatlab.course.activities.qwinto import DiceRace, PickDice
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.streaks import AfterAGap
from kwatlab.course.activities.trials import ManyTrials, Trials
from kwatlab.course.numbers import signed
from kwatlab.course.parts import Part
from kwatlab.course.tallies import Share
from kwatlab.experiments.result_bars import bars_of
from kwatlab.widgets.classroom import panels
from kwatlab.widgets.classroom.panels import Pooled, Scene, figure

_FEW_PILES = 7
_MOST_DOT_COLUMNS = 101
_MEAN_COLUMNS = 30
_TIE = "A tie"


class View(NamedTuple):
    """One screen about an activity. `name` tells it from the others of the same step."""

    name: str
    figures: list[Scene]
    panels: list[Scene]


@singledispatch
def views_of(part: Part[Any], pooled: Pooled) -> Iterator[View]:
    """How an activity pools, with its main point first. Register each kind that has its own way."""
    if not (tally := pooled.tally):
        return
    is_many = len(tally.names) > _FEW_PILES
    if tally.watched is None or is_many:
        yield _all_piles(pooled, "all results")
    if tally.watched is None:
        return
    row, own = pooled.rows[tally.watched], pooled.own(tally.watched)
    hits, tries, real_hits, real_tries = row["share"]
    figures = [figure(row["percent"], f"{row['name']}: {hits:,} of {tries:,}")]
    if real_tries:
        share = percent(Fraction(real_hits, real_tries))
        figures.append(figure(share, f"real dice alone: {real_hits:,} of {real_tries:,}"))
    figures.append(figure(row.get("chance", "?"), "exact chance"))
    shown = [panels.counts_dots(tally, own)] if tally.most < _MOST_DOT_COLUMNS else []
    if len(tally.names) > 2 and not is_many:
        shown.append(panels.bars("All the class’s rolls", pooled.rows))
    else:
        chance = tally.chances[tally.watched] if pooled.revealed else None
        shown.append(panels.running(row["name"], own, chance))
    yield View(row["name"], figures, shown)


def _all_piles(pooled: Pooled, name: str) -> View:
    rolls = figure(f"{pooled.shares[0].tries:,}", "rolls in all")
    return View(name, [rolls], [panels.bars("How often each result came up", pooled.rows)])


@views_of.register
def _trials(part: Trials, pooled: Pooled) -> Iterator[View]:
    if part.givens:
        yield _givens(part, pooled, "given")
        yield _all_piles(pooled, "all results")
    elif part.amounts:
        yield _means(part, pooled)
        yield _all_piles(pooled, "all results")
    else:
        yield from views_of.dispatch(Part)(part, pooled)


@views_of.register
def _many_trials(part: ManyTrials, pooled: Pooled) -> Iterator[View]:
    trials = part.trials
    name = "by computer"
    view = _givens(trials, pooled, name) if trials.givens else _all_piles(pooled, name)
    if trials.amounts:
        view.figures.extend(_mean_figures(trials, pooled))
    elif len(trials.piles) == 2:
        # How close the pupils' long runs are is the point, so the axis is that of all shares.
        own = pooled.own(list(trials.piles).index(trials.watched))
        places = {pupil: round(20 * one.hits / one.tries) for pupil, one in own.items()}
        caption = f"A dot for each pupil: “{trials.watched}”, to the nearest 5%."
        columns = [f"{5 * n}%" for n in range(21)]
        view.panels.insert(0, panels.dots(caption, columns, {"stacks": panels.stacked(places, 21)}))
    yield view


def _givens(part: Trials, pooled: Pooled, name: str) -> View:
    seen = {pile: share.hits for pile, share in zip(part.piles, pooled.shares, strict=True)}
    rows = []
    for given, piles in part.givens.items():
        row = panels.bar(given, Share(seen[piles[0]], sum(seen[pile] for pile in piles)))
        chance = part.chances[piles[0]] / sum(part.chances[pile] for pile in piles)
        rows.append(row | (panels.chance_scene(chance) if pooled.revealed else {}))
    return View(
        name,
        [figure(row["percent"], row["name"]) for row in rows],
        [panels.bars("Each share is out of the rolls that fit what is given", rows, most=1)],
    )


def _mean(part: Trials, shares: list[Share]) -> Fraction:
    total = sum(part.amounts[pile] * one.hits for pile, one in zip(part.piles, shares, strict=True))
    return Fraction(total, shares[0].tries or 1)


def _exact_mean(part: Trials) -> Fraction:
    return sum((part.amounts[pile] * chance for pile, chance in part.chances.items()), Fraction())


def _decimal(number: Fraction, part: Trials) -> str:
    """Gains get a sign only where there can be losses."""
    sign = "+" if number > 0 > min(part.amounts.values()) else ""
    return f"{sign}{round(float(number), 2) + 0:g}".replace("-", "−")


def _mean_figures(part: Trials, pooled: Pooled) -> list[Scene]:
    rolls, exact = pooled.shares[0].tries, _exact_mean(part)
    seen = _decimal(_mean(part, pooled.shares), part) if rolls else "–"
    answer = _decimal(exact, part)
    if exact.denominator > 1:
        answer = f"{signed(exact) if answer[0] in '+−' else exact} ({answer})"
    return [
        figure(seen, f"the class’s mean, in {rolls:,} rolls"),
        figure(answer if pooled.revealed else "?", "exact mean"),
    ]


def _means(part: Trials, pooled: Pooled) -> View:
    tally, amounts = part.tally(), [part.amounts[pile] for pile in part.piles] * 2
    means = {
        pupil: Fraction(sum(map(int.__mul__, amounts, counts)), sum(counts))
        for pupil, counts in pooled.counts.items()
    }
    lines = [(_mean(part, pooled.shares), "The class", False)] if means else []
    lines += [(_exact_mean(part), "Exact", True)] if pooled.revealed else []
    # The axis follows the pupils alone until the reveal, or it would hint at the answer.
    spread = [*means.values(), *(at for at, _, _ in lines)] or amounts
    low, high = min(spread), max(spread)
    widths = (Fraction(n * 10**power, 10) for power in range(20) for n in (1, 2, 5))
    width = next(width for width in widths if high - low <= _MEAN_COLUMNS * width)
    first, last = 5 * math.floor(low / width / 5 - 0.1), 5 * math.ceil(high / width / 5 + 0.1)
    places = {pupil: round(mean / width) - first for pupil, mean in means.items()}
    row = {
        "stacks": panels.stacked(places, last - first + 1),
        "marks": [panels.mark(at / width - first, text, exact=exact) for at, text, exact in lines],
    }
    plot = panels.dots(
        f"A dot for each pupil: their mean in {part.tries} rolls.",
        (_decimal(n * width, part) for n in range(first, last + 1)),
        row,
        **panels.dot_looks(tally, pooled.own(0)),
    )
    return View("means", _mean_figures(part, pooled), [plot])


@views_of.register
def _sampler_trials(part: SamplerTrials, pooled: Pooled) -> Iterator[View]:
    yield from views_of.dispatch(Part)(part, pooled)
    seen = Counter[Any]()
    for measured in pooled.said("measured").values():
        seen.update(dict(measured))
    sampler = part.opened if pooled.revealed else part.sampler
    # The bars' chances are for all trials, but a pupil keeps only those that fit what is given.
    is_marked = pooled.revealed and not sampler.setup.given.clauses
    rows = [
        panels.bar(name, Share(times, seen.total()))
        | (panels.chance_scene(chance) if is_marked and chance is not None else {})
        for name, times, chance in bars_of(sampler, seen)
    ]
    caption = f"How often each value came up, for {sampler.subjects['result'].name}"
    total = figure(f"{seen.total():,}", f"{sampler.plural} in all")
    yield View("all results", [total], [panels.bars(caption, rows)])


@views_of.register
def _after_a_gap(part: AfterAGap, pooled: Pooled) -> Iterator[View]:
    rolls = figure(f"{sum(share.tries for share in pooled.shares):,}", "rolls in all")
    yield View("", [rolls], [panels.bars(f"How often the next roll is {part.face}", pooled.rows)])


@views_of.register(PickDice)
@views_of.register(DiceRace)
def _choices_of_dice(part: PickDice | DiceRace, pooled: Pooled) -> Iterator[View]:
    turns = figure(f"{sum(share.tries for share in pooled.shares):,}", "turns in all")
    caption = f"Turns that gave {listing(part.wanted, 'or')}, out of the turns with that choice"
    best = _best(pooled, "the choice that worked most often for them")
    yield View("", [turns], [panels.bars(caption, pooled.rows, most=1), best])


@views_of.register
def _match(part: Match, pooled: Pooled) -> Iterator[View]:
    games = figure(f"{sum(share.tries for share in pooled.shares):,}", "games in all")
    best = _best(pooled, "the plan that has won most often for them")
    yield View("", [games], [panels.bars("Games won with each plan", pooled.rows), best])


@views_of.register
def _seat_wins(part: SeatWins, pooled: Pooled) -> Iterator[View]:
    games = figure(f"{pooled.shares[0].tries:,}", "games in all")
    best = _best(pooled, "the seat that has won most often for them")
    yield View("", [games], [panels.bars("Games won by each seat", pooled.rows), best])


def _best(pooled: Pooled, meaning: str) -> Scene:
    """Which name did best for each pupil who has tried at least two."""
    assert pooled.tally
    names, winners = pooled.tally.names, {}
    for pupil, counts in pooled.counts.items():
        shares = zip(names, pooled.tally.shares(counts), strict=True)
        rates = {name: one.hits / one.tries for name, one in shares if one.tries}
        top = max(rates.values())
        best = [name for name, rate in rates.items() if rate == top]
        if len(rates) > 1:
            winners[pupil] = best[0] if len(best) == 1 else _TIE
    return panels.votes(f"A dot for each pupil: {meaning}.", [*names, _TIE], winners)
