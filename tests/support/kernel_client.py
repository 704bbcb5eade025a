"""A visitor with no browser, who sends what Voilà's page and our boards send."""

import json
import re
import uuid

import requests
import websocket
from jupyter_client.session import Session

PATIENCE = 120


class Client:
    """Fetches a page and connects to its kernel. Pass an earlier client's `http` to come back."""

    def __init__(self, url, http=None, scripts=()):
        self.http = http or requests.Session()
        self.root = re.match(r"http://[^/]+/", url)[0]
        response = self.http.get(url, timeout=PATIENCE)
        response.raise_for_status()
        self.html = response.text
        self.kernel_id = re.search(r'"kernelId": "(.*?)"', self.html)[1]
        self.model_id = re.search(r'"model_id": "(.*?)"', self.html)[1]
        for script in scripts:
            with self.http.get(script, timeout=PATIENCE, stream=True) as download:
                download.raw.read()
        self.socket = self.connect(self.kernel_id)
        self._session = Session()
        self.scene, self.heard = {}, []
        control = uuid.uuid4().hex
        opening = {"comm_id": control, "target_name": "jupyter.widget.control", "data": {}}
        self.post("comm_open", opening, metadata={"version": "1.0.0"})
        self.post("comm_msg", {"comm_id": control, "data": {"method": "request_states"}})
        states = self.wait_for("update_states")["states"]
        self._take_scene(states[self.model_id])

    def connect(self, kernel_id):
        url = f"ws{self.root.removeprefix('http')}api/kernels/{kernel_id}/channels"
        cookie = "; ".join(f"{one.name}={one.value}" for one in self.http.cookies)
        return websocket.create_connection(
            f"{url}?session_id={uuid.uuid4()}",
            timeout=PATIENCE,
            cookie=cookie,
            skip_utf8_validation=True,
        )

    def post(self, kind, content, **more):
        message = {**self._session.msg(kind, content, **more), "channel": "shell"}
        self.socket.send(json.dumps(message, default=str))

    def wait_for(self, method):
        """The data of the next widget message of that kind. Scenes are kept on the way."""
        while True:
            if not (text := self.socket.recv()):
                raise ConnectionError("The server closed the socket")
            self.heard.append(text)
            data = json.loads(text)["content"].get("data", {})
            self._take_scene(data)
            if data.get("method") == method:
                return data

    def _take_scene(self, data):
        if scene := data.get("state", {}).get("_scene"):
            self.scene = json.loads(scene)

    def tell(self, content):
        data = {"method": "custom", "content": content}
        self.post("comm_msg", {"comm_id": self.model_id, "data": data})

    def send(self, action, **arguments):
        self.tell({"action": action, "arguments": arguments, "revision": self.scene["revision"]})
        return self.wait_for("custom")["content"]

    def news(self, seen=""):
        url = f"{self.root}news/{self.kernel_id}"
        return self.http.get(url, params={"seen": seen}, timeout=PATIENCE).json()

    def join(self):
        self.send("open", link="", stored=None)
        assert "error" not in self.send("join", token=self.news()["token"])
        return self

    def leave(self):
        self.socket.close()
        self.http.post(f"{self.root}voila/api/shutdown/{self.kernel_id}", timeout=PATIENCE)
