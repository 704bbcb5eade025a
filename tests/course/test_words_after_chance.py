"""Whatever the dice do, a lesson shows no word that it leaves unexplained."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from kwatlab import Kwat, course
from kwatlab.course.activities import games, hidden_die, qwinto, streaks
from kwatlab.course.activities.trials import Try
from kwatlab.course.catalogue import KEYS
from kwatlab.course.guide.glossary import parts_of, terms_in
from kwatlab.course.outcomes import ChancePart
from kwatlab.games.kwat.dice import COUNTING_DIE, Counting
from kwatlab.widgets.lesson.guide import guide_of
from kwatlab.widgets.lesson.scene import activity_scene
from tests.course.test_guide import TABLES, lesson_at, own_lesson
from tests.support.designs import with_effects
from tests.support.jargon import unexplained
from tests.support.workbooks import right_moves

# Between them, these have every effect that the usual die lacks.
REDESIGNS = [
    with_effects(OYO="give-left", RAHI="get-left", XAHAX="collect", ZERA="put-all", tokens=2),
    with_effects(XAHAX="swap", tokens=2),
]


def every_roll(part):
    dice = part.dice_set
    return [(Try(roll, real),) for roll in dice.whole_rolls for real in (False, True)]


def every_inquiry(part):
    """Each count, of a fair and an unfair die, with weak and strong evidence, judged each way."""
    face, other = Counting(part.face), next(side for side in Counting if side != part.face)
    carved = COUNTING_DIE.weighted([5 if side == face else 2 for side in Counting])
    cases = product(
        (COUNTING_DIE, carved), range(part.rolls + 1), (0, part.rolls), hidden_die.JUDGEMENTS
    )
    return [
        hidden_die.Inquiry(
            die,
            Counter({face: hits, other: part.rolls - hits}),
            (fair,) * hidden_die.FAIR_DICE,
            judgement,
        )
        for die, hits, fair, judgement in cases
    ]


def every_draw(part):
    return [(pair,) for pair in product(part.die, repeat=2)]


def one_run(part):
    rng = Random(1)
    states = [part.start(rng)]
    for move in right_moves(part):
        states.append(part.act(states[-1], move, rng))
    return states


# A new kind of chance part fails the test until it is listed here.
STATES = {
    course.Trials: every_roll,
    course.HiddenDie: every_inquiry,
    streaks.DiceAndCards: every_draw,
    # Chance changes only the figures in these.
    **dict.fromkeys((course.LongRun, course.ManyTrials, course.Streaks), one_run),
    **dict.fromkeys((games.Match, games.Redesign, games.SeatWins), one_run),
    **dict.fromkeys((qwinto.DiceRace, qwinto.PickDice, streaks.AfterAGap), one_run),
}
# What a view adds after some outcomes and not after others.
SOMETIMES_DRAWN = {
    qwinto.PickDice: "Re-roll: a miss.",
    games.Redesign: "The seats cannot be compared. The best seat won by 1 percentage points.",
}
BRACKETS = "The brackets, zoomed in. The true chance is within each bracket: its 95% interval."
NOT_ON_SCREEN = ("looks", "judgements", "plans", "design", "tested", "move", "event", "table")


def texts(value):
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        return [text for item in value for text in texts(item)]
    return [value] if isinstance(value, str) else []


def said_after_chance(lesson):
    meanings = guide_of(lesson)["meanings"]
    for part in parts_of(lesson):
        for state in STATES[type(part)](part) if isinstance(part, ChancePart) else ():
            scene = activity_scene(part, state, True)
            yield from texts([scene[key] for key in scene if key not in NOT_ON_SCREEN])
            yield part.summary(state)
            yield SOMETIMES_DRAWN.get(type(part), "")
            if scene.get("glossed"):
                yield from (meanings[face] for face in scene["faces"])
            if any("interval" in bar for bar in scene.get("bars", ())):
                yield BRACKETS


def assert_all_is_explained(lesson):
    said = "\n".join(sorted(set(said_after_chance(lesson))))
    assert unexplained(said, terms_in(lesson)) == set()


@pytest.mark.parametrize("key", KEYS)
def test_every_outcome_is_told_in_words_that_the_lesson_explains(key):
    # A lesson with no table is the same at each.
    for lesson in {(one := lesson_at(key, table)).table: one for table in TABLES}.values():
        assert_all_is_explained(lesson)


@pytest.mark.parametrize("table", [Kwat(), *REDESIGNS])
@pytest.mark.parametrize("number", [1, 2, 3])
def test_so_is_every_roll_at_the_usual_table_and_at_a_redesigned_one(number, table):
    assert_all_is_explained(course.get_lesson(number, table))


@pytest.mark.parametrize("dice", ["kwat", Kwat(), *REDESIGNS])
def test_so_is_every_roll_in_a_lesson_of_ones_own(dice):
    trials = course.Trials("tries", "Roll.", dice, lambda *_: "Any", ["Any"])
    assert_all_is_explained(own_lesson(trials))


def test_dice_that_are_at_no_table_are_not_captioned_with_what_they_do_in_a_game():
    glossed = {
        number: activity_scene(course.get_lesson(number).find("tries")[1], (), True)["glossed"]
        for number in (1, 4, 6)
    }
    assert glossed == {1: True, 4: False, 6: False}
