"""Solving a game: the true odds, with no dice thrown."""

from fractions import Fraction
from typing import Any

from kwatlab.bots import Bots
from kwatlab.chains.exact import exact_odds
from kwatlab.chains.lengths import follow
from kwatlab.chains.limits import MOST_EXACT, MOST_LISTED, check_it_ends
from kwatlab.chains.listing import list_positions
from kwatlab.chains.values import absorb
from kwatlab.chains.work import Work, finish, part
from kwatlab.core.game import Game
from kwatlab.core.record import Record
from kwatlab.odds.setups import Setup, read_setup
from kwatlab.odds.solved import Odds


def solve(
    game: Game[Any, Any] | Record[Any, Any],
    bots: Bots = None,
    *,
    position: Any = None,
    exact: bool | None = None,
) -> Odds:
    """The odds when these bots play a game, the rest of a record, or on from a position.

    Small games come out in fractions. `exact=True` insists on them, and `exact=False` on floats.
    """
    return finish(solving(game, bots, position=position, exact=exact))


def solving(
    game: Game[Any, Any] | Record[Any, Any],
    bots: Bots = None,
    *,
    position: Any = None,
    exact: bool | None = None,
) -> Work[Odds]:
    """`solve` in slices."""
    setup = read_setup(game, bots, position)
    return (yield from _by_listing(setup, exact))


def _by_listing(setup: Setup, exact: bool | None) -> Work[Odds]:
    players = setup.game.players
    if result := setup.game.result(setup.position):
        won = [
            Fraction(seat in result.winners, len(result.winners) or 1) for seat in range(players)
        ]
        return Odds("exact", tuple(won), Fraction(), (1.0,))
    limit = MOST_EXACT if exact else MOST_LISTED
    listing = yield from part(list_positions(*setup, limit), 0, 0.4)
    check_it_ends(bool(listing.endings))
    stage = listing.stage()
    values = yield from part(absorb([stage], listing.prizes(players)), 0.4, 0.6)
    *win, chance_to_end = values[stage.start]
    check_it_ends(chance_to_end)
    course = yield from part(follow([stage], stage.start), 0.6, 0.9)
    if exact is False or stage.size > MOST_EXACT:
        return Odds.solved(win, course.lengths)
    fractions = yield from part(exact_odds(listing, players), 0.9, 1)
    return Odds("exact", *fractions, tuple(course.lengths))
