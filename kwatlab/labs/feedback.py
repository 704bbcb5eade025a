"""What a checker says, and careful ways to take a student's answers."""

import math
import traceback
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from kwatlab.core.text import quote

GAP = "There is still a gap. Replace each ... with your own code, and run the cells again."


class NotYet(Exception):
    """An answer is not right. The message says why."""


@dataclass(frozen=True, repr=False)
class Feedback:
    """The verdict on one task. It is true if the answer was right."""

    task: str
    right: bool
    message: str

    def __bool__(self) -> bool:
        return self.right

    def __repr__(self) -> str:
        return f"{'✓ Right' if self.right else '✗ Not yet'} ({self.task}). {self.message}"

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, str], dict[str, Any]]:
        # `kwatlab check` finds the verdict in the output's metadata.
        return {"text/plain": repr(self)}, {"kwatlab": vars(self)}


def filled(answer: Any) -> Any:
    """The answer, unless it is still a gap."""
    if answer is ... or answer is None:
        raise NotYet(GAP)
    return answer


def call(what: str, function: Callable[..., Any], *arguments: Any) -> Any:
    """What a student's function returns. A crash becomes feedback about `what` was tried."""
    try:
        return filled(filled(function)(*arguments))
    except NotYet:
        raise
    except Exception as error:
        where = traceback.extract_tb(error.__traceback__)[-1].line
        raise NotYet(f"{what} raised {type(error).__name__}: {error}\n    {where}") from None


def numbers(answer: Any, how_many: int, meaning: str) -> list[float]:
    """An answer that must be so many numbers, in any kind of sequence."""
    import numpy as np

    try:
        values = np.asarray(filled(answer), dtype=float).ravel().tolist()
    except (TypeError, ValueError):
        values = []
    if len(values) != how_many or not all(map(math.isfinite, values)):
        raise NotYet(f"Give {meaning}, not {quote(answer)}.")
    return list(values)


def close(given: list[float], right: Any) -> bool:
    """Whether two lists agree to about five figures."""
    return all(math.isclose(a, b, rel_tol=1e-5) for a, b in zip(given, right, strict=True))
