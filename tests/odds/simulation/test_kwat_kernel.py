import itertools
from dataclasses import replace
from random import Random

import numpy as np
import pytest

from kwatlab import Kwat
from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.state import Choice, Position
from kwatlab.odds.kwat.kernel import NUMBER, Tables
from kwatlab.odds.kwat.throws import Throws

THROWS = list(itertools.product(Acting, Counting))


def numbers(faces):
    return np.array([NUMBER[face] for face in faces], np.uint8)


def by_the_rules(game, state, throw, tries_to_pass):
    if tries_to_pass and Choice.PASS in game.choices(state):
        return game.apply(state, Choice.PASS).state
    return game.outcome(state, Roll.of(*throw)).state


def assert_same(tables, states):
    assert tables.hands.T.tolist() == [list(state.hands) for state in states]
    assert tables.passes.T.tolist() == [list(state.passes) for state in states]
    assert tables.pot.tolist() == [state.pot for state in states]


@pytest.mark.parametrize("revive", [False, True])
@pytest.mark.parametrize(("players", "total"), [(2, 11), (3, 7), (4, 5)])
def test_every_throw_in_every_position_of_small_tables(players, total, revive):
    game = Kwat(players, revive=revive)
    acting, counting = map(numbers, zip(*THROWS, strict=True))
    for hands in itertools.product(range(total), repeat=players):
        for seat in range(players if sum(hands) < total else 0):
            state = Position(hands, total - sum(hands), seat, (0,) * players)
            tables = Tables(game, state, len(THROWS))
            played = tables.turn(seat, acting, counting, tries_to_pass=False)
            has_turn = hands[seat] > 0 and game.mover(state) is not None
            assert played.tolist() == [has_turn] * len(THROWS)
            after = [by_the_rules(game, state, t, False) if has_turn else state for t in THROWS]
            assert_same(tables, after)


@pytest.mark.parametrize(
    "game",
    [
        Kwat(4, 10),
        Kwat(5, 50, pass_limit=1),  # 255 tokens, the most that bytes hold
        Kwat(5, 50, 6, pass_limit=0),
        Kwat(3, 15, revive=True, pass_limit=2),
        Kwat(6, 2, 1, revive=True, pass_limit=None),
        Kwat(40, 1000, 1000),
    ],
    ids=lambda game: f"{game.players}x{game.tokens}+{game.pot}",
)
def test_whole_games_match_move_for_move(game):
    rng, states = Random(1), [game.start()] * 12
    tables = Tables(game, game.start(), len(states))
    for tick in range(400):
        seat, tries_to_pass = tick % game.players, rng.random() < 0.4
        throws = rng.choices(THROWS, k=len(states))
        played = tables.turn(seat, *map(numbers, zip(*throws, strict=True)), tries_to_pass)
        assert played.tolist() == [game.mover(state) == seat for state in states]
        states = [
            by_the_rules(game, state, throw, tries_to_pass) if moved else state
            for state, throw, moved in zip(states, throws, played, strict=True)
        ]
        assert_same(tables, states)
        assert tables.running().tolist() == [game.result(state) is None for state in states]


def test_a_full_byte_is_halved_and_moved_whole():
    game = Kwat(2)
    state = replace(game.start(), hands=(253, 1), pot=1)
    tables = Tables(game, state, len(THROWS))
    tables.turn(0, *map(numbers, zip(*THROWS, strict=True)), tries_to_pass=False)
    assert_same(tables, [by_the_rules(game, state, throw, False) for throw in THROWS])


class EveryTicket:
    """Raw bits that run through all the tickets, then give only the first."""

    def __init__(self, ticket):
        self.words = np.arange(1 << 16).astype(ticket).view("<u8")

    def random_raw(self, count):
        words, self.words = np.resize(self.words, count), np.zeros(1, "<u8")
        return words


@pytest.mark.parametrize(
    ("weights", "ticket"),
    [((1,) * 6, "<u1"), ((0, 3, 0, 1, 2, 0), "<u1"), ((1000, 1, 0, 999, 7, 1000), "<u2")],
)
def test_faces_share_the_tickets_exactly_by_weight(weights, ticket):
    faces = np.bincount(Throws(weights, EveryTicket(ticket)).take(1 << 16), minlength=7)[1:]
    share = faces[3] // weights[3]
    redrawn = faces - share * np.array(weights)
    first_face = np.flatnonzero(weights)[0]
    assert np.flatnonzero(redrawn).tolist() == [first_face]
    assert 0 < redrawn[first_face] < 0.04 * (1 << 16)
