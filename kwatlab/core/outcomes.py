"""Functions of an outcome, such as events, which may take a tuple whole or its separate parts."""

import inspect
from collections.abc import Callable
from types import FunctionType
from typing import Any, TypeVar

from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote

R = TypeVar("R")


def of_outcome(
    function: Callable[..., R], example: str = "lambda roll: roll > 4"
) -> Callable[[Any], R]:
    """The function as one of a whole outcome, however its parameters are written.

    `lambda roll: ...` gets the outcome itself. `lambda a, b: ...` and `lambda *faces: ...` get
    the parts of a tuple.
    """
    if not callable(function):
        raise BadSetting(
            f"Give a function of the outcome, such as {example}, not {quote(function)}."
        )
    code = function.__code__ if isinstance(function, FunctionType) else None
    if code and code.co_argcount == 1 and not code.co_flags & inspect.CO_VARARGS:
        return function  # The usual case, and bots meet it too often to read a signature.
    try:
        signature = inspect.signature(function)
    except (TypeError, ValueError):  # Some built-in functions, such as max, have none.
        return function
    parameters = signature.parameters.values()
    places = [p for p in parameters if p.kind in (p.POSITIONAL_ONLY, p.POSITIONAL_OR_KEYWORD)]
    needed = sum(place.default is place.empty for place in places)
    takes_any = any(p.kind is p.VAR_POSITIONAL for p in parameters)
    # An object such as itemgetter(0) may claim to take anything, and means one value.
    if needed < 2 and not (takes_any and inspect.isroutine(function)):
        return function

    def spread(outcome: Any) -> R:
        parts = outcome if isinstance(outcome, tuple) else (outcome,)
        if len(parts) < needed or (len(parts) > len(places) and not takes_any):
            raise BadSetting(
                f"That function takes {len(places)} values, but {quote(outcome)} has {len(parts)}. "
                "Give it one parameter for the whole outcome, or one for each part."
            )
        return function(*parts)

    return spread


def of_roll(function: Callable[..., R]) -> Callable[[tuple[Any, ...]], R]:
    """The function as one of a roll's faces. The outcome of a single die is its face."""
    whole = of_outcome(function)
    return lambda faces: whole(faces[0] if len(faces) == 1 else faces)
