"""The path and the reviews, played by a simulated learner on a simulated clock."""

from datetime import UTC, datetime, timedelta
from itertools import pairwise
from random import Random

import pytest

from kwatlab import ACTING_DIE, COUNTING_DIE, awatese
from kwatlab.awatese import planning
from kwatlab.awatese.acting import scenario
from kwatlab.awatese.learner import Learner
from kwatlab.awatese.path import UNITS, WORDS
from kwatlab.awatese.rounds import PICKED, TYPED, ExerciseRound
from kwatlab.core.text import fold
from tests.support.learning import piles_after

FACES = {str(side) for side in (*ACTING_DIE, *COUNTING_DIE)}
START = datetime(2026, 1, 1, 9, tzinfo=UTC)


class Pupil:
    """Takes eight seconds over each step, and gets it wrong when `errs` says so."""

    def __init__(self, errs=lambda exercise: False, spells=str):
        self.time, self.errs, self.spells = START, errs, spells
        self.learner = Learner(lambda: self.time)
        self.rng, self.seen = Random(1), []

    def play(self, plan):
        current = ExerciseRound(plan, self.learner, self.rng)
        while not current.finished:
            self.time += timedelta(seconds=8)
            self.answer(current, self.errs(current.exercise))
            self.seen.append(current.exercise)
            current.go_on()

    def answer(self, current, errs):
        exercise = current.exercise
        if exercise.kind in PICKED:
            current.pick(next(o for o in exercise.options if (o != exercise.word) == errs))
        elif exercise.kind in TYPED:
            current.type("" if errs else self.spells(exercise.word))
        elif exercise.kind == "act":
            piles = piles_after(str(exercise.scenario.roll).split(), exercise.scenario.piles)
            current.act(piles[::-1] if errs else piles)
        elif exercise.kind == "match":
            for word in exercise.options:
                current.pair(word, word)

    def learn(self, words):
        while not set(words) <= set(self.learner.known()):
            self.play(planning.suggestion(self.learner))
        return self

    def review_daily(self, days):
        """The days on which each word was reviewed."""
        reviews = {word: [] for word in self.learner.known()}
        for day in range(1, days + 1):
            self.time = START + timedelta(days=day)
            while plan := planning.review(self.learner):
                for word in plan.words:
                    reviews[word].append(day)
                self.play(plan)
        return reviews


def test_the_path_has_every_awatese_word_once_a_few_at_a_time():
    assert sorted(WORDS) == sorted(e.word for e in awatese.ENTRIES if e.language == "Awatese")
    assert [unit.second_hand for unit in UNITS] == [False, False, False, True, True]
    assert all(len(lesson) == 3 for unit in UNITS[:2] for lesson in unit.lessons)


@pytest.mark.parametrize(("error_rate", "minutes"), [(0, 13), (0.1, 15)])
def test_the_twelve_faces_fit_in_a_quarter_of_an_hour(error_rate, minutes):
    luck = Random(2)
    pupil = Pupil(lambda exercise: luck.random() < error_rate).learn(FACES)
    assert pupil.time - START <= timedelta(minutes=minutes)
    assert set(pupil.learner.known()) == FACES


def test_the_whole_path_uses_every_exercise_and_asks_only_what_it_has_shown():
    pupil, shown = Pupil().learn(WORDS), set()
    assert len({exercise.kind for exercise in pupil.seen}) == 10
    for exercise in pupil.seen:
        if exercise.kind == "meet":
            shown.add(exercise.word)
        shown.update(exercise.options if exercise.kind == "match" else ())
        assert exercise.word in shown
        assert exercise.kind not in PICKED or len(set(exercise.options)) >= 2
    contrasts = {frozenset(e.options) for e in pupil.seen if e.kind == "alike"}
    assert {"rahi", "řąha", "řą"} in contrasts
    assert {"łi", "łam"} in contrasts
    assert {"zerą", "pełinat"} in contrasts
    assert {"nguniřął a pemehąn", "nguniřął a peząhąn"} in contrasts
    assert planning.next_on_path(pupil.learner) is None


def test_reviews_start_the_next_day_and_spread_out_over_the_weeks():
    pupil = Pupil().learn(FACES)
    assert pupil.learner.due() == []
    for days in pupil.review_daily(70).values():
        gaps = [later - earlier for earlier, later in pairwise([0, *days])]
        assert gaps[0] == 1
        assert gaps == sorted(gaps)
        assert 7 <= gaps[1] <= 8
        assert gaps[-1] > 14


def test_a_word_that_keeps_slipping_comes_back_more_often():
    pupil, slips = Pupil().learn(FACES), set()

    def errs(exercise):
        first_today = exercise.word == "łam" and pupil.time.date() not in slips
        slips.update([pupil.time.date()] * first_today)
        return first_today

    pupil.errs = errs
    reviews = pupil.review_daily(28)
    assert len(reviews["łam"]) > 3 * len(reviews["mwi"])


def test_after_a_month_away_everything_is_due_in_rounds_of_twelve():
    pupil = Pupil().learn(WORDS)
    pupil.time += timedelta(days=30)
    assert set(pupil.learner.due()) == set(WORDS)
    assert len(planning.suggestion(pupil.learner).words) == 12


def test_someone_who_never_types_accents_gets_through_but_reviews_sooner():
    careful, careless = Pupil().learn(FACES), Pupil(spells=fold).learn(FACES)
    assert careless.review_daily(50)["řąha"][2] < careful.review_daily(50)["řąha"][2]


def test_a_miss_unlearns_a_word_until_it_is_typed_again():
    learner = Pupil().learn(FACES).learner
    learner.record("oyo", "wrong")
    learner.record("oyo", "picked")
    assert "oyo" not in learner.known()
    learner.record("oyo", "right")
    assert "oyo" in learner.known()


@pytest.mark.parametrize("word", sorted(FACES))
def test_acting_is_judged_as_the_words_say_and_a_mistake_is_named(word):
    for seed in range(5):
        table = scenario(word, FACES, Random(seed))
        roll = str(table.roll).split()
        assert word in roll
        assert table.read(piles_after(roll, table.piles)) == table.roll
        assert str(table.read(piles_after(["poryą", "łam"], table.piles))) == "poryą łam"
        assert table.read([0, 0, 0, sum(table.piles)]) is None
