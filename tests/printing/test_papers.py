import html
import re

import pytest

from kwatlab import Kwat
from kwatlab.course import Choice, Lesson, Option, Question, Step, Verdict
from kwatlab.course.catalogue import KEYS
from kwatlab.printing.forms import form_of
from kwatlab.printing.papers import LESSON_PAPERS, game_page, lesson_page, lesson_with
from tests.support.commands import run_kwatlab

# A table that is quick to solve.
SMALL = {"players": 2, "tokens": 4, "pot": 2}


def text_of(page):
    body = re.sub(r"<[^>]+>", " ", page.partition("<main>")[2])
    return " ".join(html.unescape(body).split())


@pytest.mark.parametrize("changes", [SMALL, SMALL | {"counting_weights": (1, 0, 1, 1, 3, 1)}])
@pytest.mark.parametrize("key", KEYS)
def test_the_three_papers_hold_the_lesson_and_only_the_key_has_answers(key, changes):
    lesson = lesson_with(key, changes)
    pages = {paper: lesson_page(paper, lesson) for paper in LESSON_PAPERS}
    plan, worksheet, answers = map(text_of, pages.values())
    assert all(code in plan for code in [*lesson.common_core, *lesson.gcse])
    for start, end, step in lesson.plan:
        assert f"{start}–{end} {step.title}" in plan
        assert step.teacher in plan
        assert step.title in worksheet
        for part in step.parts:
            assert form_of(part).macro != "written", f"{type(part)} needs a form for paper"
            if isinstance(part, Question | Verdict):
                assert part.solution in answers
                assert part.solution not in worksheet
    assert "✓" not in worksheet
    assert not re.search(r"\b(tap|press|click|drag)\b", worksheet + answers, re.IGNORECASE)
    assert not re.search(r'answer">\s*[^<\s]', pages["worksheet"])


def test_the_papers_follow_the_table():
    lesson = lesson_with(2, {"tokens": 3})
    assert "6/36" in text_of(lesson_page("key", lesson))
    assert "?tokens=3" in text_of(lesson_page("plan", lesson))
    assert lesson_with(10, {"tokens": 3}).table == Kwat(players=4, tokens=3)
    card = text_of(game_page("rules", Kwat(pass_limit=0, revive=True)))
    assert "Nobody may pass" in card
    assert "bring a player back" in card


def test_the_coachs_question_is_printed_with_its_sheet_and_its_scoring():
    worksheet = lesson_page("worksheet", lesson_with(9, {}))
    assert "Your sheet: red 2 4 empty 7 9 10 12 14 16" in worksheet
    assert "A full row scores its last number" in text_of(worksheet)


def test_text_stays_text():
    choice = Choice("exit", "<b>?", [Option("<b>", "<b>", right=True)])
    lesson = Lesson("<script>", [Step("<script>", ["<script>", choice])])
    for paper in LESSON_PAPERS:
        assert "<script>" not in lesson_page(paper, lesson)
        assert "&lt;b&gt;?" in lesson_page(paper, lesson)


def test_the_command_writes_what_is_asked_for_or_nothing(tmp_path):
    assert "What to print" in run_kwatlab("print", "dice", "11", cwd=tmp_path).stderr
    assert not list(tmp_path.iterdir())
    assert run_kwatlab("print", "2", "dice", "--tokens", "3", cwd=tmp_path).returncode == 0
    files = {path.stem: path for path in (tmp_path / "kwatlab-papers").iterdir()}
    assert set(files) == {"kwat-dice", *(f"lesson-02-{paper}" for paper in LESSON_PAPERS)}
    assert "3 tokens each" in files["lesson-02-worksheet"].read_text(encoding="utf-8")
