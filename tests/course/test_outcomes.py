"""Stored answers hold what happened, so that tuning and rewording change nobody's results."""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import pytest

from kwatlab import D6, Kwat, KwatlabError, course
from kwatlab.classroom.codes import write_code
from kwatlab.classroom.results import result_of
from kwatlab.core.distribution import Distribution
from kwatlab.course import get_lesson, read_answers
from kwatlab.course.activities import games
from kwatlab.course.catalogue import KEYS
from kwatlab.course.parts import Part
from kwatlab.course.workbook import Workbook, read_workbook
from kwatlab.experiments.dice_sets import DiceSet
from kwatlab.odds.kwat import array_simulation, throws
from tests.support.workbooks import completed

SAMPLES = Path(__file__).parents[1] / "samples"


@cache
def samples(version):
    lines = (SAMPLES / f"finished-lessons-v{version}.jsonl").read_text(encoding="utf-8")
    return dict(zip(KEYS, lines.splitlines(), strict=True))


def released(key):
    return json.loads(samples(1)[key])


def alone(*parts):
    return course.Lesson("Own", [course.Step("All", list(parts))])


@pytest.mark.parametrize("key", KEYS)
def test_version_2_is_small_and_opens_to_the_released_figures_with_no_simulation(key, monkeypatch):
    get_lesson(key)
    monkeypatch.delattr(games, "wins_in")
    monkeypatch.delattr(DiceSet, "roll")
    # Before any stored move, a hidden die is picked for a pupil who has not rolled it yet.
    monkeypatch.setattr(Distribution, "sample", lambda self, rng: next(iter(self)))
    book = read_answers(samples(2)[key])
    assert book.answers == released(key)["file"]["answers"]
    assert write_code(book.lesson, result_of(book, book.answers, "file")) == released(key)["code"]
    assert book.stored() == samples(2)[key]
    assert len(book.stored()) < 4000


@pytest.mark.parametrize(
    ("module", "name", "value"), [(array_simulation, "_SHARE_TO_DROP", 0.5), (throws, "_BLOCK", 99)]
)
def test_tuning_changes_no_outcome_and_the_version_1_samples_notice_it(
    module, name, value, monkeypatch
):
    monkeypatch.setattr(module, name, value)
    file = released("seats")["file"]
    assert read_answers(samples(2)["seats"]).answers == file["answers"]
    assert read_answers(json.dumps(file)).answers != file["answers"]


def test_rewording_piles_options_and_events_changes_no_result():
    def worded(double, other, yes):
        trials = course.Trials(
            "tries", "Roll.", "2d6", lambda a, b: double if a == b else other, [double, other]
        )
        return alone(
            trials,
            course.ManyTrials("many", "More.", trials),
            course.LongRun("run", "Watch.", "2d6", lambda a, b: a == b, double),
            course.Choice("exit", "Fair?", [course.Option(yes, "", right=True)]),
        )

    before = completed(worded("Double", "Other", "Yes"))
    after = read_workbook(before.stored(), lambda *_: worded("Pair", "No pair", "It is"))
    assert after.stored() == before.stored()
    expected = json.dumps(before.answers)
    for old, new in (("Double", "Pair"), ("Other", "No pair"), ("Yes", "It is")):
        assert old not in before.stored()
        expected = expected.replace(old, new)
    assert after.answers == json.loads(expected)


def test_reopened_work_rolls_on_as_if_it_had_stayed_open():
    book = Workbook.blank(get_lesson(2), 7).do("prediction", [3, "so"])
    moves = [("tries", ["roll", 3]), ("many", "more")]
    for move in moves:
        book = book.do(*move)
    reopened = read_answers(book.stored())
    for move in moves:
        book, reopened = book.do(*move), reopened.do(*move)
    assert reopened.stored() == book.stored()


def spoilt(outcome):
    """Outcomes that differ from a true one in kind, in length, or by one impossible value."""
    yield from (None, {}, True, -1, 10**9, 0.5, "?")
    if isinstance(outcome, list | str):
        yield outcome[:-1]
        yield outcome + outcome
    if isinstance(outcome, list):
        yield from ([first, *outcome[1:]] for first in spoilt(outcome[0]))


@pytest.mark.parametrize("key", KEYS)
def test_an_outcome_that_is_missing_impossible_or_uncalled_for_is_refused(key):
    content = json.loads(samples(2)[key])
    moves = content["moves"]
    firsts = {entry[0]: at for at, entry in reversed(list(enumerate(moves))) if entry[2:]}
    assert firsts
    for at in (0, *firsts.values()):
        part, move, *outcome = moves[at]
        wrong = [[], *([one] for one in spoilt(*outcome))] if outcome else []
        for ending in (*wrong, [*outcome, 1]):
            changed = content | {"moves": [*moves[:at], [part, move, *ending]]}
            with pytest.raises(KwatlabError, match="lesson answers is damaged"):
                read_answers(json.dumps(changed))


def test_a_roll_that_weighted_dice_cannot_give_is_refused():
    lesson = alone(course.LongRun("run", "Watch.", Kwat(), lambda *roll: False, "Never"))
    content = json.loads(Workbook.blank(lesson).do("run", "more").stored())
    content["moves"][0][2] = "B" + content["moves"][0][2][1:]
    with pytest.raises(KwatlabError, match="cannot give"):
        read_workbook(json.dumps(content), lambda *_: lesson)


@pytest.mark.parametrize("key", ["first-turn", "carved-die", "streaks", "how-many-dice", "seats"])
def test_a_move_cannot_bring_its_own_outcome(key):
    content = json.loads(samples(2)[key])
    moves = content["moves"]
    for at, (part, move, *outcome) in enumerate(moves):
        if outcome:
            book = read_answers(json.dumps(content | {"moves": moves[:at]}))
            listed = move if isinstance(move, list) else [move]
            with pytest.raises(KwatlabError):
                book.do(part, [*listed, *outcome])


def test_no_stored_result_depends_on_the_seed():
    for text in samples(2).values():
        reseeded = json.dumps(json.loads(text) | {"seed": 12345})
        assert read_answers(reseeded).answers == read_answers(text).answers


@dataclass(frozen=True, eq=False)
class OwnRolls(Part):
    def start(self, rng):
        return (D6.sample(rng),)

    def act(self, state, move, rng):
        return (*state, D6.sample(rng))

    def value(self, state):
        return {"rolls": list(state)}


class TwiceAsMany(course.Trials):
    def act(self, state, move, rng):
        return super().act(super().act(state, move, rng), move, rng)


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    "part", [OwnRolls("own", "Roll."), TwiceAsMany("own", "Roll.", "1d6", str, list("123456"))]
)
def test_a_teachers_own_part_is_replayed_from_the_seed(part, version):
    book = Workbook.blank(alone(part), 3).do("own", ["roll", 2]).do("own", ["roll", 2])
    stored = json.dumps(json.loads(book.stored()) | {"version": version})
    assert read_workbook(stored, lambda *_: book.lesson).states == book.states
    assert len(book.states["own"]) in (3, 8)


def test_a_long_run_gives_its_running_frequency_at_every_roll():
    part = course.LongRun("run", "Watch.", "2d6", lambda a, b: a == b, "Double")
    state = Workbook.blank(alone(part), 7).do("run", "more").do("run", "more").state(part)
    running, experiment = part.run(state)
    assert len(experiment) == running.trials == state.count == 1000
    assert 120 < state.hits_after(1000) == sum(state.hits) < 220
    assert all(running.hits_after(rolls) == state.hits_after(rolls) for rolls in range(1, 1001))
