import itertools
from fractions import Fraction
from pathlib import Path

import pytest

from kwatlab import KwatlabError, Qwinto, QwintoCards, Record, Sheet, load, play
from kwatlab.games import saves
from kwatlab.games.qwinto import odds
from kwatlab.games.qwinto.dice_game import DiceTable
from kwatlab.games.qwinto.layout import Cell
from kwatlab.games.qwinto.state import Phase, Reshuffled

SAMPLES = Path(__file__).parents[1] / "samples"
_ = None


def dealt(square, *hands):
    return Record(QwintoCards(len(hands))).play(square, *hands)


def test_one_reroll_of_the_same_dice():
    record = Record(Qwinto()).play("purple 2 red 3")
    assert record.state.faces == (3, 2)
    assert record.game.choices(record.state) == ("keep", "reroll")
    record = record.play("reroll 6 6")
    assert record.state.call == (12, ("red", "purple"))
    with pytest.raises(KwatlabError):
        record.play("reroll")


def test_entries_stay_secret_until_everyone_has_chosen():
    record = Record(Qwinto(3), ["Ann", "Bo", "Cy"]).play("red 4, red cell 2, pass")
    assert record.game.view(record.state, 2).entries == ()
    assert record.state.sheets == (Sheet(),) * 3
    assert record.turn(1).story == "Ann rolls red: 4."
    record = record.play("r3")
    assert record.turn(1).story.endswith("red cell 2. Bo passes. Cy writes 4 in red cell 3.")
    assert record.game.mover(record.state) == 1


@pytest.mark.parametrize(
    ("game", "moves", "message"),
    [
        (Qwinto(), "red 4, yellow cell 1", "Turn 1: 4 cannot go in yellow cell 1: .* red only"),
        (Qwinto(), "red 4, r2, red 3, r5", "Turn 2: 3 cannot go in red cell 5: a row must rise"),
        (Qwinto(2), "red 4, pass", "active player cannot pass"),
        (Qwinto(2), "red 4, miss, miss", "Only the active player"),
        (Qwinto(must_write=True), "red 4, miss", "must write"),
        (Qwinto(), "red 7", "1 number from 1 to 6"),
        (Qwinto(), "red red", "not a choice of dice"),
        (Qwinto(), "red 1, miss," * 4 + "red", "game is over"),
    ],
)
def test_illegal_moves_are_explained(game, moves, message):
    with pytest.raises(KwatlabError, match=message):
        Record(game).play(moves)


def test_everyone_finishes_the_turn_of_a_fourth_miss():
    record = Record(Qwinto(2)).play("red 1, miss, pass," * 6 + "red 6, miss, red cell 5")
    assert record.result.scores == (-20, -14)
    assert record.turn(7).story.endswith("has four misses. Player 2 wins with -14 points!")


def test_two_full_rows_end_the_game_and_a_tie_is_shared():
    sheet = Sheet(red=list(range(10, 19)), yellow=[_, *range(2, 10)])
    game, state = Qwinto(2), DiceTable((sheet, sheet), 0, Phase.WRITE, ("yellow",), (1,))
    for _seat in range(2):
        state = game.apply(state, Cell("yellow", 0)).state
    assert (game.result(state).winners, game.result(state).scores) == ((0, 1), (27, 27))


@pytest.mark.parametrize(
    ("move", "call"),
    [
        ("red 3 on A", (3 + 2 + 4, ("red", "yellow"))),
        ("purple 6 on B", (6 + 1 + 5, ("red", "purple"))),
        ("red 3 on A and grey 3 on B", (3 + 3 + 5, ("red", "purple"))),
        ("g3 b + r3 a", (3 + 3 + 4, ("red",))),
    ],
)
def test_the_last_card_and_its_neighbours_are_announced(move, call):
    record = dealt("red 1, yellow 2, grey 4, purple 5", "red 3, grey 3, purple 6")
    assert record.play(move).state.call == call


