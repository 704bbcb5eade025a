"""Expectimax over one turn: what each choice is worth, given what the sheets after it are."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

import numpy as np

from kwatlab.coach.player.endgame import is_solvable, solved_marks
from kwatlab.coach.player.layout import CEILING, CELL_NUMBER, CELLS, NO_CELL, TOTAL_CHANCES
from kwatlab.coach.player.marks import Marks, in_batches, value_marks
from kwatlab.coach.player.network import shipped
from kwatlab.coach.player.positions import (
    Position,
    after_play,
    colour_bits,
    position_of,
    rival_can_end,
    rivals_endings,
)
from kwatlab.coach.player.turn import ROWS_OF, by_dice_and_total, rolls, with_miss
from kwatlab.core.errors import BadSetting
from kwatlab.core.guard import has_rules_of
from kwatlab.core.policy import Decision
from kwatlab.games.qwinto.card_game import QwintoCards
from kwatlab.games.qwinto.dice_game import KeepOrReroll, Qwinto
from kwatlab.games.qwinto.layout import ALL_CELLS, COLOURS
from kwatlab.games.qwinto.state import Phase

_NETWORKS = {Qwinto.name: ("solo", "table"), QwintoCards.name: ("cards", "card-table")}
"""For each game: the network for playing alone, and for playing with others."""
_MOST_REMEMBERED = 1024
_CLOSE = 1.2
"""The gap in points within which the network's order of two marks is often wrong."""

Answer = TypeVar("Answer")


class Worths(NamedTuple):
    """A decision's expected final scores, in the order of its choices, and which are exact."""

    points: Sequence[float]
    exact: Sequence[bool]


class Outlook(NamedTuple):
    """By set of dice: the worth of each total and of a last or first roll, and if it is exact."""

    totals: np.ndarray
    last_roll: list[float]
    first_roll: list[float]
    exact: list[bool]


class _Task(NamedTuple):
    """What decisions must have in common to be worked out together."""

    network: str
    must_write: bool
    writing: bool


# The choice of dice and the choice to roll again need the same work, which is most of a turn's.
_recent: dict[tuple[_Task, Position], Outlook] = {}


def appraise(decisions: Sequence[Decision]) -> list[Worths]:
    """Each choice's expected final score, for each decision."""
    return _by_task(_worths, decisions)


def outlooks(decisions: Sequence[Decision]) -> list[Outlook]:
    """What the dice may bring each seat, before they have landed."""
    return _by_task(lambda task, alike: _outlooks(task, list(map(position_of, alike))), decisions)


def _by_task(
    work: Callable[[_Task, Sequence[Decision]], Iterable[Answer]], decisions: Sequence[Decision]
) -> list[Answer]:
    groups: dict[_Task, list[int]] = defaultdict(list)
    for number, decision in enumerate(decisions):
        groups[_task(decision)].append(number)
    found: dict[int, Answer] = {}
    for task, numbers in groups.items():
        found.update(zip(numbers, work(task, [decisions[n] for n in numbers]), strict=True))
    return [found[number] for number in range(len(decisions))]


def _worths(task: _Task, decisions: Sequence[Decision]) -> Iterable[Worths]:
    if task.writing:
        return _entries(task, decisions)
    return (_plays if task.network in _NETWORKS[QwintoCards.name] else _rolls)(task, decisions)


def _task(decision: Decision) -> _Task:
    game = decision.game
    if not isinstance(game, Qwinto | QwintoCards):
        raise BadSetting(f"The coach and the bot “best” know only Qwinto, not {game.name}.")
    if not has_rules_of(decision.game, Qwinto, QwintoCards):
        raise BadSetting(
            f"The coach was trained on Qwinto's own rules, which {type(game).__name__} may have "
            "changed. Use the bot “simple” or “random”, or a bot of your own."
        )
    network = _NETWORKS[game.name][game.players > 1]
    must_write = game.must_write and decision.seat == decision.view.active
    return _Task(network, must_write, decision.view.phase is Phase.WRITE)


def _marks(task: _Task, positions: Sequence[Position]) -> Marks:
    marks = value_marks(shipped(task.network), positions)
    if task.network == "solo":
        for number, position in enumerate(positions):
            if is_solvable(position.sheets[0]):
                solved = solved_marks(position.sheets[0], task.must_write)
                marks.worth[number] = solved[:, position.call.total] if position.call else solved
                marks.exact[number] = True
    return marks


