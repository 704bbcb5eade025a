"""Actions: the only way in for the browser, whose messages are not trusted."""

import base64
import inspect
import json
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from types import UnionType
from typing import Any, TypeAlias, TypeVar, get_args, get_origin, get_type_hints

from kwatlab.core.errors import KwatlabError

Reply: TypeAlias = dict[str, Any]
"""What the asking view is told: a `notice`, `undo`, `error`, `download`, or the widget's own."""

Handler = TypeVar("Handler", bound=Callable[..., Reply | None])


class BadMessage(KwatlabError):
    """A message that our own page would not send."""

    def __init__(self) -> None:
        super().__init__("The page sent something that makes no sense. Reload it and try again.")


@dataclass(frozen=True)
class Action:
    """A widget's method that the browser may call."""

    name: str
    method: str
    once: bool
    signature: inspect.Signature
    types: dict[str, Any]

    def run(self, widget: object, arguments: object) -> Reply:
        """Call the method, if the arguments have the names and types that it declares."""
        if not isinstance(arguments, dict):
            raise BadMessage
        try:
            self.signature.bind(widget, **arguments)
        except TypeError:
            raise BadMessage from None
        if not all(_fits(value, self.types[name]) for name, value in arguments.items()):
            raise BadMessage
        reply: Reply = getattr(widget, self.method)(**arguments) or {}
        return reply


def action(name: str, *, once: bool = False) -> Callable[[Handler], Handler]:
    """Let the browser call a method by this name.

    An action marked `once` is dropped if the board has moved on since the scene that was clicked.
    That suits an answer or a player's move, but not a roll that may be repeated at will.
    """

    def mark(method: Handler) -> Handler:
        vars(method)["action"] = Action(
            name, method.__name__, once, inspect.signature(method), get_type_hints(method)
        )
        return method

    return mark


def read_request(message: object) -> dict[str, Any]:
    """The object in a view's message: its `id`, `action`, `arguments` and `revision`."""
    try:
        request = json.loads(message) if isinstance(message, str) else None
    except (ValueError, RecursionError):
        raise BadMessage from None
    if not isinstance(request, dict) or not isinstance(request.get("id"), str | int | None):
        raise BadMessage
    return request


def actions_of(kind: type) -> dict[str, Action]:
    """A class's actions by name, inherited ones included."""
    members = (member for base in reversed(kind.__mro__) for member in vars(base).values())
    marks = (vars(member).get("action") for member in members if inspect.isfunction(member))
    return {mark.name: mark for mark in marks if isinstance(mark, Action)}


def download(name: str, media_type: str, content: str | bytes) -> Reply:
    """The reply that makes the browser save a file."""
    if isinstance(content, str):
        return {"download": {"name": name, "type": media_type, "text": content}}
    encoded = base64.b64encode(content).decode()
    return {"download": {"name": name, "type": media_type, "base64": encoded}}


def uploaded(file: str) -> bytes:
    """A file as the browser sends it: base64, which keeps its bytes whatever its encoding."""
    try:
        return base64.b64decode(file, validate=True)
    except ValueError:
        raise BadMessage from None


def unpacked(file: str, most_bytes: int) -> bytes:
    """A file that the browser gzipped, or just enough of it to show that it is too large."""
    unpacker = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    try:
        data = unpacker.decompress(uploaded(file), most_bytes + 1)
    except zlib.error:
        raise BadMessage from None
    if len(data) <= most_bytes and not unpacker.eof:
        raise BadMessage
    return data


def _fits(value: object, kind: Any) -> bool:
    if isinstance(kind, UnionType):
        return any(_fits(value, option) for option in get_args(kind))
    if kind is Any:
        return True
    if get_origin(kind) in (list, dict) and isinstance(value, get_origin(kind)):
        items = value.values() if isinstance(value, dict) else value
        return all(_fits(item, get_args(kind)[-1]) for item in items)
    return type(value) is kind or (kind is float and type(value) is int)
