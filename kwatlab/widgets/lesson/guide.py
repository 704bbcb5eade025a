"""A lesson's rules and words as the page draws them. They never change, so they are sent once."""

import json
import zlib
from functools import lru_cache
from typing import Any

from kwatlab.course.catalogue import lesson_after
from kwatlab.course.guide.glossary import parts_of, table_in, terms_in
from kwatlab.course.guide.kwat_rules import KwatRule, KwatRules
from kwatlab.course.guide.qwinto_rules import QwintoRule, QwintoRules
from kwatlab.course.guide.terms import Term
from kwatlab.course.lesson import Lesson
from kwatlab.course.tables import USUAL_TABLE, meanings, player_names
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.layout import ALL_CELLS
from kwatlab.widgets.kwat.scene import table_scene
from kwatlab.widgets.qwinto.sheets import sheet_kit


@lru_cache(maxsize=16)
def guide_of(lesson: Lesson) -> dict[str, Any]:
    """The terms, and the rules under their parts' keys. A scene names the guide by its `id`."""
    guide: dict[str, Any] = {"terms": list(map(_term, terms_in(lesson))), "rules": {}, "dice": []}
    guide["meanings"] = meanings(table_in(lesson) or USUAL_TABLE)
    for part in parts_of(lesson):
        if isinstance(part, KwatRules):
            guide["rules"][part.key] = [_kwat_rule(part.table, rule) for rule in part.rules]
            guide["dice"] = sorted({*guide["dice"], *part.dice})
        elif isinstance(part, QwintoRules):
            guide["rules"][part.key] = list(map(_qwinto_rule, part.rules))
            guide["sheet"] = sheet_kit()
    return {**guide, "id": zlib.crc32(json.dumps(guide).encode())}


@lru_cache(maxsize=16)
def onward(lesson: Lesson) -> dict[str, Any]:
    """Where a finished lesson of the course leads. After the last one, that is nowhere."""
    after = lesson_after(lesson)
    if after is None:
        return {}
    notebook = f"{after.number:02}-{after.key}.ipynb"
    return {"number": after.number, "title": after.title, "notebook": notebook}


def _term(term: Term) -> dict[str, Any]:
    drawn: dict[str, Any] = {"name": term.name, "pattern": term.pattern, "meaning": term.meaning}
    if term.picture:
        drawn["picture"] = {"svg": term.picture.svg, "alt": term.picture.description}
    if term.dice:
        drawn["dice"] = [(die, str(face)) for die, face in term.dice]
    return drawn


def _kwat_rule(table: Kwat, rule: KwatRule) -> dict[str, Any]:
    drawn: dict[str, Any] = {"text": rule.text, "dice": rule.dice, "story": rule.story}
    if rule.before and rule.turn:
        names = player_names(table)
        after = table_scene(table, rule.turn.state, rule.turn.events, names)
        drawn["isLater"] = rule.before != table.start()
        drawn["before"] = table_scene(table, rule.before, (), names)
        # The roller stays marked, since no second turn follows.
        drawn["after"] = after if after["won"] else after | {"seat": rule.before.seat}
    return drawn


def _qwinto_rule(rule: QwintoRule) -> dict[str, Any]:
    return {
        "text": rule.text,
        "dice": [(colour, str(face)) for colour, face in rule.dice],
        "story": rule.story,
        "values": [rule.sheet[cell] or 0 for cell in ALL_CELLS],
        "total": rule.total,
        "places": list(map(ALL_CELLS.index, rule.places)),
        "score": rule.score,
    }
