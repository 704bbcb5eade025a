import itertools
import json
from fractions import Fraction

import nbformat
import pytest

from kwatlab import Kwat, KwatlabError, Record
from kwatlab.course import Choice, Prediction, Question, Verdict, get_lesson
from kwatlab.course.catalogue import KEYS
from kwatlab.course.workbook import Workbook
from kwatlab.widgets.lesson.scene import lesson_scene
from tests.support.dashboards import NOTEBOOKS
from tests.support.workbooks import completed

NUMBERS = range(1, len(KEYS) + 1)
WEIGHTED = Kwat(2, 2, 3, acting_weights=[1, 3, 1, 2, 1, 2], counting_weights=[2, 1, 0, 1, 3, 1])
TABLES = [Kwat(2, 1, 1, pass_limit=None), Kwat(3, 2, 1, revive=True, together=False), WEIGHTED]


def parts(lesson):
    return {part.key: part for step in lesson.steps for part in step.parts}


def answer(number, key, table=None):
    return get_lesson(number, table).find(key)[1].answer


def test_the_key_results():
    assert answer(1, "chance") == Fraction(1, 6)
    assert set(parts(get_lesson(1))["line"].events.values()) > {0, Fraction(1, 2), 1}
    assert answer(2, "chance") == Fraction(1, 12)
    assert "17.5% of pupils never see it" in get_lesson(2).steps[-1].content[1]
    assert answer(3, "chance") == Fraction(11, 36)
    assert [sum(map(len, parts(get_lesson(4))[key].sets)) for key in ("nine", "ten")] == [25, 27]
    assert (answer(5, "die"), answer(5, "card")) == (Fraction(1, 6), Fraction(1, 3))
    assert answer(6, "line") == 16
    assert (answer(7, "forwards"), answer(7, "backwards")) == (Fraction(1, 2), 1)
    assert answer(8, "mean") == Fraction(-1, 36)
    assert answer(8, "mean", Kwat(tokens=10)) == Fraction(-1, 4)
    dice = list(parts(get_lesson(9))["exact"].chances.values())
    assert dice == [Fraction(5, 9), Fraction(7, 16), Fraction(104, 729)]


def test_the_key_results_that_need_a_game_solved():
    passing, seats = parts(get_lesson(8)), parts(get_lesson(10))
    assert [round(100 * p) for p in passing["exact"].chances.values()] == [32, 46]
    assert [round(100 * p, 1) for p in seats["exact"].chances.values()] == [24.0, 24.9, 25.7, 25.4]
    assert (passing["verdict"].right, seats["verdict"].right) == (["passer"], ["later"])


@pytest.mark.parametrize("table", TABLES, ids=["tiny", "revival", "weighted"])
def test_answers_match_playing_every_first_turn(table):
    acting, counting = table.acting_die, table.counting_die
    turns = [
        (acting[a] * counting[c], a, c, Record(table).play(f"{a} {c}").state.hands)
        for a, c in itertools.product(acting, counting)
    ]

    def chance(event):
        return sum(p for p, *turn in turns if event(*turn))

    out, nanara = chance(lambda a, c, hands: 0 in hands), counting["nanarą"]
    both = chance(lambda a, c, hands: 0 in hands and c == "nanarą")
    assert answer(1, "chance", table) == answer(5, "die", table) == nanara
    assert answer(2, "chance", table) == out
    assert answer(3, "chance", table) == chance(lambda a, c, _: a == "zerą" or c == "pełinat")
    assert answer(7, "forwards", table) == both / nanara
    assert answer(7, "backwards", table) == both / out
    assert parts(get_lesson(7, table))["verdict"].right == ["out" if out > nanara else "nanara"]
    assert answer(8, "mean", table) == sum(
        p * (hands[0] - table.tokens) for p, _, _, hands in turns
    )


def test_verdicts_follow_the_table():
    heavy = Kwat(counting_weights=[1, 1, 1, 1, 9, 1])
    assert parts(get_lesson(1, heavy))["verdict"].right == ["more"]
    greedy = Kwat(2, 1, 6, acting_weights=[2, 1, 0, 20, 0, 0], counting_weights=[0, 0, 0, 0, 1, 0])
    assert parts(get_lesson(8, greedy))["verdict"].right == ["roller"]
    assert parts(get_lesson(10, greedy))["verdict"].right == ["first"]


