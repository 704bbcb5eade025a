"""What both games share in self-play: the rivals, the marking of sheets and the lessons drawn."""

from typing import NamedTuple

import numpy as np
from numba import njit

from kwatlab.coach.player import layout as at
from kwatlab.coach.player.layout import NO_CELL, SLOTS
from kwatlab.coach.training.habits import NEAR, Habits, any_cell, nearest_cell
from kwatlab.coach.training.sheets import (
    Array,
    describe,
    ends_game,
    finishing_values,
    score,
)
from kwatlab.coach.training.valuing import Judge, best_mark, mark, remainder

MOST_TURNS = 31 * 6
"""Each of a seat's own turns uses up one of its 27 cells or 4 misses."""


class Diary(NamedTuple):
    """One game, by turn and seat."""

    inputs: Array
    """The position after the turn, which is what the network learns to value."""
    scores: Array
    guesses: Array
    """The network's expected final score for that position."""
    foresights: Array
    """The expected final score by search, when the turn began."""
    judged: Array
    """Whether the network's guess was used: it is not when a rival could end the game."""
    slipped: Array
    """Whether the turn strayed from the best play, which says nothing of the turns before it."""


def new_diary() -> Diary:
    shape = (MOST_TURNS, 6)
    numbers = (np.zeros(shape) for _ in range(3))
    flags = (np.zeros(shape, np.bool_) for _ in range(2))
    return Diary(np.zeros((*shape, SLOTS), np.uint16), *numbers, *flags)


@njit
def survey(sheets: Array, active: int) -> tuple[Array, Array]:
    """Each seat's inputs for the table, and the totals with which a rival could end the game.

    The totals are bits, by seat and set of colours.
    """
    players = len(sheets)
    settings = np.zeros((players, SLOTS), np.uint16)
    endings = np.zeros((players, 8), np.int64)
    for rival in range(players):
        nearness = describe(sheets[rival], settings[rival])
        settings[rival, at.SEATING_SLOT] = at.SEATING + players * 6 + (rival - active) % players
        for step in range(1, players):
            settings[(rival - step) % players, at.RIVAL_SLOTS + step - 1] = at.RIVAL + nearness
        for row in range(3):
            totals = finishing_values(sheets[rival], row)
            for seat in range(players):
                for colours in range(8):
                    if seat != rival and colours >> row & 1:
                        endings[seat, colours] |= totals
    return settings, endings


@njit
def sit(judge: Judge, setting: Array) -> None:
    """Has the judge look on from one seat."""
    for slot in range(SLOTS):
        judge.inputs[slot] = setting[slot]


@njit
def take_turn(
    judge: Judge,
    sheet: Array,
    announced: tuple[int, int],
    active: bool,
    last_turn: bool,
    habits: Habits,
    diary: Diary,
    entry: tuple[int, int],
) -> float:
    """Marks a sheet and makes the diary's entry. Gives the worth of the best mark."""
    colours, total = announced
    most, best = best_mark(judge, sheet, colours, total, active, last_turn)
    cell, novice = best, entry[0] < habits.novice_turns
    if np.random.random() < habits.slips:
        cell = any_cell(sheet, colours, total)
    elif novice:
        nearest, distance = nearest_cell(sheet, colours, total, habits)
        cell = nearest if active or distance < NEAR else NO_CELL
    mark(sheet, cell, total, active)
    describe(sheet, judge.inputs)
    for slot in range(SLOTS):
        diary.inputs[entry[0], entry[1], slot] = judge.inputs[slot]
    diary.scores[entry] = score(sheet)
    diary.guesses[entry] = diary.scores[entry] + remainder(judge)
    diary.judged[entry] = not (last_turn or ends_game(sheet))
    diary.slipped[entry] = cell != best or novice
    return most


@njit
def is_over(sheets: Array) -> bool:
    ended = False
    for seat in range(len(sheets)):
        ended |= ends_game(sheets[seat])
    return ended


@njit
def remainders(diary: Diary, turns: int, players: int, trace: float) -> Array:
    """What each guess should have added to the score, by TD(λ) with `trace` as λ.

    A guess is compared with the next turn's foresight, not with how that turn fell out. That takes
    the luck of the dice out of the lesson, and so needs far fewer games.
    """
    points = np.zeros((turns, players), np.float32)
    for seat in range(players):
        target = diary.scores[turns - 1, seat]
        for turn in range(turns - 1, -1, -1):
            points[turn, seat] = target - diary.scores[turn, seat]
            follows = diary.judged[turn, seat] and not diary.slipped[turn, seat]
            surprise = target - diary.guesses[turn, seat] if follows else 0.0
            target = diary.foresights[turn, seat] + trace * surprise
    return points
