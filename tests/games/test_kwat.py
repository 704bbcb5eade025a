"""Each rule and each reading in docs/playing/rules.md."""

import json
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from kwatlab import Distribution, Kwat, KwatlabError, Record
from kwatlab.core.bots import policies
from kwatlab.core.policy import next_moves

REFERENCE = json.loads((Path(__file__).parent.parent / "samples/kwat-odds.json").read_text())


def step(turns, hands, pot=5, **rules):
    """The position and the last story, after turns from a given table with seat 0 to move."""
    game = Kwat(players=len(hands), **rules)
    state = replace(game.start(), hands=tuple(hands), pot=pot)
    for turn in turns.split(","):
        for move in game.read_moves(state, turn):
            last = game.apply(state, move)
            state = last.state
    return state, game.narrate(last.events, "ABCD")


@pytest.mark.parametrize(
    ("roll", "hands", "pot"),
    [
        ("oyo mwi", (5, 6, 9), 6),
        ("rahi řą", (2, 6, 9), 9),
        ("řąha łi", (1, 6, 12), 7),
        ("poryą łi", (7, 6, 6), 7),
        ("xahąx", (6, 9, 4), 7),
        ("zerą", (4, 6, 9), 7),
        ("oyo pełinat", (4, 6, 9), 7),
        # Half and all are measured on the pile that gives.
        ("oyo łam", (7, 6, 9), 4),
        ("rahi łam", (2, 6, 9), 9),
        ("poryą łam", (8, 6, 5), 7),
        ("poryą nanarą", (13, 6, 0), 7),
        # A counting face after xahąx or zerą is ignored.
        ("ZERA nanara", (4, 6, 9), 7),
    ],
)
@pytest.mark.parametrize("together", [True, False])
def test_what_each_roll_does(roll, hands, pot, together):
    state, _ = step(roll, [4, 6, 9], 7, together=together)
    assert (state.hands, state.pot, state.seat) == (hands, pot, 1)


def test_half_of_one_is_nothing():
    assert step("rahi łam", [1, 1])[0].hands == (1, 1)


def test_a_small_pile_gives_what_it_has():
    state, story = step("poryą łi", [4, 4, 2])
    assert state.hands == (6, 4, 0)
    assert story == "A rolls poryą łi and receives 2 tokens (all there is) from C. C is out."


def test_everyone_still_in_refills_an_emptied_pot():
    state, _ = step("oyo nanarą", [3, 0, 4, 1])
    assert (state.hands, state.pot) == ((7, 0, 3, 0), 3)


def test_paying_a_last_token_puts_a_player_out_but_never_the_taker():
    state, story = step("oyo mwi", [1, 1, 1], pot=1)
    assert state.hands == (1, 0, 0)
    assert story.endswith("everyone still in pays 1. B is out. C is out. A wins!")


def test_the_circle_closes():
    assert step("řąha mwi", [3, 4, 5, 0])[0].hands == (2, 4, 6, 0)
    state, _ = step("xahąx", [3, 0, 5, 7])
    assert (state.hands, state.seat) == ((5, 0, 7, 3), 2)


def test_with_revival_the_circle_stays_open():
    state, story = step("řąha mwi", [3, 4, 0], revive=True)
    assert (state.hands, story[-13:]) == ((2, 4, 1), "C is back in.")
    assert step("poryą łi", [3, 4, 0], revive=True)[0].hands == (3, 4, 0)
    state, _ = step("xahąx", [3, 4, 0], revive=True)
    assert (state.hands, state.seat) == ((4, 0, 3), 2)


def test_with_revival_the_out_pay_nothing_and_one_holder_ends_the_game():
    assert step("oyo nanarą", [3, 4, 0], revive=True)[0].pot == 2
    assert step("rahi nanarą", [3, 4, 0], revive=True)[1].endswith("B wins!")


def test_passes_belong_to_the_player_and_a_roll_resets_them():
    record = Record(Kwat(players=2, pass_limit=2)).play("pass, xahąx, pass, zerą")
    with pytest.raises(KwatlabError, match="2 passes in a row"):
        record.play("pass")
    assert record.play("zerą, zerą, pass").state.passes == (1, 0)


