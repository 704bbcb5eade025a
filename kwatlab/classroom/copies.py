"""A whole class as one file, to carry it from a server that keeps nothing to the next."""

import json
import re
from collections.abc import Callable
from typing import Any

from kwatlab.classroom.door_codes import CODE_LENGTH
from kwatlab.classroom.nicknames import check_name
from kwatlab.classroom.own_lessons import MissingLesson
from kwatlab.classroom.plan import lesson_of, make_plan
from kwatlab.classroom.results import MOST_RESULTS, Result
from kwatlab.classroom.store import Store
from kwatlab.core.checks import one_of, whole_number
from kwatlab.core.errors import KwatlabError
from kwatlab.core.formats import Format
from kwatlab.course.workbook import ANSWERS

CLASS_COPY = Format("kwatlab-class", 1, "copy of a class", most_bytes=50 * 10**6)
_MOST_CALLS = 10**9

RoundCheck = Callable[[dict[str, Any]], tuple[str, int]]
"""Checks what is special to a copied round's kind, and gives its plan and its last step."""


def lesson_round(given: dict[str, Any]) -> tuple[str, int]:
    """The `RoundCheck` for a lesson."""
    plan = make_plan(given["plan"]["lesson"], given["plan"]["rules"])
    return plan, len(lesson_of(plan).steps) - 1


def write_copy(store: Store) -> str:
    """The open class, with all its rounds. It holds neither the teacher's secret nor any cookie."""
    return json.dumps(CLASS_COPY.stamp(**store.dump()), ensure_ascii=False)


def read_copy(data: bytes, check: RoundCheck = lesson_round) -> dict[str, Any]:
    """A copy's class as `Store.restore` takes it, with every part checked for kind and size."""
    content = CLASS_COPY.read(data)
    try:
        code, started = content["code"], content["started"]
        if not (re.fullmatch("[0-9]" * CODE_LENGTH, code) and re.fullmatch("[-0-9 :]+", started)):
            raise ValueError
        pupils = [_pupil(one) for one in content["pupils"]]
        _once_each([one["token"] for one in pupils if one["token"]], "in the class")
        first, *later = (_round(one, pupils, check) for one in content["rounds"])
        return {
            "code": code,
            "started": started,
            "door_open": bool(content["door_open"]),
            "asks_names": bool(content["asks_names"]),
            "playing": whole_number("The round being played", content["playing"], 0, len(later)),
            "pupils": pupils,
            "rounds": [first, *later],
        }
    except MissingLesson:
        raise
    except KwatlabError as error:
        raise CLASS_COPY.damaged(str(error)) from None
    except (LookupError, TypeError, ValueError, AttributeError):
        raise CLASS_COPY.damaged("part of it is missing or of the wrong kind.") from None


def _pupil(given: dict[str, Any]) -> dict[str, Any]:
    return {
        "token": None
        if given["token"] is None
        else re.findall("^[0-9a-f]{64}$", given["token"])[0],
        "nickname": check_name(given["nickname"]),
        "name": check_name(given["name"]),
        "left_out": bool(given["left_out"]),
        "removed": bool(given["removed"]),
    }


def _once_each(pupils: list[object], where: str) -> None:
    if len(set(pupils)) < len(pupils):
        raise KwatlabError(f"it has one pupil twice {where}.")


def _round(
    given: dict[str, Any], pupils: list[dict[str, Any]], check: RoundCheck
) -> dict[str, Any]:
    plan, last_step = check(given)
    results = [_result(one, last_step, len(pupils)) for one in given["results"]]
    seated = [one for one in results if not pupils[one["pupil"] - 1]["removed"]]
    whole_number("A round's pupils", len(seated), 0, MOST_RESULTS)
    _once_each([one["pupil"] for one in results], "in a round")
    return {
        "plan": json.loads(plan),
        "step": whole_number("The step", given["step"], 0, last_step),
        "calls": whole_number("The calls", given["calls"], 0, _MOST_CALLS),
        "paused": bool(given["paused"]),
        "revealed": bool(given["revealed"]),
        "results": results,
        "kept": dict(given["kept"].items()),
    }


def _result(given: dict[str, Any], last_step: int, pupils: int) -> dict[str, Any]:
    # The store adds these four, and a result that held one as well could not be read.
    result = Result(**given["result"], left_out=False, pupil=0, name="", nickname="")
    is_live = given["work"] is not None
    whole_number("A pupil's step", result.step, 0, last_step)
    one_of("A result's source", result.source, ["live"] if is_live else ["code", "file"])
    if is_live:
        ANSWERS.read(json.dumps(given["work"]))
    return {
        "pupil": whole_number("A pupil's id", given["pupil"], 1, pupils),
        "work": given["work"],
        "calls": whole_number("The calls", given["calls"], 0, _MOST_CALLS),
        "result": given["result"],
        "left_out": bool(given["left_out"]),
    }
