"""Solving a game: the true odds, with no dice thrown."""

from fractions import Fraction
from typing import Any

from kwatlab.core.bots import Bots
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Game
from kwatlab.core.guard import has_rules_of
from kwatlab.core.record import Record
from kwatlab.core.work import Work, finish, part
from kwatlab.games.kwat.rules import FAIR, Kwat
from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import Qwinto
from kwatlab.odds.chains.exact import exact_odds
from kwatlab.odds.chains.lengths import absorption_times
from kwatlab.odds.chains.limits import MOST_EXACT, MOST_LISTED, TooLarge, check_it_ends
from kwatlab.odds.chains.listing import list_positions
from kwatlab.odds.chains.values import absorption_values, ending_chances
from kwatlab.odds.kwat.atlas import opening_odds
from kwatlab.odds.kwat.chains import (
    chain_for,
    check_position,
    check_size,
    nobody_passes,
    once_rolled,
    seated_chain,
)
from kwatlab.odds.kwat.rollers import RollersChain
from kwatlab.odds.setups import Setup, advising, read_setup
from kwatlab.odds.solved import Odds, seat_scores

GameOrRecord = Game[Any, Any] | Record[Any, Any]


@advising()
def solve(
    game: GameOrRecord, bots: Bots = None, *, position: Any = None, exact: bool | None = None
) -> Odds:
    """The odds when these bots play a game, the rest of a record, or on from a position.

    Small games come out in fractions. `exact=True` insists on them, and `exact=False` on floats.
    """
    return finish(solving(game, bots, position=position, exact=exact))


def solving(
    game: GameOrRecord,
    bots: Bots = None,
    *,
    position: Any = None,
    exact: bool | None = None,
    atlas: bool = True,
) -> Work[Odds]:
    """`solve` in slices. A Kwąt table that is too large is refused in the first."""
    table, start, seated = setup = read_setup(game, bots, position)
    if has_rules_of(table, Kwat):
        check_position(table, start)
    if table.mover(start) is None and (result := table.result(start)):
        share = Fraction(1, len(result.winners) or 1)
        won = tuple(share * (seat in result.winners) for seat in range(table.players))
        return Odds("exact", won, Fraction(), (1.0,), seat_scores([result], [Fraction(1)]))
    if not has_rules_of(table, Kwat) or exact:
        return (yield from _by_listing(setup, exact))
    if atlas and (odds := _from_atlas(setup)):
        return odds
    if exact is None and seated_chain(table, start, seated, any_play=False).size <= MOST_EXACT:
        return (yield from _by_listing(setup, exact))
    return (yield from part(_by_ranking(table, setup), 0, 1))


def solving_size(game: GameOrRecord, bots: Bots = None, *, position: Any = None) -> int | None:
    """The positions that `solve` would work through: 0 for none, and None if it cannot tell."""
    table, start, seated = setup = read_setup(game, bots, position)
    if not has_rules_of(table, Kwat):
        return None
    if table.result(check_position(table, start)) or _from_atlas(setup):
        return 0
    return chain_for(table, start, seated, any_play=False).size


def _from_atlas(setup: Setup) -> Odds | None:
    game, start, seated = setup
    if has_rules_of(game, Kwat) and start == game.start() and nobody_passes(game, seated):
        return opening_odds(game)
    return None


def _by_ranking(game: Kwat, setup: Setup) -> Work[Odds]:
    _, start, seated = setup
    chain = chain_for(game, start, seated, any_play=False)
    check_size(chain, start)
    sure_to_end = game.acting_weights == game.counting_weights == FAIR and not game.changes_faces
    if isinstance(chain, RollersChain) and sure_to_end and not start.rolling:
        return Odds.solved(*(yield from chain.odds_from_start()))
    values = yield from part(chain.solve(), 0, 0.7)
    win: Any = 0
    starts: dict[int, float] = {}
    for position, chance in once_rolled(game, start).items():
        win += float(chance) * chain.by_seat(values, position)
        starts[chain.index(position)] = starts.get(chain.index(position), 0) + float(chance)
    check_it_ends(win.sum())
    absorbed = yield from part(absorption_times(chain.stages, starts), 0.7, 1)
    return Odds.solved(win, [0.0] * start.rolling + absorbed.lengths)


def _by_listing(setup: Setup, exact: bool | None) -> Work[Odds]:
    players = setup.game.players
    # Listing would reach the same answer, after minutes.
    if has_rules_of(setup.game, Qwinto, QwintoCards) and setup.position == setup.game.start():
        raise TooLarge("A whole game of Qwinto has far too many positions to solve.")
    try:
        found = list_positions(*setup, MOST_EXACT if exact else MOST_LISTED)
        listing = yield from part(found, 0, 0.4)
    except TooLarge:
        if not exact:
            raise
        raise BadSetting(
            f"Exact fractions are for games of up to {MOST_EXACT} positions, and this has more. "
            "Do not ask for them, or simulate the game."
        ) from None
    check_it_ends(bool(listing.endings))
    stage = listing.stage()
    values = yield from part(absorption_values([stage], listing.prizes(players)), 0.4, 0.6)
    *win, chance_to_end = values[stage.start]
    check_it_ends(chance_to_end)
    absorbed = yield from part(absorption_times([stage], {stage.start: 1}), 0.6, 0.9)
    if exact is False or stage.size > MOST_EXACT:
        if not all(ending.scores for ending in listing.endings):
            return Odds.solved(win, absorbed.lengths)
        chances = yield from part(ending_chances(stage, len(absorbed.lengths)), 0.9, 1)
        return Odds.solved(win, absorbed.lengths, seat_scores(listing.endings, chances))
    shares, turns, fractions = yield from part(exact_odds(listing, players), 0.9, 1)
    scores = seat_scores(listing.endings, fractions)
    return Odds("exact", shares, turns, tuple(absorbed.lengths), scores)
