"""What every game promises, checked along random games. A new game adds itself to CASES."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kwatlab import CHANCE, Kwat, KwatlabError, Qwinto, QwintoCards, Record
from kwatlab.core.registry import GAMES
from kwatlab.games import saves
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


def contract(test):
    """Runs `test(case, record, states, rng)` on random games of every kind."""

    @pytest.mark.parametrize("name", GAMES)
    @settings(max_examples=25)
    @given(data=st.data(), seed=st.integers(0, 2**32))
    def run(name, data, seed):
        case, rng = CASES[name], Random(seed)
        game = data.draw(case.games)
        states, moves = [game.start()], []
        while len(moves) < LONGEST_WALK and (legal := game.moves(states[-1])):
            moves.append(rng.choice(legal))
            states.append(game.apply(states[-1], moves[-1]).state)
        test(case, Record(game).extend(moves), states, rng)

    return run


@contract
def test_chances_sum_to_one(case, record, states, rng):
    for state in states:
        if record.game.mover(state) is CHANCE:
            assert sum(chance for _, chance in record.game.chances(state).items()) == 1


@contract
def test_listed_moves_apply_and_others_raise(case, record, states, rng):
    game = record.game
    known = {move for state in states for move in game.moves(state)}
    for state in rng.sample(states, min(6, len(states))):
        legal = game.moves(state)
        assert len(set(legal)) == len(legal)
        for move in legal:
            assert game.apply(state, move) == game.advance(state, move)
        for move in [*(known - set(legal)), None, "nonsense"]:
            with pytest.raises(KwatlabError):
                game.apply(state, move)


@contract
def test_moves_parse_back(case, record, states, rng):
    game = record.game
    for state in rng.sample(states, min(6, len(states))):
        for move in game.moves(state):
            assert "," not in game.write_move(move)
            assert list(game.read_moves(state, game.write_move(move))) == [move]


@contract
def test_saves_round_trip(case, record, states, rng):
    loaded, _ = saves.loads(saves.dumps(record).encode())
    assert loaded == record
    assert loaded.state == states[-1]


@contract
def test_pieces_are_conserved(case, record, states, rng):
    start = case.conserved(record.game, states[0])
    assert all(case.conserved(record.game, state) == start for state in states)


@contract
def test_views_hide_what_is_hidden(case, record, states, rng):
    game = record.game
    for state in states:
        seat = rng.randrange(game.players)
        assert game.view(state, seat) == game.view(case.disguise(game, state, seat, rng), seat)


@contract
def test_a_game_has_a_result_exactly_when_nobody_moves(case, record, states, rng):
    game = record.game
    for state in states:
        assert (game.mover(state) is None) == (game.result(state) is not None)
        assert (game.mover(state) is None) == (not game.moves(state))
    if record.result:
        assert record.steps[-1].ends_turn
        assert set() < set(record.result.winners) <= set(range(game.players))


@contract
def test_games_and_states_are_values(case, record, states, rng):
    values = (record.game, *states)
    assert hash(pickle.loads(pickle.dumps(values))) == hash(values)


@contract
def test_every_turn_is_told(case, record, states, rng):
    assert all(record.turn(number).story for number in range(1, record.turns + 1))
