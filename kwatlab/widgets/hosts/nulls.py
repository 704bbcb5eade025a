"""JSON's null in JupyterLite, whose kernel converts messages with Pyodide and not as JSON.

There a null arrives as Pyodide's `jsnull`, and a None that is sent goes missing.
"""

import sys
from typing import Any


def from_browser(message: Any) -> Any:
    """A message with None for each null."""
    null = _null()
    return message if null is None else _swapped(message, null, None)


def to_browser(message: Any) -> Any:
    """A message in which each None will arrive as null."""
    null = _null()
    return message if null is None else _swapped(message, None, null)


def _null() -> object:
    return sys.modules["pyodide.ffi"].jsnull if "pyodide_kernel" in sys.modules else None


def _swapped(value: Any, old: object, new: object) -> Any:
    if isinstance(value, dict):
        return {key: _swapped(item, old, new) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_swapped(item, old, new) for item in value]
    return new if value is old else value
