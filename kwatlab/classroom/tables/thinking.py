"""Bots think on a thread of their own, so that the coach or the solver holds up no page."""

import logging
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeAlias

from kwatlab.core.bots import at_random, named_bots
from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision, ask_many

Thought: TypeAlias = Future[Distribution[Any]]

BOTS_THREAD = ThreadPoolExecutor(1, "kwatlab-bots")

_log = logging.getLogger("kwatlab")


def think(bot: str | None, decision: Decision, thread: Executor | None) -> Thought:
    """A bot's answer, or with no name the game's default bot's. With no thread it comes at once."""
    if thread:
        return thread.submit(_answer, bot, decision)
    thought: Thought = Future()
    thought.set_result(_answer(bot, decision))
    return thought


def _answer(bot: str | None, decision: Decision) -> Distribution[Any]:
    bots = named_bots(decision.game)
    default = next(iter(bots))
    # People are waiting, so a bot that fails, as the coach does without its weights, is replaced.
    for name in dict.fromkeys([bot or default, default]):
        try:
            [moves] = ask_many(bots[name], [decision])
        except Exception:
            _log.exception("The bot %s failed at a table", name)
        else:
            if all(move in decision.choices for move in moves):
                return moves
    return at_random(decision)
