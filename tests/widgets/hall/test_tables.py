"""A class at its tables: the deal, latecomers, absences, pauses and restarts."""

import pytest

from kwatlab.classroom.hall.place import AWAY_SECONDS, REMATCH_SECONDS
from kwatlab.classroom.store import Store
from kwatlab.widgets.classroom.kinds import plan_for
from tests.support.hall import Class


def test_pupils_are_dealt_with_bots_spread_over_the_odd_seats(dealt):
    room = dealt(10)
    tables = [[seat["name"] for seat in table["seats"]] for table in room.seen()["tables"]]
    assert sorted(sum(name.startswith("Bot") for name in names) for names in tables) == [0, 1, 1]
    for pupil in room.store.pupils():
        scene = room.seen(pupil.id)
        assert scene["names"] == tables[scene["tableNumber"] - 1]
        assert scene["names"][scene["seat"]] == pupil.nickname


def test_nothing_is_dealt_to_an_empty_room_or_played_before_the_deal(tmp_path, page):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(plan_for("tables"))
    room = Class(store, page)
    assert "Nobody is here yet" in room.press("deal")["error"]
    room.join(1)
    assert room.seen(1)["tableNumber"] is None
    assert "no seat yet" in room.pages[1].send("move", text="roll")["error"]


def test_a_move_wakes_and_stores_its_own_table_alone(dealt):
    room = dealt(12)
    mover, before = room.movers()[0], room.store.kept(room.live.id)
    place = room.hall.place_of(mover)
    room.woken.clear()
    room.move(mover, "pass")
    after = room.store.kept(room.live.id)
    assert room.woken == set(place.pupils) - {mover}
    assert [key for key in after if after[key] != before[key]] == [f"table {place.number}"]


def test_latecomers_take_bots_seats_and_then_get_a_table(dealt):
    room = dealt(3, tokens=20)
    while room.hall.places[0].table.record.turns < 4:
        room.move(room.movers()[0], "pass") if room.movers() else room.live.run(2)
    moves = room.hall.places[0].table.record.moves
    for late in (4, 5, 6):
        room.join(late)
        room.live.run(0)
    assert [room.seen(late)["tableNumber"] for late in (4, 5, 6)] == [1, 2, 2]
    assert room.hall.places[0].table.record.moves == moves != ()
    assert room.seen(4)["presence"] == ["here"] * 4
    assert room.hall.places[0].table.players[room.seen(4)["seat"]].stand_in_moves == 1


def test_a_bot_plays_for_someone_who_has_gone_until_they_are_back(dealt):
    room = dealt(2, players=2, clock=None)
    [gone] = room.movers()
    del room.pages[gone]
    room.live.run(AWAY_SECONDS - 1)
    assert room.seen(3 - gone)["presence"] == ["away", "here"]
    room.live.run(2)
    assert room.hall.places[0].table.record.turns == 1
    room.join(gone)
    room.live.run(0)
    assert room.seen(gone)["presence"] == ["here", "here"]


def test_time_stands_still_in_a_pause_and_at_an_empty_table(dealt):
    room = dealt(4)
    mover = room.movers()[0]
    room.press("pause", on=True)
    room.live.run(600)
    assert room.seen(mover)["paused"]
    assert "paused" in room.move(mover)["error"]
    room.press("pause", on=False)
    room.pages.clear()
    room.live.run(600)
    room.join(mover)
    room.live.run(1)
    assert room.seen(mover)["clock"]["left"] >= 42
    assert room.hall.places[0].table.record.moves == ()


@pytest.mark.parametrize("game", ["kwat", "qwinto", "qwinto-cards"])
def test_a_restarted_server_puts_everyone_back_and_counts_each_game_once(dealt, game):
    room = dealt(3, game=game, players=2)
    for _ in range(3):
        room.live.run(2)
        for pupil in room.movers()[:1]:
            room.move(pupil)
    again = Class(room.store, room.page, 3)
    again.live.run(0)
    for pupil in room.pages:
        assert again.seen(pupil) | {"clock": None} == room.seen(pupil) | {"clock": None}
    again.play_out()
    last = Class(room.store, room.page, 3)
    last.live.run(0)
    assert last.hall.games == again.hall.games
    assert last.screen("seats")["figures"][0]["value"] == "2"


def test_games_go_on_while_the_store_fails_and_are_stored_afterwards(dealt):
    room = dealt(4)
    room.store._db.execute("PRAGMA query_only=1")
    assert "error" not in room.move(room.movers()[0], "pass")
    assert "not stored" in room.seen()["trouble"]
    room.store._db.execute("PRAGMA query_only=0")
    room.live.run(0)
    assert not room.seen()["trouble"]
    assert Class(room.store, room.page).hall.places[0].table.record.turns == 1


def test_one_pupil_cannot_keep_a_table_from_playing_again(dealt):
    room = dealt(2, players=2, tokens=1)
    room.play_out()
    room.seen(1)
    room.pages[1].send("play again")
    room.live.run(REMATCH_SECONDS + 1)
    assert room.seen(2)["winners"] is None


def test_bots_finish_the_games_so_that_long_ones_count_and_then_new_tables_are_dealt(dealt):
    room = dealt(8)
    assert "moved on" in room.press("deal")["error"]
    room.press("finish")
    while room.hall.under_way:
        room.live.run(0)
    assert len(room.hall.games) == 2
    assert room.seen(1)["again"] is None
    assert "ended these games" in room.pages[1].send("play again")["error"]
    room.press("deal")
    assert room.seen(1)["winners"] is None
    assert room.seen(1)["presence"] == ["here"] * 4


def test_bots_finish_a_few_tables_at_a_time_so_that_no_page_waits_long(dealt):
    room = dealt(24, players=2)
    places = room.hall.places
    room.press("finish")
    before = [place.table.revision for place in places]
    room.live.run(0)
    assert 0 < sum(one.table.revision != was for one, was in zip(places, before, strict=True)) <= 8
    while room.hall.under_way:
        room.live.run(0)
    assert len(room.hall.games) == 12
