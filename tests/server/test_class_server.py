import asyncio
import json
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import jinja2
import pytest
import requests
import websocket
from tornado.web import Application

from kwatlab.classroom.plan import make_plan
from kwatlab.classroom.store import Store
from kwatlab.server.live import handlers, limits, room, seats
from kwatlab.server.live.pages import Page
from kwatlab.server.templates import TEMPLATE_FOLDERS
from tests.support.classes import start_class
from tests.support.kernel_client import Client
from tests.support.servers import free_port


class Kernels(set):
    """Stands in for the kernel manager."""

    started = 0

    async def make_page(self):
        self.started += 1
        self.add(str(self.started))
        return Page(str(self.started), "")

    def get_kernel(self, kernel_id):
        return SimpleNamespace(is_alive=lambda: asyncio.sleep(0, True))

    async def release(self, kernel_id):
        self.discard(kernel_id)


def run(coroutine):
    # A thread of its own, since Playwright may be running a loop in this one.
    with ThreadPoolExecutor() as threads:
        threads.submit(asyncio.run, coroutine).result()


def test_seats_are_capped_kept_through_a_sleep_and_all_freed_without_refilling():
    async def lesson():
        kernels = Kernels()
        places = seats.Seats(kernels, kernels.make_page, expected=2, most=3)

        async def pass_time(seconds):
            for seat in places.taken.values():
                seat.seen -= seconds
            await places.sweep()

        places.warm_up()
        pages = [await places.take(token) for token in "abc"]
        with pytest.raises(seats.ClassFull):
            await places.take("d")
        await pass_time(15 * 60)
        assert [await places.take(token) for token in "ab"] == pages[:2]
        await places.take("d")
        assert set(places.taken) == set("abd"), "a newcomer takes the seat that has long been empty"
        places.taken["a"].note(has_left=True)
        await pass_time(seats.RELOAD_SECONDS + 1)
        assert len(kernels) == 2
        await pass_time(seats.SLEEP_SECONDS)
        assert (len(kernels), kernels.started) == (0, 4)

    run(lesson())


def test_a_full_class_says_so_kindly_and_a_seated_pupil_waits_for_news(tmp_path, monkeypatch):
    kernels, store = Kernels(), Store(tmp_path / "classes.sqlite")
    store.start_class(make_plan())
    monkeypatch.setattr(room, "make_page", lambda *_: kernels.make_page())

    async def visits():
        pages = jinja2.Environment(loader=jinja2.FileSystemLoader(TEMPLATE_FOLDERS))
        routes = [("/([0-9]+)", handlers.PupilDoor), ("/news/(.*)", handlers.News)]
        one_seat = room.Room(SimpleNamespace(kernel_manager=kernels), store, expected=1, most=1)
        port, code = free_port(), store.rounds()[-1].code
        app = Application(routes, room=one_seat, voila_jinja2_env=pages)
        listening = app.listen(port, "127.0.0.1")

        def get(visitor, path, **query):
            url = f"http://127.0.0.1:{port}/{path}"
            return asyncio.to_thread(visitor.get, url, params=query, timeout=30)

        first, late = requests.Session(), requests.Session()
        assert (await get(first, code)).ok
        refused = await get(late, code)
        assert refused.status_code == 503
        assert all(words in refused.text for words in ("The class is full", "Sorry", "Try again"))

        seen = (await get(first, "news/1")).json()["edition"]
        waiting = asyncio.ensure_future(get(first, "news/1", seen=seen))
        assert not (await asyncio.wait([waiting], timeout=0.1))[0]
        store.pause(1, True)
        assert (await waiting).json()["edition"] != seen

        one_seat.pupils.taken[first.cookies["kwatlab-pupil"]].seen -= seats.LOADING_SECONDS
        assert (await get(late, code)).ok, "trying again works once a seat has been left"
        assert (await get(first, "news/1", seen=seen)).json() == {"seated": False}
        listening.stop()

    run(visits())


def test_the_pupils_link_gives_one_lesson_page_and_nothing_else(tmp_path):
    with start_class(tmp_path) as server:
        assert "this computer only" in server.log
        pupil, other = Client(server.pupils_url).join(), Client(server.pupils_url).join()
        teacher = Client(server.teacher_url)
        secret = server.teacher_url.rpartition("/")[2]
        assert secret not in "".join([teacher.html, *teacher.heard, pupil.html, *pupil.heard])

        states = {json.loads(text)["content"].get("execution_state") for text in pupil.heard}
        assert states == {"idle", None}, "a click costs no more messages than it needs"

        def status(path):
            return pupil.http.get(server.url + path, timeout=30).status_code

        assert {status("teacher"), status(f"teacher/{secret[:-1]}é")} == {403}
        closed = ["voila/render/dashboards/home.ipynb", "voila/files/classes.sqlite", "api/kernels"]
        closed += ["voila/api/contents", "voila/tree", f"api/kernels/{other.kernel_id}"]
        closed += ["voila/labextensions/none.js"]
        assert set(map(status, closed)) == {404}
        assert status("voila/static/..%2Fconf.js") in (403, 404)
        for someone_else in (other, teacher):
            with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
                pupil.connect(someone_else.kernel_id)

        made = tmp_path / "made"
        pupil.post("execute_request", {"code": f"open({str(made)!r}, 'w')", "silent": False})
        pupil.post("shutdown_request", {"restart": False})
        pupil.socket.send("not JSON")
        assert "makes no sense" in pupil.send("reveal", on=True)["error"]
        assert not made.exists()

        start, beyond = time.monotonic(), 20
        for _ in range(limits.MESSAGES_AT_ONCE + beyond):
            other.post("ignored", {})
        other.send("catch up")
        assert time.monotonic() - start >= beyond / limits.MESSAGES_A_SECOND
        with pytest.raises(ConnectionError):
            other.send("do", key="prediction", move=[1, "x" * limits.LARGEST_MESSAGE])

        wrong = [status("1") for _ in range(limits.WRONG_CODES_AT_ONCE)]
        guessed = requests.get(server.pupils_url, timeout=30)
        assert (set(wrong), guessed.status_code) == ({404}, 429)
        assert "Too many wrong codes" in guessed.text
        assert Client(server.pupils_url, pupil.http).kernel_id == pupil.kernel_id
        assert len(server.kernels()) == 3
        assert "Traceback" not in server.log
