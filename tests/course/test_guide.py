"""A newcomer can follow each lesson with only its own screens, or its own worksheet."""

import json
import re
from functools import cache

import pytest

from kwatlab import Kwat, KwatlabError
from kwatlab.course import KwatRules, Lesson, Question, QwintoRules, Step, get_lesson
from kwatlab.course.catalogue import KEYS
from kwatlab.course.guide.glossary import glossary_for, terms_in
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.printing.papers import lesson_page
from kwatlab.widgets.lesson.guide import guide_of
from kwatlab.widgets.lesson.scene import lesson_scene
from tests.printing.test_papers import text_of
from tests.support.jargon import unexplained
from tests.support.workbooks import completed

EVERY_TOPIC = ("turn", "shapes", "right", "pot", "winning", "passing", "blanks", "counting die")
TABLES = {
    "small": Kwat(2, 2, 2),
    "weighted": Kwat(3, 2, 1, revive=True, counting_weights=[2, 1, 0, 1, 3, 1]),
}


@cache
def lesson_at(key, table):
    return get_lesson(key, TABLES[table])


def sentences(value):
    """The text in a scene. A single word in it is mostly a name for the page's own use."""
    if isinstance(value, dict):
        value = [item for name, item in value.items() if name not in ("svg", "steps", "announce")]
    if isinstance(value, list | tuple):
        return [text for item in value for text in sentences(item)]
    return [value] if isinstance(value, str) and " " in value else []


def own_lesson(*body, **options):
    return Lesson("Mine", [Step("Start", body)], **options)


def names(lesson):
    return {term.name for term in terms_in(lesson)}


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize("key", KEYS)
def test_every_game_word_and_term_can_be_looked_up_and_is_on_the_worksheet(key, table):
    lesson = lesson_at(key, table)
    answers = text_of(lesson_page("key", lesson))  # This has every slip's feedback too.
    book, terms = completed(lesson), terms_in(lesson)
    places = range(len(lesson.steps))
    scenes = [lesson_scene(book.turn_to(at), paused=False, revealed=True) for at in places]
    on_screen = "\n".join(sentences([scenes, guide_of(lesson)["rules"]]))
    assert unexplained(on_screen, terms) == set()
    assert {term.name for term in glossary_for(lesson) if term.is_in(on_screen)} <= names(lesson)
    assert "carved" not in answers.replace(lesson.title, "").replace("carved by hand", "")

    worksheet = text_of(lesson_page("worksheet", lesson))
    for term in terms:
        assert term.picture or term.dice
        is_face = term.name in (*Acting, *Counting)
        assert (term.name if is_face else f"{term.name}. {term.meaning}") in worksheet
    for rules in guide_of(lesson)["rules"].values():
        assert all(rule["text"] in worksheet for rule in rules)


def test_a_game_word_with_no_entry_is_noticed():
    lesson = own_lesson("In Kwąt you ante a token to the pot. Then you say ŋąła.")
    assert unexplained(lesson.steps[0].content[0], terms_in(lesson)) == {"ante", "ŋąła"}


@pytest.mark.parametrize("key", KEYS)
def test_a_lesson_opens_with_its_rules_and_its_guide_is_small(key):
    lesson = get_lesson(key)
    assert isinstance(lesson.steps[0].parts[0], KwatRules | QwintoRules)
    assert len(json.dumps(guide_of(lesson), separators=(",", ":"))) < 25_000


def test_your_own_lesson_gets_the_terms_that_it_uses_and_no_others():
    question = Question("q", "How many?", 1, hint="Watch the pot.", slips={2: "That is łam."})
    lesson = own_lesson("Spin the spinner.", question, words={"spinner": "An arrow on a pin."})
    assert names(lesson) == {"pot", "łam", "chance", "spinner"}
    assert names(own_lesson("Pass the pot of tea along the row.")) == set()
    assert names(own_lesson("In Qwinto, 3 misses in a row.")) == {"Qwinto", "miss"}


@pytest.mark.parametrize("words", [["pot"], {"pot": ""}, {"": "Nothing."}, {"pot": 3}])
def test_words_without_meanings_are_refused(words):
    with pytest.raises(KwatlabError, match="Give each word its meaning"):
        own_lesson("Hello.", words=words)


