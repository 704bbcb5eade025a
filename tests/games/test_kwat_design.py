"""Redesigned Kwąt: its rules against a second, plain writing of them, and what it refuses."""

import json
from dataclasses import replace
from fractions import Fraction
from random import Random

import pytest

from kwatlab import Kwat, Record, load, play, save
from kwatlab.core.checks import read_settings, write_setting
from kwatlab.core.errors import BadFile, BadSetting
from kwatlab.games.kwat.design import AMOUNTS, EFFECTS
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.narration import phrases
from tests.support.designs import ALL_IN, AllInOnBlank, random_designs, with_effects


def hands_and_pot_after(game, state, acting, counting):
    """The menu's words, carried out on a list with the pot at its end."""
    piles, me, pot = [*state.hands, state.pot], state.seat, game.players
    ring = [seat for seat in range(game.players) if game.revive or state.hands[seat]]
    right, left = ring[ring.index(me) - 1], ring[(ring.index(me) + 1) % len(ring)]
    effect, amount = game.effects[acting], game.amounts[counting]

    def pay(source, target):
        tokens = min(piles[source], {"half": piles[source] // 2, "all": 999}.get(amount, amount))
        piles[source] -= tokens
        piles[target] += tokens

    payments = {
        "take": [(pot, me)],
        "put": [(me, pot)],
        "give-right": [(me, right)],
        "get-right": [(right, me)],
        "give-left": [(me, left)],
        "get-left": [(left, me)],
        "collect": [(other, me) for other in ring if other != me],
    }
    for payment in payments.get(effect, ()):
        pay(*payment)
    if effect == "swap":
        piles[me], piles[right] = piles[right], piles[me]
    elif effect == "put-all":
        piles[me], piles[pot] = 0, piles[pot] + piles[me]
    elif effect == "piles-right":
        for place, seat in enumerate(ring):
            piles[ring[place - 1]] = state.hands[seat]
    if not piles[pot]:
        return [max(hand - 1, 0) for hand in piles[:-1]] + [sum(map(bool, piles))]
    return piles


def test_every_roll_does_what_the_menu_says():
    designs = random_designs(12, seed=1, players=4)
    assert {effect for game in designs for effect in game.effects.values()} == set(EFFECTS)
    assert {amount for game in designs for amount in game.amounts.values()} == set(AMOUNTS)
    for game in designs:
        record = play(game, seed=1)
        for turn in range(min(record.turns, 8)):
            state = record.after(turn).state
            for acting in Acting:
                for counting in Counting:
                    after = game.turn(state, game.roll(acting, counting)).state
                    expected = hands_and_pot_after(game, state, acting, counting)
                    assert [*after.hands, after.pot] == expected


def test_the_usual_table_is_written_as_it_was_released():
    spelt_out = Kwat(
        acting_effects="take,put,give-right,get-right,piles-right,nothing",
        counting_amounts=[1, 2, 3, "half", "all", 0],
        seat_tokens=[5, 5, 5],
    )
    assert spelt_out == Kwat()
    assert json.dumps(spelt_out.rules()) == (
        '{"players": 3, "tokens": 5, "pot": 5, "pass_limit": 3, "revive": false, "together": true, '
        '"acting_weights": [1, 1, 1, 1, 1, 1], "counting_weights": [1, 1, 1, 1, 1, 1]}'
    )


@pytest.mark.parametrize("players", [2, 3])
def test_a_design_survives_a_link_and_a_save(players, tmp_path):
    for game in random_designs(4, seed=2, players=players):
        typed = {rule: write_setting(value) for rule, value in game.rules().items()}
        assert Kwat.from_rules(read_settings(typed)) == game
        record = play(replace(game, together=False), seed=1)
        save(record, tmp_path / "game.json")
        assert load(tmp_path / "game.json") == record


@pytest.mark.parametrize(
    ("effect", "story"),
    [
        ("give-left", "Ann rolls zerą łi and gives 3 tokens to Bo."),
        ("get-left", "Ann rolls zerą łi and receives 2 tokens (all there is) from Bo. Bo is out."),
        ("collect", "Ann rolls zerą łi and collects 5 tokens from the others. Bo is out."),
        ("swap", "Ann rolls zerą: Ann and Cy swap piles."),
        ("put-all", "Ann rolls zerą and puts all (4 tokens) into the pot. Ann is out."),
    ],
)
def test_the_story_follows_the_design_and_never_fades(effect, story):
    game, names = with_effects(ZERA=effect, seat_tokens=(4, 2, 6)), ["Ann", "Bo", "Cy"]
    events = Record(game).play("zerą łi").turn(1).events
    assert game.narrate(events, names) == story
    assert Acting.ZERA not in [phrase.face for phrase in phrases(events, names)]


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ({"acting_effects": ["take"]}, "one for each of oyo"),
        ({"acting_effects": ["put"] * 5 + ["fly"]}, "effect of zerą must be take"),
        ({"counting_amounts": [1, 2, 3, 4, 5, 11]}, "amount of pełinat"),
        ({"counting_amounts": [True, [], 3, 4, 5, 6]}, "amount of mwi"),
        ({"seat_tokens": (1, 2)}, "each of the 3 players"),
        ({"seat_tokens": "1,0,2"}, "Each seat's tokens .* not “0”"),
        ({"acting_effects": ["swap", "nothing"] * 3}, "can never end"),
        ({"counting_amounts": [0, "half"] * 3}, "can never end"),
        ({"acting_effects": ["give-left"] * 6, "counting_amounts": [1] * 6}, "only go round"),
        (
            {"players": 40, "acting_effects": ["give-right"] * 6, "counting_amounts": [1] * 6},
            "only go round",
        ),
    ],
)
def test_a_bad_design_is_refused_by_name(rules, message):
    with pytest.raises(BadSetting, match=message):
        Kwat(**rules)


def test_only_designs_with_no_ending_are_refused():
    rng, refused = Random(3), 0
    for _ in range(60):
        effects, amounts = rng.sample(sorted(EFFECTS), 2) * 3, [rng.choice([1, 2, "half"])] * 6
        rules = {"tokens": 3, "pot": 2, "acting_effects": effects, "counting_amounts": amounts}
        # A subclass with rules of its own is not checked, so it can be searched to the end.
        unchecked = type("Unchecked", (Kwat,), {"result": lambda game, state: None})(2, **rules)
        seen = [unchecked.start()]
        for state in seen:
            if 0 not in state.hands:
                seen += {unchecked.outcome(state, r).state for r in unchecked.rolls} - set(seen)
        can_end = any(0 in state.hands for state in seen)
        try:
            Kwat(2, **rules)
        except BadSetting:
            refused += 1
            assert not can_end
        else:
            assert can_end
    assert 5 < refused < 55


@pytest.mark.parametrize("game", [ALL_IN, AllInOnBlank(), AllInOnBlank(together=False)])
def test_first_turn_odds_follow_the_rules(game):
    assert game.first_turn_odds() == {"roller_out": Fraction(2, 9), "anyone_out": Fraction(1, 4)}


def test_a_subclass_never_loads_as_plain_kwat(tmp_path):
    record = Record(AllInOnBlank()).play("zerą")
    save(record, tmp_path / "game.json")
    with pytest.raises(BadFile, match="AllInOnBlank"):
        load(tmp_path / "game.json")
    assert load(tmp_path / "game.json", game=AllInOnBlank).state.hands == (0, 5, 5)
