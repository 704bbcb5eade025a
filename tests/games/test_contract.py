"""The checks of `check_game` on the shipped games, and some that it cannot know.

A new game adds itself to CASES.
"""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kwatlab import Kwat, KwatlabError, Qwinto, QwintoCards
from kwatlab.core.registry import GAMES
from kwatlab.games.checking import checked_walk
from kwatlab.games.qwinto.state import Decline

LONGEST_WALK = 150


@dataclass
class Case:
    games: st.SearchStrategy
    conserved: Callable
    """(game, state) -> what never changes during a game."""
    disguise: Callable = lambda game, state, seat, rng: state
    """Another state that differs only in what the seat cannot see."""


def other_entries(game, state, seat, rng):
    return state._replace(entries=(Decline.PASS,) * len(state.entries))


def other_hands(game, state, seat, rng):
    """The cards that the seat cannot place are dealt afresh, and the secret entries changed."""
    unplaced = sorted(set(state.stock) - set(state.hands[seat]))
    swap = dict(zip(unplaced, rng.sample(unplaced, len(unplaced)), strict=True))
    pile, *hands = (tuple(swap.get(c, c) for c in cards) for cards in (state.pile, *state.hands))
    return other_entries(game, state._replace(pile=pile, hands=tuple(hands)), seat, rng)


weights = st.just([1] * 6) | st.lists(st.integers(0, 3), min_size=6, max_size=6).filter(any)

CASES = {
    "kwat": Case(
        games=st.builds(
            Kwat,
            players=st.integers(2, 6) | st.just(40),
            tokens=st.integers(1, 8),
            pot=st.integers(1, 6),
            pass_limit=st.none() | st.integers(0, 3),
            revive=st.booleans(),
            together=st.booleans(),
            acting_weights=weights,
            counting_weights=weights,
        ),
        conserved=lambda game, state: sum(map(abs, state.hands)) + abs(state.pot),
    ),
    "qwinto": Case(
        games=st.builds(Qwinto, players=st.integers(1, 6), must_write=st.booleans()),
        conserved=lambda game, state: len(state.sheets),
        disguise=other_entries,
    ),
    "qwinto-cards": Case(
        games=st.builds(QwintoCards, players=st.integers(1, 4), must_write=st.booleans()),
        conserved=lambda game, state: sorted(
            sum(state.hands, state.square + state.pile + state.covered)
        ),
        disguise=other_hands,
    ),
}


@pytest.mark.parametrize("name", GAMES)
@settings(max_examples=15)
@given(data=st.data(), seed=st.integers(0, 2**32))
def test_a_shipped_game_keeps_the_contract(name, data, seed):
    case, rng = CASES[name], Random(seed)
    game = data.draw(case.games)
    record = checked_walk(game, rng, LONGEST_WALK, [])
    states = [game.start(), *(step.state for step in record.steps)]
    unlisted_moves_raise(game, states, rng)
    start = case.conserved(game, states[0])
    for state in states:
        assert case.conserved(game, state) == start
        seat = rng.randrange(game.players)
        assert game.view(state, seat) == game.view(case.disguise(game, state, seat, rng), seat)
    assert hash(pickle.loads(pickle.dumps((game, *states)))) == hash((game, *states))
    assert all(record.turn(number).story for number in range(1, record.turns + 1))
    assert not record.result or record.result.winners


def unlisted_moves_raise(game, states, rng):
    known = {move for state in states for move in game.moves(state)}
    for state in rng.sample(states, min(6, len(states))):
        for move in [*(known - set(game.moves(state))), None, "nonsense"]:
            with pytest.raises(KwatlabError):
                game.apply(state, move)
