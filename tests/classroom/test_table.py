import json
from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from pathlib import Path
from random import Random
from threading import Event

import pytest

from kwatlab import Kwat, Qwinto, QwintoCards, Record
from kwatlab.classroom.tables import stored
from kwatlab.classroom.tables.table import PACE, Options
from kwatlab.core.errors import BadFile, BadSetting, IllegalMove
from kwatlab.core.registry import BOTS
from kwatlab.games.kwat.bots import passer
from kwatlab.games.kwat.dice import Acting
from tests.support.small_games import FirstSix, Pig
from tests.support.tables import play_one, play_out, seated, wait

SAMPLE = Path(__file__).parents[1] / "samples/table-v1.json"
ONLY_OYO_LI = {"acting_weights": (1, 0, 0, 0, 0, 0), "counting_weights": (0, 0, 1, 0, 0, 0)}


def writing(*bots, **options):
    """Three at Qwinto, with a total that all may write."""
    table, clock = seated(Qwinto(3), *bots, **options)
    table.move(0, "roll red yellow purple")
    table.move(0, "keep")
    return table, clock


@pytest.mark.parametrize(
    ("game", "bots"),
    [
        (Kwat(3), ["passer"]),
        (Kwat(3, tokens=2, together=False), ["roller"]),
        (Qwinto(3), ["simple"]),
        (QwintoCards(3), ["simple"]),
        (Pig(2, 20), ["random"]),
        (FirstSix(), []),
    ],
)
def test_a_game_ends_even_if_the_server_restarts_after_every_change(game, bots):
    (table, clock), rng = seated(game, *bots, awatese=True), Random(2)
    while not table.record.result:
        play_one(table, clock, rng)
        seed = rng.randrange(10**6)
        back = stored.loads(
            json.dumps(stored.stored_facts(table)), type(game), seed=seed, thread=None, now=clock
        )
        for fact in ("record", "entries", "uncalled", "waiting_for", "moment", "options"):
            assert getattr(back, fact) == getattr(table, fact)
        assert back.seat_of("key Ann") == 0
        assert not any(player.here for player in back.players)
        table = back


def test_the_first_version_of_a_stored_table_opens():
    table = stored.loads(SAMPLE.read_text(encoding="utf-8"))
    assert (table.seat_of("key Bo"), table.options.clock, table.waiting_for) == (1, 30, [0, 2])
    assert str(table.entries[1]) == "red cell 5"
    assert table.players[0].stood_in_for


@pytest.mark.parametrize(
    "damage", [{"entries": {"7": "pass"}}, {"entries": {"0": "pass"}}, {"players": 3}, {"saved": 1}]
)
def test_a_damaged_table_is_refused(damage):
    with pytest.raises(BadFile, match="stored table is damaged"):
        stored.loads(json.dumps(json.loads(SAMPLE.read_text(encoding="utf-8")) | damage))


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_entries_count_in_any_order_and_stay_out_of_the_record_until_all_are_in(order):
    table, _ = writing()
    before, moment, entries = table.record, table.moment, ["red 2", "pass", "purple 7"]
    for done, seat in enumerate(order):
        assert (table.record, table.moment) == (before, moment)
        assert table.waiting_for == sorted(order[done:])
        table.move(seat, entries[seat])
    assert table.record == before.play(*entries)


def test_a_hidden_entry_can_be_taken_back_until_the_last_is_in():
    table, _ = writing()
    before = table.record
    table.move(1, "red 1")
    table.take_back(1)
    assert table.waiting_for == [0, 1, 2]
    for seat, entry in enumerate(["miss", "red 2", "pass"]):
        table.move(seat, entry)
    with pytest.raises(IllegalMove, match="no hidden choice"):
        table.take_back(1)
    assert table.record == before.play("miss, red 2, pass")


@pytest.mark.parametrize(
    ("game", "earlier", "seat", "text", "message"),
    [
        (Kwat(3), [], 1, "roll", "not your turn"),
        (Kwat(3), [], 0, "oyo nanarą", "The table rolls"),
        (Kwat(3, together=False), [], 0, "oyo", "The table rolls"),
        (Kwat(3, pass_limit=0), [], 0, "pass", "not allowed at this table"),
        (Qwinto(3), [], 0, "red 6 purple 6", "The table rolls"),
        (Qwinto(3), ["roll red"], 0, "reroll 6", "The table rolls"),
        (Qwinto(3), ["roll red"], 1, "red 1", "not your turn"),
        (Qwinto(3), ["roll red"], 0, "yellow 1", "for red only"),
        (Qwinto(3), ["roll red", "keep"], 0, "pass", "cannot pass"),
        (Qwinto(3), ["roll red", "keep"], 2, "miss", "Only the active player"),
        (Qwinto(3), ["roll red", "keep"], 0, "red 1, pass, pass", "not a cell"),
        (QwintoCards(3), [], 0, "draw red 3", "not a play"),
    ],
)
def test_a_seat_makes_only_its_own_legal_move(game, earlier, seat, text, message):
    table, _ = seated(game)
    for move in earlier:
        table.move(0, move)
    before = json.dumps(stored.stored_facts(table)), table.revision
    with pytest.raises(IllegalMove, match=message):
        table.move(seat, text)
    assert (json.dumps(stored.stored_facts(table)), table.revision) == before


