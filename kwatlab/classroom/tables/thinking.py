"""Bots think on a thread of their own, so that the coach or the solver holds up no page."""

import logging
from collections.abc import Sequence
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from typing import Any, TypeAlias

from kwatlab.core.bots import at_random, named_bots, policies
from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision, ask_many

Thought: TypeAlias = Future[Distribution[Any]]

BOTS_THREAD = ThreadPoolExecutor(1, "kwatlab-bots")

_log = logging.getLogger("kwatlab")


def think(bots: Sequence[str | None], decision: Decision, thread: Executor | None) -> Thought:
    """The answer of the seat's bot, or for a person's seat that of the game's default bot.

    With no thread it comes at once.
    """
    if thread:
        return thread.submit(_answer, bots, decision)
    thought: Thought = Future()
    thought.set_result(_answer(bots, decision))
    return thought


def _answer(bots: Sequence[str | None], decision: Decision) -> Distribution[Any]:
    game, seat = decision.game, decision.seat
    default = next(iter(named_bots(game).values()))
    # People are waiting, so a bot that fails, as the coach does without its weights, is replaced.
    for policy in (policies(game, bots)[seat] or default, default):
        try:
            [moves] = ask_many(policy, [decision])
        except Exception:
            _log.exception("A bot failed at a table")
        else:
            if all(move in decision.choices for move in moves):
                return moves
    return at_random(decision)
