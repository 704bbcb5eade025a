"""A page's Python, inside Pyodide: it runs the cells, and carries the boards' messages."""

import importlib
import io
import json
import sysconfig
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from importlib.machinery import ModuleSpec, PathFinder
from typing import Any
from zipfile import ZipFile

from kwatlab.core.errors import KwatlabError
from kwatlab.site.cells import imported_by, run_cell
from kwatlab.widgets.hosts import use_host, worker
from kwatlab.widgets.shared.board import Board


class WheelsOnDemand:
    """An import finder that fetches a library when it is first used, as numpy is for the odds."""

    def __init__(self, wheel_of_module: dict[str, str], fetch: Callable[[str], bytes]) -> None:
        self._wheel_of_module = wheel_of_module
        self._fetch = fetch

    def find_spec(
        self, name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if name not in self._wheel_of_module:
            return None
        if not (content := self._fetch(self._wheel_of_module[name])):
            # The one part of a package that comes by itself is the coach.
            needed = "the coach" if path else name
            raise KwatlabError(
                f"This needs {needed}, which did not arrive. Check your connection, then try again."
            )
        with ZipFile(io.BytesIO(content)) as wheel:
            wheel.extractall(sysconfig.get_path("purelib"))
        importlib.invalidate_caches()
        return PathFinder.find_spec(name, path)


class Kernel:
    """What the page's worker calls. Messages go both ways as JSON text."""

    def __init__(self, post: Callable[[str], None], cells: Iterable[str]) -> None:
        # Cells that use ipywidgets may put our widgets in a box, or link them, so need real ones.
        if "ipywidgets" not in imported_by(cells):
            use_host(worker.__name__)
        self._post = post
        self._names: dict[str, Any] = {"__name__": "__main__"}
        self._receivers: dict[int, Callable[[str], None]] = {}

    def run(self, index: int, source: str) -> None:
        """Run a cell, and post what it shows."""

        def tell(kind: str, data: object) -> None:
            self._post(json.dumps({"kind": kind, "index": index, "data": data}))

        value = run_cell(source, self._names)
        if isinstance(value, Board):
            self._receivers[index] = worker.connect(value, partial(tell, "board"))
        elif value is not None:
            tell("output", _shown(value))

    def receive(self, index: int, text: str) -> None:
        """Hand a message from the page to that cell's board."""
        self._receivers[index](text)


def _shown(value: object) -> dict[str, str]:
    """The value's own markup, as Jupyter would ask for it, or else its text."""
    if hasattr(value, "_model_name"):
        return {"text": "Only kwatlab’s own widgets show here. Open this in JupyterLab."}
    for method in ("_repr_html_", "_repr_svg_"):
        if not isinstance(value, type) and (markup := getattr(value, method, str)()):
            return {"markup": markup}
    return {"text": repr(value)}