def test_bots_move_at_a_pace_that_people_can_follow():
    table, clock = seated(Kwat(3), "passer", "passer")
    changes = []
    table.on_change = lambda: changes.append(table.record.turns)
    table.move(0, "pass")
    for _ in range(6):
        wait(table, clock, 0.6 * PACE)
    assert changes == [1, 2, 3]
    assert table.waiting_for == [0]


def test_the_last_person_to_write_does_not_wait_for_bots():
    table, _ = writing("simple", "simple")
    table.move(0, "miss")
    table.tick()
    assert table.record.turns == 1


def test_a_slow_bot_holds_up_no_tick(monkeypatch):
    may_answer = Event()
    monkeypatch.setitem(BOTS["kwat"], "best", lambda asked: may_answer.wait(60) and passer(asked))
    with ThreadPoolExecutor(1) as thread:
        table, clock = seated(Kwat(2), "best", thread=thread)
        table.move(0, "pass")
        wait(table, clock)
        turns = table.record.turns
        may_answer.set()
    table.tick()
    assert (turns, table.record.turns) == (1, 2)


def test_the_default_bot_plays_for_one_that_fails(monkeypatch, caplog):
    monkeypatch.setitem(BOTS["kwat"], "best", lambda asked: 1 / 0)
    table, clock = seated(Kwat(2), "best")
    table.move(0, "pass")
    wait(table, clock)
    assert table.record.moves[1] == "roll"
    assert "A bot failed" in caplog.text


def test_the_clock_puts_a_bot_in_for_the_slow_alone_until_they_are_back():
    table, clock = writing(clock=20)
    table.move(0, "miss")
    table.move(2, "pass")
    table.set_here("key Bo", False)
    wait(table, clock, 19)
    assert (table.waiting_for, table.seconds_left(1)) == ([1], 1)
    wait(table, clock, 1)
    assert [one.stood_in_for for one in table.players] == [False, True, False]
    assert (table.record.turns, table.players[1].stand_in_moves) == (1, 1)
    clock.seconds += 1
    table.set_here("key Bo", True)
    wait(table, clock, 19)
    assert (table.waiting_for, table.players[1].stood_in_for) == ([1], False)


def test_without_a_clock_the_table_waits_until_the_host_puts_a_bot_in():
    table, clock = seated(Kwat(2))
    table.set_here("key Ann", False)
    wait(table, clock, 10**6)
    assert not table.record.moves
    table.stand_in(0)
    table.tick()
    assert table.record.turns == 1


def test_in_awatese_the_tokens_wait_for_the_right_words():
    table, clock = seated(Kwat(2, **ONLY_OYO_LI), "roller", awatese=True)
    table.move(0, "roll")
    wait(table, clock)
    for seat, words, message in [
        (0, "rahi łi", r"rahi is another face \(r\). Look at the acting die"),
        (0, "oyo mwi", r"mwi is another face \(one dot\). Look at the counting die"),
        (0, "oyo", "Call the counting die too"),
        (1, "oyo łi", "no roll to call"),
    ]:
        with pytest.raises(IllegalMove, match=message):
            table.call(seat, words)
    with pytest.raises(IllegalMove, match="Call your roll"):
        table.move(0, "roll")
    assert (table.record.state.hands, table.roll_to_call.acting) == ((5, 5), Acting.OYO)
    table.call(0, "oyo li")
    assert table.record.state.hands == (8, 5)


def test_a_stand_in_calls_the_roll_that_was_left_on_the_table():
    table, clock = seated(Kwat(2), awatese=True, clock=5)
    table.move(0, "roll")
    thrown = table.uncalled
    wait(table, clock, 5)
    assert table.record.moves[1:] == (thrown,)


def test_a_challenge_gives_every_table_the_same_dice():
    tables = [seated(Qwinto(challenge=7), seed=seed)[0] for seed in (1, 2)]
    for table in tables:
        table.move(0, "roll red yellow purple")
        table.move(0, "reroll")
    assert tables[0].record == tables[1].record
    assert len(tables[0].record.moves) == 4


def test_another_game_starts_when_all_who_are_here_want_it_and_the_next_player_starts():
    table, clock = seated(Kwat(4), "roller")
    with pytest.raises(IllegalMove):
        table.ask_again(0)
    play_out(table, clock, Random(1))
    ended = table.moment
    table.set_here("key Cy", False)
    table.ask_again(0)
    assert table.record.result
    table.ask_again(1)
    names, bots = ["Bo", "Cy", "Bot 1", "Ann"], [None, None, "roller", None]
    assert table.record == Record(Kwat(4), names, bots=bots)
    assert (table.seat_of("key Ann"), table.moment > ended) == (3, True)


def test_bad_options_and_bots_are_refused():
    with pytest.raises(BadSetting, match="from 5 to 600"):
        Options(clock=1)
    with pytest.raises(BadSetting, match="A bot must be"):
        seated(Kwat(2), "simple")
