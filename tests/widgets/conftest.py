import base64
import json

import pytest


class Page:
    """Stands in for a browser: sends actions as a view does, and keeps the journal."""

    def __init__(self, widget, link="", stored=None, **more):
        self.widget = widget
        self.entries = []
        self.stored = None
        self.opened = self.send("open", link=link, stored=stored, **more)
        widget.observe(lambda _: self._keep(self.scene.get("journal")), "_scene")

    @property
    def scene(self):
        return json.loads(json.dumps(self.widget.scene))

    def send(self, action, revision=None, /, **arguments):
        revision = self.scene["revision"] if revision is None else revision
        return self.deliver(
            {"id": 1, "action": action, "arguments": arguments, "revision": revision}
        )

    def upload(self, action, data):
        data = data.encode() if isinstance(data, str) else data
        return self.send(action, file=base64.b64encode(data).decode())

    def deliver(self, content):
        reply = json.loads(json.dumps(self.widget.receive(json.dumps(content))))
        self._keep(reply.get("journal"))
        return reply

    def _keep(self, change):
        if change and "added" in change:
            self.entries = self.entries[: change["kept"]] + change["added"]
            self.stored = json.dumps({**change["heading"], change["part"]: self.entries})


@pytest.fixture
def page():
    """`page(widget, link="", stored=None)` opens a widget as a browser would."""
    return Page
