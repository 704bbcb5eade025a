"""The host on the static site, where Python runs in a web worker beside the page."""

from collections.abc import Callable
from typing import Any

from kwatlab.widgets.hosts import as_text
from kwatlab.widgets.hosts.bundle import bundle
from kwatlab.widgets.shared.board import Board

Post = Callable[[dict[str, Any]], None]


class Host(Board):
    """Silent until a cell shows it."""

    _host_options = ("layout", "tabbable", "tooltip")

    def __init__(self, **options: Any) -> None:
        # A page has no use for ipywidgets' options, but a notebook that gives them must still run.
        super().__init__(**{k: v for k, v in options.items() if k not in self._host_options})


def connect(board: Board, post: Post) -> Callable[[str], None]:
    """Post the board and then each change, as `model.js` takes them. Returns the way back in."""
    files = bundle(board._entry)
    state = {"_kit": as_text(board.kit), "_scene": as_text(board.scene)}
    post({"state": {"_esm": files.script, "_css": files.style, **state}})
    board.observe(lambda new: post({"state": {new.name: as_text(new.new)}}), list(state))
    return lambda text: post({"reply": as_text(board.receive(text))})
