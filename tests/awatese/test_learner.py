from datetime import UTC, datetime, timedelta

import pytest

from kwatlab.awatese.learner import Learner
from kwatlab.widgets.learn.scene import path_scene

START = datetime(2026, 3, 2, 9, tzinfo=UTC)
YEAR = timedelta(days=365)


class Clock:
    time = START

    def __call__(self):
        return self.time


def learn(learner, word="oyo"):
    for outcome in ("met", "right", "right"):
        learner.record(word, outcome)


def gap_after_first_review(hours):
    learner = Learner(clock := Clock())
    learn(learner)
    clock.time += timedelta(hours=hours)
    learner.record("oyo", "right")
    return learner.schedule()["oyo"] - clock.time, path_scene(learner)["longBreak"]


@pytest.mark.parametrize("hours", [18, 23.9])
def test_a_review_on_the_next_day_counts_as_a_day_even_at_an_earlier_hour(hours):
    assert gap_after_first_review(hours) == gap_after_first_review(24.1)


def test_a_break_is_long_only_if_storage_might_not_outlast_it():
    learner = Learner(Clock())
    assert not path_scene(learner)["longBreak"]
    learn(learner)
    assert not path_scene(learner)["longBreak"]
    gap, is_long = gap_after_first_review(24.1)
    assert is_long
    assert gap >= timedelta(days=5)


@pytest.mark.parametrize("reloaded", [False, True])
def test_a_word_learned_by_a_clock_a_year_ahead_is_due_and_is_then_scheduled_as_usual(reloaded):
    learner = Learner(clock := Clock())
    clock.time = START + YEAR
    learn(learner)
    assert (learner.known(), learner.due()) == (["oyo"], [])
    clock.time = START
    if reloaded:
        stored, learner = learner.progress, Learner(clock)
        learner.merge(stored)
    assert (learner.known(), learner.due()) == (["oyo"], ["oyo"])
    learner.record("oyo", "right")
    assert learner.schedule() == {"oyo": START + timedelta(hours=18)}
    clock.time += timedelta(days=1)
    learner.record("oyo", "wrong")
    assert learner.known() == []
    assert len(learner.progress.answers) == 5


def test_a_misdated_answer_leaves_a_true_schedule_alone():
    learner = Learner(clock := Clock())
    learn(learner)
    before = learner.schedule()
    clock.time = START + YEAR
    learner.record("oyo", "right")
    clock.time = START
    assert learner.schedule() == before
