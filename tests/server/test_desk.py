"""The private view, and who may come in, tried through the pages and sockets."""

import json
import re
from urllib.parse import urlsplit

import pytest
import requests

from kwatlab.server.live import room
from kwatlab.widgets.classroom.kinds import other_kinds
from tests.server.test_live_class import class_in_a_thread, predicted, roll, wait_to_be_sent_away
from tests.support.class_client import Visitor, total_rolls
from tests.support.servers import wait_until


@pytest.fixture
def server(tmp_path):
    with class_in_a_thread(tmp_path) as server:
        server.address, server.pupils_url = server.venue.entrance.address, server.venue.links.pupils
        server.teacher = Visitor(server.venue.links.teacher)
        server.desk = Visitor(f"{server.address}desk", server.teacher.http)
        yield server


def post(http, url, **fields):
    origin = "://".join(urlsplit(url)[:2])
    return http.post(url, data=fields, headers={"Origin": origin}, timeout=30)


def on_desk(server, action, **arguments):
    return server.desk.send(action, code=server.desk.scene["code"], **arguments)


def labels(scene):
    return [pupil["label"] for pupil in scene["progress"]["pupils"]]


def waits_at(url, http=requests):
    found = re.search('<h1 data-waits="(.*?)"', http.get(url, timeout=30).text)
    return found and found[1]


def test_the_grid_follows_pupils_and_flags_a_joker_who_then_stays_out(server):
    stuck, joker = predicted(server.pupils_url), predicted(server.pupils_url)
    server.teacher.send("reveal", on=True)
    stuck.send("catch up")
    for answer in ("1/6", "1/2"):
        stuck.send("do", key="chance", move=["try", answer])
    stuck.leave()
    for _ in range(6):
        joker.send("do", key="tries", move=["real", "rahi", "nanarą"])
    scene = server.desk.until(lambda scene: scene["away"] == [1] and "6 times in 6" in str(scene))
    first, second = sorted(scene["progress"]["pupils"], key=lambda pupil: pupil["id"])
    assert (first["marks"], first["stuck"]["tried"]) == (" d--x--", ["1/6", "1/2"])
    assert "1 in 3,000,000" in second["unlikely"], "12 to the power of 6 is 2,985,984"
    server.teacher.until(lambda scene: scene["unlikely"] == 1)
    on_desk(server, "leave out", pupil=2, out=True)
    server.teacher.send("new round", lesson="first-turn", rules={})
    joker.send("catch up")
    joker.send("do", key="prediction", move=[3, "again"])
    assert "error" not in roll(joker)
    server.teacher.send("catch up")
    assert total_rolls(server.teacher.scene) == 0


def test_names_are_typed_on_request_kept_off_the_projector_and_erased(server):
    pupil, name = predicted(server.pupils_url), "<b>=Zoë"
    roll(pupil)
    [nickname] = labels(server.desk.until(labels))
    pupil.until(lambda _: nickname in "".join(pupil.heard))
    server.teacher.send("ask names", on=True)
    wait_to_be_sent_away(pupil)
    assert "What is your name?" in pupil.http.get(server.pupils_url, timeout=30).text
    too_long = post(pupil.http, server.pupils_url, name=name * 10).text
    assert ("up to 60 letters" in too_long, name in too_long) == (True, False)
    post(pupil.http, server.pupils_url, name=name)
    assert "error" not in roll(Visitor(server.pupils_url, pupil.http))
    server.desk.until(lambda scene: labels(scene) == [name])
    assert name in server.desk.send("markbook")["download"]["text"]
    server.teacher.send("catch up")
    assert not re.search(f"Zo(ë|\\\\)|{nickname}", "".join(server.teacher.heard))
    server.teacher.send("show names", on=True)
    assert server.teacher.scene["names"] == {"1": name}
    on_desk(server, "erase names")
    assert (labels(server.desk.scene), server.desk.scene["asksNames"]) == ([nickname], False)
    assert name not in server.teacher.send("download copy")["download"]["text"]
    assert total_rolls(server.teacher.scene) == 2


