import pytest

from kwatlab import Qwinto, QwintoCards, Record, advise, play
from kwatlab.core.errors import BadFile, BadSetting, IllegalMove
from kwatlab.games import saves
from kwatlab.games.qwinto.challenge import face
from kwatlab.games.qwinto.layout import COLOURS
from kwatlab.games.qwinto.state import Card, Thrown


def test_a_face_depends_only_on_the_turn_the_colour_and_which_roll_it_is():
    seen, throws = {}, 0
    for seed in range(20):
        record = play(Qwinto(challenge=7), "random", seed=seed)
        for turn in range(1, record.turns + 1):
            for event in record.turn(turn).events:
                if isinstance(event, Thrown):
                    for colour, shown in zip(event.colours, event.faces, strict=True):
                        assert seen.setdefault((turn, colour, event.again), shown) == shown
                        throws += 1
    assert throws > 4 * len(seen)
    assert all(face(7, *die) == shown for die, shown in seen.items())


def test_a_challenges_dice_are_fair_and_independent():
    rolls = [
        (face(challenge, turn, colour, False), face(challenge, turn, colour, True))
        for challenge in range(1, 61)
        for turn in range(1, 21)
        for colour in COLOURS
    ]
    counts = [rolls.count((a, b)) for a in range(1, 7) for b in range(1, 7)]
    # Chi-squared with 35 degrees of freedom passes 67 once in a thousand.
    assert sum((count - 100) ** 2 / 100 for count in counts) < 67


def test_cards_come_in_one_order_however_they_are_played():
    def draws(challenge, bot):
        moves = play(QwintoCards(challenge=challenge), bot, seed=1).moves
        return [move for move in moves if isinstance(move, Card)]

    tidy, careless = draws(7, "simple"), draws(7, "random")
    shared = min(len(tidy), len(careless))
    assert shared > 10
    assert tidy[:shared] == careless[:shared] != draws(8, "simple")[:shared]


def test_the_coach_does_not_look_ahead_in_a_challenge():
    assert advise(Record(Qwinto(challenge=7))) == advise(Record(Qwinto()))


def test_a_challenge_cannot_be_forced_or_tampered_with():
    wrong = face(7, 1, "red", False) % 6 + 1
    with pytest.raises(IllegalMove, match="rolls are fixed"):
        Record(Qwinto(challenge=7)).play(f"red {wrong}")
    saved = saves.dumps(play(QwintoCards(challenge=7)))
    with pytest.raises(BadFile, match="fixed order"):
        saves.loads(saved.replace('"challenge": 7', '"challenge": 8'))


@pytest.mark.parametrize(
    "rules", [{"challenge": 0}, {"challenge": "x"}, {"challenge": 7, "players": 2}]
)
def test_a_challenge_is_a_number_for_one_player(rules):
    with pytest.raises(BadSetting, match="challenge"):
        Qwinto(**rules)
