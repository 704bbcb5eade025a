import json
import os
from pathlib import Path

import pytest

from kwatlab import Kwat, Qwinto, QwintoCards
from kwatlab.classroom.friends import store
from kwatlab.classroom.friends.lobby import Lobby, for_friends, table_sizes, with_seats
from kwatlab.core.errors import KwatlabError

SAMPLE = Path(__file__).parents[1] / "samples/lobby-v1.json"


def lobby_of(game, *names):
    lobby = Lobby(game)
    for name in names:
        lobby.sit(f"key of {name}", name)
    return lobby


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("Zoë", "already called"),
        (" z OE\u200b", "already called"),
        ("\u200b ", "Type your name"),
        ("x" * 21, "20 characters"),
        ("\x1b[2J", "ordinary text"),
        ("\ud800", "ordinary text"),
    ],
)
def test_a_name_must_be_plain_and_unlike_any_other(name, message):
    lobby = lobby_of(Kwat(), "Zoë")
    with pytest.raises(KwatlabError, match=message):
        lobby.sit("another key", name)
    assert lobby.names() == ["Zoë", "Bot 1", "Bot 2"]


def test_one_browser_has_one_seat_and_bots_avoid_peoples_names():
    lobby = lobby_of(Kwat(), "Ann")
    lobby.sit("key of Ann", "bot 1")
    assert lobby.names() == ["bot 1", "Bot 2", "Bot 3"]


def test_fewer_seats_cost_only_bots_their_places():
    lobby = lobby_of(Qwinto(players=6), *"ABCDE")
    lobby.unseat(lobby.named("B"))
    lobby.set_starter(1)
    lobby.switch_to(QwintoCards(players=2))
    assert (lobby.names(), lobby.starter) == (list("ACDE"), None)
    with pytest.raises(KwatlabError, match="3 seats for 4 people"):
        lobby.set_game(Kwat(players=3))


def test_a_game_is_fitted_to_a_table():
    assert for_friends(Qwinto, {"challenge": 7, "must_write": True}) == Qwinto(3, must_write=True)
    assert table_sizes(QwintoCards(players=2)) == [2, 3, 4]
    unequal = Kwat(players=2, tokens=4, seat_tokens=(1, 9))
    assert with_seats(unequal, 3).start().hands == (1, 9, 4)


def test_a_lot_is_claimed_only_when_it_is_drawn_and_keeps_the_order_of_seats():
    lobby, orders = lobby_of(Kwat(), *"ABC"), set()
    while len(orders) < 3:
        lobby.start()
        assert lobby.table.record.lineup.custom == "by lot"
        orders.add("".join(lobby.table.record.lineup.names))
        lobby.end_game()
    assert orders == {"ABC", "BCA", "CAB"}
    lobby.set_starter(2)
    lobby.start()
    assert lobby.table.record.lineup.custom == ""


def test_the_sample_of_version_1_opens_whole():
    lobby = store.loads(SAMPLE.read_bytes())
    assert (lobby.code, lobby.names()) == ("123456", ["Ann", "Łucja", "Bot 1"])
    assert lobby.table.seat_of("key of Łucja") == 0
    assert (lobby.table.record.turns, lobby.options.clock) == (1, 30)
    assert json.loads(store.dumps(lobby)) == json.loads(SAMPLE.read_bytes())


@pytest.mark.parametrize(
    "change", [{"version": 2}, {"seats": []}, {"game": "go"}, {"table": {"a": 1}}, {"rules": 3}]
)
def test_a_file_that_cannot_be_read_is_set_aside(tmp_path, caplog, change):
    text = json.dumps(json.loads(SAMPLE.read_bytes()) | change)
    (tmp_path / "tables").mkdir()
    (tmp_path / "tables/ours.json").write_text(text)
    assert store.LobbyFile(tmp_path, "ours").read() is None
    assert (tmp_path / "tables/ours.unread.json").read_text() == text
    assert "A new table takes the place" in caplog.text


def test_only_so_many_tables_are_kept_and_only_for_a_day(tmp_path, monkeypatch):
    monkeypatch.setattr(store, "MOST_KEPT", 2)
    files = [store.LobbyFile(tmp_path, str(n)) for n in range(3)]

    def make_older(n, seconds):
        path = tmp_path / f"tables/{n}.json"
        os.utime(path, (0, path.stat().st_mtime - seconds))

    for n, file in enumerate(files):
        file.write(Lobby(Kwat()))
        make_older(n, 60 * n)
    assert [bool(file.read()) for file in files] == [True, True, False]
    make_older(1, store.KEPT_SECONDS)
    assert [bool(file.read()) for file in files] == [True, False, False]