def test_an_own_word_is_text_and_not_a_pattern():
    [term] = terms_in(own_lesson("Find n(A).", words={"n(A)": "How many ways A has."}))
    assert term.is_in("Find n(A).")
    assert not term.is_in("Find nA.")


def test_each_term_opens_one_group_in_the_pages_pattern():
    lesson = own_lesson("Kwąt and Qwinto")
    assert not any(re.compile(term.pattern).groups for term in glossary_for(lesson))


def test_kwat_rules_follow_the_table():
    table = Kwat(4, 7, 3, pass_limit=1, revive=True)
    turn, half, right, pot, win, revival, passing, *_ = KwatRules("r", "", table, EVERY_TOPIC).rules
    assert "4 players have 7 tokens each, and the pot has 3" in turn.text
    assert half.turn.state.hands == (4, 7, 7, 10)
    assert (right.before.hands, right.turn.state.hands) == ((10, 7, 7, 2), (7, 7, 2, 10))
    assert (pot.turn.state.hands, pot.turn.state.pot) == ((9, 6, 6, 6), 4)
    assert win.story.endswith("Player 1 is out. Player 4 wins!")
    assert revival.story.endswith("Player 4 is back in.")
    assert "up to 1 time in a row" in passing.text


def test_no_example_shows_a_face_that_the_table_cannot_roll():
    table = Kwat(2, 1, 1, 0, acting_weights=[0, 1, 0, 1, 0, 1], counting_weights=[1, 0, 0, 0, 1, 0])
    rules = KwatRules("r", "", table, EVERY_TOPIC).rules
    shown = {face for rule in rules for _, face in rule.dice}
    assert shown <= {*table.acting_die, *table.counting_die}
    assert not re.search("xahąx|emptied|pass", " ".join(rule.text for rule in rules))


def test_qwinto_examples_show_their_rules():
    colours, rows, misses, columns, scoring = QwintoRules("r", "").rules
    assert {cell.row for cell in colours.places} == {"red", "yellow"}
    assert list(map(str, rows.places + columns.places)) == ["red cell 3", "yellow cell 4"]
    assert misses.places == []
    assert scoring.sheet.write("yellow", 8, scoring.total).ends_game
    assert scoring.score.endswith("purple 4 + pentagon 5 + pentagon 4 + pentagon 14 = 58.")


@pytest.mark.parametrize("topics", [[], ["dance"], "turn"])
def test_unknown_topics_are_refused(topics):
    with pytest.raises(KwatlabError, match="topic"):
        KwatRules("r", "", Kwat(), topics)
    with pytest.raises(KwatlabError, match="topic"):
        QwintoRules("r", "", topics)


def test_a_lessons_own_meaning_does_not_get_the_picture_of_another():
    [gap] = terms_in(own_lesson("Mind it.", words={"gap": "An empty cell."}))
    assert (gap.meaning, gap.picture) == ("An empty cell.", None)


def test_lesson_9_says_why_the_next_purple_numbers_do_not_fit():
    worksheet = text_of(lesson_page("worksheet", get_lesson(9)))
    assert "Purple needs 14 or more, as its column has 12 and 13." in worksheet


def test_lesson_7_names_the_likelier_way_round():
    verdict = get_lesson(7).find("verdict")[1]
    likelier = "It is more likely that it was nanarą, given that someone is out: 3/3 = 1."
    assert verdict.prompt.startswith(likelier)


@pytest.mark.parametrize("key", KEYS)
def test_no_chart_gives_away_a_question_above_it(key):
    for step in get_lesson(key).steps:
        kinds = [type(part).__name__ for part in step.quick_parts]
        assert "Bars" not in kinds or "Question" not in kinds[: kinds.index("Bars")]


def test_the_line_tells_an_exact_place_from_a_near_one():
    line = get_lesson(1).find("line")[1]
    assert line.remark("The counting die shows dots", 50) == (
        True,
        "That is just where you put it.",
    )
    right, remark = line.remark("The counting die shows five dots", 1)
    assert not right
    assert remark.startswith("Close, but it belongs at the very end.")