@pytest.mark.parametrize(
    "move", ["r3 a + g3 d", "r3 a + g3 a", "r3 a + p6 b", "r3 a + r3 b", "y6 a"]
)
def test_other_plays_are_refused(move):
    with pytest.raises(KwatlabError, match=r"second card|active player's hand"):
        dealt("red 1, yellow 2, grey 4, purple 5", "red 3, grey 3, purple 6").play(move)


@pytest.mark.parametrize(
    ("move", "cause"), [("g3 a", "All three cards are grey"), ("r-2 a", "is 0")]
)
def test_a_void_call_is_a_miss_and_nobody_writes(move, cause):
    record = dealt("r1, g0, g2, p5", "g3, r-2, p6", "y1, y2, y3").play(move, "draw y6")
    assert [sheet.misses for sheet in record.state.sheets] == [1, 0]
    assert cause in record.turn(1).story
    assert (record.turns, len(record.state.hands[0])) == (1, 3)


def test_alone_the_deck_is_played_once():
    records = [play(QwintoCards(), seed=seed) for seed in range(8)]
    events = [event for record in records for step in record.steps for event in step.events]
    assert Reshuffled() not in events
    last = next(record for record in records if not record.state.sheets[0].ends_game)
    assert (last.state.pile, last.state.hands) == ((), ((),))
    assert "The last card is played." in last.story()


def test_the_covered_cards_are_reshuffled_and_only_they_can_be_drawn():
    record = play(QwintoCards(4), seed=1)
    at = next(n for n, step in enumerate(record.steps) if Reshuffled() in step.events)
    before, after = record.steps[at - 1].state, record.steps[at].state
    assert not before.pile
    assert set(after.pile) >= set(before.covered)
    assert len(after.pile) + sum(map(len, after.hands)) == 28
    view = record.game.view(after, 0)
    assert set(odds.next_draw(view)) == set(after.pile) < set(view.unseen)


def test_the_chance_of_five_or_six():
    chances = [odds.chance_of({5, 6}, dice, reroll=True) for dice in (1, 2, 3)]
    assert chances == [Fraction(5, 9), Fraction(7, 16), Fraction(104, 729)]
    assert (odds.totals(3).weights[9], odds.totals(3).weights[10]) == (25, 27)


def test_the_odds_agree_with_counting_every_pair_of_rolls():
    sheet = Sheet(red=[3, _, 6, 7, 8, _, 11, 13, _], yellow=[1, 2, 4, 5, 6, 9, _, 12, 14])
    colours, cell = ("red", "yellow"), Cell("red", 1)
    places = [sheet.places(a + b, colours) for a in range(1, 7) for b in range(1, 7)]
    pairs = [first + second for first, second in itertools.product(places, repeat=2)]
    assert odds.chance_to_write(sheet, colours) == Fraction(sum(map(bool, places)), 36)
    assert odds.chance_to_write(sheet, colours, reroll=True) * 36**2 == sum(map(bool, pairs))
    twice = odds.chance_of(sheet.values(cell), len(colours), reroll=True)
    assert twice * 36**2 == sum(cell in pair for pair in pairs)


def test_simple_averages_at_least_35_alone():
    assert sum(play(Qwinto(), "simple", seed=n).result.scores[0] for n in range(150)) >= 35 * 150


@pytest.mark.parametrize(("name", "scores"), [("qwinto", (73, 78)), ("qwinto-cards", (44, 44))])
def test_the_first_saves_still_open(name, scores):
    assert load(SAMPLES / f"{name}-save-v1.json").result.scores == scores


def test_a_card_drawn_twice_in_a_save_is_named():
    text = saves.dumps(dealt("r1, g0, g2, p5", "g3, r-2, p6")).replace("purple 6", "red 1")
    with pytest.raises(KwatlabError, match="damaged: Turn 1: “red 1” cannot be drawn"):
        saves.loads(text)
