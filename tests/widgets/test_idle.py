"""Who the private view calls idle."""

from dataclasses import replace

import pytest

from kwatlab import course
from kwatlab.classroom.store import Round
from kwatlab.widgets.classroom.idle import IdleWatch
from tests.support.scripted_class import results_by_step

LESSON = course.get_lesson(2)
PLAYED = Round(1, 1, "", 2, 1, paused=0, revealed=0, code="", door_open=1, asks_names=0)


@pytest.fixture(scope="module")
def work():
    """One pupil's result at the end of each step."""
    return [replace(result, pupil=7) for (result,) in results_by_step(LESSON, 1)]


def idle_after(seconds, first, second=None, played=PLAYED, later=None):
    watch = IdleWatch()
    assert watch.idle(LESSON, played, [first], 1000) == []
    return watch.idle(LESSON, later or played, [second or first], 1000 + seconds)


def test_a_pupil_is_idle_after_three_minutes_without_a_move(work):
    about_to_roll = replace(work[1], step=2)
    assert idle_after(179, about_to_roll) == []
    assert idle_after(180, about_to_roll) == [7]
    assert idle_after(180, replace(work[0], step=1), about_to_roll) == []


def test_waiting_for_the_teacher_is_not_being_idle(work):
    about_to_roll, paused = replace(work[1], step=2), replace(PLAYED, paused=1)
    assert idle_after(600, work[2]) == [], "the step is done"
    assert idle_after(600, about_to_roll, played=paused) == []
    assert idle_after(600, about_to_roll, played=paused, later=PLAYED) == []
    held_back = replace(work[3], step=LESSON.reveal_step)
    assert idle_after(600, held_back) == []
    assert idle_after(600, held_back, played=replace(PLAYED, revealed=1)) == [7]
