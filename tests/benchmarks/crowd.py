"""Visitors with no browser. They share one event loop, and so leave the cores to the server."""

import asyncio
import json
import random
import time
from statistics import quantiles
from urllib.parse import urlsplit

import psutil
from tornado.httpclient import AsyncHTTPClient, HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE = 240
ROLL = ("tries", ["roll", 1])

AsyncHTTPClient.configure(None, max_clients=50)


async def think(pace):
    await asyncio.sleep(pace * random.uniform(0.5, 1.5))


async def milliseconds(click):
    start = time.perf_counter()
    await click
    return 1000 * (time.perf_counter() - start)


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]


def mebibytes(server):
    """The memory of a server and all its kernels. Only Linux reports PSS."""
    parent = psutil.Process(server.process.pid)
    family = [one.memory_full_info() for one in (parent, *parent.children(recursive=True))]
    return sum(getattr(one, "pss", one.uss) for one in family) / 2**20


class Visitor:
    """A page's cookies and its socket. `received` counts bytes as they were sent."""

    def __init__(self, cookie=""):
        self.cookie, self.received = cookie, 0

    async def fetch(self, url, **headers):
        page = await AsyncHTTPClient().fetch(
            self._request(url, headers, follow_redirects=False, decompress_response=False),
            raise_error=False,
        )
        assert page.code < 400, f"{url} answered {page.code}"
        if cookies := page.headers.get_list("Set-Cookie"):
            self.cookie = "; ".join(one.partition(";")[0] for one in cookies)
        self.received += len(page.body)
        return page

    async def connect(self, url):
        self.socket = await websocket_connect(self._request("ws" + url.removeprefix("http"), {}))

    def _request(self, url, headers, **options):
        limits = {"connect_timeout": PATIENCE, "request_timeout": PATIENCE}
        return HTTPRequest(url, headers={"Cookie": self.cookie, **headers}, **limits, **options)

    async def read(self):
        if (text := await self.socket.read_message()) is None:
            raise ConnectionError("The server closed the socket")
        self.received += len(text.encode())
        return json.loads(text)

    def drop(self):
        """Cut the connection with no goodbye, as a phone that loses its Wi-Fi does."""
        self.socket.protocol.stream.close()


class Member(Visitor):
    """A pupil or the teacher, who sends what our pages send."""

    _scene = "{}"

    @property
    def scene(self):
        return json.loads(self._scene)

    async def join(self, url):
        page = await self.fetch(url, **{"Accept-Encoding": "gzip"})
        path = page.headers.get("Location", urlsplit(url).path)
        await self.connect(urlsplit(url)._replace(path=f"{path}/socket").geturl())
        await self.hear()
        await self.send("open", link="", stored=None)
        return self

    async def hear(self):
        """The next message's reply, if it has one. Its scene is kept."""
        message = await self.read()
        self._scene = message.get("state", {}).get("_scene", self._scene)
        return json.loads(message.get("reply", "null"))

    async def hear_a_scene(self):
        """Wait for the next scene, without the cost of reading it."""
        before = self._scene
        while self._scene is before:
            assert "error" not in (await self.hear() or {})

    async def until(self, is_wanted):
        while not is_wanted(self.scene):
            await self.hear()

    def tell(self, action, **arguments):
        request = {"action": action, "arguments": arguments, "revision": self.scene["revision"]}
        return self.socket.write_message(json.dumps(request))

    async def send(self, action, **arguments):
        await self.tell(action, **arguments)
        while (reply := await self.hear()) is None:
            pass
        assert "error" not in reply, reply

    async def play(self, move):
        """A move is the place of a step to go to, or a part's key and what to do there."""
        if isinstance(move, int):
            await self.send("go", step=move)
        else:
            await self.send("do", key=move[0], move=move[1])


async def join_all(url, count):
    return await asyncio.gather(*(Member().join(url) for _ in range(count)))
