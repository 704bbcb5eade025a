import copy
import json
from dataclasses import dataclass
from random import Random

import pytest

from kwatlab import CHANCE, D6, Game, Kwat, Qwinto, QwintoCards, Result, Step
from kwatlab.core.errors import IllegalMove
from kwatlab.games import saves
from kwatlab.games.qwinto.cards import DECK
from kwatlab.games.qwinto.state import Reshuffled
from kwatlab.widgets.hosts import as_text
from kwatlab.widgets.table.boards import review_board, seat_board_type
from tests.support.small_games import Pig
from tests.support.tables import play_one, play_out, seated, wait

# A new action fails `test_every_action_is_tried` until it has a line here.
QUESTIONS = [
    ("open", {"link": "seed=1&players=2", "stored": None}),
    ("odds", {"shown": True}),
    ("catch up", {}),
    ("journal", {}),
    ("link", {}),
    ("undo", {}),
    ("start blank", {}),
    ("reopen", {"stored": "{}", "piece": {}}),
    ("save", {}),
    ("why", {"cell": 4}),
    ("take over", {}),
    ("play again", {}),
    ("call", {"words": "kwąt"}),
    ("move", {"text": "draw red 3"}),
    ("move", {"text": "red 6 yellow 6 purple 6"}),
    ("move", {"text": "xahąx"}),
]
STEPPERS_ACTIONS = ["go", "advance", "branch", "restart", "hand", "hint", "review", "load"]


@dataclass(frozen=True)
class SecretDice(Game):
    """Each is dealt a secret die, and then each names a secret number. The highest sum wins."""

    players: int = 2

    def start(self):
        return ()

    def mover(self, state):
        return (CHANCE, CHANCE, 0, 1, None)[len(state)]

    def choices(self, state):
        return (1, 2, 3)

    def chances(self, state):
        return D6

    def advance(self, state, move):
        return Step((*state, move), (f"It is {move}.",), ends_turn=len(state) > 0)

    def result(self, state):
        return Result((int(sum(state[1::2]) > sum(state[::2])),)) if len(state) == 4 else None

    def view(self, state, seat):
        return state[seat::2]


def board_at(table, seat):
    key = None if seat is None else table.players[seat].key
    return seat_board_type(table.game)(table, key)


def send(board, action, **arguments):
    request = {"action": action, "arguments": arguments, "revision": board.scene["revision"]}
    return board.receive(json.dumps(request))


def all_that_is_sent(table, seat, questions=QUESTIONS):
    """The kit, and the reply and scene after each question, none of which may make a move."""
    board, before = board_at(table, seat), (table.record, dict(table.entries))
    sent = [board.kit, board.scene]
    for action, arguments in questions:
        sent += [send(board, action, **arguments), board.scene]
    assert (table.record, table.entries) == before
    assert not any("went wrong" in reply.get("error", "") for reply in sent)
    return sent


def twin(table, moves, entries):
    other = copy.copy(table)
    other.resume(table.record.after(0).extend(moves), entries)
    return other


def with_other_secrets(table, seat, rng):
    """The table had the unseen cards been drawn otherwise, and the others entered otherwise."""
    moves, steps, state = [*table.record.moves], table.record.steps, table.record.state
    if isinstance(table.game, QwintoCards):
        shuffled = max((n for n, s in enumerate(steps, 1) if Reshuffled() in s.events), default=0)
        others = [card for one, hand in enumerate(state.hands) if one != seat for card in hand]
        # Everyone knows which cards the pile was made from, but not which of them were drawn.
        hidden = [*state.pile, *(card for card in others if card in moves[shuffled:])]
        swap = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
        moves[shuffled:] = [swap.get(move, move) for move in moves[shuffled:]]
    entries = {
        one: entry if one == seat else rng.choice(table.choices(one))
        for one, entry in table.entries.items()
    }
    return twin(table, moves, entries)


def test_every_action_is_tried():
    games = Kwat(), Qwinto(), QwintoCards(), Pig()
    actions = {name for game in games for name in seat_board_type(game)._actions}
    assert actions == {name for name, _ in QUESTIONS} | {"take back"}


@pytest.mark.parametrize("game", [Qwinto(3), QwintoCards(2)], ids=lambda game: game.name)
def test_all_that_a_seat_is_sent_is_the_same_whatever_the_others_hide(game):
    (table, clock), rng = seated(game, counts_cards=True, seed=5), Random(1)
    differences = 0
    while not table.record.result:
        for seat in (*range(game.players), None):
            other = with_other_secrets(table, seat, rng)
            if (other.record, other.entries) != (table.record, table.entries):
                differences += 1
                assert all_that_is_sent(other, seat) == all_that_is_sent(table, seat)
        play_one(table, clock, rng)
    assert differences > 20


def test_a_refused_play_does_not_tell_where_its_card_is():
    table, _ = seated(QwintoCards(2))
    board, own = board_at(table, 0), table.record.state.hands[0]
    errors = {
        send(board, "move", text=f"{card} on A")["error"].replace(str(card), "")
        for card in DECK
        if card not in own
    }
    assert len(errors) == 1


