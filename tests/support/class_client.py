"""A visitor to a class with no browser, who sends what our pages send."""

import json
from urllib.parse import urlsplit

import requests
import websocket

PATIENCE = 120


class SentAway(ConnectionError):
    """The server closed the socket."""


class Visitor:
    """Fetches a page and opens its socket. Pass an earlier visitor's `http` to come back."""

    def __init__(self, url, http=None):
        self.http = http or requests.Session()
        self.page = self.http.get(url, timeout=PATIENCE)
        self.page.raise_for_status()
        self.heard, self.scene, self.kit = [], {}, {}
        self.socket = self.connect(self.page.url)
        self.until(lambda scene: scene)

    def connect(self, page_url, **options):
        parts = urlsplit(page_url)
        url = parts._replace(scheme="ws", path=f"{parts.path}/socket").geturl()
        cookie = "; ".join(f"{one.name}={one.value}" for one in self.http.cookies)
        return websocket.create_connection(
            url, timeout=PATIENCE, cookie=cookie, skip_utf8_validation=True, **options
        )

    def hear(self):
        """The next message's reply, if it has one. Its scene is kept."""
        if not (text := self.socket.recv()):
            raise SentAway
        self.heard.append(text)
        message = json.loads(text)
        for name, value in message.get("state", {}).items():
            setattr(self, name.removeprefix("_"), json.loads(value))
        return json.loads(message.get("reply", "null"))

    def until(self, is_wanted):
        """Wait, asking nothing, until the server has pushed such a scene."""
        while not is_wanted(self.scene):
            self.hear()
        return self.scene

    def tell(self, action, **arguments):
        request = {"action": action, "arguments": arguments, "revision": self.scene["revision"]}
        self.socket.send(json.dumps(request))

    def reply(self):
        while not (reply := self.hear()):
            pass
        return reply

    def send(self, action, **arguments):
        self.tell(action, **arguments)
        return self.reply()

    def leave(self):
        self.socket.close()


def total_rolls(teachers_scene):
    return teachers_scene["pooled"]["tallies"][0]["rows"][0]["share"][1]
