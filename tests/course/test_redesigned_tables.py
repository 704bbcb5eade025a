"""Lessons and papers at a redesigned table either follow the design or refuse it."""

import json
import re
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

import kwatlab
from kwatlab import Kwat, solve
from kwatlab.classroom.plan import lesson_of, make_plan, plan_of
from kwatlab.core.bots import policies
from kwatlab.core.errors import BadFile, BadSetting, IllegalMove
from kwatlab.course.catalogue import get_lesson, read_answers
from kwatlab.course.workbook import Workbook
from kwatlab.games.kwat import design
from kwatlab.printing import papers
from kwatlab.widgets.kwat.grid import outcome_grid
from kwatlab.widgets.kwat.stepper import KwatStepper
from kwatlab.widgets.lesson.guide import guide_of
from kwatlab.widgets.lesson.player import LessonPlayer
from kwatlab.widgets.odds.forecast import Forecast
from tests.support.designs import ALL_IN, AllInOnBlank, with_effects

CHANGED = with_effects(
    XAHAX="collect", ZERA="put-all", counting_amounts=(1, 2, 3, 4, 5, 0), seat_tokens=(4, 5, 6)
)
UNTRUE_THERE = (
    "nothing happens",
    "all piles move",
    "means all",
    "“all”",
    "means half",
    "tokens each",
)


@pytest.mark.parametrize("table", [ALL_IN, AllInOnBlank()])
def test_lesson_2_and_the_grid_count_the_changed_blank(table):
    lesson = get_lesson(2, table)
    assert lesson.find("chance")[1].answer == Fraction(1, 4)
    assert "nothing happens" not in json.dumps(guide_of(lesson))
    grid = outcome_grid(table, table.start(), ("Ann", "Bo", "Cy"))
    assert Fraction(grid["outWays"], grid["total"]) == Fraction(1, 4)


@pytest.mark.parametrize("number", [1, 2, 3, 5])
def test_no_screen_or_paper_gives_a_changed_face_its_usual_meaning(number):
    lesson = get_lesson(number, CHANGED)
    pages = [papers.lesson_page(paper, lesson) for paper in ("plan", "key")]
    shown = " ".join([json.dumps(guide_of(lesson), ensure_ascii=False), *pages])
    assert "put all in the pot" in shown
    assert [words for words in UNTRUE_THERE if words in shown] == []


def test_the_rules_card_follows_a_design():
    card = papers.game_page("rules", CHANGED)
    assert "4, 5 and 6 tokens" in card
    assert "get from everyone" in card


@pytest.mark.parametrize(
    ("number", "table"),
    [(7, ALL_IN), (8, Kwat(seat_tokens=(4, 5, 6))), *((n, AllInOnBlank()) for n in (1, 7, 8, 10))],
)
def test_other_lessons_refuse_in_plain_words(number, table):
    with pytest.raises(BadSetting, match=r"does not work at this table.*lesson 2"):
        get_lesson(number, table)


def test_lesson_10_refuses_a_design_whose_games_are_too_long():
    slow = with_effects(RAHI="give-left", OYO="nothing", counting_amounts=[1] * 6, tokens=20)
    with pytest.raises(BadSetting, match="can last over 1,000 turns"):
        get_lesson(10, slow)


def test_a_class_gets_the_design_and_the_usual_plan_is_as_released():
    assert lesson_of(make_plan("seats", CHANGED.rules())).table == CHANGED
    assert make_plan("seats", {"acting_effects": None}) == make_plan("seats")
    assert "acting_effects" not in make_plan("seats")
    with pytest.raises(BadSetting, match="AllInOnBlank"):
        plan_of(get_lesson(2, AllInOnBlank()))


def test_a_pupil_tests_a_design_and_it_is_stored():
    lesson = get_lesson(10, Kwat(3))
    typed = {"acting_effects": ",".join(ALL_IN.acting_effects), "seat_tokens": "1,2,9"}
    book = Workbook.blank(lesson, 1).do("prediction", ["first", "It starts."])
    book = book.do("designs", [5, 2, False, typed])
    [tested] = read_answers(book.stored()).answers["designs"]["designs"]
    true = solve(with_effects(ZERA="put-all", pot=2, seat_tokens=(1, 2, 9)), exact=False).win
    assert [wins / tested["games"] for wins in tested["wins"]] == pytest.approx(true, abs=0.015)
    assert lesson.find("designs")[1].name(tested) == (
        "1, 2 and 9 tokens, pot 2, no revival; zerą: put all in the pot"
    )


@pytest.mark.parametrize(
    "typed",
    [
        {"players": "9"},
        {"seat_tokens": "1,2,21"},
        {"counting_amounts": "0,0,0,0,0,0"},
        [],
        {"x": 1},
    ],
)
def test_a_bad_design_costs_no_test(typed):
    part = get_lesson(10, Kwat(3)).find("designs")[1]
    with pytest.raises((BadSetting, IllegalMove)):
        part.act((), [5, 5, False, typed], Random(1))


def test_answers_at_a_subclass_open_only_there():
    player = LessonPlayer(2, AllInOnBlank(), seed=1)
    stored = Workbook.blank(player.lesson, 1).do("prediction", [5, "A guess."]).stored()
    with pytest.raises(BadFile, match="AllInOnBlank"):
        read_answers(stored)
    player.work = stored
    assert type(player.lesson.table) is AllInOnBlank
    assert "prediction" in player.answers


def test_the_editor_offers_the_menus_that_python_has():
    source = (Path(kwatlab.__file__).parent / "widgets/kwat/design.js").read_text(encoding="utf-8")
    lists = re.findall(r"(?:usual|menu): \{(.*?)\}", source, re.DOTALL)
    offered = [re.findall(r'"?([\w-]+)"?: "(.*?)"', pairs) for pairs in lists]
    meanings = {name: effect.meaning for name, effect in design.EFFECTS.items()}
    known = (design.USUAL_EFFECTS, meanings, design.USUAL_AMOUNTS, design.AMOUNTS)
    assert offered == [[(str(key), str(text)) for key, text in menu.items()] for menu in known]


def advice_at(game, bots):
    stepper = KwatStepper(game, bots=bots, remember=False)
    forecast, report = Forecast(stepper.record), {"done": False}
    while not report["done"]:
        report = forecast.advance(stepper.record, stepper.record)
    return report


def test_the_hint_gives_the_best_reply_and_the_safest_play():
    worth = advice_at(Kwat(2), "human,roller")["worth"]
    assert (worth["hint"], worth["safest"]) == ("pass", "roll")
    assert worth["choices"]["pass"]["value"] == pytest.approx(0.5997, abs=1e-4)


def test_live_chances_at_a_subclass_come_from_playing_its_rules():
    report = advice_at(AllInOnBlank(2, 1, 1), "human,roller")
    assert [chance["kind"] for chance in report["win"]] == ["estimated"] * 2
    assert "safest" not in report["worth"]


def test_reply_knows_its_rivals_in_the_stepper():
    stepper = KwatStepper(Kwat(2), bots="reply,passer", remember=False)
    assert stepper._policies(["reply", "passer"]) == policies(Kwat(2), "reply,passer")