def test_a_seat_sees_its_own_hand_and_a_shared_screen_none():
    table, _ = seated(QwintoCards(2))
    scenes = [board_at(table, seat).scene for seat in (0, 1, None)]
    assert [scene["hand"] for scene in scenes] == [*table.record.state.hands, ()]
    assert [bool(scene["plays"]) for scene in scenes] == [True, False, False]


def test_cards_are_counted_only_at_a_table_that_chose_it():
    for counts in (False, True):
        board = board_at(seated(QwintoCards(2), counts_cards=counts)[0], 0)
        send(board, "odds", shown=True)
        assert bool(board.scene["odds"]) == board.scene["offersOdds"] == counts


@pytest.mark.parametrize("seat", [1, None])
def test_any_games_secrets_stay_on_the_server(seat):
    table, _ = seated(SecretDice())
    for made in (2, 3):
        one, other = (twin(table, moves[:made], {}) for moves in ([6, 4, 1], [2, 4, 3]))
        assert all_that_is_sent(one, seat) == all_that_is_sent(other, seat)


def test_a_challenges_number_is_never_sent():
    table, clock = seated(Qwinto(challenge=987_654), rematch=False)
    sent = all_that_is_sent(table, 0)
    play_out(table, clock, Random(1))
    assert "987654" not in json.dumps(sent + all_that_is_sent(table, 0))


@pytest.mark.parametrize(
    "game", [Kwat(2, tokens=3, together=False), Pig(2, 10)], ids=lambda game: game.name
)
def test_no_message_forces_a_roll_steps_back_or_moves_for_another(game):
    (table, clock), rng = seated(game, awatese=True), Random(3)
    tried = [*QUESTIONS, *((action, {}) for action in STEPPERS_ACTIONS)]
    out_of_turn = [("move", {"text": "roll"}), ("call", {"words": "zerą"}), ("take back", {})]
    while not table.record.result:
        for seat in (*range(game.players), None):
            all_that_is_sent(table, seat, tried + out_of_turn * (seat not in table.waiting_for))
        play_one(table, clock, rng)
    assert table.record.turns > 2


def test_entries_sent_in_the_same_instant_all_count_and_each_sees_only_their_own():
    table, _ = seated(Qwinto(3))
    table.move(0, "roll red")
    table.move(0, "keep")
    boards, total = [board_at(table, seat) for seat in range(3)], table.record.state.call.total
    assert "error" not in send(boards[2], "move", text="red 3")
    assert "error" not in send(boards[0], "move", text="red 1")
    scene = boards[0].scene
    assert (scene["waiting"], scene["entered"], scene["entry"]) == ([1], "red cell 1", None)
    assert [sheet["score"] for sheet in scene["sheets"]] == [1, 0, 0]
    send(boards[1], "move", text="red 2")
    assert [sheet["values"][:3] for sheet in boards[1].scene["sheets"]] == [
        [total, None, None],
        [None, total, None],
        [None, None, total],
    ]


def test_a_tap_on_a_position_that_has_passed_does_nothing():
    table, clock = seated(Kwat(2), "passer")
    tab, other_tab = board_at(table, 0), board_at(table, 0)
    send(tab, "move", text="pass")
    wait(table, clock)
    assert send(other_tab, "move", text="pass")["stale"]
    assert table.record.turns == 2


def test_an_illegal_move_gets_a_plain_message_and_the_game_goes_on():
    table, _ = seated(Kwat(2))
    ann, bo, screen = (board_at(table, seat) for seat in (0, 1, None))
    assert "not your turn" in send(bo, "move", text="roll")["error"]
    assert "Play on your own phone" in send(screen, "move", text="roll")["error"]
    send(ann, "move", text="pass")
    send(bo, "catch up")
    assert bo.scene["announce"] == "Ann passes, with 2 passes left. Your turn."


def test_an_uncalled_roll_shows_its_faces_but_moves_no_token():
    table, _ = seated(Kwat(2, acting_weights=(1, 0, 0, 0, 0, 0)), awatese=True)
    board = board_at(table, 0)
    send(board, "move", text="roll")
    thrown, rolled = board.scene, table.roll_to_call
    assert (thrown["calling"]["acting"], thrown["table"]["journeys"]) == ("O", [])
    assert "oyo" not in thrown["story"] + thrown["announce"]
    send(board, "call", words=f"oyo {rolled.counting}")
    assert (board.scene["calling"], board.scene["throwId"]) == (None, thrown["throwId"])


@pytest.mark.parametrize(
    "game", [Kwat(4), Qwinto(4), QwintoCards(4), Pig(2, 20)], ids=lambda game: game.name
)
def test_scenes_stay_small_and_the_finished_game_can_be_saved_and_stepped_through(game):
    (table, clock), rng = seated(game), Random(1)
    board = board_at(table, 0)
    with pytest.raises(IllegalMove, match="when it is over"):
        review_board(table)
    while not table.record.result:
        assert "download" not in send(board, "save")
        assert len(as_text(board.scene)) < 8000
        play_one(table, clock, rng)
    saved = send(board, "save")["download"]["text"]
    assert saves.loads(saved, type(game))[0] == table.record
    stepper = review_board(table)
    assert stepper.kit["tablePage"] == "./"
    send(stepper, "go", turn=1)
    send(stepper, "branch")
    assert (stepper.record.turns, bool(table.record.result)) == (1, True)
