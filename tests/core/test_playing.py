import random
from dataclasses import FrozenInstanceError, dataclass

import pytest

from kwatlab import Distribution, Kwat, KwatlabError, Record, Step, play


def test_a_seed_repeats():
    assert play(Kwat(), seed=5) == play(Kwat(), seed=5) != play(Kwat(), seed=6)


def test_without_a_seed_games_differ_even_if_the_global_generator_is_seeded():
    def game():
        random.seed(0)
        return play(Kwat(players=12)).moves

    assert game() != game()


def test_a_passer_passes_whenever_it_may_and_a_roller_never():
    record = play(Kwat(players=2, tokens=50), "passer,roller", seed=1)
    passed = ["passes" in record.turn(n).story for n in range(1, 9)]
    assert passed == [True, False, True, False, True, False, False, False]


def test_play_stops_for_a_person_and_goes_on_from_a_record():
    record = play(Record(Kwat()).play("zerą"), "human,passer,passer")
    assert (record.turns, record.state.seat) == (3, 0)


def test_a_function_is_a_bot():
    def cautious(decision):
        rich = decision.view.hands[decision.seat] > 4
        return Distribution(["pass" if rich and "pass" in decision.choices else "roll"])

    record = play(Kwat(), cautious, seed=1)
    assert "passes" in record.turn(1).story
    assert record.result


@pytest.mark.parametrize(
    ("bots", "cause"),
    [
        ("clever", "roller, passer, best, reply or human"),
        ("roller,passer", "each of the 3"),
        (lambda decision: "roll", "must return a Distribution"),
        (lambda decision: Distribution(["fly"]), "fly"),
    ],
)
def test_a_bad_bot_is_named(bots, cause):
    with pytest.raises(KwatlabError, match=cause):
        play(Kwat(), bots)


def test_a_game_that_cannot_end_is_reported(monkeypatch):
    monkeypatch.setattr("kwatlab.core.playing.MOST_MOVES", 500)
    with pytest.raises(KwatlabError, match="may never end"):
        play(Kwat(pass_limit=None), "passer")


def test_a_step_is_frozen_so_a_frozen_dataclass_can_extend_it():
    @dataclass(frozen=True)
    class Noted(Step):
        note: str = ""

    assert Noted(1, note="x").state == 1
    with pytest.raises(FrozenInstanceError):
        Step(1).state = 2