def _called_marks(task: _Task, positions: Sequence[Position]) -> tuple[np.ndarray, np.ndarray]:
    """By position and cell, the worth of using the position's call there, and if that is exact.

    A rival who can end the game with the call is expected to.
    """
    parts = [_marks(task, batch) for batch in in_batches(positions)]
    worth, score, exact = map(np.concatenate, zip(*parts, strict=True))
    played_out = np.array([[position.played_out] for position in positions])
    threatened = np.array([[rival_can_end(position)] for position in positions])
    return np.where(played_out | threatened, score, worth), played_out | exact


def _entries(task: _Task, decisions: Sequence[Decision]) -> Iterable[Worths]:
    positions = list(map(position_of, decisions))
    points, exact = _called_marks(task, positions)
    if task.network == "solo":
        _deepen_close_calls(task, positions, points, exact)
    for decision, worth, sure in zip(decisions, points.tolist(), exact.tolist(), strict=True):
        cells = [CELL_NUMBER.get(choice, NO_CELL) for choice in decision.choices]
        yield Worths([worth[cell] for cell in cells], [sure[cell] for cell in cells])


def _deepen_close_calls(
    task: _Task, positions: Sequence[Position], points: np.ndarray, exact: np.ndarray
) -> None:
    """Where the network can hardly choose between marks, values them by their next turn instead.

    Alone, nothing happens between turns, so the work for the mark chosen is used again at once.
    """
    close = points > points.max(axis=1, keepdims=True) - _CLOSE
    close &= (close.sum(axis=1, keepdims=True) > 1) & ~exact
    ahead = []
    for number, cell in zip(*np.nonzero(close), strict=True):
        (sheet,), _, call, *_ = positions[number]
        assert call, "writing follows a call"
        after = sheet.miss() if cell == NO_CELL else sheet.put(ALL_CELLS[cell], call.total)
        ahead.append(Position((after,), 0))
    next_turns = _outlooks(task._replace(writing=False), ahead)
    points[close] = [max(outlook.first_roll[1:]) for outlook in next_turns]


def _plays(task: _Task, decisions: Sequence[Decision]) -> Iterable[Worths]:
    positions = [after_play(decision, play) for decision in decisions for play in decision.choices]
    points, exact = _called_marks(task, positions)
    most = with_miss(points[:, :CELLS].max(axis=1), points[:, NO_CELL], task.must_write).tolist()
    sure, start = np.all(exact, axis=1).tolist(), 0
    for decision in decisions:
        end = start + len(decision.choices)
        yield Worths(most[start:end], sure[start:end])
        start = end


def _rolls(task: _Task, decisions: Sequence[Decision]) -> Iterable[Worths]:
    positions = list(map(position_of, decisions))
    for decision, ahead in zip(decisions, _outlooks(task, positions), strict=True):
        view = decision.view
        if view.phase is Phase.CHOOSE:
            sets = [colour_bits(pick.colours) for pick in decision.choices]
            yield Worths([ahead.first_roll[s] for s in sets], [ahead.exact[s] for s in sets])
        else:
            dice = colour_bits(view.dice)
            keep, again = float(ahead.totals[dice, sum(view.faces)]), ahead.last_roll[dice]
            points = [keep if choice is KeepOrReroll.KEEP else again for choice in decision.choices]
            yield Worths(points, [ahead.exact[dice]] * len(points))


def _outlooks(task: _Task, positions: Sequence[Position]) -> list[Outlook]:
    remembered = {position: _recent.get((task, position)) for position in positions}
    found = {position: ahead for position, ahead in remembered.items() if ahead}
    for stale in list(_recent)[:-_MOST_REMEMBERED]:
        _recent.pop(stale, None)
    for batch in in_batches([position for position in remembered if position not in found]):
        for position, ahead in zip(batch, _look_ahead(task, batch), strict=True):
            found[position] = _recent[task, position] = ahead
    return [found[position] for position in positions]


def _look_ahead(task: _Task, positions: Sequence[Position]) -> Iterable[Outlook]:
    marks = _marks(task, positions)
    threatened = np.zeros((len(positions), 3, CEILING), bool)
    for number, position in enumerate(positions):
        for colour, total in rivals_endings(position):
            threatened[number, COLOURS.index(colour), total] = True
    totals = by_dice_and_total(marks.worth, task.must_write)
    if threatened.any():
        scores = by_dice_and_total(marks.score, task.must_write)
        totals = np.where(ROWS_OF @ threatened, scores, totals)
    guessed = ~marks.exact[:, :CELLS].reshape(-1, 3, 9, CEILING).all(axis=2)
    exact = ~((ROWS_OF @ guessed) & (TOTAL_CHANCES > 0)).any(axis=2) & marks.exact[:, NO_CELL, :1]
    last_roll, first_roll = rolls(totals)
    return map(Outlook, totals, last_roll.tolist(), first_roll.tolist(), exact.tolist())