def test_the_private_view_pauses_and_moves_only_the_round_that_it_shows(server):
    pupil, shown = predicted(server.pupils_url), server.desk.scene["roundId"]
    server.desk.send("go", round_id=shown, step=3)
    server.teacher.until(lambda scene: scene["atStep"][3] == 1 and scene["step"] == 3)
    assert "The step" in server.desk.send("go", round_id=shown, step=7)["error"]
    server.desk.send("pause", on=True)
    pupil.until(lambda scene: scene["held"] == "paused")
    server.teacher.until(lambda scene: scene["paused"])
    server.teacher.send("new round", lesson="first-turn", rules={})
    assert "Another round" in server.desk.send("go", round_id=shown, step=2)["error"]


def test_every_kind_of_round_counts_the_same_pupils_as_joined(server):
    pupils = [predicted(server.pupils_url) for _ in range(2)]
    on_desk(server, "leave out", pupil=2, out=True)
    for kind in ("first-turn", *other_kinds()):
        server.teacher.send("new round", lesson=kind, rules={})
        teacher = Visitor(server.venue.links.teacher)
        assert teacher.scene["joined"] == len(pupils)
        server.teacher = teacher


def test_a_closed_door_lets_in_only_those_who_joined_and_a_removed_seat_can_be_given_back(server):
    pupil, url = predicted(server.pupils_url), server.pupils_url
    roll(pupil)
    server.desk.send("open door", on=False)
    assert (waits_at(url), waits_at(url, pupil.http)) == ("The door is closed", None)
    on_desk(server, "remove", pupil=1, out=True)
    wait_to_be_sent_away(pupil)
    assert waits_at(url, pupil.http) == "Your teacher has removed this seat"
    server.teacher.send("catch up")
    assert (server.teacher.scene["joined"], server.venue.pupils) == (0, {})
    on_desk(server, "remove", pupil=1, out=False)
    roll(Visitor(url, pupil.http))
    server.teacher.until(lambda scene: total_rolls(scene) == 2)
    old_code = server.desk.scene["code"]
    server.teacher.send("new class")
    assert "Another class" in server.desk.send("remove", code=old_code, pupil=1, out=True)["error"]
    assert (waits_at(url, pupil.http), waits_at(url)) == ("No open class has that code", None)


def test_new_tabs_cannot_take_the_seat_of_a_pupil_who_sleeps(tmp_path, monkeypatch):
    monkeypatch.setattr(room, "SPARE_SEATS", 1)
    with class_in_a_thread(tmp_path, expected=1) as server:
        url = server.venue.links.pupils
        sleeper, _ = Visitor(url), Visitor(url)
        sleeper.socket.shutdown()
        wait_until(lambda: server.venue.connections == 1, "the socket to close")
        assert waits_at(url) == "The class is full"
        monkeypatch.setattr(room, "SLEEP_SECONDS", 0)
        server.call(server.venue.sweep)
        tabs = Visitor(url)
        assert waits_at(url) == "The class is full"
        assert all(
            "error" not in one.send("go", step=1) for one in (tabs, Visitor(url, sleeper.http))
        )


def test_a_phone_is_let_in_by_its_own_number_to_the_private_view_alone(server):
    desk, phone, onlooker = f"{server.address}desk", requests.Session(), requests.Session()
    number = waits_at(desk, phone).removeprefix("This phone is ")
    assert number not in waits_at(desk, onlooker)
    assert post(phone, f"{desk}/phone", number=number).status_code == 403
    laptop = server.teacher.http
    assert "No phone shows" in post(laptop, f"{desk}/phone", number="12").text
    page = post(laptop, f"{desk}/phone", number=number).text
    assert ("One phone is" in page, server.venue.store.secret in page) == (True, False)
    paired = Visitor(desk, phone)
    assert server.venue.store.secret not in json.dumps([*paired.heard, dict(phone.cookies)])
    assert phone.get(f"{server.address}teacher", timeout=30).status_code == 403
    assert waits_at(desk, onlooker)
    assert Visitor(server.pupils_url, onlooker).connect(desk).recv() == ""
    post(laptop, f"{desk}/phone", forget="yes")
    wait_to_be_sent_away(paired)
    assert waits_at(desk, phone)


def test_a_restart_on_another_port_says_so(tmp_path):
    with class_in_a_thread(tmp_path) as first:
        assert not first.venue.links.news
        # The first still holds its port, so the second cannot have the same one.
        with class_in_a_thread(tmp_path) as second:
            before, now = (urlsplit(one.venue.links.pupils).port for one in (first, second))
            news = Visitor(second.venue.links.teacher).scene["moved"]
    assert f"port has changed from {before} to {now}" in news
