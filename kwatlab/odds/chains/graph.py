"""Every state that legal moves can reach, and every move between them, by breadth-first search."""

from array import array
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import count, islice
from random import Random
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.core.game import CHANCE, Game, Result
from kwatlab.core.policy import Policy
from kwatlab.core.work import Work, part
from kwatlab.odds.chains.moves import bots_weights, no_collecting, no_move
from kwatlab.odds.chains.size import (
    LISTED_BEFORE_ESTIMATING,
    estimate_size,
    too_many,
    wander,
)
from kwatlab.odds.chains.soundness import check_listable

BY_CHANCE, OVER = -1, -2
"""Movers that are not a seat with a free choice. A bot's move is a matter of chance."""

_MOVES_IN_A_SLICE = 5000
_MOST_MOVES_A_STATE = 10
_MOVES_COMPARED = 6


@dataclass
class Graph:
    """States are numbered as they are found, from 0 for the start.

    A state's kind is its mover and a chance for each of its moves, which few games vary much. The
    moves of all the states lie end to end in `targets` and `ends_turn`.
    """

    numbers: dict[Hashable, int]
    kinds: dict[tuple[int, tuple[float, ...]], int]
    kind_of: "array[int]" = field(default_factory=partial(array, "i"))
    targets: "array[int]" = field(default_factory=partial(array, "i"))
    ends_turn: bytearray = field(default_factory=bytearray)
    results: dict[int, Result] = field(default_factory=dict)
    by_view: dict[tuple[int, Hashable], Hashable] = field(default_factory=dict)
    """The state behind each seat's view, in a game that has a `view` of its own."""


def list_states(
    game: Game[Any, Any], start: Hashable, seated: Sequence[Policy | None], limit: int
) -> Work[Graph]:
    """The graph, with the moves that bots would not make as well. A seat with no bot is free."""
    check_listable(game, start)
    # Looking up a new state numbers it, so each move costs one hash.
    numbers: defaultdict[Hashable, int] = defaultdict(count(1).__next__, {start: 0})
    graph, size = Graph(numbers, defaultdict(count().__next__)), 0
    if game.hides:
        # Secrets usually show in the first game, long before a listing would come to them.
        for state, _ in wander(game, start, [None] * len(seated), Random(0)):
            for move in islice(game.moves(state), _MOVES_COMPARED):
                if game.mover(after := game.advance(state, move).state) is not None:
                    _note_views(game, after, graph)
    while waiting := len(numbers) - len(graph.kind_of):
        found = reversed(list(islice(reversed(numbers), waiting)))
        while _expand(game, seated, graph, found):
            if len(numbers) > limit:
                raise too_many("states", limit, estimated=False)
            if len(graph.targets) > _MOST_MOVES_A_STATE * limit:
                raise too_many("moves", _MOST_MOVES_A_STATE * limit, estimated=False)
            if not size and len(numbers) > LISTED_BEFORE_ESTIMATING:
                size = yield from part(
                    estimate_size(game, start, [None] * len(seated), limit), 0, 0
                )
                if size > limit:
                    raise too_many("states", limit, estimated=True)
            yield len(graph.kind_of) / (len(numbers) + max(size, LISTED_BEFORE_ESTIMATING))
    numbers.default_factory = None
    return graph


@no_collecting()
def _expand(
    game: Game[Any, Any], seated: Sequence[Policy | None], graph: Graph, states: Iterator[Hashable]
) -> bool:
    """Add the moves of the next few states, if there are any. Nearly all the time goes here."""
    numbers, kinds, kind_of, advance = graph.numbers, graph.kinds, graph.kind_of, game.advance
    has_views, before = game.hides, len(kind_of)
    targets: list[int] = []
    ends_turn: list[bool] = []
    last_dice, faces, dice_kind = None, (), 0
    moves: Sequence[Any]
    for state in states:
        mover = game.mover(state)
        if mover is CHANCE:
            if (dice := game.chances(state)) is not last_dice:
                last_dice, faces = dice, tuple(dice)
                dice_kind = kinds[BY_CHANCE, tuple(w / dice.total for w in dice.weights.values())]
            moves, kind = faces, dice_kind
        elif mover is None:
            graph.results[len(kind_of)] = game.result(state) or Result(())
            moves, kind = (), kinds[OVER, ()]
        elif not (moves := game.choices(state)):
            raise no_move(state, mover)
        elif seated[mover] is None:
            kind = kinds[mover, (0.0,) * len(moves)]
        else:
            chosen = bots_weights(game, state, seated, mover)
            total = sum(weights := [chosen.get(move, 0) for move in moves])
            kind = kinds[BY_CHANCE, tuple([weight / total for weight in weights])]
        kind_of.append(kind)
        for move in moves:
            step = advance(state, move)
            targets.append(numbers[step.state])
            ends_turn.append(step.ends_turn)
        if has_views and mover is not None:
            _note_views(game, state, graph)
        if len(targets) > _MOVES_IN_A_SLICE:
            break
    graph.targets.fromlist(targets)
    graph.ends_turn.extend(map(bool, ends_turn))
    return len(kind_of) > before


def _note_views(game: Game[Any, Any], state: Hashable, graph: Graph) -> None:
    """A view may rearrange a state. It hides something only if two states look the same."""
    for seat in range(game.players):
        if graph.by_view.setdefault((seat, game.view(state, seat)), state) != state:
            raise BadSetting(
                f"This game hides something: seat {seat} cannot tell some of its states apart, so "
                "a solved strategy would cheat by looking. Write a bot that uses what its seat "
                "can see, and try it with kwatlab.simulate(game, bots)."
            )