def test_passing_can_be_forbidden_or_unlimited():
    with pytest.raises(KwatlabError, match="not allowed at this table"):
        Record(Kwat(pass_limit=0)).play("pass")
    game = Kwat(pass_limit=None)
    assert Record(game).play(*["pass"] * 30).state == game.start()


def test_a_finished_game_takes_no_move():
    record = Record(Kwat(players=2)).play("rahi nanarą")
    assert record.result.winners == (1,)
    with pytest.raises(KwatlabError, match="game is over"):
        record.play("zerą")


@pytest.mark.parametrize(("tokens", "roller", "anyone"), [(3, 4, 6), (4, 2, 3), (15, 2, 3)])
def test_first_turn_odds(tokens, roller, anyone):
    assert Kwat(tokens=tokens).first_turn_odds() == {
        "roller_out": Fraction(roller, 36),
        "anyone_out": Fraction(anyone, 36),
    }


def test_weights_change_the_odds():
    game = Kwat(counting_weights=[1, 1, 1, 1, 5, 1])
    assert game.first_turn_odds()["roller_out"] == Fraction(1, 3) * Fraction(1, 2)
    with pytest.raises(KwatlabError, match="nanarą has weight 0"):
        Record(Kwat(counting_weights=[1, 1, 1, 1, 0, 1])).play("oyo nanarą")


def turn_outcomes(game, state, seated):
    def follow(move):
        made = game.apply(state, move)
        if made.ends_turn:
            return Distribution([made.state])
        return turn_outcomes(game, made.state, seated)

    return next_moves(game, state, seated).then(follow)


def test_both_ways_of_throwing_have_the_same_odds():
    game = Kwat(acting_weights=[3, 1, 2, 1, 1, 4], counting_weights=[1, 2, 0, 1, 5, 1])
    seated = policies(game, "roller")
    apart = turn_outcomes(replace(game, together=False), game.start(), seated)
    assert turn_outcomes(game, game.start(), seated) == apart


def test_one_die_can_be_thrown_and_then_the_other():
    half = Record(Kwat(together=False)).play("oyo")
    assert (half.turns, half.turn(1).story[-31:]) == (0, "The counting die says how many.")
    assert half.play("łam").state.hands == (7, 5, 5)
    with pytest.raises(KwatlabError, match="already shows oyo"):
        half.play("rahi łam")


@pytest.mark.parametrize("table", [t for t in REFERENCE["tables"] if t["players"] == 2])
def test_the_rules_give_the_reference_odds(table):
    game = Kwat(players=2, tokens=table["tokens"], pot=table["pot"])
    seated = policies(game, table["bots"])

    @cache
    def following(state):
        return [(after, float(p)) for after, p in turn_outcomes(game, state, seated).items()]

    live, win = {game.start(): 1.0}, [0.0, 0.0]
    while sum(live.values()) > 1e-10:
        previous, live = live, defaultdict(float)
        for state, mass in previous.items():
            for after, chance in following(state):
                if game.result(after):
                    win[after.seat] += mass * chance
                else:
                    live[after] += mass * chance
    assert win == pytest.approx(table["win"], abs=1e-9)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("oyo", "needs an amount"),
        ("łam", "acting die is read first"),
        ("łam oyo", "not one roll"),
        ("oyo łam xahąx", "comma between rolls"),
    ],
)
def test_half_a_roll_is_explained(text, cause):
    with pytest.raises(KwatlabError, match=cause):
        Record(Kwat()).play(text)


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ({"players": 1}, "from 2 to 40"),
        ({"players": 41}, "from 2 to 40"),
        ({"tokens": 0}, "tokens must be"),
        ({"tokens": 2.5}, "whole number"),
        ({"pot": 10**9}, "pot must be"),
        ({"pass_limit": -1}, "pass limit"),
        ({"revive": "yes"}, "true or false"),
        ({"acting_weights": [1]}, "6 weights"),
        ({"colour": "red"}, "not “colour”"),
    ],
)
def test_absurd_tables_are_refused(rules, cause):
    with pytest.raises(KwatlabError, match=cause):
        Kwat.from_rules(rules)


def test_a_position_draws_itself():
    assert "Seat 0 has 7, Seat 1 has 5" in Record(Kwat()).play("oyo łam").state._repr_svg_()
