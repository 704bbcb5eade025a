"""The printable pages, each one HTML file."""

from collections.abc import Mapping
from typing import Any
from urllib.parse import urlencode

from kwatlab.awatese import sources
from kwatlab.awatese.lexicon import entry
from kwatlab.core.checks import write_setting
from kwatlab.core.guard import has_rules_of
from kwatlab.course.catalogue import get_lesson, is_ready_made
from kwatlab.course.guide.glossary import table_in
from kwatlab.course.lesson import Lesson
from kwatlab.course.tables import USUAL_TABLE, changed_faces, is_fair, meanings, setting
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.layout import COLOURS, PENTAGONS, ROW_LENGTH
from kwatlab.games.qwinto.picture import sheets_picture
from kwatlab.printing.nets import net
from kwatlab.printing.pages import render_page
from kwatlab.printing.reference import reference_for
from kwatlab.printing.worksheets import equipment, sections

LESSON_PAPERS = ("plan", "worksheet", "key")
GAME_PAPERS = {"dice": "kwat-dice.html", "rules": "kwat-rules.html", "qwinto": "qwinto-sheets.html"}

_DICE = (ACTING_DIE, COUNTING_DIE)


def lesson_with(which: int | str, changes: Mapping[str, Any]) -> Lesson:
    """A lesson at its usual table, with some rules changed. One with no table ignores them."""
    lesson = get_lesson(which)
    if not (lesson.table and changes):
        return lesson
    return get_lesson(which, Kwat.from_rules({**lesson.table.rules(), **changes}))


def changed_rules(table: Kwat, usual: Kwat) -> dict[str, Any]:
    """The rules in which a table differs from the usual one."""
    return dict(sorted(table.rules().items() - usual.rules().items()))


def file_name(paper: str, lesson: Lesson) -> str:
    """What one of a lesson's papers is saved as."""
    name = f"{lesson.number:02}" if lesson.number and is_ready_made(lesson) else lesson.name
    return f"lesson-{name}-{paper}.html"


def lesson_page(paper: str, lesson: Lesson) -> str:
    """The plan, the worksheet or the key. All three read the lesson that pupils see on screen."""
    shared = {"lesson": lesson, "table": lesson.table and _table_in_words(lesson.table)}
    if paper == "plan":
        return render_page(
            "teaching/plan.html",
            sections=sections(lesson, is_key=True),
            equipment=equipment(lesson),
            query=_query(lesson),
            **shared,
        )
    is_key = paper == "key"
    return render_page(
        "teaching/worksheet.html",
        sections=sections(lesson, is_key=is_key),
        is_key=is_key,
        dice=_DICE,
        effects=meanings(table_in(lesson) or USUAL_TABLE),
        reference=reference_for(lesson),
        **shared,
    )


def game_page(paper: str, table: Kwat) -> str:
    """The paper dice, the rules card for a table, or blank Qwinto sheets."""
    if paper == "dice":
        return render_page("teaching/dice.html", nets=list(map(net, _DICE)), sources=sources)
    if paper == "rules":
        return render_page(
            "teaching/rules.html",
            table=table,
            setting=setting(table),
            house_rules=_house_rules(table),
            dice=_DICE,
            effects=_card_effects(table),
            sources=sources,
        )
    blank = sheets_picture([("Name " + "_" * 32, [[None] * ROW_LENGTH] * len(COLOURS), 0)])
    return render_page("teaching/qwinto.html", blank=blank, colours=COLOURS, bonuses=len(PENTAGONS))


def _card_effects(table: Kwat) -> dict[str, str]:
    changed, here = changed_faces(table), meanings(table)
    return {side: here[side] if side in changed else entry(side).effect or "" for side in here}


def _table_in_words(table: Kwat) -> str:
    return " ".join([setting(table), *_house_rules(table)])


def _house_rules(table: Kwat) -> list[str]:
    if not has_rules_of(table, Kwat):
        return [f"The rules are those of {type(table).__name__}, and may not be Kwąt’s usual ones."]
    passing = {0: "Nobody may pass.", None: "You may pass as often as you like."}
    rules = [passing.get(table.pass_limit, f"Passes in a row: {table.pass_limit} at most.")]
    if table.revive:
        faces = "a roll" if table.acting_effects else "řąha and xahąx"
        rules.append(f"Empty seats stay in the circle, so {faces} can bring a player back.")
    rules += (f"Here {side} is “{meanings(table)[side]}”." for side in changed_faces(table))
    if not is_fair(table):
        rules += (
            f"Weights on the {die.name}: {', '.join(map(str, die.face_weights))}."
            for die in (table.acting_die, table.counting_die)
        )
    return rules


def _query(lesson: Lesson) -> str:
    """What a lesson's address needs, for the screen to match the paper."""
    usual = is_ready_made(lesson) and lesson.number and get_lesson(lesson.number).table
    changes = changed_rules(lesson.table, usual) if lesson.table and usual else {}
    return urlencode({rule: write_setting(value) for rule, value in changes.items()}, safe=",")
