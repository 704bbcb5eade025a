"""Checkers for the lab on Markov chains. Every expected value comes from the rules."""

import math
from collections import Counter
from collections.abc import Mapping
from numbers import Real
from typing import Any, TypeAlias

import numpy as np

from kwatlab.core.text import listing, quote
from kwatlab.games.kwat.dice import Roll
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Position
from kwatlab.labs.feedback import NotYet, call, close, filled, numbers
from kwatlab.odds.matrix import transition_matrix
from kwatlab.odds.solver import solve

State: TypeAlias = tuple[int, int, int]
"""The roller's tokens, the other player's, and the pot."""

TABLE = Kwat(players=2, tokens=2, pot=1)
LARGER = Kwat(players=2, tokens=5, pot=5)
STATES: list[State] = [(2, 2, 1), (1, 2, 2), (2, 1, 2), (3, 1, 1), (1, 3, 1), (1, 1, 3)]
ENDINGS = ["lose", "win"]
_COLUMNS: list[State | str] = [*STATES, *ENDINGS]


def _rolls(state: State) -> dict[State | str, list[Roll]]:
    """The rolls that lead to each next state, as the next roller sees it."""
    leads: dict[State | str, list[Roll]] = {}
    for roll in TABLE.rolls:
        after = TABLE.outcome(_position(state), roll).state
        mine, theirs = after.hands
        to = "lose" if not mine else "win" if not theirs else (theirs, mine, after.pot)
        leads.setdefault(to, []).append(roll)
    return leads


def _position(state: State) -> Position:
    return Position(state[:2], state[2], 0, (0, 0))


def _ways(state: State) -> Counter[Any]:
    weight = TABLE.rolls.weights.__getitem__
    return Counter({to: sum(map(weight, rolls)) for to, rolls in _rolls(state).items()})


def _check_row(state: State, row: Any) -> None:
    if not isinstance(filled(row), Mapping):
        raise NotYet(f"Row {state} must be a dict from next state to ways, not {quote(row)}.")
    for to, count in row.items():
        if to not in _COLUMNS:
            raise NotYet(
                f"Row {state} leads to {to!r}, which is not a state. The pot is refilled as soon "
                'as it is emptied, and an empty hand is "win" or "lose".'
            )
        if not isinstance(filled(count), Real) or count % 1:
            raise NotYet(f"Row {state} has {count!r} for {to!r}. Count whole ways, out of 36.")
    given, right = Counter(dict(row)), _ways(state)
    if given == right:
        return
    unswapped = {to if to in ENDINGS else (to[1], to[0], to[2]): n for to, n in right.items()}
    if given == Counter(unswapped):
        raise NotYet(
            f"Row {state} has the right counts, seen from the wrong seat. After the turn the other "
            "player is the roller, so swap the two hands."
        )
    raise NotYet(_explain(state, given, right))


def _explain(state: State, given: Counter[Any], right: Counter[Any]) -> str:
    """The entry that is furthest out, and the rolls behind it."""
    to = max(_COLUMNS, key=lambda to: abs(right[to] - given[to]))
    lines = [f"Row {state} is wrong: it has {given[to]} ways to {to!r}."]
    if given.total() != TABLE.rolls.total:
        lines.append(f"The row adds up to {given.total()}, but the dice land in 36 ways.")
    rolls = _rolls(state).get(to, [])
    lines.append("These rolls lead there:" if rolls else "No roll leads there.")
    stories: dict[str, list[str]] = {}
    for roll in rolls:
        events = TABLE.outcome(_position(state), roll).events
        story = TABLE.narrate(events, ["Roller", "Other"])
        name = str(roll) if roll.counting else f"{roll} with any of the 6 counting faces"
        stories.setdefault(story.replace(f"rolls {roll}", "rolls"), []).append(name)
    lines += [f"    {listing(names)}: {story}" for story, names in stories.items()]
    return "\n".join(lines)


def first_row(row: Any) -> str:
    _check_row(STATES[0], row)
    return "All 36 ways are in their places."


