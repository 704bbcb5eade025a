"""What the live server promises, tried through its pages and sockets."""

import asyncio
import json
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event
from urllib.parse import urlsplit

import psutil
import pytest
import requests
import websocket

from kwatlab.classroom.plan import lesson_of
from kwatlab.course import whole_games
from kwatlab.course.activities import games
from kwatlab.server.live import limits, room
from kwatlab.server.live.app import ThreadedServer, class_server
from tests.support.class_client import SentAway, Visitor, total_rolls
from tests.support.classes import start_class
from tests.support.servers import wait_until


def class_in_a_thread(data, **options):
    return closing(ThreadedServer(lambda: class_server(data, ip="127.0.0.1", port=0, **options)))


@pytest.fixture
def server(tmp_path):
    with class_in_a_thread(tmp_path) as server:
        yield server


def predicted(url, http=None, guess=3):
    pupil = Visitor(url, http)
    assert "error" not in pupil.send("do", key="prediction", move=[guess, "a hunch"])
    return pupil


def roll(pupil):
    return pupil.send("do", key="tries", move=["roll", 1])


def wait_to_be_sent_away(visitor):
    with pytest.raises(SentAway):
        visitor.until(lambda _: False)


def test_the_server_loads_no_jupyter():
    code = "import sys, kwatlab.server.live.app; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"anywidget", "IPython", "ipywidgets", "jupyter_server", "voila"} & set(loaded)


def test_news_is_pushed_both_ways_with_nobody_asking(server):
    teacher, pupil = Visitor(server.venue.links.teacher), predicted(server.venue.links.pupils)
    roll(pupil)
    teacher.until(lambda scene: total_rolls(scene) == 1)
    teacher.send("go", step=3)
    pupil.until(lambda scene: scene["step"] == 3)
    teacher.send("pause", on=True)
    pupil.until(lambda scene: scene["held"] == "paused")
    teacher.send("new class")
    wait_to_be_sent_away(pupil)
    assert "your work is saved" in pupil.http.get(pupil.page.url, timeout=30).text


def test_a_tap_on_the_last_rounds_screen_is_not_played_in_the_next(server):
    teacher, pupil = Visitor(server.venue.links.teacher), predicted(server.venue.links.pupils)
    teacher.send("new round", lesson="first-turn", rules={})
    assert "new round" in pupil.send("do", key="prediction", move=[9, "too late"])["notice"]
    assert "notice" not in pupil.send("do", key="prediction", move=[5, "in time"])


def test_two_tabs_are_one_pupil_and_the_fifth_takes_over_from_the_first(server):
    first = predicted(server.venue.links.pupils)
    second = Visitor(server.venue.links.pupils, first.http)
    with ThreadPoolExecutor() as threads:
        list(threads.map(lambda tab: [roll(tab) for _ in range(7)], (first, second)))
    scene = Visitor(server.venue.links.teacher).scene
    assert (total_rolls(scene), len(scene["pooled"]["pupils"])) == (14, 1)
    second.send("go", step=2)
    first.until(lambda scene: scene["step"] == 2)
    more = [Visitor(server.venue.links.pupils, first.http) for _ in range(limits.TABS - 1)]
    wait_to_be_sent_away(first)
    assert all("error" not in roll(tab) for tab in (second, *more))


def test_no_acknowledged_move_is_lost_or_doubled_when_sockets_drop_and_the_server_dies(tmp_path):
    with start_class(tmp_path) as server:
        pupils = [predicted(server.pupils_url) for _ in range(5)]
        for place, pupil in enumerate(pupils):
            roll(pupil)
            pupil.socket.shutdown()
            pupils[place] = Visitor(server.pupils_url, pupil.http)
            roll(pupils[place])
        assert not psutil.Process(server.process.pid).children()
        server.process.kill()
    with start_class(tmp_path, port=urlsplit(server.url).port) as again:
        assert (again.pupils_url, again.teacher_url) == (server.pupils_url, server.teacher_url)
        teacher = Visitor(again.teacher_url)
        assert total_rolls(teacher.scene) == 10
        for pupil in pupils:
            roll(Visitor(again.pupils_url, pupil.http))
        teacher.until(lambda scene: total_rolls(scene) >= 15)
        assert (total_rolls(teacher.scene), len(teacher.scene["pooled"]["pupils"])) == (15, 5)
        assert "Traceback" not in again.log, again.log


