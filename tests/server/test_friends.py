"""A table for friends, over real sockets."""

import json
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import requests

from kwatlab import Kwat, Qwinto, QwintoCards
from kwatlab.server.live import limits
from kwatlab.server.live.friends import parlour
from tests.support.class_client import Visitor
from tests.support.friends import open_table, reloaded, seated, start_table
from tests.support.servers import wait_until

pytestmark = pytest.mark.usefixtures("kept_tables")

IN_THE_LOBBY = {
    "remove": {"name": "Ann"},
    "bot": {"seat": 2, "bot": "passer"},
    "seats": {"seats": 4},
    "game": {"name": "qwinto"},
    "rules": {"rules": {"tokens": "2"}},
    "starter": {"seat": 0},
    "options": {"clock": 30, "awatese": True, "counts_cards": False},
    "start": {},
}
IN_A_GAME = {"put a bot in": {"name": "Ann"}, "offer seat": {"name": "Ann"}, "end game": {}}


def start(host, *friends):
    """Everyone's next page, in a game that the first seat starts."""
    host.send("starter", seat=0)
    assert "error" not in host.send("start")
    return [reloaded(one) for one in (host, *friends)]


def test_only_the_host_can_do_a_hosts_things_and_no_page_learns_a_secret(kept_tables):
    with open_table(Kwat()) as server:
        table = server.venue
        host = Visitor(table.hosts_link)
        assert table.lobby.secret not in host.page.url
        ann, bo = (seated(table.friends_link, name) for name in ("Ann", "Bo"))
        [file] = kept_tables.iterdir()
        before = file.read_bytes()
        for action, arguments in IN_THE_LOBBY.items():
            assert "Only the host" in bo.send(action, **arguments)["error"]
        assert file.read_bytes() == before
        wrong = requests.get(f"{table.entrance.address}host/ą", timeout=30)
        assert wrong.status_code == 403

        playing = start(host, ann, bo)
        for action, arguments in IN_A_GAME.items():
            assert "Only the host" in playing[2].send(action, **arguments)["error"]
        assert "only shows the table" in playing[0].send("move", text="roll")["error"]
        heard = "".join(text for one in (host, ann, bo, *playing) for text in one.heard)
        keys = [one.http.cookies["kwatlab-friend"] for one in playing]
        assert not any(secret in heard for secret in (table.lobby.secret, *keys))


def test_the_hosts_choices_reach_the_game():
    with open_table(Kwat()) as server:
        host, _ = Visitor(server.venue.hosts_link), seated(server.venue.friends_link, "Ann")
        assert "whole number" in host.send("rules", rules={"tokens": "lots"})["error"]
        for action in ("bot", "seats", "rules", "options"):
            assert "error" not in host.send(action, **IN_THE_LOBBY[action])
        host.send("sit", name="Hal")
        host.send("starter", seat=1)
        host.send("start")
        table = server.venue.lobby.table
        assert table.game == Kwat(players=4, tokens=2)
        assert table.record.lineup.names == ("Hal", "Bot 1", "Bot 2", "Ann")
        assert table.record.lineup.bots == (None, "passer", "roller", None)
        assert (table.options.clock, table.options.awatese) == (30, True)

        host = reloaded(host)
        assert host.scene["seat"] == 0
        host.send("end game")
        host = reloaded(host)
        host.send("game", name="qwinto-cards")
        assert [one["name"] for one in host.scene["seats"]] == ["Ann", "Hal", "Bot 1", "Bot 2"]
        assert host.kit["bots"]["simple"]["label"] == "Easy bot"


def test_a_wrong_code_and_a_full_table_get_plain_messages_and_guessing_is_limited(monkeypatch):
    monkeypatch.setattr(parlour, "MOST_BROWSERS", 3)
    with open_table(Kwat(players=2)) as server:
        link, address = server.venue.friends_link, server.venue.entrance.address
        ann, _bo, late = seated(link, "Ann"), seated(link, "Bo"), Visitor(link)
        assert "The table is full" in late.send("sit", name="Cy")["error"]
        assert "The table is full" in requests.get(link, timeout=30).text
        assert Visitor(server.venue.hosts_link).scene["isHost"]

        for _ in range(limits.WRONG_CODES_AT_ONCE):
            assert "No open table has that code" in requests.get(f"{address}1", timeout=30).text
        assert requests.get(link, timeout=30).status_code == 429
        assert reloaded(ann).scene["seats"][0]["isMine"], "someone with a seat is never locked out"
        assert ann.http.get(address, timeout=30).url == link


def test_a_restarted_server_returns_everyone_to_their_seat_and_their_cards():
    with open_table(QwintoCards(players=2)) as server:
        link = server.venue.friends_link
        host = Visitor(server.venue.hosts_link)
        host, ann, bo = start(host, seated(link, "Ann"), seated(link, "Bo"))
        ann.until(lambda scene: scene["plays"])
        ann.send("move", text=ann.scene["plays"][0]["move"])
        bo.until(lambda scene: scene["entry"])
        bo.send("move", text=bo.scene["entry"]["decline"])
        before = [reloaded(one).scene for one in (ann, bo)]
    with open_table(QwintoCards(players=2), urlsplit(link).port) as server:
        assert server.venue.friends_link == link
        for one, scene in zip((ann, bo), before, strict=True):
            after = reloaded(one).scene
            assert scene["hand"]
            for key in ("seat", "hand", "square", "waiting", "entered"):
                assert after[key] == scene[key]
        assert reloaded(host).scene["friends"]["isHost"]


