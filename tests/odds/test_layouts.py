from collections import Counter

import pytest

from kwatlab import Kwat
from kwatlab.core.work import finish
from kwatlab.games.kwat.state import Position
from kwatlab.odds.kwat.layouts import Layouts, circle


@pytest.mark.parametrize("revive", [False, True])
@pytest.mark.parametrize(("players", "tokens"), [(2, 12), (3, 9), (4, 7), (5, 6)])
def test_every_layout_moves_as_the_readable_rules_say(players, tokens, revive):
    game = Kwat(players, revive=revive, counting_weights=(1, 2, 3, 4, 5, 6))
    layouts = Layouts(game, players, tokens)
    moves = finish(layouts.moves())
    everything = layouts.hands(slice(0, layouts.size)).T.tolist()
    assert [layouts.rank(hands) for hands in everything] == list(range(layouts.size))
    for rank, hands in enumerate(everything):
        position = Position(tuple(hands), tokens - sum(hands), 0, (0,) * players)
        assert position.pot > 0
        if not hands[0] or game.result(position):
            continue
        expected, found = Counter(), Counter()
        for roll, chance in game.rolls.items():
            after = game.outcome(position, roll).state
            held = [after.hands[seat] for seat in circle(game, after)]
            bits = sum(1 << seat for seat, hand in enumerate(after.hands) if hand)
            to = 0 if game.result(after) else Layouts(game, len(held), tokens).rank(held)
            expected[to, bits] += float(chance)
        for to, bits, chance in zip(
            *(part[rank] for part in moves[:2]), moves.chances, strict=True
        ):
            found[int(to), int(bits)] += chance
        assert found == pytest.approx(expected)


def test_ranks_hold_for_piles_past_a_byte():
    layouts = Layouts(Kwat(2), 2, 300)
    moves = finish(layouts.moves())
    assert moves.ranks[layouts.rank([290, 3]), 0] == layouts.rank([3, 290])
