"""The labs' checker. `check` is the one public name."""

from collections.abc import Callable
from typing import Any

from kwatlab.core.checks import one_of
from kwatlab.labs import bots, dreidel, markov
from kwatlab.labs.feedback import Feedback, NotYet

__all__ = ["check"]

LABS: dict[str, dict[str, Callable[[Any], str]]] = {
    "markov-chains": {
        "first row": markov.first_row,
        "all rows": markov.all_rows,
        "length": markov.length,
        "win": markov.win,
        "any table": markov.any_table,
        "games needed": markov.games_needed,
    },
    "game-and-bot": {
        "bot": bots.bot,
        "difference": bots.difference,
        "spin": dreidel.spin,
        "dreidel": dreidel.game,
    },
}
"""Each lab's tasks. A checker returns its praise, or raises NotYet."""


def check(task: str, answer: Any) -> Feedback:
    """Whether an answer to a lab's task is right, and if not, where to look."""
    checkers = {name: checker for tasks in LABS.values() for name, checker in tasks.items()}
    checker = checkers[one_of("The task", task, checkers)]
    try:
        return Feedback(task, True, checker(answer))
    except NotYet as fault:
        return Feedback(task, False, str(fault))