def test_a_bot_stands_in_until_its_person_is_back_and_a_lost_seat_can_be_claimed(monkeypatch):
    monkeypatch.setattr(parlour, "RELOAD_SECONDS", 0)
    with open_table(Qwinto(players=2)) as server:
        link = server.venue.friends_link
        host, ann, bo = start(
            Visitor(server.venue.hosts_link), seated(link, "Ann"), seated(link, "Bo")
        )
        new_phone = Visitor(link)
        assert "not free" in new_phone.send("claim seat", name="Ann")["error"]
        assert "not free" in host.send("offer seat", name="Ann")["error"]
        host.send("catch up")
        ann.leave()
        host.until(lambda scene: scene["presence"][0] == "away")
        host.send("put a bot in", name="Ann")
        bo.until(lambda scene: scene["entry"])
        ann = reloaded(ann)
        assert ann.scene["presence"] == ["here", "here"]

        host.send("catch up")
        ann.leave()
        host.until(lambda scene: scene["presence"][0] == "away")
        host.send("offer seat", name="Ann")
        assert "not free" in bo.send("claim seat", name="Ann")["error"]
        new_phone.send("claim seat", name="Ann")
        assert (new_phone.scene["seat"], reloaded(ann).scene["seat"]) == (0, None)
        assert reloaded(bo).scene["friends"]["claims"] == [{"name": "Ann", "byHost": False}]
        host.send("end game")
        assert reloaded(new_phone).scene["seats"][0]["isMine"]


def test_everyone_is_told_when_the_host_takes_a_seat_and_so_sees_its_hand(monkeypatch):
    monkeypatch.setattr(parlour, "RELOAD_SECONDS", 0)
    with open_table(QwintoCards(players=2)) as server:
        link = server.venue.friends_link
        host, ann, bo = start(
            Visitor(server.venue.hosts_link), seated(link, "Ann"), seated(link, "Bo")
        )
        host.send("catch up")
        ann.leave()
        host.until(lambda scene: scene["presence"][0] == "away")
        host.send("offer seat", name="Ann")
        host.send("claim seat", name="Ann")
        told = bo.until(lambda scene: scene["friends"]["claims"])
        assert told["friends"]["claims"] == [{"name": "Ann", "byHost": True}]


def test_someone_in_the_review_is_told_that_the_next_game_has_started():
    with open_table(Qwinto(players=1)) as server:
        [host] = start(seated(server.venue.hosts_link, "Hal"))

        def is_lost_by_missing():
            for move in ("r", "keep", "miss"):
                host.send("move", text=move)
            return host.scene["winners"]

        wait_until(is_lost_by_missing, "the fourth miss")
        review = Visitor(f"{host.page.url.split('?')[0]}/review", host.http)
        assert (review.kit["viewer"], review.kit["tableWaits"]) == ("Hal", False)
        host.send("end game")
        start(reloaded(host))
        review.until(lambda _: review.kit["tableWaits"])


def test_a_table_that_cannot_be_stored_says_so_and_plays_on(kept_tables):
    kept_tables.write_text("a file where the folder should be")
    with open_table(Kwat()) as server:
        host = seated(server.venue.hosts_link, "Hal")
        assert "cannot be stored" in host.scene["trouble"]
        kept_tables.unlink()
        [host] = start(host)
        assert host.scene["friends"]["trouble"] == ""


@pytest.mark.skipif(sys.platform != "linux", reason="XDG_DATA_HOME names the data folder")
def test_the_command_prints_the_link_first_and_plays_a_users_own_game(tmp_path):
    game = f"{Path(__file__).parents[1] / 'support/small_games.py'}:Pig"
    with start_table(tmp_path, game, "--players=2", "--port=0") as server:
        assert server.log.startswith(f"Join: {server.friends_url}\n")
        host = Visitor(server.host_url)
        assert host.scene["games"] == {"pig": "Pig"}
        for seats, bots in [(3, ["random"]), (2, ["random", "best"])]:
            host.send("seats", seats=seats)
            assert list(host.kit["bots"]) == bots
        host.send("rules", rules={"goal": "1"})
        friends = [seated(server.friends_url, name) for name in ("Ann", "Bo")]
        host, *friends = start(host, *friends)
        assert "not over" in host.http.get(f"{server.friends_url}/review", timeout=30).text

        def is_won_by_rolling():
            for friend in friends:
                friend.send("catch up")
                friend.send("move", text="roll")
            return friends[0].scene["winners"]

        wait_until(is_won_by_rolling, "a roll that is not a 1")
        review = Visitor(f"{server.friends_url}/review", friends[0].http)
        assert json.loads(review.send("save")["download"]["text"])["rules"]["goal"] == 1
        assert "Traceback" not in server.log, server.log
