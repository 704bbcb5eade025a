"""Checkers for a student's Qwinto bot, and for the comparison with ours."""

import math
from functools import cache, partial
from typing import Any

from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision, Policy
from kwatlab.core.text import listing, quote
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.labs.feedback import NotYet, call, close, numbers
from kwatlab.odds.simulation.estimates import Estimate
from kwatlab.odds.simulation.running import simulate

GAMES = 100


def _mean_score(player: str | Policy) -> Estimate:
    scores = simulate(Qwinto(), player, GAMES, seed=0).mean_score
    assert scores, "every Qwinto game ends with a score"
    return scores[0]


_our_score = cache(_mean_score)


def _legally(player: Policy, decision: Decision) -> Distribution[Any]:
    view = decision.view
    when = f"In the “{view.phase}” phase" + (f", with {view.call}" if view.call else "")
    moves = call(f"{when}, your bot", player, decision)
    if not isinstance(moves, Distribution):
        raise NotYet(f"{when}, your bot returned {quote(moves)}. Return Distribution([move]).")
    for move in moves:
        if move not in decision.choices:
            raise NotYet(
                f"{when}, your bot chose {quote(move)}, which is not allowed. "
                f"The choices were {listing(decision.choices)}."
            )
    # A word such as "keep" equals its move, but the game needs the move itself.
    return moves.map(lambda move: decision.choices[decision.choices.index(move)])


def bot(player: Any) -> str:
    yours, ours = _mean_score(partial(_legally, player)), _our_score("simple")
    scores = f"In {GAMES} games yours averages {yours:.1f}, and “simple” {ours:.1f}."
    if _difference(yours, ours)[0] > 0:
        return f"{scores} That lead is too large to put down to luck."
    if yours.value > ours.value:
        raise NotYet(f"{scores}\nYou are ahead, but by so little that it may be luck. Keep going.")
    raise NotYet(
        f"{scores}\nEvery move was legal. Now keep low numbers to the left and high ones to the "
        "right, re-roll a total that fits badly, and choose dice for the gaps that are left."
    )


def _reach(estimate: Estimate) -> float:
    return estimate.high - estimate.value


def _difference(a: Estimate, b: Estimate) -> list[float]:
    gap, reach = a.value - b.value, math.hypot(_reach(a), _reach(b))
    return [gap - reach, gap + reach]


def difference(function: Any) -> str:
    a, b = Estimate(50, 47, 53, GAMES), Estimate(44, 40, 48, GAMES)
    given = numbers(call("Your function", function, a, b), 2, "the interval as (low, high)")
    low, high = _difference(a, b)
    tried = f"For {a} less {b} you give {given[0]:.4g} to {given[1]:.4g}."
    if all(abs(x - y) < 0.15 for x, y in zip(given, (low, high), strict=True)):
        return f"{tried} The two intervals overlap, and yet the difference is clear."
    if close(given, [a.low - b.high, a.high - b.low]):
        raise NotYet(f"{tried} That adds the errors. Independent errors add in squares.")
    if close(given, [-high, -low]):
        raise NotYet(f"{tried} That is b − a.")
    raise NotYet(
        f"{tried} Its middle should be {a.value - b.value}. "
        f"Work out how far it reaches from the two reaches, {_reach(a)} and {_reach(b)}."
    )
