import base64
import json

import pytest


class Page:
    """Stands in for a browser: sends actions through the comm, and keeps the journal."""

    def __init__(self, widget, link="", stored=None):
        self.widget = widget
        self.replies = []
        self.entries = []
        self.stored = None
        widget.send = lambda reply: self.replies.append(json.loads(json.dumps(reply)))
        self.opened = self.send("open", link=link, stored=stored)
        self._keep(self.opened.get("journal"))
        widget.observe(lambda _: self._keep(self.scene.get("journal")), "_scene")

    @property
    def scene(self):
        return json.loads(json.dumps(self.widget._scene))

    def send(self, action, revision=None, /, **arguments):
        revision = self.scene["revision"] if revision is None else revision
        return self.deliver(
            {"id": 1, "action": action, "arguments": arguments, "revision": revision}
        )

    def upload(self, action, data):
        data = data.encode() if isinstance(data, str) else data
        return self.send(action, file=base64.b64encode(data).decode())

    def deliver(self, content):
        data = {"method": "custom", "content": content}
        self.widget._handle_msg({"content": {"data": data}, "buffers": []})
        return self.replies.pop()

    def _keep(self, change):
        if change and "added" in change:
            self.entries = self.entries[: change["kept"]] + change["added"]
            self.stored = json.dumps({**change["heading"], change["part"]: self.entries})


@pytest.fixture
def page():
    """`page(widget, link="", stored=None)` opens a widget as a browser would."""
    return Page
