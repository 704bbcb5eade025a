"""A page's Python, inside Pyodide: it runs the cells, and carries the widgets' own messages."""

import importlib
import io
import json
import sysconfig
from collections.abc import Callable
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any
from zipfile import ZipFile

import comm
from comm.base_comm import BaseComm
from IPython.core.formatters import DisplayFormatter

from kwatlab.core.errors import KwatlabError
from kwatlab.site.cells import run_cell


class WheelsOnDemand:
    """An import finder that fetches a library when it is first used, as numpy is for the odds."""

    def __init__(self, wheel_of_module: dict[str, str], fetch: Callable[[str], bytes]) -> None:
        self._wheel_of_module = wheel_of_module
        self._fetch = fetch

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._wheel_of_module:
            return None
        if not (content := self._fetch(self._wheel_of_module[name])):
            raise KwatlabError(
                f"This needs {name}, which did not arrive. Check your connection, then try again."
            )
        with ZipFile(io.BytesIO(content)) as wheel:
            wheel.extractall(sysconfig.get_path("purelib"))
        importlib.invalidate_caches()
        return PathFinder.find_spec(name)


class Kernel:
    """What the page's worker calls. Messages go both ways as JSON text."""

    def __init__(self, post: Callable[[str], None]) -> None:
        class PageComm(BaseComm):
            def publish_msg(self, msg_type: str, data: Any = None, *_: Any, **__: Any) -> None:
                post(json.dumps({"kind": msg_type, "id": self.comm_id, "data": data}))

        comm.create_comm = PageComm
        self._post = post
        self._names: dict[str, Any] = {"__name__": "__main__"}

    def run(self, index: int, source: str) -> None:
        """Run a cell, and post what it shows."""
        if (value := run_cell(source, self._names)) is not None:
            shown, _ = DisplayFormatter().format(value)
            self._post(json.dumps({"kind": "output", "index": index, "data": shown}))

    def receive(self, text: str) -> None:
        """Hand a message from the page to its widget."""
        message = json.loads(text)
        data = {"method": "custom", "content": message["content"]}
        receiver = comm.get_comm_manager().comms[message["id"]]
        receiver.handle_msg({"content": {"data": data}, "buffers": []})
