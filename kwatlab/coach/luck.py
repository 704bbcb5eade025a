"""Luck: what each throw or draw was worth, less the mean worth of all that it could have been.

This is a control variate: it averages zero whoever plays, and however wrong the worths are.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from kwatlab.coach.player.layout import TOTAL_CHANCES
from kwatlab.coach.player.positions import colour_bits
from kwatlab.coach.player.search import appraise, outlooks
from kwatlab.core.policy import Decision
from kwatlab.core.record import Record
from kwatlab.games.qwinto.card_game import CardTable
from kwatlab.games.qwinto.cards import plays
from kwatlab.games.qwinto.dice_game import DiceTable, Throw
from kwatlab.games.qwinto.state import Card, Phase


def luck_since(record: Record[Any, Any], seat: int, made: int) -> float:
    """A seat's luck after `made` moves: in everyone's throws, or in the cards that it drew."""
    states = [record.game.start(), *(step.state for step in record.steps)]
    throws, luck = [], 0.0
    for number, move in enumerate(record.moves[made:], made):
        state = states[number]
        if isinstance(move, Throw):
            throws.append((state, sum(move.faces)))
        elif isinstance(move, Card) and state.dealt and state.active == seat:
            luck += _of_draw(record, states[number:], move)
    return luck + _of_throws(record, seat, throws)


def _of_throws(
    record: Record[Any, Any], seat: int, throws: Sequence[tuple[DiceTable, int]]
) -> float:
    own = outlooks([Decision(record.game, seat, state, ()) for state, _ in throws])
    rollers = outlooks([Decision(record.game, state.active, state, ()) for state, _ in throws])
    luck = 0.0
    for (state, total), mine, roller in zip(throws, own, rollers, strict=True):
        dice = colour_bits(state.dice)
        worths = mine.totals[dice]
        if not state.faces:
            kept = roller.totals[dice] >= roller.last_roll[dice]
            worths = np.where(kept, worths, mine.last_roll[dice])
        luck += float(worths[total] - worths @ TOTAL_CHANCES[dice])
    return luck


def _of_draw(record: Record[Any, Any], states: Sequence[CardTable], drawn: Card) -> float:
    """A card is worth the best play of the hand that it joins."""
    game, now = record.game, states[0]
    # The next player cannot see the card, so the square that they leave does not depend on it.
    later = (state.square for state in states if game.players > 1 and state.square != now.square)
    view: Any = game.view(now, now.active)
    view = view._replace(
        phase=Phase.CHOOSE, square=next(later, now.square), pile_size=len(now.pile) - 1
    )
    hands = [(*view.hand, card) for card in now.pile]
    ahead = [Decision(game, now.active, view._replace(hand=hand), plays(hand)) for hand in hands]
    worths = [max(worths.points) for worths in appraise(ahead)]
    return worths[now.pile.index(drawn)] - sum(worths) / len(worths)
