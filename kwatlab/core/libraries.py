"""Libraries that only a few features need, and that kwatlab does not install."""

from importlib import import_module
from typing import Any

from kwatlab.core.errors import KwatlabError


def library(module: str) -> Any:
    """The module, or an error that says how to get it."""
    try:
        return import_module(module)
    except ImportError:
        name = module.partition(".")[0]
        raise KwatlabError(f"This needs {name}. Get it with: pip install {name}") from None