def test_a_move_that_cannot_be_saved_is_shown_on_no_tab(server):
    pupil = predicted(server.venue.links.pupils)
    pupil.send("go", step=2)
    before = pupil.scene["body"]
    server.venue.store._db.execute("PRAGMA query_only=1")
    assert "Nothing was saved" in roll(pupil)["error"]
    assert (
        pupil.scene["body"]
        == Visitor(server.venue.links.pupils, pupil.http).scene["body"]
        == before
    )
    server.venue.store._db.execute("PRAGMA query_only=0")
    roll(pupil)
    assert total_rolls(Visitor(server.venue.links.teacher).scene) == 1


def test_an_answer_is_worked_out_once_and_slow_work_holds_up_no_click(server, monkeypatch):
    solved, may_finish = [], Event()

    def slow_chances(table, first="roller"):
        solved.append(first)
        yield 0.5
        assert may_finish.wait(60)
        return whole_games.WinChances([1 / table.players] * table.players, 0)

    def slow_games(table, count, *_):
        assert may_finish.wait(60)
        return (count, *[0] * (table.players - 1))

    monkeypatch.setattr("kwatlab.course.lessons.roll_or_pass.win_chances", slow_chances)
    monkeypatch.setattr(games, "wins_in", slow_games)
    teacher = Visitor(server.venue.links.teacher)
    teacher.send("new round", lesson="roll-or-pass", rules={"players": "7"})
    teacher.send("reveal", on=True)
    lesson = lesson_of(server.venue.store.rounds()[-1].plan)
    guess = next(iter(lesson.predictions[0][1].options))
    pupils = [predicted(server.venue.links.pupils, guess=guess) for _ in range(3)]
    ready = (part for step in lesson.steps if step.is_ready for part in step.parts)
    match = next(part for part in ready if isinstance(part, games.Match))
    pupils[0].tell("do", key=match.key, move="roller")
    for pupil in pupils[1:]:
        pupil.send("go", step=[step.is_ready for step in lesson.steps].index(False))
        assert pupil.scene["held"] == "working"
    may_finish.set()
    assert "error" not in pupils[0].reply()
    for pupil in pupils[1:]:
        pupil.until(lambda scene: not scene["held"])
    assert sorted(solved) == ["passer", "roller"]


def test_a_full_class_says_so_kindly_until_a_seat_is_freed(tmp_path, monkeypatch):
    monkeypatch.setattr(room, "SPARE_SEATS", 1)
    with class_in_a_thread(tmp_path, expected=1) as server:
        stays, sleeps = Visitor(server.venue.links.pupils), Visitor(server.venue.links.pupils)
        sleeps.socket.shutdown()
        refused = requests.get(server.venue.links.pupils, timeout=30)
        assert refused.status_code == 503
        assert all(words in refused.text for words in ("The class is full", "Sorry", "Try again"))
        monkeypatch.setattr(room, "SLEEP_SECONDS", 0)
        wait_until(lambda: server.venue.connections == 1, "the socket to close")
        server.call(server.venue.sweep)
        wait_until(lambda: requests.get(server.venue.links.pupils, timeout=30).ok, "a free seat")
        assert "error" not in stays.send("go", step=1)


def test_a_closed_page_frees_its_seat_sooner_than_a_silent_one(server, monkeypatch):
    leaves, sleeps = Visitor(server.venue.links.pupils), Visitor(server.venue.links.pupils)
    leaves.leave()
    sleeps.socket.shutdown()
    wait_until(lambda: server.venue.connections == 0, "the sockets to close")
    monkeypatch.setattr(room, "RELOAD_SECONDS", 0)
    server.call(server.venue.sweep)
    assert list(server.venue.pupils) == [sleeps.http.cookies["kwatlab-pupil"]]
    monkeypatch.setattr(room, "SLEEP_SECONDS", 0)
    server.call(server.venue.sweep)
    assert not server.venue.pupils


