"""A class's rounds, as its teacher tells them apart and looks back at them."""

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from kwatlab.classroom.store import Round, Store
from kwatlab.core.checks import write_setting
from kwatlab.core.errors import BadSetting
from kwatlab.course.own_question import QUESTION, read_question
from kwatlab.widgets.classroom.kinds import kind_of

_LONGEST_RULE = 36


def rounds_scene(rounds: Sequence[Round]) -> list[dict[str, Any]]:
    """Each round, with the rules in which it differs from others of the same lesson."""
    plans = [json.loads(one.plan) for one in rounds]
    return [
        {"id": one.id, "lesson": plan["lesson"], "differs": _differences(plan, plans)}
        for one, plan in zip(rounds, plans, strict=True)
    ]


def _differences(plan: dict[str, Any], plans: Sequence[dict[str, Any]]) -> str:
    if plan["lesson"] == QUESTION:
        return _question_in(plan["rules"]["link"])
    others = [other["rules"] or {} for other in plans if other["lesson"] == plan["lesson"]]
    said = (
        f"{rule.replace('_', ' ')}: {write_setting(value)}"
        for rule, value in (plan["rules"] or {}).items()
        if any(other.get(rule, value) != value for other in others)
    )
    return "; ".join(
        one if len(one) <= _LONGEST_RULE else f"{one[:_LONGEST_RULE]}…" for one in said
    )


@lru_cache(maxsize=256)
def _question_in(link: str) -> str:
    """Its one rule is a link, which would tell a teacher nothing."""
    return read_question(link).text


def pictures_of(store: Store, round_id: int) -> list[dict[str, Any]]:
    """What one of the open class's rounds has come to."""
    for one in store.rounds():
        if one.id == round_id:
            return kind_of(one.plan).pictures(store, one)
    raise BadSetting("That round is not one of this class’s. Choose another.")
