"""Pictures of a class's finished games: wins by seat, lengths, and rolling or passing."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from itertools import accumulate
from typing import Any

from kwatlab.classroom.hall.expected import Expected
from kwatlab.classroom.hall.played import PlayedGame
from kwatlab.core.game import Game
from kwatlab.core.text import counted, percent
from kwatlab.course.tallies import Share
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.simulation.estimates import estimate_chance
from kwatlab.widgets.classroom import panels
from kwatlab.widgets.classroom.panels import Scene, figure, picture

_MOST_COLUMNS = 35
# A column of an odd width has a whole number in its middle.
_ODD_WIDTHS = (1, 5, 15, 25, 75, 625, 3125)
_SHOWN_SHARE = 0.995


def game_pictures(
    game: Game[Any, Any], games: Sequence[PlayedGame], expected: Expected | None
) -> list[Scene]:
    """All that there is to show about such games."""
    pictures = [seats_picture(game, games, expected), _lengths_picture(game, games, expected)]
    return [*pictures, plans_picture(games)] if _may_pass(game) else pictures


def seats_picture(
    game: Game[Any, Any], games: Sequence[PlayedGame], expected: Expected | None
) -> Scene:
    """Each seat's wins, beside its chance."""
    rows = [
        panels.bar(f"Seat {seat + 1}", Share(sum(one.seats[seat].won for one in games), len(games)))
        | (_chance(expected, seat) if expected else {})
        for seat in range(game.players)
    ]
    shared = "" if isinstance(game, Kwat) else " A shared win counts for each winner."
    caption = f"Games won by each seat. Seat 1 starts.{shared} {_assumed(game, expected)}"
    figures = [_finished(games), *_passes(game, games)]
    return picture("seats", "Wins by seat", _pupils(games), figures, panels.bars(caption, rows))


def plans_picture(games: Sequence[PlayedGame]) -> Scene:
    """How often pupils won, by how they played. Bots, and seats that a bot helped, are left out."""
    won: dict[str, list[bool]] = {"Mostly rolled": [], "Mostly passed": []}
    for seat in (seat for game in games for seat in game.seats):
        if seat.pupil and not seat.bot_moves and seat.rolls + seat.passes:
            won["Mostly passed" if seat.passes > seat.rolls else "Mostly rolled"].append(seat.won)
    rows = [panels.bar(plan, Share(sum(wins), len(wins))) for plan, wins in won.items()]
    caption = (
        "Games won by pupils who played each way. It is a fair test only if each pupil picked a "
        "plan before the game, and kept to it."
    )
    bars = panels.bars(caption, rows, most=1) | {"hasNoChance": True}
    figures = [_finished(games)]
    return picture("plans", "Roll or pass?", _pupils(games), figures, bars)


def _finished(games: Sequence[PlayedGame]) -> Scene:
    return figure(f"{len(games):,}", "game finished" if len(games) == 1 else "games finished")


def _lengths_picture(
    game: Game[Any, Any], games: Sequence[PlayedGame], expected: Expected | None
) -> Scene:
    unit, seen = (
        "rolls" if isinstance(game, Kwat) else "turns",
        Counter(one.length for one in games),
    )
    chances = expected.lengths if expected else []
    usual = sum(total < _SHOWN_SHARE for total in accumulate(chances))
    longest = max(usual, *seen, 10)
    width = next(width for width in _ODD_WIDTHS if longest < _MOST_COLUMNS * width)
    reach = width // 2
    middles = range(0, longest + reach + 1, width)

    def row(name: str, weights: Sequence[float], mean: float | None, *, exact: bool) -> Scene:
        heights = [round(sum(weights[max(0, n - reach) : n + reach + 1]), 1) for n in middles]
        marks = [] if mean is None else [panels.mark(mean / width, f"Mean {mean:.1f}", exact=exact)]
        return {"name": name, "heights": heights, "marks": marks}

    mean = sum(seen.elements()) / len(games) if games else None
    rows = [row("The class", [seen[n] for n in range(longest + 1)], mean, exact=False)]
    figures = [
        figure(f"{mean:.1f}" if mean else "–", f"mean {unit} in {counted(len(games), 'game')}")
    ]
    if expected:
        how = "Estimated" if expected.games else "Solved"
        rows.append(row(how, [1000 * p for p in chances], expected.mean_length, exact=True))
        figures.append(figure(f"{expected.mean_length:.1f}", f"{how.lower()} mean"))
    nearest = f", to the nearest {width}" * (width > 1)
    passes = ", not counting passes" * _may_pass(game)
    caption = (
        f"Lengths in {unit}{nearest}{passes}. Short games come in first. {_assumed(game, expected)}"
    )
    plot = panels.dots(caption, middles, *rows)
    return picture("lengths", "Game lengths", _pupils(games), figures + _passes(game, games), plot)


def _chance(expected: Expected, seat: int) -> Scene:
    chance = expected.win[seat]
    if not expected.games:
        return panels.chance_scene(chance) | {"how": "Solved chance"}
    estimate = estimate_chance(min(1, chance) * expected.games, expected.games)
    return panels.chance_scene(chance, (estimate.high - estimate.low) / 2)


def _assumed(game: Game[Any, Any], expected: Expected | None) -> str:
    """Where the odds come from, and the plan that they take for granted."""
    if not expected:
        return "The odds are still to come."
    plan = "nobody passes" if isinstance(game, Kwat) else "everyone plays like the simple bot"
    if not expected.games:
        return f"The solved odds assume that {plan}."
    return (
        f"It is too large to solve, so the odds come from {expected.games:,} games in which {plan}."
    )


def _may_pass(game: Game[Any, Any]) -> bool:
    return isinstance(game, Kwat) and game.pass_limit != 0


def _passes(game: Game[Any, Any], games: Sequence[PlayedGame]) -> list[Scene]:
    passes = sum(seat.passes for one in games for seat in one.seats)
    turns = passes + sum(one.length for one in games)
    if not (turns and _may_pass(game)):
        return []
    return [figure(percent(Fraction(passes, turns), 0), "of the turns were passes")]


def _pupils(games: Sequence[PlayedGame]) -> int:
    return len({seat.pupil for game in games for seat in game.seats} - {None})