def all_rows(rows: Any) -> str:
    if not isinstance(filled(rows), Mapping):
        raise NotYet(f"Give a dict from each state to its row, not {quote(rows)}.")
    for state in STATES:
        if rows.get(state) in (None, ..., {}):
            raise NotYet(f"Row {state} is still to do.")
        _check_row(state, rows[state])
    return "That is the whole chain."


def _chain() -> tuple[Any, Any]:
    """The chances among the live states, and of winning at once."""
    ways = [[row[to] for to in (*STATES, "win")] for row in map(_ways, STATES)]
    matrix = np.array(ways) / TABLE.rolls.total
    return matrix[:, :-1], matrix[:, -1]


def length(answer: Any) -> str:
    given = numbers(answer, len(STATES), "six mean lengths, in the order of STATES")
    q, _ = _chain()
    one, ones = np.eye(len(q)), np.ones(len(q))
    right = np.linalg.solve(one - q, ones)
    if close(given, right):
        return f"From the start, a game lasts {right[0]:.4f} turns on average."
    if close(given, right - 1):
        raise NotYet("Each is one too few. The turn that ends the game counts too.")
    if close(given, np.linalg.solve(one - q.T, ones)):
        raise NotYet("Q is transposed. Row i must hold the chances of leaving state i.")
    raise _unbalanced("t", given, "1 + Q t", 1 + q @ given)


def win(answer: Any) -> str:
    given = numbers(answer, len(STATES), "six chances, in the order of STATES")
    q, r = _chain()
    one = np.eye(len(q))
    right = np.linalg.solve(one + q, r + q.sum(axis=1))
    if close(given, right):
        return f"The starter wins with chance {right[0]:.6f}, so it is better to go second."
    if close(given, np.linalg.solve(one - q, r)):
        raise NotYet(
            "That is the chance that the last roller wins, whoever that is. In the next state j "
            "your opponent rolls, so your chance there is 1 − w[j], not w[j]."
        )
    if close(given, 1 - right):
        raise NotYet("Those are the chances of the player who is waiting. Give the roller's.")
    raise _unbalanced("w", given, "r + Q (1 − w)", r + q @ (1 - np.array(given)))


def _unbalanced(name: str, given: list[float], formula: str, other_side: Any) -> NotYet:
    worst = int(np.argmax(abs(other_side - given)))
    return NotYet(
        f"At {STATES[worst]} your {name} is {given[worst]:.6f}, but {formula} is "
        f"{other_side[worst]:.6f}. They must be equal. Collect the terms in {name}, and solve."
    )


def any_table(function: Any) -> str:
    for table in (TABLE, Kwat(players=2, tokens=3, pot=2), LARGER):
        name = f"{table.tokens} tokens each and a pot of {table.pot}"
        answer = call(f"With {name}, your function", function, transition_matrix(table).to_numpy())
        (given,) = numbers(answer, 1, "one number, the chance in the first state")
        if not close([given], [right := float(solve(table, exact=False).win[0])]):
            raise NotYet(
                f"With {name} you get {given:.6f}, but the starter's chance is {right:.6f}. "
                "Take Q and r from the P that you are given: its last two columns are lose and win."
            )
    return "It agrees with kwatlab's solver on three tables."


def games_needed(answer: Any) -> str:
    (given,) = numbers(answer, 1, "a number of games")
    chance = float(solve(LARGER, exact=False).win[0])
    one_error = chance * (1 - chance) / (chance - 0.5) ** 2
    right = 1.96**2 * one_error
    if math.isclose(given, right, rel_tol=0.05):
        return f"About {right:,.0f}. Even then, only half of all runs would rule out 1/2."
    if math.isclose(given, one_error, rel_tol=0.05):
        raise NotYet("That makes one standard error equal to the gap. The interval reaches 1.96.")
    reach = 1.96 * math.sqrt(chance * (1 - chance) / max(given, 1))
    raise NotYet(
        f"With {given:,.0f} games the interval reaches {reach:.4f} each way. "
        f"The gap from 1/2 is {abs(chance - 0.5):.4f}. Make the two equal."
    )