def test_on_windows_no_crowd_takes_select_past_512_sockets(tmp_path, monkeypatch):
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        most = limits.most_sockets()
    for module in (limits, room):
        monkeypatch.setattr(module, "most_sockets", lambda: most)
    with class_in_a_thread(tmp_path) as server:
        url, selector = (
            server.venue.links.pupils,
            server.call(lambda: asyncio.get_running_loop()._selector),
        )
        watched, select = [], selector.select
        selector.select = lambda *wait: watched.append(len(selector.get_map())) or select(*wait)
        pupils = [Visitor(url) for _ in range(most - limits.SOCKETS_FOR_VISITORS)]
        assert "The class is full" in requests.get(url, timeout=30).text
        teacher = Visitor(server.venue.links.teacher)
        idle = [socket.create_connection(("127.0.0.1", urlsplit(url).port)) for _ in range(150)]
        assert "error" not in pupils[0].send("go", step=1)
        wait_until(lambda: max(watched) >= most, "the idle visitors to be let in")
        for connection in idle:
            connection.close()
        assert "error" not in Visitor(url, pupils[1].http).send("go", step=1)
        teacher.until(lambda scene: sum(scene["atStep"]) == len(pupils))
        assert 400 < len(pupils) < max(watched) < 512
        for pupil in pupils:
            pupil.socket.shutdown()


def test_the_pupils_link_gives_one_lesson_page_and_nothing_else(server):
    links, root = server.venue.links, server.venue.entrance.address
    pupil, teacher = Visitor(links.pupils), Visitor(links.teacher)
    secret = links.teacher.rpartition("/")[2]
    assert secret not in "".join([teacher.page.text, *teacher.heard, pupil.page.text, *pupil.heard])

    def status(path):
        return pupil.http.get(root + path, timeout=30).status_code

    assert {status("teacher"), status(f"teacher/{secret[:-1]}é")} == {403}
    assert set(map(status, ["classes.sqlite", "api/kernels", "voila/tree"])) == {404}
    assert pupil.connect(teacher.page.url).recv() == ""
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        teacher.connect(teacher.page.url, origin="http://127.0.0.1:1")
    for nonsense in ("not JSON", "[]", json.dumps({"action": "reveal", "arguments": {"on": True}})):
        pupil.socket.send(nonsense)
        assert "makes no sense" in pupil.reply()["error"]


def test_a_browser_that_blocks_cookies_is_told_so(server):
    pupil = Visitor(server.venue.links.pupils)
    pupil.http.cookies.clear()
    assert b"Allow cookies" in pupil.connect(pupil.page.url).recv_data()[1]


def test_a_flood_is_slowed_and_a_huge_message_ends_the_socket(server):
    pupil, start, beyond = Visitor(server.venue.links.pupils), time.monotonic(), 10
    for _ in range(limits.MESSAGES_AT_ONCE + beyond):
        pupil.send("catch up")
    assert time.monotonic() - start >= beyond / limits.MESSAGES_A_SECOND
    with pytest.raises(ConnectionError):
        pupil.send("do", key="prediction", move=[1, "x" * limits.LARGEST_MESSAGE])


def test_guessing_codes_by_page_or_socket_stops_newcomers_there_but_no_one_seated(server):
    pupil, wrong = Visitor(server.venue.links.pupils), server.venue.entrance.address + "1"
    for _ in range(limits.WRONG_CODES_AT_ONCE // 2):
        assert requests.get(wrong, timeout=30).status_code == 404
        assert pupil.connect(wrong).recv() == ""
    guessed = requests.get(server.venue.links.pupils, timeout=30)
    assert (guessed.status_code, "Too many wrong codes" in guessed.text) == (429, True)
    assert Visitor(server.venue.links.pupils, pupil.http).scene["inClass"]
