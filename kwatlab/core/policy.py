"""Policies: how a bot chooses. A policy returns a distribution, so it can be sampled or solved."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from kwatlab.core.checks import seeded as seeded
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import CHANCE, Game, Move, State
from kwatlab.core.text import quote


@dataclass(frozen=True, slots=True)
class Decision:
    """All that a bot is told: the rules, its seat, what that seat can see, and its legal moves."""

    game: Game[Any, Any]
    seat: int
    view: Any
    choices: Sequence[Any]


Policy: TypeAlias = Callable[[Decision], Distribution[Any]]


def next_moves(
    game: Game[State, Move], state: State, policies: Sequence[Policy | None]
) -> Distribution[Move] | None:
    """What chance or a bot does next; None if a person must choose or the game is over."""
    mover = game.mover(state)
    if mover is CHANCE:
        return game.chances(state)
    if mover is None or (policy := policies[mover]) is None:
        return None
    decision = Decision(game, mover, game.view(state, mover), game.choices(state))
    return _checked(policy(decision), decision)


def ask_many(policy: Policy, decisions: Sequence[Decision]) -> list[Distribution[Any]]:
    """A bot's answer to each decision, in one call if it has a `decide_many` method."""
    decide_many = getattr(policy, "decide_many", None)
    answers = list(decide_many(decisions) if decide_many else map(policy, decisions))
    if len(answers) != len(decisions):
        raise BadSetting(
            f"A bot's decide_many gave {len(answers):,} answers to {len(decisions):,} decisions. "
            "It must return one Distribution for each."
        )
    return list(map(_checked, answers, decisions))


def _checked(moves: object, decision: Decision) -> Distribution[Any]:
    if not isinstance(moves, Distribution):
        raise BadSetting(
            f"The bot in seat {decision.seat} returned {quote(moves)}. "
            "A bot must return a Distribution of moves, such as Distribution([move])."
        )
    return moves
