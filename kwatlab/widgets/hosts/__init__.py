"""Hosts carry a board's messages: anywidget in notebooks, a worker on the site, and a websocket.

The first two are mixed into a board's class, since a notebook's cell makes the board itself.
"""

import json
from collections.abc import Mapping
from functools import cache
from importlib import import_module

from kwatlab.widgets.shared.board import Board

_host_module = "kwatlab.widgets.hosts.notebook"


def use_host(module: str) -> None:
    """Have the public widgets made with that module's `Host`."""
    global _host_module
    _host_module = module


def widget_class(board: type[Board]) -> type[Board]:
    """The public widget for a kind of board."""
    return _mixed(board, import_module(_host_module).Host)


@cache
def _mixed(board: type[Board], host: type[Board]) -> type[Board]:
    """Widgets inherit as their boards do, with the host just above `Board`."""
    if board is Board:
        return host
    bases = board, _mixed(board.__bases__[0], host)
    return type(board.__name__, bases, {"__module__": "kwatlab", "__doc__": board.__doc__})


def as_text(value: Mapping[str, object]) -> str:
    """One string, which each layer on the way passes on without walking or changing it."""
    return json.dumps(value, separators=(",", ":"), allow_nan=False)