def test_a_table_too_large_to_solve_is_estimated_and_says_so(monkeypatch):
    monkeypatch.setattr("kwatlab.course.whole_games.ESTIMATE_GAMES", 2000)
    lesson = get_lesson(10, Kwat(players=7))
    assert "estimates from 2,000 games" in lesson.steps[lesson.reveal_step].content[-1]


@pytest.mark.parametrize("table", [None, WEIGHTED], ids=["usual", "weighted"])
@pytest.mark.parametrize("number", NUMBERS)
def test_every_step_can_be_finished_and_drawn(number, table):
    if number in (8, 10):
        table = table or Kwat(2, 2, 2)
    lesson = get_lesson(number, table)
    book = completed(lesson)
    for place, step in enumerate(lesson.steps):
        assert all(part.is_done(book.state(part)) for part in step.parts)
        assert step.teacher
        scene = json.dumps(lesson_scene(book.turn_to(place), paused=False, revealed=True))
        assert len(scene) < 10_000
    for part in parts(lesson).values():
        if isinstance(part, Verdict):
            prediction = parts(lesson)[part.of]
            possible = set(prediction.options or range(prediction.out_of + 1))
            assert set(part.right) < possible == set(part.replies)
        if isinstance(part, Question):
            assert all(part.mark(str(slip))[0] == (slip == part.answer) for slip in part.slips)


@pytest.mark.parametrize("number", NUMBERS)
def test_the_shape_of_a_lesson(number):
    lesson = get_lesson(number)
    assert (lesson.number, lesson.key, lesson.minutes) == (number, KEYS[number - 1], 45)
    [(predicted_at, prediction)] = lesson.predictions
    assert isinstance(prediction, Prediction)
    assert predicted_at < lesson.reveal_step < len(lesson.steps)
    assert isinstance(lesson.steps[-1].parts[-1], Choice)
    assert Workbook.blank(lesson).last_open_step == predicted_at
    [path] = NOTEBOOKS.glob(f"lessons/{number:02}-{lesson.key}.ipynb")
    metadata = nbformat.read(path, as_version=4).metadata
    assert metadata.title == lesson.title
    assert metadata.kwatlab == {"order": number, "level": lesson.level, "minutes": lesson.minutes}


@pytest.mark.parametrize(
    ("number", "rules", "cause_and_fix"),
    [
        (1, {"counting_weights": [1, 1, 1, 1, 0, 1]}, "never shows nanarą. Give nanarą"),
        (2, {"counting_weights": [1, 1, 1, 1, 0, 1]}, "nobody is ever out on turn one. Give rahi"),
        (3, {"acting_weights": [1, 1, 1, 1, 1, 0]}, "never blank. On each die, give"),
        (3, {"acting_weights": [0, 0, 0, 0, 0, 1]}, "always blank. On each die, give"),
        (5, {"counting_weights": [1, 1, 1, 1, 50, 1]}, "10/11, .* too short. Change"),
        (7, {"acting_weights": [1, 0, 0, 0, 1, 1]}, "never puts anyone out .* Give rahi"),
        (7, {"tokens": 3}, "With 3 tokens each, .* Try 5 tokens each"),
        (8, {"pass_limit": 0}, "Nobody may pass. Allow 1 or more"),
        (8, {"acting_weights": [0, 0, 0, 0, 0, 1]}, "may not end. Give rahi and nanarą more"),
        (8, {"tokens": 21}, "With 21 tokens each, .* at most 20 tokens each"),
        (10, {"pot": 21}, "With 21 tokens in the pot, .* at most 20 tokens in the pot"),
        (10, {"players": 40}, "With 40 players, .* at most 8 players"),
    ],
)
def test_a_table_that_makes_no_sense_is_refused_with_cause_and_fix(number, rules, cause_and_fix):
    with pytest.raises(KwatlabError, match=f"does not work at this table.*{cause_and_fix}"):
        get_lesson(number, Kwat(**rules))


@pytest.mark.parametrize("arguments", [(0,), (11,), ("os",), (None,), (2, "tokens=3")])
def test_an_unknown_lesson_or_table_is_refused(arguments):
    with pytest.raises(KwatlabError):
        get_lesson(*arguments)
