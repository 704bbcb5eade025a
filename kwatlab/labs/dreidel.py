"""Checkers for a student's dreidel. A state is (each seat's coins, the pot, the seat to spin)."""

import itertools
from collections.abc import Iterator
from fractions import Fraction
from typing import Any, TypeAlias

from kwatlab.core.distribution import Distribution
from kwatlab.core.game import CHANCE, Result, Step
from kwatlab.labs.feedback import NotYet, call, filled

State: TypeAlias = tuple[tuple[int, ...], int, int]

RULES = {
    "nun": "Nun does nothing.",
    "gimel": "Gimel takes the whole pot.",
    "hay": "Hay takes half of the pot, rounded up.",
    "shin": "Shin pays 1 into the pot.",
}


def _after(state: State, face: str) -> tuple[State, str]:
    """The next state, and the rules that make it."""
    coins, pot, seat = state
    gain = {"nun": 0, "gimel": pot, "hay": pot - pot // 2, "shin": -1}[face]
    ante = int(gain == pot)
    coins = tuple(held + gain * (at == seat) - ante for at, held in enumerate(coins))
    why = RULES[face] + " The pot is then empty, so everyone antes 1." * ante
    return (coins, pot - gain + ante * len(coins), (seat + 1) % len(coins)), why


def _live_states(players: int) -> Iterator[State]:
    hands = itertools.product((2, 1), repeat=players)
    return itertools.product(hands, (2, 3, 1), range(players))


def _compare(what: str, given: Any, state: State, face: str) -> None:
    right, why = _after(state, face)
    try:
        hash(given)
    except TypeError:
        raise NotYet(f"{what} gives {given}. A state must be hashable, so use tuples.") from None
    if given != right:
        if isinstance(given, tuple) and given[:2] == right[:2]:
            why = "The next seat spins next, and after the last seat comes seat 0."
        raise NotYet(f"{what} gives {given}, but should give {right}.\n{why}")


def spin(function: Any) -> str:
    cases = [(state, face) for n in (2, 3, 4) for state in _live_states(n) for face in RULES]
    for state, face in cases:
        what = f"spin({state}, {face!r})"
        _compare(what, call(what, function, state, face), state, face)
    return f"It follows the rules in all {len(cases):,} cases tried."


def game(kind: Any) -> str:
    for players, coins in ((3, 4), (4, 10)):
        name = f"Dreidel(players={players}, coins={coins})"
        table = call(name, kind, players, coins)
        start = ((coins - 1,) * players, players, 0)
        if (given := _ask(table, "start")) != start:
            raise NotYet(f"{name} starts at {given}. After the opening ante it should be {start}.")
        for state in _live_states(players):
            _check_live(table, state)
        for hands in ((0, 5, 2, 1), (3, 0, 3, 1)):
            _check_over(table, (hands[:players], 2, 1))
    return "It keeps to the protocol, so play, solve and simulate will all take it."


def _ask(table: Any, method: str, *arguments: Any) -> Any:
    """A method's answer, which may be None."""
    what = f"{method}({', '.join(map(repr, arguments))})"
    (answer,) = call(what, lambda: [getattr(table, method)(*arguments)])
    return None if answer is None else filled(answer)


def _check_live(table: Any, state: State) -> None:
    if _ask(table, "mover", state) is not CHANCE or _ask(table, "result", state) is not None:
        raise NotYet(f"At {state} everyone has coins, so the mover is CHANCE and the result None.")
    faces = _ask(table, "chances", state)
    if not isinstance(faces, Distribution) or any(faces[f] != Fraction(1, 4) for f in RULES):
        raise NotYet(f"chances must give a Distribution of {list(RULES)}, all equally likely.")
    for face in RULES:
        step = _ask(table, "advance", state, face)
        if not isinstance(step, Step) or not step.ends_turn:
            raise NotYet(
                "advance must give Step(state, ends_turn=True), so that spins are counted."
            )
        _compare(f"advance({state}, {face!r})", step.state, state, face)


def _check_over(table: Any, state: State) -> None:
    if _ask(table, "mover", state) is not None:
        raise NotYet(f"At {state} someone has no coins, so the game is over: the mover is None.")
    richest = tuple(seat for seat, held in enumerate(state[0]) if held == max(state[0]))
    result = _ask(table, "result", state)
    if not isinstance(result, Result) or result.winners != richest:
        raise NotYet(f"At {state} the richest win: give Result(winners={richest}), not {result}.")
